tenant_id: f6
timezone: Asia/Shanghai
robots:
  - {"id": "robot_001", "name": "1号机器人", "brand": "gaoxian", "state": {"status": "working", "battery": 74, "zone": "zone_007"}, "aliases": ["大白"]}
  - {"id": "robot_002", "name": "2号机器人", "brand": "gaoxian", "state": {"status": "idle", "battery": 91, "zone": "zone_003"}, "aliases": ["小蓝"]}
  - {"id": "robot_003", "name": "3号机器人", "brand": "gaoxian", "state": {"status": "working", "battery": 46, "zone": "zone_016"}, "aliases": ["铁蛋"]}
  - {"id": "robot_004", "name": "4号机器人", "brand": "gaoxian", "state": {"status": "charging", "battery": 23, "zone": "zone_001"}}
  - {"id": "robot_005", "name": "5号机器人", "brand": "gaoxian", "state": {"status": "paused", "battery": 58, "zone": "zone_013"}, "aliases": ["胖墩"]}
  - {"id": "robot_006", "name": "6号机器人", "brand": "gaoxian", "state": {"status": "error", "battery": 37, "zone": "zone_015"}}
  - {"id": "robot_007", "name": "7号机器人", "brand": "gaoxian", "state": {"status": "idle", "battery": 15, "zone": "zone_008"}}
zones:
  - {"id": "zone_001", "name": "东进站口", "floor": 1}
  - {"id": "zone_002", "name": "西进站口", "floor": 1}
  - {"id": "zone_003", "name": "售票厅", "floor": 1, "aliases": ["售票处"]}
  - {"id": "zone_004", "name": "1号站台", "floor": 1}
  - {"id": "zone_005", "name": "2号站台", "floor": 1}
  - {"id": "zone_006", "name": "3号站台", "floor": 1}
  - {"id": "zone_007", "name": "第一候车室", "floor": 2, "aliases": ["一候"]}
  - {"id": "zone_008", "name": "第二候车室", "floor": 2, "aliases": ["二候"]}
  - {"id": "zone_009", "name": "母婴室", "floor": 2}
  - {"id": "zone_010", "name": "商务座休息室", "floor": 2, "aliases": ["贵宾室"]}
  - {"id": "zone_011", "name": "东卫生间", "floor": 2, "aliases": ["东厕所"]}
  - {"id": "zone_012", "name": "西卫生间", "floor": 2, "aliases": ["西厕所"]}
  - {"id": "zone_013", "name": "美食广场", "floor": 3, "aliases": ["餐饮区"]}
  - {"id": "zone_014", "name": "东出站口", "floor": -1}
  - {"id": "zone_015", "name": "西出站口", "floor": -1}
  - {"id": "zone_016", "name": "地铁换乘通道", "floor": -1}
  - {"id": "zone_017", "name": "出租车上客区", "floor": -1}
  - {"id": "zone_018", "name": "南广场", "floor": 1}
tasks:
  - {"id": "task_001", "zone": "zone_007", "task_type": "routine", "status": "in_progress", "robot": "robot_001"}
  - {"id": "task_002", "zone": "zone_016", "task_type": "routine", "status": "in_progress", "robot": "robot_003"}
  - {"id": "task_003", "zone": "zone_003", "task_type": "routine", "status": "completed", "robot": "robot_002"}
  - {"id": "task_004", "zone": "zone_018", "task_type": "deep", "status": "pending"}
  - {"id": "task_005", "zone": "zone_010", "task_type": "routine", "status": "pending"}
  - {"id": "task_006", "zone": "zone_015", "task_type": "spot", "status": "failed", "robot": "robot_006"}
  - {"id": "task_007", "zone": "zone_005", "task_type": "routine", "status": "pending"}
  - {"id": "task_008", "zone": "zone_009", "task_type": "deep", "status": "pending"}
schedules:
  - {"id": "schedule_001", "zone": "zone_003", "task_type": "routine", "time": "06:00", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_002", "zone": "zone_007", "task_type": "routine", "time": "05:30", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_003", "zone": "zone_013", "task_type": "routine", "time": "21:00", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_004", "zone": "zone_018", "task_type": "routine", "time": "07:00", "weekdays": [1, 2, 3, 4, 5]}
  - {"id": "schedule_005", "zone": "zone_016", "task_type": "routine", "time": "23:00", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
  - {"id": "schedule_006", "zone": "zone_001", "task_type": "routine", "time": "06:30", "weekdays": [1, 2, 3, 4, 5, 6, 7]}
