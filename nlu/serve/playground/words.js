// Everything that the page itself says, as [Chinese, English]. A key that is not here is shown as it is.
const WORDS = {
  otherLanguage: ["English", "中文"],
  simulated: ["模拟", "Simulated"],
  restart: ["新对话", "New"],
  settings: ["设置", "Settings"],
  token: ["令牌（如果网关需要）", "Token, if the gateway needs one"],
  tenant: ["租户（如果不止一个）", "Tenant, if there are several"],
  connect: ["连接", "Connect"],
  chat: ["对话", "Chat"],
  reading: ["理解", "Meaning"],
  site: ["现场", "Site"],
  say: ["说点什么…", "In Chinese…"],
  send: ["发送", "Send"],
  anywhere: ["所在房间", "Room"],
  welcome: ["像平时说话一样下指令，或者点下面的例子。", "Give a command in everyday Chinese, or pick an example below."],
  nothingYet: ["说一句话，这里会显示它是怎么被理解的。", "Say something to see how it is understood."],
  noThings: ["这里没有机器人或设备。", "There are no robots or devices here."],
  tooLarge: ["机器人和设备太多，不在这里显示。", "There are too many robots and devices to show."],
  offline: ["离线", "offline"],
  unreachable: ["连不上网关。刚才的指令可能已经执行。", "The gateway cannot be reached. A command just sent may have run."],
  helpful: ["有帮助", "Helpful"],
  unhelpful: ["没帮助", "Not helpful"],
  chart: ["每天完成的任务 / 全部任务", "Tasks completed / all tasks, by day"],

  thinking: ["正在请教大模型…", "Asking the LLM…"],
  calling: ["正在执行…", "Carrying it out…"],
  decision: ["决定", "Decision"],
  tier: ["层级", "Tier"],
  confidence: ["置信度", "Confidence"],
  took: ["耗时", "Time taken"],
  frames: ["语义帧", "Frames"],
  calls: ["工具调用", "Tool calls"],
  none: ["无", "None"],
  act: ["执行", "act"],
  confirm: ["先确认", "confirm"],
  ask: ["追问", "ask"],
  decline: ["不执行", "decline"],
  rule: ["规则", "rule"],
  model: ["模型", "model"],
  llm: ["大模型", "LLM"],

  robot: ["机器人"], zone: ["区域"], device: ["设备"], area: ["房间", "room"], floor: ["楼层"], task: ["任务"],
  number: ["数字"], percent: ["百分比"], duration: ["时长"],
  date: ["日期"], time: ["时间"], datetime: ["时间", "time"], date_range: ["日期", "dates"],
  weekdays: ["星期"], ordinal: ["序号"], building: ["楼栋"],

  idle: ["空闲"], working: ["清洁中"], paused: ["暂停"], returning: ["回充中"], charging: ["充电中"], error: ["故障"],
  maintenance: ["维护中"], on: ["开"], off: ["关"], open: ["开"], closed: ["关"], opening: ["正在开"], closing: ["正在关"],
  locked: ["已锁"], unlocked: ["未锁"], playing: ["播放中"], cool: ["制冷"], heat: ["制热"], dry: ["除湿"], auto: ["自动"],
  fan_only: ["送风", "fan"], cleaning: ["清扫中"], docked: ["在基站"], unavailable: ["不可用"], unknown: ["未知"],
};

let english = (localStorage.language ?? navigator.language).slice(0, 2) !== "zh";

function word(key) {
  return (Object.hasOwn(WORDS, key) && WORDS[key][english ? 1 : 0]) || key;
}

function translatePage() {
  document.documentElement.lang = english ? "en" : "zh-CN";
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = node.title = node.placeholder = word(node.dataset.label);
  }
}
