tenant_id: f5
timezone: Asia/Shanghai
robots:
- id: robot_001
  name: 1号机器人
  aliases: [小蓝]
  brand: gaoxian
  state: {status: working, battery: 76, zone: zone_001}
- id: robot_002
  name: 2号机器人
  aliases: [团团]
  brand: gaoxian
  state: {status: idle, battery: 95, zone: zone_004}
- id: robot_003
  name: 3号机器人
  brand: gaoxian
  state: {status: charging, battery: 34, zone: zone_015}
- id: robot_004
  name: 4号机器人
  aliases: [大壮]
  brand: gaoxian
  state: {status: working, battery: 58, zone: zone_013}
- id: robot_005
  name: 5号机器人
  brand: gaoxian
  state: {status: error, battery: 41, zone: zone_010}
- id: robot_006
  name: 6号机器人
  aliases: [旺财]
  brand: gaoxian
  state: {status: paused, battery: 63, zone: zone_006}
- id: robot_007
  name: 7号机器人
  brand: gaoxian
  state: {status: idle, battery: 14, zone: zone_009}
- id: robot_008
  name: 8号机器人
  brand: gaoxian
  state: {status: offline, battery: 50, zone: zone_016}
zones:
- id: zone_001
  name: 一楼大堂
  floor: 1
  aliases: [前厅]
- {id: zone_002, name: 一楼咖啡厅, floor: 1}
- {id: zone_003, name: 一楼电梯厅, floor: 1}
- id: zone_004
  name: 二楼中餐厅
  floor: 2
  aliases: [锦江轩]
- {id: zone_005, name: 二楼西餐厅, floor: 2}
- id: zone_006
  name: 三楼宴会厅
  floor: 3
  aliases: [芙蓉厅]
- {id: zone_007, name: 三楼会议中心, floor: 3}
- {id: zone_008, name: 五楼健身房, floor: 5}
- {id: zone_009, name: 六楼走廊, floor: 6}
- {id: zone_010, name: 八楼走廊, floor: 8}
- {id: zone_011, name: 十二楼走廊, floor: 12}
- {id: zone_012, name: 行政酒廊, floor: 18}
- id: zone_013
  name: 负一楼车库
  floor: -1
  aliases: [B1车库]
- {id: zone_014, name: 员工食堂, floor: -1}
- {id: zone_015, name: 洗衣房, floor: -1}
- id: zone_016
  name: 负二楼车库
  floor: -2
  aliases: [B2车库]
- id: zone_017
  name: 卸货区
  floor: -2
  aliases: [收货平台]
- {id: zone_018, name: 负一楼电梯厅, floor: -1}
- {id: zone_019, name: 五楼棋牌室, floor: 5}
tasks:
- {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
- {id: task_002, zone: zone_013, task_type: deep, status: in_progress, robot: robot_004}
- {id: task_003, zone: zone_006, task_type: deep, status: in_progress, robot: robot_006}
- {id: task_004, zone: zone_004, task_type: routine, status: completed, robot: robot_002}
- {id: task_005, zone: zone_010, task_type: routine, status: failed, robot: robot_005}
- {id: task_006, zone: zone_008, task_type: routine, status: pending}
- {id: task_007, zone: zone_012, task_type: spot, status: pending}
- {id: task_008, zone: zone_017, task_type: deep, status: pending}
- {id: task_009, zone: zone_007, task_type: routine, status: pending}
schedules:
- id: schedule_001
  zone: zone_001
  task_type: routine
  time: '05:30'
  weekdays: [1, 2, 3, 4, 5, 6, 7]
- id: schedule_002
  zone: zone_004
  task_type: routine
  time: '14:30'
  weekdays: [1, 2, 3, 4, 5, 6, 7]
- id: schedule_003
  zone: zone_008
  task_type: routine
  time: '22:00'
  weekdays: [1, 2, 3, 4, 5, 6, 7]
- id: schedule_004
  zone: zone_007
  task_type: routine
  time: '07:00'
  weekdays: [1, 2, 3, 4, 5]
- id: schedule_005
  zone: zone_016
  task_type: routine
  time: '23:00'
  weekdays: [2, 5]
- id: schedule_006
  zone: zone_014
  task_type: routine
  time: '20:00'
  weekdays: [1, 2, 3, 4, 5, 6, 7]
