# Timers, reminders and the clock, which work on every site.
later: HassStartTimer

groups:
  subject: timer remind
  subject_change: timer remind
  alarm: timer timed remind
  which_timer: area place name old_duration
  telling: left timer remind

first_patterns:
  "named_word>filler .+:name de timer": 名为泡面的计时器
  "timer break?>filler named_word>filler .+?:name soft|le* $": 取消计时器名为泡面
  "timer>break delay switching|ba|let|thing": 倒数五分钟后关灯
  "timer !break* resume>up duration": 倒计时再续上十分钟
  "timer each? break>filler !break|timer|thing|verb* cancel|clear": 那个倒计时，取消吧

patterns:
  "unknown_word|feature+:name de|that? timer": 煮面计时器
  "cancel|pause|resume|stop|off|let|ba unknown_word+:name de? timed|remind": 取消泡面定时
  "duration>old_duration de? that? name? timer|timed !create|set|start* up|down|cancel|pause|resume|stop|off|left|asking|status|clear": 10分钟的计时器再加一分钟
  "cancel|pause|resume|stop|off|look|clear|give|up|down me? de? that? duration>old_duration de? that? name? timer|timed": 暂停10分钟的计时器
  "timed>filler duration>delay on|off|verb": 定时两小时关机
  "on|off thing+ set>filler one? duration>delay de? timer>filler": 关灯设置10分钟计时器
  "not>cancel timer|remind|timed le": 不用计时了
  "timer not>cancel le $ ~break": 计时器不用了
  "timer not>filler le>filler break>filler please|ba|it|give* cancel": 计时器不用了，删掉
  "past?>filler pause>filler de timer": 刚刚暂停的倒计时继续

intents:
  HassStartTimer:
    subject: timer
    about: Start a countdown or a reminder, for a length of time or at a date and time
    slots: [hours, minutes, seconds, date, time, name]
    required: [duration|hours|minutes|seconds|time]
  HassCancelTimer: {subject: timer, about: Cancel a timer or reminder, slots: &which [name, area, start_hours, start_minutes, start_seconds]}
  HassCancelAllTimers: {subject: timer, about: Cancel every timer, slots: [area]}
  HassPauseTimer: {subject: timer, about: Pause a timer, slots: *which}
  HassUnpauseTimer: {subject: timer, about: Let a paused timer run on, slots: *which}
  HassIncreaseTimer:
    subject: timer
    about: Add time to a timer
    slots: &which_and_length [hours, minutes, seconds, name, area, start_hours, start_minutes, start_seconds]
    required: [duration|hours|minutes|seconds]
  HassDecreaseTimer: {subject: timer, about: Take time off a timer, slots: *which_and_length, required: [duration|hours|minutes|seconds]}
  HassTimerStatus: {subject: timer, about: Which timers run and how long they have left, reads: true, slots: *which}
  HassGetCurrentTime: {about: The time of day, reads: true}
  HassGetCurrentDate: {about: Today's date and weekday, reads: true}

rules:
  - intent: HassStartTimer
    needs: [alarm]
    takes: [alarm, name, set, create, start, on, when, do]
    fills: {"*": duration|delay}
    examples: [定个五分钟的计时器, 二十分钟后提醒我巡楼, 明早七点叫我]
  - {intent: HassStartTimer, needs: [set, duration], fills: {"*": duration}, examples: [定个十分钟]}
  - {intent: HassStartTimer, needs: [create, duration], fills: {"*": duration}, weight: remark, examples: [掐个七分钟]}
  - intent: HassCancelTimer
    needs: [alarm, cancel|stop|off|clear]
    takes: [alarm, which_timer, set, past]
    fills: &started {"start_*": old_duration}
    examples: [把倒计时取消, 把10分钟计时器取消]
  - {intent: HassCancelAllTimers, needs: [alarm, cancel|stop|off|clear, all|each], takes: [alarm, area], examples: [所有计时器都取消掉]}
  - {intent: HassPauseTimer, needs: [alarm, pause], takes: [which_timer], fills: *started, examples: [暂停计时]}
  - {intent: HassUnpauseTimer, needs: [alarm, resume], takes: [which_timer, start], fills: *started, examples: [继续计时]}
  - intent: HassIncreaseTimer
    needs: [alarm|duration, up]
    takes: [alarm, which_timer, clock_word, set]
    fills: &changed {"start_*": old_duration, "*": duration}
    examples: [计时器再加三分钟]
  - {intent: HassDecreaseTimer, needs: [alarm|duration, down], takes: [alarm, which_timer, clock_word, set], fills: *changed, examples: [倒计时减少一分钟]}
  - intent: HassTimerStatus
    needs: [alarm, asking|look|status|left|listing]
    takes: [which_timer, asking, look, status, left, listing, clock_word, set, running, done, progress]
    fills: *started
    examples: [计时器还剩多久]
  - {intent: HassTimerStatus, needs: [left|still, how_long], takes: [ne, q, running, left], examples: [还剩多久]}
  - {intent: HassGetCurrentTime, needs: [what_time|clock_word], takes: [clock_word, what_time, look, how_much, what, q, ne], examples: [现在几点了]}
  - {intent: HassGetCurrentDate, needs: [date_word|which_day], takes: [date_word, which_day, date, look, how_much, what, q, ne], examples: [今天几月几号, 今天星期几]}
