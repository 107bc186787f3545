tenant_id: f20
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [大壮], brand: gaoxian, state: {status: working, battery: 68, zone: zone_004}}
  - {id: robot_002, name: 2号机器人, aliases: [小鲁], brand: gaoxian, state: {status: idle, battery: 93, zone: zone_002}}
  - {id: robot_003, name: 3号机器人, brand: gaoxian, state: {status: charging, battery: 34, zone: zone_012}}
  - {id: robot_004, name: 4号机器人, aliases: [铁蛋], brand: gaoxian, state: {status: working, battery: 51, zone: zone_013}}
  - {id: robot_005, name: 5号机器人, brand: gaoxian, state: {status: error, battery: 46, zone: zone_010}}
  - {id: robot_006, name: 6号机器人, aliases: [老黄牛], brand: gaoxian, state: {status: paused, battery: 17, zone: zone_008}}
  - {id: robot_007, name: 7号机器人, brand: gaoxian, state: {status: idle, battery: 85, zone: zone_001}}
  - {id: robot_008, name: 8号机器人, aliases: [胖墩], brand: gaoxian, state: {status: offline, battery: 9, zone: zone_016}}
zones:
  - {id: zone_001, name: 进站大厅, floor: 1, aliases: [进站口]}
  - {id: zone_002, name: 售票厅, floor: 1, aliases: [票房]}
  - {id: zone_003, name: 安检区, floor: 1, aliases: [安检口]}
  - {id: zone_004, name: 第一候车室, floor: 2, aliases: [一候]}
  - {id: zone_005, name: 第二候车室, floor: 2, aliases: [二候]}
  - {id: zone_006, name: 母婴室, floor: 2}
  - {id: zone_007, name: 商务贵宾厅, floor: 2}
  - {id: zone_008, name: 餐饮区, floor: 3, aliases: [美食城]}
  - {id: zone_009, name: 特产商业街, floor: 3}
  - {id: zone_010, name: 东出站口, floor: -1}
  - {id: zone_011, name: 西出站口, floor: -1}
  - {id: zone_012, name: 地下通道, floor: -1, aliases: [地道]}
  - {id: zone_013, name: 一号站台, floor: 1}
  - {id: zone_014, name: 二号站台, floor: 1}
  - {id: zone_015, name: 跨线天桥, floor: 2}
  - {id: zone_016, name: 出租车上客区, floor: -1}
tasks:
  - {id: task_001, zone: zone_004, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_013, task_type: routine, status: in_progress, robot: robot_004}
  - {id: task_003, zone: zone_002, task_type: routine, status: completed, robot: robot_002}
  - {id: task_004, zone: zone_010, task_type: spot, status: failed, robot: robot_005}
  - {id: task_005, zone: zone_008, task_type: deep, status: in_progress, robot: robot_006}
  - {id: task_006, zone: zone_015, task_type: routine, status: pending}
  - {id: task_007, zone: zone_007, task_type: deep, status: pending}
  - {id: task_008, zone: zone_012, task_type: routine, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "05:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_002, task_type: routine, time: "07:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_003, zone: zone_008, task_type: deep, time: "21:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_004, zone: zone_012, task_type: routine, time: "23:00", weekdays: [1, 3, 5]}
  - {id: schedule_005, zone: zone_005, task_type: routine, time: "13:00", weekdays: [6, 7]}
