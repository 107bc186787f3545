tenant_id: f2
timezone: Asia/Shanghai
robots:
  - {id: robot_a01, name: 清洁机器人A-01, aliases: [大白], brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_a02, name: 清洁机器人A-02, aliases: [阿福], brand: gaoxian, state: {status: idle, battery: 93, zone: zone_004}}
  - {id: robot_a03, name: 清洁机器人A-03, aliases: [汤圆], brand: gaoxian, state: {status: paused, battery: 47, zone: zone_006}}
  - {id: robot_b01, name: 清洁机器人B-01, aliases: [旺仔], brand: gaoxian, state: {status: working, battery: 55, zone: zone_009}}
  - {id: robot_b02, name: 清洁机器人B-02, aliases: [小企鹅], brand: gaoxian, state: {status: charging, battery: 16, zone: zone_008}}
  - {id: robot_b05, name: 清洁机器人B-05, aliases: [阿宝], brand: gaoxian, state: {status: error, battery: 61, zone: zone_012}}
  - {id: robot_c12, name: 洗地机器人C-12, aliases: [大黄蜂], brand: gaoxian, state: {status: idle, battery: 84, zone: zone_007}}
zones:
  - {id: zone_001, name: 东馆一楼中庭, floor: 1, building: 东馆}
  - {id: zone_002, name: 西馆一楼中庭, floor: 1, building: 西馆}
  - {id: zone_003, name: 东馆一楼化妆品区, floor: 1, building: 东馆, aliases: [美妆区]}
  - {id: zone_004, name: 东馆二楼女装区, floor: 2, building: 东馆}
  - {id: zone_005, name: 东馆三楼男装区, floor: 3, building: 东馆}
  - {id: zone_006, name: 东馆四楼美食广场, floor: 4, building: 东馆, aliases: [美食街]}
  - {id: zone_007, name: 东馆地下停车场, floor: -2, building: 东馆}
  - {id: zone_008, name: 西馆地下停车场, floor: -2, building: 西馆}
  - {id: zone_009, name: 西馆负一楼超市, floor: -1, building: 西馆}
  - {id: zone_010, name: 西馆二楼儿童乐园, floor: 2, building: 西馆, aliases: [亲子区]}
  - {id: zone_011, name: 西馆三楼运动区, floor: 3, building: 西馆}
  - {id: zone_012, name: 西馆五楼影院大厅, floor: 5, building: 西馆, aliases: [影城]}
  - {id: zone_013, name: 空中连廊, floor: 3, building: 东馆, aliases: [天桥]}
  - {id: zone_014, name: 东馆卸货区, floor: -1, building: 东馆, aliases: [卸货码头]}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_a01}
  - {id: task_002, zone: zone_009, task_type: routine, status: in_progress, robot: robot_b01}
  - {id: task_003, zone: zone_010, task_type: deep, status: pending}
  - {id: task_004, zone: zone_004, task_type: routine, status: completed, robot: robot_a02}
  - {id: task_005, zone: zone_012, task_type: spot, status: failed, robot: robot_b05}
  - {id: task_006, zone: zone_014, task_type: routine, status: pending}
  - {id: task_007, zone: zone_013, task_type: routine, status: pending}
  - {id: task_008, zone: zone_006, task_type: routine, status: in_progress, robot: robot_a03}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "08:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_006, task_type: routine, time: "14:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_003, zone: zone_009, task_type: routine, time: "07:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_004, zone: zone_010, task_type: deep, time: "21:00", weekdays: [6, 7]}
  - {id: schedule_005, zone: zone_012, task_type: routine, time: "09:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
