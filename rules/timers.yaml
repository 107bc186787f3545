# Timers, reminders and the clock, which work on every site.
later: HassStartTimer

groups:
  subject: timer remind
  subject_change: timer remind
  alarm: timer timed remind
  which_timer: timer_kind area place name old_duration date time period
  telling: left timer remind

first_patterns:
  "^ !alarm* timer=闹钟/闹铃>timer,timer_kind=alarm !alarm* $": 把闹钟都关了
  "^ !alarm* timer=倒计时/倒数/倒计时器/倒数计时/倒数计时器>timer,timer_kind=countdown !alarm* $": 取消倒计时
  "named_word>filler .+:name de timer": 名为泡面的计时器
  "timer break?>filler named_word>filler .+?:name soft|le* $": 取消计时器名为泡面
  "timer>break delay switching|ba|let|thing": 倒数五分钟后关灯
  "timer !break* resume>up duration": 倒计时再续上十分钟
  "timer each? break>filler !break|timer|thing|verb* cancel|clear": 那个倒计时，取消吧
  "timer hello=早>down duration": 闹钟早十分钟
  "noun=计>timer one|loose? duration de>filler at_the_time>filler": 计五分钟的时
  "timer up|down to>feature duration": 倒计时延长到二十分钟
  "resume noun=计>timer $": 接着计
  "undo=恢复刚才的/恢复刚刚的/恢复之前的>resume timer": 恢复刚才的计时器
  "~date=今天 date time=四点/四点半/五点/五点半/4点/4点半/5点/5点半>time,period=morning remind name=起床 $": 明天五点叫我起床
  "^ set=提前/提早>sometime duration>filler &on|off|ba|play|start": 提前半小时开热水器
  "^^ set=提前/提早 duration remind>remind,doubt me? $$": 提前十分钟叫我
  "timed>filler date|period* time|delay on|off|ba|pause|stop": 定时晚上十点关机
  "^ asking_for|correct* cancel=取消>cancel,timer when*>filler &on|off !de|task|timer|timed|schedule|remind|clean+?:name soft? $": 取消关电视
  "^^ again>up delay>duration soft? $$": 再等五分钟
  "not=不用/不要/不必/不需要/别>cancel remind me? name le $": 不用提醒我开会了
  "me?>filler not>cancel !break|verb|le|rest|other|ordinal|yes* timer le": 不用计时了
  "cancel|off|stop|clear me|when|past|that* set|create>filler at|yes|ever|le|when|duration* de !verb|break* timer|remind": 取消我设的闹钟
  "past?>filler set|create>filler at|yes|ever|le|when|duration* de !verb|break* timer|remind !verb|break* cancel|off|stop": 把刚定的闹钟取消
  "cancel|off|stop|pause time_range>feature !verb|break* timer|remind": 取消本周的闹钟
  "clean>cancel !verb|break|thing* timer $": 清理掉九点的闹钟
  "^ please|me|you* yes=确认/确定|hold_on=我看看>look !verb|break|duration* timer": 确认明早的闹钟
  "timer didnt>q $": 定闹钟没
  "^ asking_for|me|give|again|can* set=设/设置/设定/定>timer one|loose? duration de|soft|q* $": 定个十分钟
  "period time de name|unknown_word? timer|remind>timer,cancel / set>filler to>timer,doubt date|period* time": 把明早七点的闹钟改到八点
  "delay>old_duration de name|unknown_word? timer|remind !create|set* cancel|off|stop": 十分钟后的提醒取消
  "cancel|off|stop me|de|that* delay>old_duration de name|unknown_word? timer|remind": 取消十分钟后的提醒
  "time have? someone remind=叫我/喊我/通知我>reported": 九点老板叫我
  "^ me|at? date|period* time me? unknown_word|have|one|loose|go|want|someone|and|de|create|place|can=会+:name break?>filler asking_for|you|set|duration* remind me? soft* $": 三点有个会，提醒我一下
  "remind me? when+ de>filler ~timer|remind !asking|timer+?:name soft|q* $": 提醒我下午两点的会议
  "time de? ~de|timer|remind unknown_word|someone|and|go|place|work+:name de? timer|remind $": 定个七点的工作闹钟
  "timer|remind !wake_word* wake_word>filler": 闹钟七点起床
  "wake_word:name de? timer|remind": 七点起床的闹钟
  "timer>timer,status and=还有|left duration>filler": 倒计时还有五分钟
  "timer duration? break>filler start soft* $": 倒计时四十五秒，开始
  "^ me de? date|period* timer>timer,status $": 我的闹钟

patterns:
  "unknown_word|feature+:name de|that? timer": 煮面计时器
  "cancel|pause|resume|stop|off|let|ba unknown_word+:name de? timed|remind": 取消泡面定时
  "duration>old_duration de? that? name? timer|timed !create|set|start* up|down|cancel|pause|resume|stop|off|left|asking|status|clear": 10分钟的计时器再加一分钟
  "cancel|pause|resume|stop|off|look|clear|give|up|down me? de? that? duration>old_duration de? that? name? timer|timed": 暂停10分钟的计时器
  "timed>filler duration>delay on|off|verb": 定时两小时关机
  "on|off thing+ set>filler one? duration>delay de? timer>filler": 关灯设置10分钟计时器
  "not>cancel remind|timed le": 不用提醒了
  "timer not>cancel le $ ~break": 计时器不用了
  "timer me? cancel>filler break>filler please|ba|it|give* cancel": 倒计时不要了，删掉
  "timer me? not>filler le>filler break>filler please|ba|it|give* cancel": 计时器不用了，删掉
  "past?>filler pause>filler de timer": 刚刚暂停的倒计时继续

intents:
  HassStartTimer:
    subject: timer
    about: Start a countdown or a reminder, for a length of time or at a date and time
    slots: [hours, minutes, seconds, date, time, name]
    required: [duration|hours|minutes|seconds|time]
  HassCancelTimer: {subject: timer, about: Cancel a timer or reminder, slots: [name, area, start_hours, start_minutes, start_seconds, due_date, due_time, due_period, timer_kind]}
  HassCancelAllTimers: {subject: timer, about: "Cancel every timer, or all that are due at a time", slots: [area, due_date, due_time, due_period, timer_kind]}
  HassPauseTimer: {subject: timer, about: Pause a timer, slots: &which [name, area, start_hours, start_minutes, start_seconds, due_date, due_time, due_period]}
  HassUnpauseTimer: {subject: timer, about: Let a paused timer run on, slots: *which}
  HassIncreaseTimer:
    subject: timer
    about: Add time to a timer
    slots: &which_and_length [hours, minutes, seconds, name, area, start_hours, start_minutes, start_seconds, due_date, due_time, due_period]
    required: [duration|hours|minutes|seconds]
  HassDecreaseTimer: {subject: timer, about: Take time off a timer, slots: *which_and_length, required: [duration|hours|minutes|seconds]}
  HassTimerStatus: {subject: timer, about: Which timers run and how long they have left, reads: true, slots: *which}
  HassGetCurrentTime: {about: The time of day, reads: true}
  HassGetCurrentDate: {about: "The date and weekday, of today or of another day", reads: true, slots: [date]}

rules:
  - intent: HassStartTimer
    needs: [alarm]
    takes: [alarm, name, set, create, start, on, when, do]
    fills: {"*": duration|delay}
    examples: [定个五分钟的计时器, 二十分钟后提醒我巡楼, 明早七点叫我]
  - {intent: HassStartTimer, needs: [create|set, duration], fills: {"*": duration}, weight: remark, examples: [掐个七分钟]}
  - {intent: HassStartTimer, needs: [remind, sooner, duration, when|name], takes: [alarm, name, set, set, create, when], examples: [明天下午三点开会，提前半小时提醒我]}
  - {intent: HassStartTimer, needs: [wake_word, time], takes: [when], weight: remark, examples: [我明早六点得起床]}
  # Unless it corrects the one just set, the old one would stay.
  - {intent: HassStartTimer, needs: [alarm, instead, time], takes: [name, set, when], weight: remark, examples: [闹钟改到八点]}
  - &of_a_timer
    intent: HassCancelTimer
    needs: [alarm, cancel|stop|off|clear|disable]
    takes: [alarm, which_timer, set, past]
    fills: {"start_*": old_duration, due_period: period}
    forward: true
    examples: [把倒计时取消, 把10分钟计时器取消, 关掉明早七点的闹钟]
  - {<<: *of_a_timer, intent: HassCancelAllTimers, needs: [alarm, cancel|stop|off|clear|disable, all|each], fills: {due_period: period}, takes: [alarm, timer_kind, area, date, time, set], examples: [所有计时器都取消掉]}
  - {<<: *of_a_timer, intent: HassPauseTimer, needs: [alarm, pause], takes: [which_timer], examples: [暂停计时]}
  - {<<: *of_a_timer, intent: HassUnpauseTimer, needs: [alarm, resume], takes: [which_timer, start], examples: [继续计时]}
  - &moving
    intent: HassIncreaseTimer
    needs: [alarm|duration, up]
    takes: [alarm, which_timer, clock_word, set]
    fills: {"start_*": old_duration, "*": duration, due_period: period}
    forward: true
    examples: [计时器再加三分钟]
  - {<<: *moving, needs: [timer|timed|duration, duration, postponed], examples: [闹钟推迟十分钟]}
  - {<<: *moving, intent: HassDecreaseTimer, needs: [alarm|duration, down], examples: [倒计时减少一分钟]}
  - {<<: *moving, intent: HassDecreaseTimer, needs: [timer|timed|duration, duration, sooner], examples: [闹钟提前十分钟]}
  - <<: *of_a_timer
    intent: HassTimerStatus
    needs: [alarm, asking|look|status|left|listing]
    takes: [which_timer, asking, look, status, left, listing, clock_word, set, running, done, progress]
    examples: [计时器还剩多久, 明早有闹钟吗]
  - {intent: HassTimerStatus, needs: [left|still, how_long], takes: [ne, q, running, left], examples: [还剩多久]}
  - {intent: HassTimerStatus, needs: [timer, le, q], takes: [cancel, pause, off, stop], examples: [闹钟取消了吗]}
  - {intent: HassGetCurrentTime, needs: [what_time|clock_word], takes: [clock_word, what_time, look, how_much, what, q, ne], examples: [现在几点了]}
  - {intent: HassGetCurrentDate, needs: [date_word|which_day], takes: [date_word, which_day, date, look, how_much, what, q, ne], forward: true, examples: [今天几月几号, 明天星期几]}
