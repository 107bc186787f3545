# The demo site: a small office fleet and a flat. With no tenant_id, it serves whichever tenant asks.
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [小白], brand: gaoxian, state: {status: working, battery: 78, zone: zone_001}}
  - {id: robot_002, name: 2号机器人, brand: gaoxian, state: {status: working, battery: 32, zone: zone_003}}
  - {id: robot_003, name: 3号机器人, brand: ecovacs, state: {status: error, battery: 57, zone: zone_006, error: 左轮被异物卡住}}
  - {id: robot_004, name: 4号机器人, brand: ecovacs, state: {status: idle, battery: 95, zone: zone_002}}
  - {id: robot_005, name: 5号机器人, brand: gaoxian, state: {status: charging, battery: 18, zone: zone_006}}
zones:
  - {id: zone_001, name: 一楼大堂, floor: 1}
  - {id: zone_002, name: 一楼电梯厅, floor: 1}
  - {id: zone_003, name: 二楼走廊, floor: 2}
  - {id: zone_004, name: 二楼会议室, floor: 2}
  - {id: zone_005, name: 三楼走廊, floor: 3}
  - {id: zone_006, name: 地下车库, floor: -1}
  - {id: zone_007, name: 员工餐厅, floor: 3, aliases: [食堂]}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001}
  - {id: task_002, zone: zone_003, task_type: routine, status: in_progress, robot: robot_002}
  - {id: task_003, zone: zone_006, task_type: deep, status: failed, robot: robot_003}
  - {id: task_004, zone: zone_002, task_type: routine, status: completed, robot: robot_004}
  - {id: task_005, zone: zone_005, task_type: routine, status: completed, robot: robot_005}
  - {id: task_006, zone: zone_004, task_type: spot, status: pending}
  - {id: task_007, zone: zone_007, task_type: deep, status: pending}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "08:00", weekdays: [1, 2, 3, 4, 5]}
  - {id: schedule_002, zone: zone_006, task_type: deep, time: "22:00", weekdays: [6]}
areas:
  - {name: 客厅}
  - {name: 卧室}
  - {name: 书房}
  - {name: 厨房}
  - {name: 玄关}
devices:
  - {id: light.living_room, name: 客厅灯, area: 客厅, state: {state: "off", brightness: 80}}
  - {id: light.bedroom, name: 卧室灯, area: 卧室, state: {state: "on", brightness: 60}}
  - {id: light.study, name: 台灯, area: 书房, state: {state: "off", brightness: 70}}
  - {id: light.kitchen, name: 厨房灯, area: 厨房, state: {state: "off", brightness: 100}}
  - {id: cover.living_room, name: 客厅窗帘, area: 客厅, device_class: curtain, state: {state: open, current_position: 100}}
  - {id: climate.living_room, name: 客厅空调, area: 客厅, state: {state: cool, temperature: 26, current_temperature: 28}}
  - {id: climate.bedroom, name: 卧室空调, area: 卧室, state: {state: "off", temperature: 26, current_temperature: 27}}
  - {id: fan.purifier, name: 空气净化器, area: 客厅, state: {state: "on", percentage: 40}}
  - {id: fan.study, name: 电风扇, area: 书房, state: {state: "off", percentage: 50}}
  - {id: media_player.tv, name: 电视, area: 客厅, device_class: tv, state: {state: playing, volume_level: 0.3}}
  - {id: switch.water_heater, name: 热水器, area: 厨房, state: {state: "off"}}
  - {id: sensor.living_humidity, name: 客厅湿度, area: 客厅, device_class: humidity, state: {state: "48", unit_of_measurement: "%"}}
  - {id: lock.front_door, name: 门锁, area: 玄关, aliases: [大门], state: {state: locked}}
  - {id: scene.movie, name: 观影模式}
