when: robots zones

groups:
  strong_action: dock quit enable disable
  action: clean work
  verb: clean work do
  telling: battery status location fault progress stats schedule task_type priority weekdays done
  fragment: but_on task_type priority weekdays regularly surface timed schedule
  subject: schedule timed
  self_contained: clean task_type
  subject_change: battery status location stats progress
  excuse: trouble fault battery stop pause dock
  colour_of_speech: robot_status dirty zones
  own_command: work
  halting: quit
  lasting: task_type priority
  single: task_type priority clean_mode
  value: priority weekdays
  one_cleaning: clean_mode
  times_together: stats
  amending: task_type priority
  beside_amending: clean
  beside_a_name: task_type clean_mode priority
  live_filter: robot_status task_status date
  cleaning: mode clean work do task_type clean_mode surface dirty
  robot_doing: start stop pause resume dock base back quit urgent cleaning
  robot_state: status battery location fault trouble robot_status left low high too too_little percent amount bit didnt
  # Why a robot is given a command, said in the same breath.
  robot_reason: trouble battery robot_status low too too_little left
  robots_named: robot robots floor building
  recurring: schedule timed weekdays regularly
  which_one: task_type due_time due_period
  somewhere: zone zones place floor building
  task_talk: asking look listing status progress done left task_status cleaning past ever didnt start stop create period

first_patterns:
  "task please|listing* clean=过一遍/走一遍>look please|listen* $": 任务单子给我过一遍
  "noun=木>didnt clean|do|done": 还有啥活儿木干完
  "amount=1>once unknown=遍/次>filler": 把大堂拖1遍
  "go clean unknown_word+>qualifier place $": 去扫站前广场
  "battery unknown=满 le>le,misgiving go": 4号电满了去扫食堂
  # A robot has no queue, so the second place becomes a task for whichever is free.
  "robot !break|halting|not* zone clean? break? again>again,doubt go? clean zone $": 5号扫食堂，再扫健身房
  "robot first !break|halting|not* zone clean? break|resume+ go? clean>clean,doubt zone $": 5号先扫食堂，然后扫健身房
  "robot first !break|halting|not* zone clean break+ go zone clean>clean,doubt $": 5号先去大堂吸尘，然后去食堂拖地
  "stop=停止 go>filler clean": 2号停止去扫大堂
  "clean soft? unknown=两遍/三遍>doubt": 大堂拖两遍
  "zone someone>filler dirty": 大堂有人吐了紧急清洁
  "^ after=以后>schedule time_range=周末 !break* clean": 以后周末中午12点扫大堂
  "task_type>filler break? cancel|disable|enable": 彻底取消健身房的任务
  "^ !halting* go|to somewhere robot_status=待命/待机/歇着|trouble=停着>feature": 让5号去大堂待命
  "^ !halting* let robot go|to somewhere go? pause=等着/候着|stop=停下/停下来>feature soft? $": 让2号去电梯厅等着
  "stop=停>feature to somewhere go? $": 让2号停到车库
  "robot go|to zone resume>start,doubt": 6号去食堂接着扫
  "robot resume>start,doubt go clean? zone": 让6号接着去扫食堂
  "sometime>sometime,doubt let|ba? robot? pause": 过一会儿暂停2号
  "^ zone clean too>too,misgiving too_much|low|hurry le? $": 大堂拖地太吵
  "^ !let|robot* clean robot>robot,doubt and? zone": 打扫2号会议室
  "^ me>reported robot dock=回来/回去/回家": 我5号回来
  "task clean=拖一拖/拖拖>clean,doubt": 大堂的任务拖一拖
  "let clean=保洁>someone go zone $": 叫保洁去大堂
  "clean task_type=标准>reported $": 大堂清洁标准
  "^ robot loose|hurry|past* go|to+ somewhere go? le>reported soft? $": 5号到大堂了
  "^ robot loose|hurry|past* go|to+ le>reported somewhere $": 5号到了健身房
  "^ robot loose* dock go le>reported $": 2号回充去了
  "^ robot dock yes=好>reported high|low|hurry": 4号充电好慢
  "^ robot is clean thing de>reported $": 5号是扫健身房的
  "^ robot? de? task stop=结束/停 le>doubt $": 1号任务结束了
  "cancel task_status=失败>reported le? $": 5号任务取消失败
  "^ robot de? fault clear=消除/解除 le>doubt $": 3号报警消除了
  "^ zone cancel=取消/退了>cancel,doubt le? $": 大会议室取消了
  "^ zone weekdays period|time* off>reported $": 健身房每天晚上十点关
  "battery=充满/充满电/充完/充完电/充好/充好电/充饱/充饱电|robot_status=闲下来>if break? thing|then|again|let* go|clean|work|resume|start": 4号充满电去扫大堂
  "robot_status|dirty=脏了>if again go|verb !once* $": 2号没电再回充
  "robot_status|dirty then>doubt go|verb": 2号没电就回充
  "^ !halting|not* clean !break|dock|le|not|halting* break? again>if go? dock": 让5号扫一下大堂再回去充电
  "^ !halting|not* clean zone break=然后/然后再/随后>if go? dock": 让5号扫大堂然后回充
  "zone>filler de>filler robot let|go+ zone": 让三楼走廊的2号去大堂
  "robot from>doubt zone go|set|clean* $": 让1号从大堂出来
  "robot|device set=推/挪/移>set,doubt to zone|area": 把3号推到卸货区
  "ba|give=给 robot de? surface|unknown_word? clean>unknown soft|go|loose|le* $": 把2号擦一擦
  "^ asking_for* clean=清理/清洗/洗/擦/清洁>unknown soft? robot de? unknown_word|surface? $": 清洗5号机器人
  "resume>not robot_status=待命/待机/歇着/闲着/充着/充着电|trouble=停着|hold_on|wait $": 让6号继续待命
  "cancel|clear>filler robot de>filler stop=急停>resume,doubt": 取消2号的急停
  "de stop=急停>resume,doubt cancel|clear>filler": 把2号的急停取消
  "de stop=急停>reported loose=被|le|fault|not": 1号的急停被按下了
  "stop=急停按钮/急停按键/急停键/急停开关>noun ~soft|please|loose .": 2号急停按钮坏了
  "look !break|verb|ba|hurry* stop=急停按钮/急停按键/急停键/急停开关>noun": 查一下1号急停开关
  "from?>filler date=明天/今天>filler start>filler !break|me* weekdays": 从明天开始每天七点扫大堂
  "from?>filler date=明天/今天>filler start>filler me want weekdays": 明天开始我要每天七点扫大堂
  "from?>filler date=明天/今天>filler start>filler me=我们/咱们/咱 weekdays": 明天开始我们每天七点扫大堂
  "from?>filler date|time_range>doubt start>filler !break|me* weekdays": 下周开始每天八点扫大堂
  "date>date,doubt thing|de|period|time* schedule|timed !break|asking* cancel|off|stop|pause|set|not|disable": 今天食堂的定时清洁取消
  "schedule inside? de date>date,doubt cancel": 把排程里的周三删掉
  "task de task_type>feature $": 取消5号任务的加急
  "clear=重置/复位>feature task": 重置5号任务
  "de clean set=提前/推迟/延后/提早>feature soft? $": 食堂的清洁提前
  "zone de? outside|place=隔壁/楼上/楼下>doubt": 健身房隔壁扫一下
  "zone clean>clean,doubt soft? ~noun=水/油/汤/泥/土/雪 noun+ $": 会议室擦黑板
  "^ clean=保洁>someone at": 保洁在大堂
  "time want loose=用>doubt": 会议室两点要用打扫一下
  "time>doubt have can|noun ba": 三点有会把会议室扫一下
  "^ please* stats=汇总>filler look .": 请汇总列出已完成的任务
  "schedule=例行清洁/例行保洁/例行清扫>schedule,task_type=routine schedule": 建立大堂每周四的例行清洁计划
  "code:robot ~zone|place|device|noun": 让A-09回充
  "red_light>fault,robot_status=error": 2号亮红灯
  "priority_word>filler !break|amount*>filler amount>priority": 优先级给我拉到8
  "amount>zone zone ~to": 二会议室扫一下
  "let unknown_word|high|low|up|is|color|where+:robot go? dock|pause|stop|resume|clean": 叫铁牛去充电
  "let amount>robot first|hurry? verb|go": 让2回去充电
  "robot>qualifier place": 2号电梯
  "robot ba|go? all=全楼/整栋楼/整栋/整层/全场/到处>place each? clean": 让5号全楼扫一遍
  "^ asking_for* robot go rest|here|outside>place zone?>place clean": 让5号来这边扫
  "verb too>reported hurry|high|low": 2号回充挺快的
  "period=晚上/傍晚/夜里 time>due_time de schedule|timed set to ~time=两点/三点/四点/五点/2点/3点/4点/5点 time": 车库晚上十点的排班改到十点半
  "period=晚上/傍晚/夜里 de schedule|timed set to ~time=两点/三点/四点/五点/2点/3点/4点/5点 time>time,period=night": 车库晚上的排班改到九点
  "period=早上/早晨/上午 de schedule|timed set to time=四点/四点半/五点/五点半/4点/4点半/5点/5点半>time,period=morning": 大堂早上的排班改到五点
  "period=下午 de schedule|timed set to time=六点/六点半/七点/七点半/八点/6点/6点半/7点/7点半/8点>time,doubt": 食堂下午的排班改到七点
  "disable|enable|off|on|stop|pause|resume|cancel thing|de|weekdays* &period|time period?>due_period time?>due_time clean? de task_type|clean? schedule|timed": 停用大堂晚上八点的排班
  "^ !create|up|add|set*? &period|time period?>due_period time?>due_time clean? de task_type|clean? schedule|timed !break|create|up|add* set|switching|halting|resume|cancel": 把大堂早上的排班改到七点
  "^ thing* de? period?>filler time>old de schedule|timed": 大堂八点的排程
  "disable|off|stop|cancel zone de? date=周一/周二/周三/周四/周五/周六/周日/周天|time_range=周末 de>de,same_days schedule|timed": 停用大堂周五的排班
  "weekdays|date|time_range due_period? due_time? de task_type|clean? schedule|timed? set>set,same_days to? period? time !weekdays|date|time_range* $": 大堂每周五的排班改到九点
  "zone de? schedule|timed|clean? ~weekdays=每天/每日/天天 weekdays|date|time_range schedule|timed? set>set,same_days to? period? time $": 大堂排班周五改到九点
  "schedule|timed date=今天/明天/后天|time_range=下周/本周/这周/下个月>doubt set": 大堂的排班明天改到九点
  "^ past?>filler done>task_status=completed de ne $": 已经完成的呢
  "cancel robot>task soft? $": 取消6号
  "^ robot hurry=快 dock=回来 le>reported $": 2号快回来了
  "unknown=松开/放开>filler robot de>filler stop=急停/急停按钮>resume,doubt": 松开1号的急停按钮
  "task|that not set=弄/搞/整>do le": 那单不搞了
  "leave_at>filler to when": 大堂留到下午三点打扫
  "regularly=每月/每个月/每年>feature !break|asking* clean": 每月扫一次车库
  "which !break* didnt|not>filler at|have?>filler robot_status|fault|task_status>filler $": 哪些机器人没有故障
  "which robot? is? pause>robot_status=paused le|de $": 哪些机器人暂停了
  "past done>task_status=completed de task": 已完成的任务
  "fault>task_status=failed de task": 出错的任务有哪些
  "^ !halting* left>task_status=unfinished which|loose* task !halting* $": 还剩几个任务
  "weekdays=周末 weekdays>filler": 周末每天九点扫大堂
  "back>back,doubt zone soft|go? $": 让2号回大堂
  "^ !weekdays|date|task_type* clean time|period>qualifier zone": 打扫夜间会议室
  "^ unknown_word|low|high|color+:robot and=还有|still|left|have* battery=多少电/电量 how_much|ne? $": 小雪还有多少电
  "^ unknown_word+:place clean done le|didnt|q+ $": 放射科扫完了吗
  "^ !halting*? robot>task and robot>task and ~task=任务/工单 task !halting* $": 取消5号、6号、8号任务
  "^ !halting*? robot>task and ~task=任务/工单 task !halting* $": 取消5号和6号任务
  "^ please* stop=停止/停掉/终止/结束 robot>task and ~task=任务/工单 task soft? $": 停止5号和6号任务
  "^ asking_for* ba robot>task and ~task=任务/工单 task each|give* stop=停/停止/停掉/终止/结束 le|soft* $": 把5号和6号任务停了
  "cancel task break? correct break? is? robot>task soft? $": 取消5号任务，不对，6号
  "amount>robot and amount?>robot and? robot": 1、2、6号回充
  "zone let=交给/分给/派给|unknown=归 robot / robot": 大堂交给5号1号回充
  "^ !me* me? want? first? clean zone break? resume=接着>break clean zone": 先扫电梯厅接着扫大堂
  "schedule !break* break>filler set>filler to>filler task_type": 排班改到七点半，改成深度清洁
  "zone unknown=归>let robot": 健身房归5号
  "schedule cancel|stop|off date|weekdays|time_range>feature $": 健身房的排班去掉周三
  "schedule date|time_range>feature cancel|stop|off": 食堂的排班周日停掉
  "^ quit>filler le? break": 收工了，都回充
  "quit>filler le? break>filler dock": 2号收工，回桩
  "once schedule>clean,task_type=routine": 给大堂排一次例行清洁
  "robot to robot>doubt there|here|inside|noun": 让1号到5号那边去扫大堂
  "surface do|set>clean,doubt soft $": 大堂地面处理一下
  "priority unknown>filler $": 优先级按3算
  "task each break>filler each? cancel": 待执行的任务一个不留，全撤掉
  "task from listing>filler": 把3号任务从队列里拿掉
  "robot from>filler zone>filler work|go>go": 5号从电梯厅出发去扫大堂
  "^ please? let robot first? robot_status>pause,doubt soft? $": 让2号歇着
  "robot !break* work>filler le? break>filler go clean": 4号可以出动了，去扫大堂
  "not>filler want? clean>filler break>filler loose clean": 不用吸尘，只拖地
  "schedule !break|when|loose* not>disable,doubt start|do|clean>filler le": 大堂的排班不要执行了
  "zone set|create>clean,doubt once le|soft* $": 把大堂搞一遍
  "^ quit>filler le? all|each|robot+ dock": 收工所有机器回桩
  "^ please* stats>look !break* task_status|didnt": 汇总今天没完成的任务

patterns:
  "clean|work>robot_status=working inside>filler": 工作中
  "next>create !break* task": 下一个任务给大堂
  "robot_status>task_status=in_progress de task": 在跑的任务
  "at clean|work>robot_status=working ~to|done": 正在工作
  "pause>robot_status=paused le? de robot|that": 暂停的那台
  "dock>robot_status=charging de robot|that": 充电的机器人
  "clean|work>robot_status=working de robot": 干活的机器人
  "not>filler again? go|timed? clean|work|do>quit thing|surface? le": 别扫了
  "not>filler again? let it|robot clean|work>quit le": 别让它扫了
  "not>filler again clean|work>quit": 不要再扫
  "zone .* clean not>q clean>filler $": 大堂今天扫不扫
  "clean not>filler want? clean>filler ~le": 只吸尘别拖地
  "clean break>filler not>filler want? clean:dropped $": 只吸尘，别拖地
  "clean break>filler clean $": 清洁，吸尘加拖地
  "hurry stop>stop,urgent": 立即停止
  "hurry ba|let|please|give? thing|it|they|all|each+ stop>stop,urgent": 快点让2号站住
  "task_type>urgent,hurry ba|let|please|give? thing|it|they|all|each* stop|pause": 紧急暂停
  "didnt>task_status=unfinished at? clean|work|do|set?>filler done>filler": 还没完成
  "didnt>task_status=unfinished clean|work|do|stop>filler ~asking": 还没扫的
  "cancel>task_status=cancelled le? de task": 取消的任务
  "cancel>task_status=cancelled le which": 取消了哪些
  "clean yes>done": 扫好
  "set>create one|loose !break* schedule|weekdays|timed": 设一个排程
  "set>filler to? enable|disable": 设为停用
  "ba .* clean done>filler soft|le* $": 把大堂扫完
  "clean done>filler thing+ soft $": 打扫完大堂吧
  "clean>clear soft|le? robot? de? fault": 清一下故障
  "fault>fault !clean|break|robot|clear* clean>clear": 把故障清了
  "fault !clean|break* break please? ba it clean>clear,doubt": 2号那个报错，把它弄掉
  "stop|pause soft? / go thing? clean": 停下来去扫大堂
  "dirty / create|go|clean": 太脏拖一下
  "task|ordinal .* not>filler want|go|set|start? le>quit soft? $": 任务不用了
  "robot first? hold_on>pause": 2号等一下
  "task each|all+ give? clean>cancel": 任务全清了
  "quit>filler dock": 收工回桩
  "quit>filler le>filler halting": 1号别扫了停下
  "^ period? robot loose* dock|clean|start|resume|work thing|dock|work|clean* le>reported $": 2号开始工作了
  "^ robot stop|pause le>doubt $": 2号停了
  "^ zone loose* clean le>doubt $": 大堂扫了
  "one|loose>filler robot_status?>filler de? robot>robot,one go|ba|give|clean|to": 派台机器去
  "clean|go|to|give|ba soft? unknown_word+:place surface|de? clean|soft|once|create|do|task_type|go": 给礼堂安排清洁
  "clean soft? unknown_word+:place soft|once? $": 打扫放射科
  "^ when* noun+:place clean|task_type|create|do": 礼堂打扫一下
  "^ unknown_word+:place also clean": 放射科也扫一下
  "^ !thing* ba|cancel|disable|enable unknown_word+:place de task|schedule|timed !thing* $": 取消放射科的任务
  "^ unknown_word+:place de task|schedule|timed !thing|asking* set|cancel|disable|enable|halting !thing* $": 放射科的排班改到九点
  "zone de? place>noun": 大堂门口

intents:
  query_robot_status:
    about: Where robots are, their battery, state and faults; lists and counts of robots
    reads: true
    slots: [robot_id, zone_id, floor, building, status]
    choices: &robot_statuses {status: [idle, working, charging, paused, error, offline, low_battery]}
  query_task_status:
    about: Tasks and their progress; whether a zone has been cleaned
    reads: true
    slots: [task_id, zone_id, robot_id, floor, building, status, date, time_range]
    choices: &task_statuses {status: [pending, in_progress, completed, failed, cancelled, unfinished]}
  query_statistics:
    about: Completion rate, area cleaned, efficiency and trends
    reads: true
    slots: [robot_id, zone_id, floor, building, date, time_range]
  query_schedule:
    about: The recurring cleaning plan
    subject: schedule
    reads: true
    slots: [zone_id, floor, building, date]
  create_task:
    about: Clean a zone once, with no robot named or at a later time
    slots: [zone_id, task_type, clean_mode, priority, robot_id, date, time]
    required: [zone_id]
  cancel_task:
    about: Cancel a task by its id or its zone, or all of them
    slots: [task_id, zone_id, scope, date, floor, status, task_type, due_time, due_period]
    required: [task_id|zone_id|scope]
    choices: *task_statuses
    scope_of: task
    confirm: [{scope: all}]
  control_robot:
    about: A robot does something now, cleaning a zone included
    slots: [action, robot_id, scope, zone_id, task_type, clean_mode, floor, status, urgent]
    required: [action, robot_id|scope]
    choices: {<<: *robot_statuses, action: [start, stop, pause, resume, return_dock, clear_error]}
    scope_of: robot
    confirm: [{scope: all, action: [start, resume, return_dock, clear_error]}]
    immediate: [{action: [stop, pause]}]
  update_schedule:
    about: Add, change, enable or disable a recurring cleaning
    subject: schedule
    # A time that is said fills the last slot of its type, so `time` comes after `due_time`.
    slots: [action, zone_id, due_time, due_period, time, weekdays, task_type, clean_mode, same_days]
    required: [action, zone_id]
    choices: {action: [add, change, enable, disable]}

rules:
  # --- Robots
  - intent: query_robot_status
    needs: [robot, asking]
    takes: [look, robot_state, robot_doing, clear, can, not, past, robots]
    ignores: [somewhere, date]
    borrows: [robot]
    examples: [1号机器人在哪里, 2号是不是回去充电了]
    counter_examples: [机器人多少钱一台]
  - intent: query_robot_status
    needs: [robot, look|status|battery|location]
    takes: [look, robot_state, work, robots]
    borrows: [robot]
    examples: [4号电量, 查看1号机器人状态]
  - intent: query_robot_status
    needs: [robot]
    takes: [robot_state, past, reported]
    ignores: [somewhere]
    weight: remark
    examples: [3号好像卡住了]
  - intent: query_robot_status
    needs: [robots|unit|robot_status|battery|trouble, asking|look|listing|status|location|battery]
    takes: [asking, look, listing, robot_state, robots, somewhere, work, clean, can, amount, date]
    fills: {status: robot_status}
    examples: [哪些机器人在充电, 三楼现在有哪些机器人, 出故障的是哪台]
  - intent: query_robot_status
    needs: [robots, robot_status|trouble]
    takes: [robot_state, somewhere]
    fills: {status: robot_status}
    weight: remark
    examples: [空闲的机器人]

  - &docking
    intent: control_robot
    needs: [dock]
    takes: [robots_named, robot_reason, start, base, back, create, do]
    ignores: [zone, place]
    sets: {action: return_dock}
    fills: &by_status {status: robot_status}
    examples: [让2号回去充电, 二号该回桩了吧, 把3号叫回充电站]
    counter_examples: [哪里能给电动车充电]
  - {<<: *docking, needs: [dock, charging], examples: [2号回充]}  # as specific as the home's rule for a vacuum
  - intent: control_robot
    needs: [stop|quit]
    takes: [robots_named, robot_reason, stop, quit, urgent, work, do, tasks, start]
    ignores: [zone, place, clean, clean_mode]
    sets: {action: stop}
    fills: *by_status
    examples: [把1号停下来, 2号别扫了, 所有机器人立即停止]
  - intent: control_robot
    needs: [robot|robots, off]
    takes: [robots_named]
    sets: {action: stop}
    examples: [把2号关了]
  - {intent: control_robot, needs: [robot, disable], sets: {action: stop}, weight: remark, examples: [停用2号]}
  - intent: control_robot
    needs: [pause]
    takes: [robots_named, robot_reason, urgent, work, do, tasks, sometime, start]
    ignores: [zone, place, clean, clean_mode]
    sets: {action: pause}
    ended_by: 继续
    fills: *by_status
    examples: [暂停2号机器人, 三楼的机器人都暂停]
  - intent: control_robot
    needs: [resume]
    takes: [robots_named, robot_reason, work, do, set, down, tasks, start, past]
    ignores: [zone, place, clean, clean_mode]
    sets: {action: resume}
    fills: *by_status
    examples: [6号继续, 让六号机器人恢复清洁]
  - intent: control_robot
    needs: [robot|robots|all|it|they, start|work|on|clean]
    takes: [robots_named, robot_reason, start, cleaning, create, tasks]
    sets: {action: start}
    fills: *by_status
    borrows: [zone]
    examples: [让5号开始工作, 启动4号机器人]
  - intent: control_robot
    needs: [start|work]
    takes: [start, work]
    sets: {action: start}
    examples: [开始工作]
  - intent: control_robot
    needs: [robot, zone|place, cleaning|go|let|to|onto|start]
    takes: [robots, robot_reason, start, cleaning, create, tasks, set]
    sets: {action: start}
    borrows: [zone]
    examples: [派5号去打扫会议室, 二楼走廊交给5号去扫]
  - {intent: control_robot, needs: [robot, floor|building, go], takes: [start, cleaning], sets: {action: start}, examples: [让5号去三楼]}
  - {intent: control_robot, needs: [unit, zone|place, cleaning|go], takes: [robots, robot_reason, start, cleaning], sets: {action: start}, examples: [让那台去扫大堂]}
  - intent: control_robot
    needs: [clear|cancel|off, fault]
    takes: [robots_named, clear, do, status]
    ignores: [robot_status, zone]
    sets: {action: clear_error}
    examples: [把3号的故障清一下, 清除3号的报警]
  - {intent: control_robot, needs: [robot, clear], sets: {action: clear_error}, examples: [3号复位]}

  # --- Tasks
  - intent: create_task
    needs: [clean|task_type]
    takes: &creating [cleaning, create, start, somewhere, tasks, robots, priority, when, until, set, up, too]
    borrows: [zone, place]
    examples: [安排一次深度清洁]
  - intent: create_task
    needs: [clean|task_type, zone|zones|place]
    takes: *creating
    borrows: [zone, place]
    examples: [打扫一下茶水间, 明天上午九点给大堂做深度清洁, 派台机器去把卸货区清理一下]
    counter_examples: [食堂今天中午吃什么]
  - intent: create_task
    needs: [create|let, tasks|priority|robots, create|zone]
    takes: *creating
    borrows: [zone, place]
    examples: [给大堂建个任务]
  - intent: create_task
    needs: [robot, zone|place, cleaning|go|let, delay|time|date|priority]
    takes: *creating
    examples: [下午三点让5号去扫健身房]
  - intent: cancel_task
    needs: [cancel|quit|clear|stop|off, task|tasks]
    takes: [cancel, somewhere, tasks, date, start, create, listing, past, up, which_one]
    ignores: [cleaning]
    fills: {status: task_status}
    examples: [取消5号任务, 把任务全部取消, 8号任务不用做了]
  - intent: cancel_task
    needs: [cancel, zone|place|clean|task_status]
    fills: {status: task_status}
    takes: [somewhere, date, up, which_one]
    ignores: [cleaning]
    borrows: [zone]
    examples: [取消大堂的清洁]
    counter_examples: [取消我明天去上海的机票]
  - {intent: cancel_task, needs: [quit, zone], takes: [date], ignores: [cleaning], weight: remark, examples: [大堂不用扫了]}
  - intent: query_task_status
    needs: [task|tasks|progress|task_status, asking|look|listing|status|progress]
    takes: [task_talk, task, tasks, somewhere, robot, date, time_range, robot_status, cancel, can, trouble]
    fills: &by_task_status {status: task_status}
    examples: [今天还有哪些任务没完成, 3号任务现在什么情况, 地下车库的清洁进度]
  - intent: query_task_status
    needs: [tasks|zones, done, asking|look|listing]
    takes: [task_talk, somewhere, robot, date, time_range]
    sets: {status: completed}
    fills: *by_task_status
    examples: [昨天完成了哪些任务]
  - intent: query_task_status
    needs: [zone|zones|place|floor|robot|there, clean|done|task_status, asking|look|status]
    takes: [task_talk, somewhere, robot, robots, date, time_range]
    ignores: [robot_status, task_status]
    examples: [大堂扫完了吗, 食堂今天打扫过没有]
  - intent: query_task_status
    needs: [task|tasks|done]
    takes: [somewhere, robot, date, time_range, task_status, cleaning, left, done]
    fills: *by_task_status
    weight: remark
    examples: [今天的任务]
  - intent: query_statistics
    needs: [stats]
    takes: [asking, look, listing, status, cleaning, done, robot, robots, somewhere, tasks, date, time_range, high, low, not, amount, percent, create, past, fault, robot_status, ever]
    examples: [本周的清洁完成率是多少, 看下统计报表]
  - intent: query_statistics
    needs: [time_range, how_much|how|status, clean|work|do]
    takes: [asking, look, cleaning, robot, robots, somewhere, zones]
    examples: [这周扫了多少]

  # --- Schedules
  - intent: query_schedule
    needs: [schedule|timed|regularly|weekdays, asking|look|listing]
    takes: [asking, look, listing, status, recurring, which_day, cleaning, somewhere, date, time_range, period, set, create, tasks, robots, clock_word, didnt]
    forward: true
    examples: [大堂的排程是怎么定的, 员工餐厅平时几点打扫]
  - intent: query_schedule
    needs: [zone|place|floor, clean|create, what_time|how_long|which_day, once|which_day|create]
    takes: [asking, look, recurring, cleaning, date, create]
    forward: true
    examples: [车库多久洗一次]
  - {intent: query_schedule, needs: [schedule|timed, le, q], takes: [somewhere, cleaning, enable, disable, cancel], examples: [大堂的排班停用了吗]}
  - intent: query_schedule
    needs: [schedule]
    takes: [cleaning, somewhere, date, time_range, period, timed, create, clock_word]
    forward: true
    weight: remark
    examples: [五楼的排班表]
  - intent: update_schedule
    needs: [weekdays, clean|task_type|create]
    takes: &scheduling [recurring, but_on, cleaning, somewhere, time, until, period, create, up, start, tasks, robots, clock_word, add]
    sets: {action: add}
    examples: [以后每天早上七点打扫电梯厅]
  - intent: update_schedule
    needs: [schedule|timed|regularly, create|up|add|time, clean|schedule|zone]
    takes: *scheduling
    sets: {action: add}
    examples: [给卸货区加一条每周一上午九点的排程]
  - {intent: update_schedule, needs: [schedule, weekend, time, clean], takes: [recurring, cleaning, somewhere, period, time_range, create], sets: {action: add}, examples: [周末早上八点固定打扫大堂]}
  - intent: update_schedule
    needs: [recurring|clock_word, set, zone|place|schedule|clean]
    takes: [recurring, cleaning, somewhere, time, until, period, date, time_range, clock_word, tasks, start, create, which_one, same_days]
    sets: {action: change}
    asks_for: [time, weekdays, task_type]
    examples: [把大堂的排程改到早上七点半, 健身房的排班改成每周二和周四]
  - {intent: update_schedule, needs: [zone, instead, time], takes: [cleaning, set, period, clock_word], sets: {action: change}, weight: remark, examples: [把大堂的清洁改到早上九点]}
  - intent: update_schedule
    needs: [recurring, enable|on|resume|start, zone|place|schedule|clean]
    takes: [somewhere, tasks, enable, on, resume, start, which_one, recurring]
    ignores: [cleaning, time, period]
    sets: {action: enable}
    examples: [地下车库的定时清洁重新启用]
  - &disabling
    intent: update_schedule
    needs: [recurring, disable|off|stop|pause|cancel|quit, zone|place|schedule|clean]
    takes: [somewhere, tasks, disable, off, stop, pause, cancel, start, which_one, recurring]
    ignores: [cleaning, time, period]
    sets: {action: disable}
    examples: [停用健身房的排程, 食堂的定时清洁先关掉]
  - {<<: *disabling, needs: [recurring, disable|off|stop|cancel, date|time_range, same_days], examples: [停用大堂周五的排班]}
