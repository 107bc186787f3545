# What is said whatever the domain. docs/conversation.md explains the templates; a pack may replace any phrase.
phrases:
  # Outcomes, for an intent that has no line of its own
  command: ["给{what}执行“{about}”[（{values}）]", "执行“{about}”[（{values}）]"]
  done: 已{does}。
  sent: 已经发出指令要{does}。
  under_way: 正在{does}。
  already: ["{what}本来就是这样，没有改动。", 本来就是这样，没有改动。]
  failed: 没能{does}[：{why}]。
  unknown: 已经发出指令要{does}，但不确定有没有生效[：{why}]。请查看一下。
  unread: ["没查到{what}的情况[：{why}]。", "没查到[：{why}]。"]
  unavailable: 这里还没有接入能{does}的服务。
  refused: 没有权限{does}。
  nothing: 没有符合条件的，所以什么都没改。
  nothing.found: 没有查到结果。
  answer: "{rows}[；另外还有{more}条]。"
  row: ["{what}：{values}", "{what}", "{values}"]
  value: "[{label} ]{value}"
  it: 它
  they: 它们

  cause.unreachable: 连不上服务
  cause.timeout: 服务一直没有回应
  cause.bad_reply: 服务的回复看不懂
  cause.rejected: 服务拒绝了[（{detail}）]
  cause.not_found: 服务那边没有找到
  cause.offline: "{it}现在离线"
  cause.fault: ["{it}有故障（{before.error}）", "{it}有故障"]
  cause.low_battery: ["{it}的电量只剩{before.battery}%", "{it}的电量太低"]
  cause.busy: ["{it}正在清洁{before.zone_name}", "{it}正忙着别的事"]
  cause.wrong_state: ["{it}现在{before.status}", "{it}现在{before.condition}", 现在的状态不允许]
  cause.needs_zone: 需要说明去哪个区域
  cause.needs_time: 需要说明定在几点
  cause.ambiguous: ["符合的有{rows}，请说清楚是哪一个", 符合的不止一个，请说清楚是哪一个]
  cause.unsupported: "{it}没有这个功能"
  cause.out_of_range: 超出了{it}能调的范围
  cause.no_effect: 指令发出去了，但状态没有变
  note.unverified: 不过读不到状态，没法核实。
  note.at_limit: 已经到头了。
  note.partial: 有一部分没查到，结果可能不全。

  # Questions
  ask.thing: ["要{does}？", "你说的是{which}？"]
  ask.action: ["要对{what}做什么？", 你想做什么？]
  ask.value: ["{slot}要多少？", "要{does}的话，还差一点信息，能再说具体些吗？", 能再说具体些吗？]
  ask.unknown: ["没有找到“{said}”。", 没有找到你说的那个。]
  ask.out_of_range: ["{slot}只能在{low}到{high}之间。", "只能在{low}到{high}之间。", 这个数不太对。]
  ask.date: 哪一天？
  ask.time: 几点？
  ask.bad_time: 这个时间不存在，或者已经过了。
  ask.choices: "{choices}？"
  ask.one_choice: 你是说{choices}吗？
  ask.room: 一共有{count}{counted}，可以先说是哪个房间的。
  ask.floor: 可以先说在哪一层。
  ask.many: 比如{some}。
  asking_again: 没太明白。
  letting_go: 还是没弄清楚，这次就先不做了。需要的话再完整地说一遍吧。

  # Confirmations
  confirm: 确定要{does}吗？
  confirm.doubtful: 你是要{does}吗？
  confirm.answers: [确认, 算了]
  called_off: 好的，不做了。
  not_confirmed: 没有听到确认，所以没有执行。还需要的话请再说一遍。
  yes_and_more: 刚才问的那件事没有执行，还需要的话请再说一遍。
  nothing_to_call_off: 好的。
  nothing_to_confirm: 好的。现在没有等着确认的事。
  confirmation_expired: 隔得太久，刚才那条已经作废了。还需要的话请再说一遍。
  not_yours_to_confirm: 这件事要由提出的人来确认。

  # Why nothing, or only a part, was done
  decline.negated: 好的，不做改动。
  decline.withdrawn: 好的，不做了。
  decline.question: 这个我答不上来，也没有做改动。要执行的话，直接吩咐就行。
  decline.report: 知道了。
  decline.condition: 我还不会按条件自动执行，所以没有做。到时候告诉我，或者说个具体时间也行。
  decline.unsupported: 这个功能我还不支持，所以没有做改动。
  decline.not_understood: 抱歉，我没听懂，能换个说法吗？
  decline.out_of_scope: 这个我帮不上忙。想知道我能做什么，可以说“帮助”。
  skipped.condition: “{words}”带着条件，我没有执行。
  skipped.unsupported: “{words}”我还不支持。
  skipped.not_understood: “{words}”我没听懂，没有执行。
  skipped.out_of_scope: “{words}”我帮不上忙。
  interrupted: 先听你新说的，这一句就不往下做了。
  site_unreachable: 现在连不上服务，读不到这里有哪些设备，所以没有执行。请稍后再试。
  store_down: 对话记录暂时用不了，现在只能查询和叫停，别的操作没有执行。请稍后再试。
  store_down.done: 对话记录暂时用不了，这一句我记不住。

  # Undo
  undone: 撤销了。
  nothing_to_undo: 没有可以撤销的操作。
  undo.impossible: 刚才的“{does}”没法撤销。
  undo.in_part: 刚才的“{does}”有一部分没法恢复。
  undo.stands: 刚才的“{does}”没有撤回，仍然有效。
  undo.not_yet: 刚才的操作还没撤回。

  # What to suggest after an event about a thing of each kind
  event.robot: ["查看{what}的状态", "让{what}停下"]
  event.zone: ["给{what}安排一次清洁"]
  event.device: ["{what}现在是什么状态", "关闭{what}"]
  event.task: [今天还有哪些任务没完成]

  # Lists, dates and lengths
  list.comma: 、
  list.pause: ，
  list.semicolon: ；
  list.then: ，再
  list.and: "{most}和{last}"
  list.or: "{most}还是{last}"
  list.either: "{most}或{last}"
  list.many: "{some}等{count}{counted}"
  thing_in_place: "{place}{name}"
  floor.above: "{number}楼"
  floor.below: 地下{number}层
  date: "[{year}年][{month}月]{day}日"
  days: "{first}到{last}"
  time: "{part}{hour}点{minute}分"
  time.full: "{part}{hour}点"
  time.half: "{part}{hour}点半"
  length: "[{hours}小时][{minutes}分钟]"
  length.exact: "[{hours}小时][{minutes}分]{seconds}秒"
  weekdays: 每周{days}
  when: ["{length}后（{moment}）", "{moment}"]
  later: 在{when}{does}

names:
  intent: {}
  abilities: {robot: 调度机器人、安排清洁任务, device: 控制家里的设备}
  slot: {}
  which: {other: 哪一个, area: 哪个房间}
  counted: {other: 个}
  weeks_from_now: {-1: 上周, 0: 本周, 1: 下周}
  months_from_now: {-1: 上个月, 0: 本月, 1: 下个月}
  days_from_today: {-2: 前天, -1: 昨天, 0: 今天, 1: 明天, 2: 后天}
  part_of_day: {0: 凌晨, 5: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  weekday: {1: 一, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 日}
  usual_weekdays: {"1234567": 每天, "12345": 每个工作日, "67": 每个周末}

intents:
  greeting:
    does: 打招呼
    says: 你好！有什么要我做的？
    cases:
      - {when: {kind: [hello, null]}, offers_examples: true}
      - {when: {kind: thanks}, says: 不客气。}
      - {when: {kind: goodbye}, says: 再见。}
  help:
    does: 介绍功能
    says: ["我可以{abilities}，也能定时和提醒。做错了可以说“撤销”。", 直接告诉我要做什么就行，我也能定时和提醒。]
    offers_examples: true
  HassNevermind: {does: 不做了, says: 好的。}
  HassGetCurrentTime: {does: 报时, says: "现在是{now}。"}
  HassGetCurrentDate:
    does: 报日期
    says: ["{day.called}是{day.date}，星期{day.weekday}。", "{day.date}是星期{day.weekday}。", "今天是{today}，星期{weekday}。"]
