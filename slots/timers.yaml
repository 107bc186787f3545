slots:
  hours: {type: number, range: [0, 720]}
  minutes: {type: number, range: [0, 43200]}
  seconds: {type: number, range: [0, 2592000]}
  start_hours: {type: number}
  start_minutes: {type: number}
  start_seconds: {type: number}
  due_date: {type: date}
  due_time: {type: time}
  due_period: {type: choice, values: [dawn, morning, noon, afternoon, night]}
  timer_kind: {type: choice, values: [alarm, countdown]}
  conversation_command: {type: text}
  kind: {type: choice, values: [hello, thanks, goodbye]}

words:
  left: 到点 到时间
  timer: 的表 计时[器] 定时器 倒(计时|数)[器] 倒数计时[器] 闹(钟|铃) timer 秒表 计个 计个时 定个时 掐(个表|表)
  timed: 定时
  wake_word: 起床
  remind: 提醒 提示 (叫|喊)(我|醒我|醒|咱|我们) 通知我 唤醒我 提个醒 (别|不要)(让我)忘了 remind (叫|喊)俺一声 招呼我 闹醒我 叫早
  clock_word: 时间 钟点 时刻
  clock_word what_time: 报时 报个时
  date_word: 日期 日子 年月日
  date_word how_much: 几(号|月|月几号|月几日|月份) 多少号 哪一年 什么(日子|日|号)
