tenant_id: f8
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 海豚, brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_002, name: 大壮, brand: gaoxian, state: {status: idle, battery: 93, zone: zone_013}}
  - {id: robot_003, name: 青龙, brand: gaoxian, state: {status: charging, battery: 35, zone: zone_012}}
  - {id: robot_004, name: 旋风, brand: gaoxian, state: {status: error, battery: 51, zone: zone_016}}
  - {id: robot_005, name: 悟空, aliases: [猴哥], brand: gaoxian, state: {status: paused, battery: 60, zone: zone_005}}
  - {id: robot_006, name: 团子, brand: gaoxian, state: {status: idle, battery: 14, zone: zone_011}}
  - {id: robot_007, name: 铁牛甲, brand: gaoxian, state: {status: working, battery: 77, zone: zone_007}}
  - {id: robot_008, name: 铁牛乙, brand: gaoxian, state: {status: working, battery: 44, zone: zone_008}}
  - {id: robot_009, name: Max, aliases: [麦克斯], brand: gaoxian, state: {status: offline, battery: 82, zone: zone_015}}
zones:
  - {id: zone_001, name: 1栋大堂, floor: 1, building: 1栋}
  - {id: zone_002, name: 2栋大堂, floor: 1, building: 2栋}
  - {id: zone_003, name: 3栋大堂, floor: 1, building: 3栋}
  - {id: zone_004, name: 空中连廊, floor: 2, building: 1栋}
  - {id: zone_005, name: 2栋电梯厅, floor: 1, building: 2栋}
  - {id: zone_006, name: 3栋电梯厅, floor: 1, building: 3栋}
  - {id: zone_007, name: B1车库, floor: -1, aliases: [负一层车库]}
  - {id: zone_008, name: B2车库, floor: -2, aliases: [负二层车库]}
  - {id: zone_009, name: 非机动车停放区, floor: -1, aliases: [电动车棚]}
  - {id: zone_010, name: 会所健身房, floor: 2, building: 会所}
  - {id: zone_011, name: 会所棋牌室, floor: 3, building: 会所}
  - {id: zone_012, name: 物业服务中心, floor: 1, building: 会所, aliases: [物业前台]}
  - {id: zone_013, name: 中心广场, floor: 1}
  - {id: zone_014, name: 儿童乐园, floor: 1}
  - {id: zone_015, name: 快递驿站, floor: 1, building: 3栋}
  - {id: zone_016, name: 垃圾分类站, floor: -2, aliases: [垃圾房]}
  - {id: zone_017, name: 东门通道, floor: 1}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_007, task_type: deep, status: in_progress, robot: robot_007}
  - {id: task_003, zone: zone_010, task_type: routine, status: pending}
  - {id: task_004, zone: zone_013, task_type: routine, status: completed, robot: robot_002}
  - {id: task_005, zone: zone_016, task_type: deep, status: failed, robot: robot_004}
  - {id: task_006, zone: zone_014, task_type: spot, status: pending}
  - {id: task_007, zone: zone_008, task_type: routine, status: in_progress, robot: robot_008}
  - {id: task_008, zone: zone_015, task_type: routine, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "07:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_007, task_type: deep, time: "22:00", weekdays: [2, 5]}
  - {id: schedule_003, zone: zone_010, task_type: routine, time: "13:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_004, zone: zone_013, task_type: routine, time: "06:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_005, zone: zone_014, task_type: routine, time: "08:00", weekdays: [6, 7]}
  - {id: schedule_006, zone: zone_016, task_type: deep, time: "20:00", weekdays: [1, 3, 5]}
