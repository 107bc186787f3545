tenant_id: f7
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [小鼎], brand: gaoxian, state: {status: working, battery: 66, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, aliases: [阿福], brand: gaoxian, state: {status: idle, battery: 91, zone: zone_002}}
  - {id: robot_003, name: 3号机器人, aliases: [团团], brand: gaoxian, state: {status: working, battery: 38, zone: zone_005}}
  - {id: robot_004, name: 4号机器人, brand: gaoxian, state: {status: charging, battery: 14, zone: zone_011}}
  - {id: robot_005, name: 5号机器人, aliases: [大块头], brand: gaoxian, state: {status: error, battery: 52, zone: zone_011}}
  - {id: robot_006, name: 6号机器人, aliases: [铁蛋], brand: gaoxian, state: {status: paused, battery: 73, zone: zone_010}}
zones:
  - {id: zone_001, name: 一楼序厅, floor: 1, aliases: [大堂]}
  - {id: zone_002, name: 青铜器展厅, floor: 1, aliases: [青铜馆]}
  - {id: zone_003, name: 文创商店, floor: 1, aliases: [礼品店]}
  - {id: zone_004, name: 一楼卫生间, floor: 1}
  - {id: zone_005, name: 陶瓷展厅, floor: 2, aliases: [瓷器馆]}
  - {id: zone_006, name: 书画展厅, floor: 2}
  - {id: zone_007, name: 二楼卫生间, floor: 2}
  - {id: zone_008, name: 咖啡厅, floor: 2}
  - {id: zone_009, name: 学术报告厅, floor: 3}
  - {id: zone_010, name: 儿童体验区, floor: 3, aliases: [亲子区]}
  - {id: zone_011, name: 地下车库, floor: -1, aliases: [停车场]}
  - {id: zone_012, name: 东连廊, floor: 1}
  - {id: zone_013, name: 西连廊, floor: 1}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_005, task_type: routine, status: in_progress, robot: robot_003}
  - {id: task_003, zone: zone_006, task_type: deep, status: pending}
  - {id: task_004, zone: zone_009, task_type: routine, status: pending}
  - {id: task_005, zone: zone_003, task_type: routine, status: completed, robot: robot_002}
  - {id: task_006, zone: zone_011, task_type: deep, status: failed, robot: robot_005}
  - {id: task_007, zone: zone_010, task_type: routine, status: in_progress, robot: robot_006}
  - {id: task_008, zone: zone_008, task_type: spot, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "08:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_002, task_type: routine, time: "17:30", weekdays: [2, 3, 4, 5, 6, 7]}
  - {id: schedule_003, zone: zone_008, task_type: routine, time: "14:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_004, zone: zone_011, task_type: deep, time: "22:00", weekdays: [1]}
  - {id: schedule_005, zone: zone_010, task_type: routine, time: "12:30", weekdays: [6, 7]}
