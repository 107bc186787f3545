names:
  which: {robot: 哪台机器人, zone: 哪个区域, task: 哪个任务}
  counted: {robot: 台机器人, zone: 个区域, task: 个任务}
  slot: {priority: 优先级}
  status:
    idle: 空闲
    working: 正在清洁
    paused: 已暂停
    returning: 正在回充电桩
    charging: 正在充电
    error: 出了故障
    offline: 离线
    maintenance: 正在维护
    low_battery: 电量低
    pending: 还没开始
    in_progress: 正在进行
    completed: 已完成
    failed: 失败
    cancelled: 已取消
    unfinished: 没完成
  task_type: {routine: 日常清洁, deep: 深度清洁, spot: 局部清洁, emergency: 紧急清洁}
  clean_mode: {vacuum: 吸尘, mop: 拖地, vacuum_mop: 扫拖一起}
  floor: {1: 一楼, 2: 二楼, 3: 三楼, 4: 四楼, 5: 五楼, 6: 六楼, 7: 七楼, 8: 八楼, 9: 九楼, -1: 地下一层, -2: 地下二层}
  frequency: {once: 仅一次, monthly: 每月}

phrases:
  task: ["{zone_name}的{task_type}", "{zone_id}的{task_type}", "{zone_name}的任务", "{zone_id}的任务", "{task_type}任务", 这个任务]
  schedule: ["{zone_name}[{weekdays}][{time}]的{task_type}", "{zone_id}[{weekdays}][{time}]的排程", 这个排程]
  robots.group: "{what}{status}"
  note.job_dropped: ["没扫完的{before.zone_name}先放下了。", 手头的任务先放下了。]
  note.job_dropped.apart: "{what}放下了手头的任务。"
  note.only_queued: 目前只是排进了队列，还没有机器人开始。
  note.halted: 随时可以让{it}继续。
  note.robot_not_assigned: 不过没能指定给{robot_id}。
  note.mode_ignored: 不过这里不支持指定清洁方式，用的是默认方式。
  note.old_still_active: 不过原来的排程没能停用，现在两个都有效。
  note.counted: []

examples: ["{robot}在哪里", "给{zone}安排一次深度清洁", 今天还有哪些任务没完成]

intents:
  query_robot_status:
    what: ["{robot_id}", 机器人]
    does: 查看{what}的状态
    row: "{what}[在{zone_name}，]{status}[，电量{battery}%]"
    answer: "{rows}。[它报告了一个问题：{only.error}。]"
    nothing: ["[{floor}][{zone_id}]现在没有{status}的机器人。", "{zone_id}现在没有机器人。", "{floor}现在没有机器人。", 没有查到机器人。]
    cases:
      - when: {size: many}
        answer:
          - "[{floor}][{zone_id}]{status}的有{count}台：{all}。"
          - "[{floor}][{zone_id}]一共{count}台：{by_status}。[电量最低的是{lowest}，还有{lowest_battery}%。]"
      - when: {status: error}
        row: "{what}[在{zone_name}]出了故障[：{error}][，电量{battery}%]"
        suggest: ["清除{what}的故障", "让{what}回去充电"]
      - {when: {only.status: error}, answer: "{rows}。建议先派人去看看，处理好再清除故障。"}
      - when: {status: working}
        row: "{what}正在清洁[{zone_name}][，完成了{progress}%][，电量{battery}%]"
        suggest: ["让{what}暂停", "让{what}回去充电"]
        cases:
          - {when: {low: true}, suggest: ["让{what}回去充电"]}
      - {when: {low: true}, suggest: ["让{what}回去充电"]}
      - when: {status: paused}
        row: "{what}[在{zone_name}]暂停着[，电量{battery}%]"
        suggest: ["让{what}继续", "让{what}回去充电"]
      - when: {status: idle}
        row: "{what}[在{zone_name}]空闲待命[，电量{battery}%]"
        suggest: ["让{what}去打扫{zone_name}", "让{what}回去充电"]
      - {when: {status: charging}, row: ["{what}在{zone_name}充电[，电量{battery}%]"]}

  control_robot:
    what: ["{robot_id}", "[{floor}]所有[{status}的]机器人"]
    does: 操作{what}
    ask:
      action: ["要让{robot_id}做什么？可以开始、暂停、停止或者回去充电。", 要让机器人做什么？]
      zone_id: ["要让{robot_id}去清洁哪个区域？", 要去清洁哪个区域？]
    already: "{what}本来就{before.status}。"
    nothing: "[{floor}]没有[{status}的]需要这样做的机器人，所以什么都没改。"
    cases:
      - {when: {cause: fault}, suggest: ["清除{what}的故障"]}
      - {when: {cause: low_battery}, suggest: ["让{what}回去充电"]}
      - {when: {cause: busy}, suggest: ["让{what}停止", 哪台机器人是空闲的]}
      - {when: {outcome: unknown}, suggest: ["查看{what}的状态"]}
      - when: {action: start}
        does:
          - "让{what}去{zone_id}做{task_type}[（{clean_mode}）]"
          - "让{what}去清洁{zone_id}[（{clean_mode}）]"
          - "让{what}开始{task_type}[（{clean_mode}）]"
          - "让{what}开始清洁[（{clean_mode}）]"
        done: ["{what}开始在{after.zone_name}做{task_type}了。", "{what}开始清洁[{after.zone_name}]了。"]
        under_way: "{what}正在出发[去{zone_id}]。"
        already: "{what}已经在清洁[{before.zone_name}]了。"
        suggest: ["查看{what}的状态"]
      - when: {action: stop}
        does: 让{what}停下
        done: "{what}已经停下了。"
        already: "{what}本来就停着。"
        cases:
          - {when: {halted: true}, done: "{what}已经原地停住了。", suggest: ["让{what}继续"]}
      - when: {action: pause}
        does: 让{what}暂停
        done: "{what}已暂停。"
        already: ["{what}本来就停着。"]
        cases:
          - {when: {after.status: paused}, already: "{what}本来就暂停着。", suggest: ["让{what}继续"]}
      - when: {action: resume}
        does: 让{what}继续
        done: "{what}继续工作了。"
        already: "{what}本来就在工作。"
      - when: {action: return_dock}
        does: 让{what}回去充电
        under_way: "{what}正在回去充电。"
        already: "{what}已经在充电了。"
        suggest: ["查看{what}的状态"]
        cases:
          - {when: {after.status: charging}, done: "{what}已经回去充上电了。"}
          - {when: {before.status: returning}, already: "{what}已经在回去充电的路上了。"}
      - when: {action: clear_error}
        does: 清除{what}的故障
        done: "{what}的故障已清除。"
        already: "{what}没有故障。"
        suggest: ["查看{what}的状态"]

  query_task_status:
    what: ["{task_id}", "[{zone_id}]任务"]
    does: 查看{what}
    row: "{what}{status}"
    answer:
      - "[{date}][{time_range}][{floor}]{status}的任务有{count}个：{rows}[；另外还有{more}个]。"
      - "[{date}][{time_range}][{floor}]有{count}个任务：{rows}[；另外还有{more}个]。"
    nothing: "[{date}][{time_range}][{floor}][{zone_id}][{robot_id}]没有[{status}的]清洁任务。"
    suggest: ["给{zone_id}安排一次清洁"]
    cases:
      - {when: {size: one, asked.status: [null, unfinished, pending, in_progress]}, answer: "{rows}。"}
      - {when: {size: [few, many], asked.status: [pending, in_progress]}, row: "{what}"}
      - {when: {asked.status: [completed, failed, cancelled]}, row: "{what}"}
      - {when: {size: many, status: in_progress}, row: "{what}{status}"}
      - when: {status: in_progress}
        row: "{what}正在进行[，由{robot_name}负责][，完成了{progress}%]"
        suggest: ["查看{robot_name}的状态"]
      - {when: {status: pending}, row: "{what}还没开始[，安排在{date}{time}]", suggest: [哪台机器人是空闲的]}
      - {when: {status: failed}, row: "{what}失败了", suggest: ["给{zone_name}安排一次{task_type}"]}

  create_task:
    what: "{zone_id}"
    does:
      - "[{date}][{time}][让{robot_id}]给{zone_id}做一次{task_type}[（{clean_mode}）][，优先级{priority}]"
      - "[{date}][{time}][让{robot_id}]给{zone_id}做一次清洁[（{clean_mode}）][，优先级{priority}]"
      - 安排清洁
    ask:
      zone_id: ["要给哪个区域做{task_type}？", 要清洁哪个区域？]
      time: 安排在几点？
      date: 安排在哪一天？
      priority: 优先级定为几？
    done:
      - "已安排{what}[（{after.clean_mode}）]，{after.date}{after.time}开始[，交给{after.robot_name}][，优先级{priority}]。"
      - "已安排{what}[（{after.clean_mode}）][，定在{after.date}][，交给{after.robot_name}][，优先级{priority}]。"
    failed: "没能给{zone_id}安排清洁[：{why}]。"
    suggest: [今天还有哪些任务没完成]
    cases:
      - when: {after.status: in_progress}
        done: "已安排{what}，[{after.robot_name}]已经开始了。"

  cancel_task:
    what: ["{task_id}", "{zone_id}[{date}][{due_period}]的[{task_type}]任务", "[{date}][{due_period}][{floor}]所有[{status}的][{task_type}]任务"]
    does: 取消{what}
    done: 已取消{what}。
    already: "{what}之前就取消了。"
    nothing: "[{date}][{floor}][{zone_id}]没有可以取消的任务。"
    ask: {task_id: 要取消哪个任务？}
    suggest: [今天还有哪些任务没完成]
    cases:
      - {when: {cause: wrong_state, before.status: in_progress}, failed: "{what}已经开始了，没法取消。", suggest: ["让{before.robot_name}停下"]}
      - {when: {cause: wrong_state}, failed: "{what}{before.status}，没法取消。"}
      - {when: {cause: not_found}, failed: ["{zone_id}[{due_period}]没有可以取消的[{task_type}]任务。", 没有找到这个任务。]}

  query_schedule:
    what: "[{zone_id}]排程"
    does: 查看{what}
    row: "{zone_name}[{frequency}][{weekdays}][{time}]做{task_type}"
    answer: "[{date}][{floor}]有{count}个排程：{rows}[；另外还有{more}个]。"
    nothing: "[{date}][{floor}][{zone_id}]没有清洁排程。"
    suggest: ["{zone_name}今天打扫了吗"]
    cases:
      - {when: {size: one}, answer: "{rows}。"}
      - when: {enabled: false}
        row: "{what}已停用"
        suggest: ["启用{zone_name}的排程"]

  update_schedule:
    what: "{zone_id}的排程"
    does: 调整{what}
    ask:
      zone_id: 是哪个区域的排程？
      action: "[{zone_id}的]排程要新增、改时间、启用还是停用？"
      time: 定在几点？
      weekdays: 每周哪几天？
    suggest: ["查看{zone_id}的排程"]
    cases:
      - {when: {cause: not_found}, failed: "{zone_id}还没有这样的排程。"}
      - when: {action: add}
        does: ["给{zone_id}加一个[{weekdays}][{time}]的{task_type}排程", "给{zone_id}加一个[{weekdays}][{time}]的清洁排程"]
        done: 已加上排程：{what}。
        already: "{what}本来就在排程里。"
      - when: {action: change}
        does:
          - "把{zone_id}的排程改到[{weekdays}]{time}[，做{task_type}]"
          - "把{zone_id}的排程改到{weekdays}[，做{task_type}]"
          - "把{zone_id}的排程改成{task_type}"
        done: "{zone_id}的排程已改成{after.weekdays}{after.time}[做{after.task_type}]。"
        cases:
          - when: {cause: unsupported}
            failed: "{zone_id}的排程是{before.weekdays}的，还不能只改{weekdays}的时间。可以先停用那几天，再加一个。"
      - {when: {action: enable}, does: "启用{what}", done: "已启用{what}。", already: "{what}本来就启用着。"}
      - when: {action: disable}
        does: ["停用{zone_id}{weekdays}的排程", "停用{what}"]
        done: 已停用{what}。
        already: "{what}本来就停用着。"
        cases:
          - {when: {after.enabled: true}, done: "{zone_id}的排程去掉了{weekdays}，还剩{after.weekdays}{after.time}。"}

  query_statistics:
    what: 清洁统计
    does: 查看清洁统计
    answer:
      - "{period}[{building}][{floor}][{robot_id}][{zone_id}]的完成率是{summary.completion_rate}%，{summary.total}个任务完成了{summary.completed}个\
        [；清洁面积{summary.area}平方米][，平均每小时{summary.efficiency}平方米]。"
      - "{period}[{building}][{floor}][{robot_id}][{zone_id}]没有清洁任务。"
    nothing: 没有查到清洁记录。
    suggest: [今天还有哪些任务没完成, 上周的清洁完成率是多少]
