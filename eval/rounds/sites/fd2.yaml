tenant_id: fd2
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [大白], brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, brand: gaoxian, state: {status: idle, battery: 91, zone: zone_003}}
  - {id: robot_003, name: 3号机器人, aliases: [小蓝], brand: gaoxian, state: {status: charging, battery: 54, zone: zone_009}}
  - {id: robot_004, name: 4号机器人, brand: gaoxian, state: {status: error, battery: 55, zone: zone_005}}
  - {id: robot_005, name: 5号机器人, aliases: [阿福], brand: gaoxian, state: {status: paused, battery: 47, zone: zone_007}}
  - {id: robot_006, name: 6号机器人, brand: gaoxian, state: {status: working, battery: 12, zone: zone_008}}
  - {id: robot_007, name: 7号机器人, brand: gaoxian, state: {status: offline, battery: 60, zone: zone_012}}
  - {id: robot_008, name: 8号机器人, brand: gaoxian, state: {status: idle, battery: 100, zone: zone_002}}
zones:
  - {id: zone_001, name: A座大堂, floor: 1, building: A座}
  - {id: zone_002, name: B座大堂, floor: 1, building: B座}
  - {id: zone_003, name: 员工餐厅, floor: 1, building: B座, aliases: [食堂]}
  - {id: zone_004, name: 二楼走廊, floor: 2, building: A座}
  - {id: zone_005, name: 三楼走廊, floor: 3, building: A座}
  - {id: zone_006, name: 东会议室, floor: 2, building: A座}
  - {id: zone_007, name: 西会议室, floor: 3, building: A座}
  - {id: zone_008, name: 地下车库, floor: -1, building: A座, aliases: [地库]}
  - {id: zone_009, name: 健身房, floor: 2, building: B座}
  - {id: zone_010, name: 产品展厅, floor: 1, building: A座}
  - {id: zone_011, name: 茶水间, floor: 3, building: A座}
  - {id: zone_012, name: 报告厅, floor: 4, building: B座}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_008, task_type: routine, status: in_progress, robot: robot_006}
  - {id: task_003, zone: zone_003, task_type: routine, status: completed, robot: robot_002}
  - {id: task_004, zone: zone_010, task_type: routine, status: pending}
  - {id: task_005, zone: zone_009, task_type: routine, status: pending}
  - {id: task_006, zone: zone_012, task_type: deep, status: pending}
  - {id: task_007, zone: zone_005, task_type: routine, status: failed, robot: robot_004}
  - {id: task_008, zone: zone_007, task_type: spot, status: in_progress, robot: robot_005}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "07:30", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_002, zone: zone_003, task_type: routine, time: "14:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_003, zone: zone_008, task_type: deep, time: "22:00", weekdays: [6]}
  - {id: schedule_004, zone: zone_010, task_type: routine, time: "18:00", weekdays: [1, 3, 5]}
  - {id: schedule_005, zone: zone_009, task_type: routine, time: "21:00", weekdays: [1, 2, 3, 4, 5, 6, 7]}
