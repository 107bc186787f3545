tenant_id: f21
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [阿福], brand: gaoxian, state: {status: working, battery: 77, zone: zone_003}}
  - {id: robot_002, name: 2号机器人, aliases: [鱼丸], brand: gaoxian, state: {status: charging, battery: 28, zone: zone_008}}
  - {id: robot_003, name: 3号机器人, aliases: [小瓷], brand: gaoxian, state: {status: idle, battery: 96, zone: zone_001}}
  - {id: robot_004, name: 4号机器人, brand: gaoxian, state: {status: paused, battery: 58, zone: zone_005}}
  - {id: robot_005, name: 5号机器人, aliases: [麻糍], brand: gaoxian, state: {status: working, battery: 15, zone: zone_011}}
  - {id: robot_006, name: 6号机器人, brand: gaoxian, state: {status: error, battery: 63, zone: zone_016}}
  - {id: robot_007, name: 7号机器人, aliases: [土豆], brand: gaoxian, state: {status: idle, battery: 82, zone: zone_009}}
  - {id: robot_008, name: 8号机器人, brand: gaoxian, state: {status: offline, battery: 40, zone: zone_014}}
zones:
  - {id: zone_001, name: 主馆大厅, floor: 1, building: 主馆, aliases: [序厅]}
  - {id: zone_002, name: 文创商店, floor: 1, building: 主馆, aliases: [文创店]}
  - {id: zone_003, name: 海丝展厅, floor: 1, building: 主馆}
  - {id: zone_004, name: 陶瓷展厅, floor: 2, building: 主馆, aliases: [瓷器厅]}
  - {id: zone_005, name: 书画展厅, floor: 2, building: 主馆, aliases: [书画厅]}
  - {id: zone_006, name: 主馆二楼走廊, floor: 2, building: 主馆}
  - {id: zone_007, name: 青铜器展厅, floor: 3, building: 主馆}
  - {id: zone_008, name: 库房通道, floor: -1, building: 主馆}
  - {id: zone_009, name: 新馆大厅, floor: 1, building: 新馆}
  - {id: zone_010, name: 咖啡厅, floor: 1, building: 新馆, aliases: [水吧]}
  - {id: zone_011, name: 临时展厅, floor: 1, building: 新馆, aliases: [临展厅, 特展厅]}
  - {id: zone_012, name: 儿童体验区, floor: 2, building: 新馆, aliases: [亲子区]}
  - {id: zone_013, name: 新馆二楼走廊, floor: 2, building: 新馆}
  - {id: zone_014, name: 学术报告厅, floor: 3, building: 新馆}
  - {id: zone_015, name: 办公区, floor: 3, building: 新馆}
  - {id: zone_016, name: 地下停车场, floor: -1, building: 新馆, aliases: [地库]}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: completed, robot: robot_003}
  - {id: task_002, zone: zone_003, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_003, zone: zone_011, task_type: deep, status: in_progress, robot: robot_005}
  - {id: task_004, zone: zone_005, task_type: routine, status: in_progress, robot: robot_004}
  - {id: task_005, zone: zone_016, task_type: routine, status: failed, robot: robot_006}
  - {id: task_006, zone: zone_010, task_type: spot, status: pending}
  - {id: task_007, zone: zone_014, task_type: deep, status: pending}
  - {id: task_008, zone: zone_012, task_type: routine, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "07:30", weekdays: [2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_004, task_type: deep, time: "09:00", weekdays: [1]}
  - {id: schedule_003, zone: zone_012, task_type: routine, time: "17:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_004, zone: zone_015, task_type: routine, time: "19:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_005, zone: zone_016, task_type: routine, time: "22:00", weekdays: [3, 7]}
