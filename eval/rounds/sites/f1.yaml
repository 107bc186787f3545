tenant_id: f1
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [大白], brand: gaoxian, state: {status: working, battery: 68, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, aliases: [豆豆], brand: gaoxian, state: {status: idle, battery: 91, zone: zone_004}}
  - {id: robot_003, name: 3号机器人, brand: gaoxian, state: {status: charging, battery: 17, zone: zone_009}}
  - {id: robot_004, name: 4号机器人, aliases: [铁蛋], brand: gaoxian, state: {status: working, battery: 54, zone: zone_010}}
  - {id: robot_005, name: 5号机器人, brand: gaoxian, state: {status: error, battery: 43, zone: zone_014}}
  - {id: robot_006, name: 6号机器人, aliases: [小蓝], brand: gaoxian, state: {status: paused, battery: 77, zone: zone_007}}
zones:
  - {id: zone_001, name: 门诊大厅, floor: 1, building: 门诊楼, aliases: [挂号处]}
  - {id: zone_002, name: 急诊走廊, floor: 1, building: 门诊楼}
  - {id: zone_003, name: 药房等候区, floor: 1, building: 门诊楼, aliases: [取药处]}
  - {id: zone_004, name: 输液室, floor: 2, building: 门诊楼, aliases: [点滴室]}
  - {id: zone_005, name: 儿科候诊区, floor: 2, building: 门诊楼}
  - {id: zone_006, name: 检验科走廊, floor: 2, building: 门诊楼}
  - {id: zone_007, name: 体检中心, floor: 3, building: 门诊楼}
  - {id: zone_008, name: 眼科候诊区, floor: 3, building: 门诊楼}
  - {id: zone_009, name: 住院部大厅, floor: 1, building: 住院楼}
  - {id: zone_010, name: 内科病区, floor: 4, building: 住院楼}
  - {id: zone_011, name: 外科病区, floor: 5, building: 住院楼}
  - {id: zone_012, name: 产科病区, floor: 6, building: 住院楼}
  - {id: zone_013, name: 职工食堂, floor: -1, building: 住院楼, aliases: [饭堂]}
  - {id: zone_014, name: 地下车库, floor: -1, building: 住院楼, aliases: [停车场]}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_010, task_type: routine, status: in_progress, robot: robot_004}
  - {id: task_003, zone: zone_004, task_type: deep, status: pending}
  - {id: task_004, zone: zone_013, task_type: routine, status: pending}
  - {id: task_005, zone: zone_002, task_type: emergency, status: completed, robot: robot_002}
  - {id: task_006, zone: zone_014, task_type: routine, status: failed, robot: robot_005}
  - {id: task_007, zone: zone_012, task_type: spot, status: pending}
  - {id: task_008, zone: zone_008, task_type: routine, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "06:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
  - {id: schedule_002, zone: zone_013, task_type: routine, time: "14:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_003, zone: zone_007, task_type: routine, time: "16:00", weekdays: [1, 2, 3, 4, 5, 6]}
  - {id: schedule_004, zone: zone_014, task_type: deep, time: "22:00", weekdays: [7]}
  - {id: schedule_005, zone: zone_010, task_type: routine, time: "09:30", weekdays: [1, 2, 3, 4, 5, 6, 7]}
