# An invented mixed campus (mall, hospital, offices, station) for the training utterances.
tenant_id: campus
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [豆豆], brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, aliases: [阿福], brand: gaoxian, state: {status: idle, battery: 91, zone: zone_009}}
  - {id: robot_003, name: 3号机器人, aliases: [胖墩], brand: gaoxian, state: {status: error, battery: 47, zone: zone_007}}
  - {id: robot_004, name: 4号机器人, aliases: [小蓝], brand: ecovacs, state: {status: charging, battery: 22, zone: zone_008}}
  - {id: robot_005, name: 5号机器人, aliases: [汤圆], brand: ecovacs, state: {status: paused, battery: 59, zone: zone_018}}
  - {id: robot_007, name: 7号机器人, brand: ecovacs, state: {status: working, battery: 14, zone: zone_024}}
  - {id: robot_012, name: 12号机器人, aliases: [铁蛋], brand: gaoxian, state: {status: idle, battery: 100, zone: zone_026}}
  - {id: robot_021, name: 大力洗地机, aliases: [大力], brand: gaoxian, state: {status: working, battery: 80, zone: zone_025}}
  - {id: robot_022, name: 瓦力, brand: ecovacs, state: {status: offline, battery: 5, zone: zone_021}}
  - {id: robot_023, name: 小旋风, brand: ecovacs, state: {status: idle, battery: 76, zone: zone_016}}
zones:
  - {id: zone_001, name: 商场中庭, building: 商场, floor: 1, aliases: [中庭]}
  - {id: zone_002, name: 美食广场, building: 商场, floor: 4, aliases: [美食城]}
  - {id: zone_003, name: 女装区, building: 商场, floor: 2}
  - {id: zone_004, name: 儿童乐园, building: 商场, floor: 3, aliases: [游乐区]}
  - {id: zone_005, name: 影院前厅, building: 商场, floor: 5, aliases: [电影院]}
  - {id: zone_006, name: 生鲜超市, building: 商场, floor: -1, aliases: [超市]}
  - {id: zone_007, name: B2停车场, building: 商场, floor: -2, aliases: [地库, 车库]}
  - {id: zone_008, name: 卸货平台, building: 商场, floor: -1}
  - {id: zone_009, name: 门诊大厅, building: 医院, floor: 1}
  - {id: zone_010, name: 急诊通道, building: 医院, floor: 1}
  - {id: zone_011, name: 输液室, building: 医院, floor: 2}
  - {id: zone_012, name: 儿科候诊区, building: 医院, floor: 3, aliases: [儿科]}
  - {id: zone_013, name: 住院部走廊, building: 医院, floor: 6}
  - {id: zone_014, name: 药房门口, building: 医院, floor: 1}
  - {id: zone_015, name: 体检中心, building: 医院, floor: 4}
  - {id: zone_016, name: A座大堂, building: A座, floor: 1}
  - {id: zone_017, name: B座大堂, building: B座, floor: 1}
  - {id: zone_018, name: 八楼办公区, building: A座, floor: 8}
  - {id: zone_019, name: 报告厅, building: A座, floor: 2, aliases: [多功能厅]}
  - {id: zone_020, name: 职工食堂, building: B座, floor: 2, aliases: [饭堂]}
  - {id: zone_021, name: 八楼茶水间, building: A座, floor: 8}
  - {id: zone_022, name: 三楼连廊, building: B座, floor: 3}
  - {id: zone_023, name: 展厅, building: B座, floor: 1}
  - {id: zone_024, name: 候车室, building: 车站, floor: 2, aliases: [候车大厅]}
  - {id: zone_025, name: 东站台, building: 车站, floor: 1}
  - {id: zone_026, name: 售票厅, building: 车站, floor: 1}
  - {id: zone_027, name: 安检口, building: 车站, floor: 1}
  - {id: zone_028, name: 换乘通道, building: 车站, floor: -1}
  - {id: zone_029, name: 西出站口, building: 车站, floor: -1}
  - {id: zone_030, name: 二楼洗手间, building: 车站, floor: 2}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_007, task_type: deep, status: failed, robot: robot_003}
  - {id: task_003, zone: zone_024, task_type: routine, status: in_progress, robot: robot_007}
  - {id: task_004, zone: zone_002, task_type: deep, status: pending}
  - {id: task_005, zone: zone_009, task_type: routine, status: completed, robot: robot_002}
  - {id: task_006, zone: zone_019, task_type: spot, status: pending}
schedules:
  - {id: schedule_001, zone: zone_009, task_type: routine, time: "06:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_018, task_type: routine, time: "19:30", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_003, zone: zone_007, task_type: deep, time: "23:00", weekdays: [7]}
  - {id: schedule_004, zone: zone_020, task_type: routine, time: "14:00", weekdays: [1, 2, 3, 4, 5]}
