tenant_id: fd6
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [小蓝], brand: gaoxian, state: {status: working, battery: 72, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, brand: gaoxian, state: {status: idle, battery: 95, zone: zone_013}}
  - {id: robot_003, name: 3号机器人, brand: gaoxian, state: {status: charging, battery: 12, zone: zone_012}}
  - {id: robot_004, name: 4号机器人, brand: gaoxian, state: {status: error, battery: 54, zone: zone_006}}
  - {id: robot_005, name: 5号机器人, aliases: [胖墩], brand: gaoxian, state: {status: working, battery: 61, zone: zone_009}}
  - {id: robot_006, name: 6号机器人, brand: gaoxian, state: {status: paused, battery: 47, zone: zone_004}}
  - {id: robot_007, name: 7号机器人, aliases: [豆豆], brand: gaoxian, state: {status: idle, battery: 88, zone: zone_010}}
zones:
  - {id: zone_001, name: 一楼中庭, floor: 1}
  - {id: zone_002, name: 一楼化妆品区, floor: 1, aliases: [美妆区]}
  - {id: zone_003, name: 一楼卫生间, floor: 1}
  - {id: zone_004, name: 二楼女装区, floor: 2}
  - {id: zone_005, name: 二楼连廊, floor: 2}
  - {id: zone_006, name: 三楼儿童乐园, floor: 3, aliases: [游乐区]}
  - {id: zone_007, name: 三楼卫生间, floor: 3}
  - {id: zone_008, name: 三楼运动区, floor: 3}
  - {id: zone_009, name: 四楼美食广场, floor: 4, aliases: [餐饮区]}
  - {id: zone_010, name: 五楼影院大厅, floor: 5, aliases: [电影院]}
  - {id: zone_011, name: 负一楼超市, floor: -1}
  - {id: zone_012, name: B2停车场, floor: -2, aliases: [车库]}
  - {id: zone_013, name: 东门入口, floor: 1}
  - {id: zone_014, name: 西门入口, floor: 1}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_009, task_type: routine, status: in_progress, robot: robot_005}
  - {id: task_003, zone: zone_004, task_type: routine, status: in_progress, robot: robot_006}
  - {id: task_004, zone: zone_006, task_type: spot, status: failed, robot: robot_004}
  - {id: task_005, zone: zone_011, task_type: routine, status: completed, robot: robot_003}
  - {id: task_006, zone: zone_010, task_type: routine, status: pending}
  - {id: task_007, zone: zone_012, task_type: deep, status: pending}
  - {id: task_008, zone: zone_005, task_type: routine, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "08:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_009, task_type: routine, time: "14:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_003, zone: zone_012, task_type: deep, time: "23:00", weekdays: [1, 4]}
  - {id: schedule_004, zone: zone_006, task_type: routine, time: "09:00", weekdays: [6, 7]}
  - {id: schedule_005, zone: zone_011, task_type: routine, time: "07:00", weekdays: [1, 2, 3, 4, 5]}
