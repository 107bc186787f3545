phrases:
  timer.called: ["“{does}”的定时", "“{name}”的提醒", "{length}的计时", "{moment}的提醒", 提醒]
  timer.set: ["好的，{when}{does}。", "好的，{when}提醒你“{name}”。", "好的，开始计时{length}，{moment}叫你。", "好的，{moment}叫你。"]
  timer.cancelled: 已取消{all}。
  timer.paused: "{timer}已暂停，还剩{left}。"
  timer.resumed: "{timer}继续，还剩{left}。"
  timer.moved: 改好了，还剩{left}[，{moment}到点]。
  timer.restored: "{timer}已恢复，还剩{left}。"
  timer.status: "[一共有{count}个：]{rows}。"
  timer.alone: ["还剩{left}，{moment}到点。", "计时暂停着，还剩{left}。"]
  timer.row:
    - “{does}”的定时还剩{left}，{moment}到点
    - “{name}”的提醒还剩{left}，{moment}到点
    - "{length}的计时还剩{left}，{moment}到点"
    - "{moment}的提醒还剩{left}"
    - "{timer}暂停着，还剩{left}"
  timer.none: 现在没有计时或提醒。
  timer.no_such: 没有找到这个计时。现在有{all}。
  timer.gone: 那个计时已经结束了。
  timer.stands: 刚才定的时间还在，不要的话可以说“撤销”。
  timer.which: 有{count}个，你说的是{choices}？
  timer.already_paused: "{all}本来就暂停着。"
  timer.already_running: "{all}没有暂停，还在走。"
  timer.too_short: "{timer}只剩{left}了，减不了那么多。"
  timer.too_late: 那个时间已经过了，没有设上。
  timer.too_many: 计时和提醒太多了，请先取消一些。
  timer.no_store: 计时和提醒暂时用不了，请稍后再试。
  timer.cannot_ring: 不过在这里我没法出声，到点不会响。
  timer.runs_silently: 到点会执行，但在这里没法通知你结果。
  timer.rings: ["时间到了：{name}。", "{length}到了。", "时间到了，现在是{moment}。"]
  timer.runs: 定的时间到了。
  timer.outdated: 定的时间到了，但要操作的东西已经变了，“{does}”没有执行。
  timer.orphaned: 定的时间到了，但现在读不到这里的设备，“{said}”没有执行。
  timer.missed: ["错过了{moment}的定时，“{does}”没有执行。", "错过了{moment}的提醒[：{name}]。"]
  # Answers to "which one?"
  timer.ordinals: [第一个, 第二个, 第三个, 第四个, 第五个]
  timer.every: [都, 都要, 全, 全部, 全都, 所有, 两个都, 两个都要]
  timer.padding: [计时器, 倒计时, 计时, 定时, 提醒, 闹钟, 那一个, 那个, 这个, 取消, 就是, 就, 是, 的, 吧, 啊, 了]

names:
  slot: {hours: 小时数, minutes: 分钟数, seconds: 秒数}
  due_period: {dawn: 凌晨, morning: 上午, noon: 中午, afternoon: 下午, night: 晚上}
  timer_place: {第一个: 1, 第1个: 1, 前一个: 1, 前面: 1, 第二个: 2, 第2个: 2, 第三个: 3, 第3个: 3, 第四个: 4, 第4个: 4,
                第五个: 5, 第5个: 5, 最后一个: 0, 最后: 0, 后一个: 0, 后面: 0}

examples: [十分钟后提醒我喝水]

intents:
  HassStartTimer:
    does: "设[{hours}小时][{minutes}分钟][{seconds}秒][{date}][{time}]的提醒[“{name}”]"
    ask:
      duration: &how_long 要定在多久以后？比如“十分钟”。
      hours: *how_long
      minutes: *how_long
      seconds: *how_long
      time: 要定在什么时候？比如“十分钟后”或者“下午三点”。
      date: 要定在哪一天？
    suggest: [计时器还剩多久]
  HassCancelTimer: {does: ["取消[{due_date}]{due_time}的提醒", "取消{due_date}的提醒", "取消[“{name}”的]计时"]}
  HassCancelAllTimers: {does: "取消[{due_date}][{due_period}][{due_time}]所有计时和提醒"}
  HassPauseTimer: {does: "暂停[“{name}”的]计时"}
  HassUnpauseTimer: {does: "继续[“{name}”的]计时"}
  HassIncreaseTimer:
    does: "把[“{name}”的]计时延长[{hours}小时][{minutes}分钟][{seconds}秒]"
    ask: {duration: 要加多长时间？}
  HassDecreaseTimer:
    does: "把[“{name}”的]计时缩短[{hours}小时][{minutes}分钟][{seconds}秒]"
    ask: {duration: 要减多长时间？}
  HassTimerStatus: {does: 查看计时}
