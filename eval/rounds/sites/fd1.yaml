tenant_id: fd1
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [大壮], brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, aliases: [豆豆], brand: gaoxian, state: {status: idle, battery: 91, zone: zone_003}}
  - {id: robot_003, name: 3号机器人, brand: gaoxian, state: {status: charging, battery: 12, zone: zone_012}}
  - {id: robot_004, name: 4号机器人, brand: gaoxian, state: {status: error, battery: 47, zone: zone_011}}
  - {id: robot_005, name: 5号机器人, aliases: [旺财], brand: gaoxian, state: {status: working, battery: 55, zone: zone_007}}
  - {id: robot_006, name: 6号机器人, brand: gaoxian, state: {status: paused, battery: 62, zone: zone_006}}
  - {id: robot_007, name: 7号机器人, brand: gaoxian, state: {status: idle, battery: 83, zone: zone_010}}
zones:
  - {id: zone_001, name: 酒店大堂, floor: 1, aliases: [前厅]}
  - {id: zone_002, name: 西餐厅, floor: 1}
  - {id: zone_003, name: 中餐厅, floor: 2}
  - {id: zone_004, name: 宴会厅, floor: 2}
  - {id: zone_005, name: 三楼会议室, floor: 3}
  - {id: zone_006, name: 健身房, floor: 3}
  - {id: zone_007, name: 五楼走廊, floor: 5}
  - {id: zone_008, name: 六楼走廊, floor: 6}
  - {id: zone_009, name: 七楼走廊, floor: 7}
  - {id: zone_010, name: 行政酒廊, floor: 8}
  - {id: zone_011, name: 地下车库, floor: -1, aliases: [停车场]}
  - {id: zone_012, name: 员工通道, floor: -1}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_007, task_type: routine, status: in_progress, robot: robot_005}
  - {id: task_003, zone: zone_004, task_type: deep, status: pending}
  - {id: task_004, zone: zone_005, task_type: routine, status: pending}
  - {id: task_005, zone: zone_009, task_type: routine, status: pending}
  - {id: task_006, zone: zone_003, task_type: routine, status: completed, robot: robot_002}
  - {id: task_007, zone: zone_011, task_type: routine, status: failed, robot: robot_004}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "06:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_002, task_type: routine, time: "14:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_003, zone: zone_006, task_type: routine, time: "22:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_004, zone: zone_011, task_type: deep, time: "23:00", weekdays: [7]}
