tenant_id: f3
timezone: Asia/Shanghai
robots:
  - {"id": "robot_001", "name": "1号机器人", "aliases": ["大鹏"], "brand": "gaoxian", "state": {"status": "working", "battery": 68, "zone": "zone_001"}}
  - {"id": "robot_002", "name": "2号机器人", "aliases": ["小燕"], "brand": "gaoxian", "state": {"status": "idle", "battery": 93, "zone": "zone_010"}}
  - {"id": "robot_003", "name": "3号机器人", "brand": "gaoxian", "state": {"status": "charging", "battery": 31, "zone": "zone_011"}}
  - {"id": "robot_004", "name": "4号机器人", "brand": "gaoxian", "state": {"status": "error", "battery": 54, "zone": "zone_009"}}
  - {"id": "robot_005", "name": "5号机器人", "aliases": ["海鸥"], "brand": "gaoxian", "state": {"status": "paused", "battery": 47, "zone": "zone_004"}}
  - {"id": "robot_006", "name": "6号机器人", "brand": "gaoxian", "state": {"status": "working", "battery": 16, "zone": "zone_008"}}
  - {"id": "robot_007", "name": "7号机器人", "brand": "gaoxian", "state": {"status": "idle", "battery": 85, "zone": "zone_005"}}
  - {"id": "robot_012", "name": "12号机器人", "brand": "gaoxian", "state": {"status": "offline", "battery": 60, "zone": "zone_012"}}
zones:
  - {"id": "zone_001", "name": "国内值机大厅", "floor": 3}
  - {"id": "zone_002", "name": "国际值机大厅", "floor": 3}
  - {"id": "zone_003", "name": "安检区", "floor": 3, "aliases": ["安检口"]}
  - {"id": "zone_004", "name": "东候机厅", "floor": 2}
  - {"id": "zone_005", "name": "西候机厅", "floor": 2}
  - {"id": "zone_006", "name": "贵宾休息室", "floor": 2, "aliases": ["VIP室"]}
  - {"id": "zone_007", "name": "免税店通道", "floor": 2}
  - {"id": "zone_008", "name": "美食广场", "floor": 4, "aliases": ["餐饮区"]}
  - {"id": "zone_009", "name": "行李提取厅", "floor": 1, "aliases": ["行李转盘"]}
  - {"id": "zone_010", "name": "到达大厅", "floor": 1, "aliases": ["接机口"]}
  - {"id": "zone_011", "name": "地铁连廊", "floor": -1}
  - {"id": "zone_012", "name": "出租车候车区", "floor": -1}
  - {"id": "zone_013", "name": "母婴室", "floor": 2}
tasks:
  - {"id": "task_001", "zone": "zone_001", "task_type": "routine", "status": "in_progress", "robot": "robot_001"}
  - {"id": "task_002", "zone": "zone_008", "task_type": "deep", "status": "in_progress", "robot": "robot_006"}
  - {"id": "task_003", "zone": "zone_009", "task_type": "routine", "status": "failed", "robot": "robot_004"}
  - {"id": "task_004", "zone": "zone_006", "task_type": "deep", "status": "pending"}
  - {"id": "task_005", "zone": "zone_010", "task_type": "routine", "status": "completed", "robot": "robot_002"}
  - {"id": "task_006", "zone": "zone_007", "task_type": "spot", "status": "pending"}
  - {"id": "task_007", "zone": "zone_004", "task_type": "routine", "status": "in_progress", "robot": "robot_005"}
  - {"id": "task_008", "zone": "zone_011", "task_type": "routine", "status": "pending"}
schedules:
  - {"id": "schedule_001", "zone": "zone_001", "task_type": "routine", "time": "04:30", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_002", "zone": "zone_003", "task_type": "routine", "time": "01:00", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_003", "zone": "zone_008", "task_type": "deep", "time": "23:00", "weekdays": [1, 4]}
  - {"id": "schedule_004", "zone": "zone_009", "task_type": "routine", "time": "02:00", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_005", "zone": "zone_011", "task_type": "routine", "time": "06:00", "weekdays": [1, 2, 3, 4, 5]}
  - {"id": "schedule_006", "zone": "zone_006", "task_type": "deep", "time": "22:00", "weekdays": [6, 7]}
