tenant_id: f4
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [大白], brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, aliases: [团子], brand: gaoxian, state: {status: idle, battery: 93, zone: zone_007}}
  - {id: robot_003, name: 3号机器人, brand: gaoxian, state: {status: charging, battery: 17, zone: zone_010}}
  - {id: robot_004, name: 4号机器人, aliases: [卷王], brand: gaoxian, state: {status: working, battery: 54, zone: zone_004}}
  - {id: robot_005, name: 5号机器人, brand: gaoxian, state: {status: error, battery: 41, zone: zone_008}}
  - {id: robot_006, name: 6号机器人, aliases: [旺财], brand: gaoxian, state: {status: paused, battery: 77, zone: zone_002}}
zones:
  - {id: zone_001, name: 图书馆大厅, floor: 1, building: 图书馆}
  - {id: zone_002, name: 考研自习室, floor: 2, building: 图书馆}
  - {id: zone_003, name: 电子阅览室, floor: 3, building: 图书馆, aliases: [机房]}
  - {id: zone_004, name: 第一食堂, floor: 1, building: 生活中心, aliases: [一食堂]}
  - {id: zone_005, name: 第二食堂, floor: 2, building: 生活中心, aliases: [二食堂]}
  - {id: zone_006, name: 教学楼走廊, floor: 2, building: 教学楼}
  - {id: zone_007, name: 阶梯教室, floor: 1, building: 教学楼, aliases: [大教室]}
  - {id: zone_008, name: 实验楼走廊, floor: 3, building: 实验楼}
  - {id: zone_009, name: 篮球馆, floor: 1, building: 文体中心}
  - {id: zone_010, name: 地下车库, floor: -1, building: 教学楼, aliases: [地库]}
  - {id: zone_011, name: 学术报告厅, floor: 4, building: 教学楼}
  - {id: zone_012, name: 快递驿站, floor: 1, building: 生活中心, aliases: [菜鸟]}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_004, task_type: deep, status: in_progress, robot: robot_004}
  - {id: task_003, zone: zone_009, task_type: routine, status: pending}
  - {id: task_004, zone: zone_011, task_type: deep, status: pending}
  - {id: task_005, zone: zone_007, task_type: routine, status: completed, robot: robot_002}
  - {id: task_006, zone: zone_008, task_type: spot, status: failed, robot: robot_005}
  - {id: task_007, zone: zone_012, task_type: routine, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "07:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_004, task_type: routine, time: "14:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_003, zone: zone_007, task_type: routine, time: "06:30", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_004, zone: zone_009, task_type: deep, time: "22:00", weekdays: [6]}
  - {id: schedule_005, zone: zone_010, task_type: routine, time: "23:00", weekdays: [2, 5]}
