version: 1
tenant_id: t
timezone: Asia/Shanghai
robots:
  - {id: robot_001, name: 1号机器人, aliases: [小白], brand: gaoxian, state: {status: working, battery: 72, zone: zone_001}}
  - {id: robot_002, name: 2号机器人}
zones:
  - {id: zone_001, name: 一楼大堂, floor: 1, building: A座}
tasks:
  - {id: task_001, zone: zone_001, task_type: routine, status: in_progress, robot: robot_001, priority: 5}
schedules:
  - {id: schedule_001, zone: zone_001, task_type: routine, time: "08:00", weekdays: [1, 2, 3, 4, 5], enabled: true}
floors:
  - {name: 一楼, aliases: [楼下]}
areas:
  - {name: 客厅, floor: 一楼}
  - {name: 书房, floor: 一楼}
devices:
  - {id: light.ceiling, name: 吸顶灯, area: 客厅, state: {state: "on"}}
  - {id: light.desk, name: 台灯, area: 书房}
  - {id: lock.front, name: 门锁, area: 客厅, device_class: door, state: {state: locked}}
things:
  plant:
    - {id: orchid, name: 兰花}
