"""Stand-ins for LinkC's two robot servers. As there, a call by id checks no tenant."""

from tests.dispatch.servers.standin import NEIGHBOUR, TENANT, Refusal, StandIn, find, having, tool

STATUSES = "offline idle working paused charging error maintenance"


def _robots(*extra):
    rows = [
        ("robot_001", "清洁机器人A-01", TENANT, "idle", 85, "floor_001", None),
        ("robot_002", "清洁机器人A-02", TENANT, "charging", 45, "floor_001", None),
        ("robot_003", "清洁机器人B-01", TENANT, "working", 72, "floor_002", "zone_003"),
        ("robot_900", "邻居的机器人", NEIGHBOUR, "working", 90, "floor_900", "zone_900"),
        *extra,
    ]
    keys = ("id", "name", "tenant_id", "status", "battery_level", "floor_id", "current_zone_id")
    return {row[0]: dict(zip(keys, row, strict=True)) for row in rows}


def _move(robot, allowed, status, code="INVALID_STATE"):
    if robot["status"] not in allowed.split():
        raise Refusal(code, f"Robot is {robot['status']}")
    robot["status"] = status
    if status not in ("working", "paused"):
        robot["current_zone_id"] = None
    return {"robot_id": robot["id"]}


class Robots(StandIn):
    name = "gaoxian-robot"

    def __init__(self):
        self.robots = _robots()
        fault = {
            "robot_id": "robot_002",
            "error_code": "E101",
            "severity": "warning",
            "message": "左侧避障传感器信号弱",
        }
        self.errors = {"error_001": {"error_id": "error_001", "resolved": False, **fault}}

    def _robot(self, robot_id):
        return find(self.robots, robot_id, "Robot")

    def _card(self, robot):
        card = {"robot_id": robot["id"], "name": robot["name"], "brand": "gaoxian", "model": "GS-50"}
        return card | {"building_id": "building_001", "floor_ids": [robot["floor_id"]], "status": robot["status"]}

    @tool("tenant_id* building_id status robot_type", status=STATUSES)
    def robot_list_robots(self, tenant_id, status=None, **_):
        robots = [self._card(robot) for robot in having(self.robots, tenant_id=tenant_id, status=status)]
        return {"robots": robots, "total": len(robots)}

    @tool("robot_id*")
    def robot_get_robot(self, robot_id):
        return {"robot": self._card(self._robot(robot_id))}

    @tool("robot_id*")
    def robot_get_status(self, robot_id):
        robot = self._robot(robot_id)
        return {
            "robot_id": robot_id,
            "status": robot["status"],
            "current_location": {"x": 4.9, "y": 5.06, "floor_id": robot["floor_id"]},
            "battery_level": robot["battery_level"],
            "current_task_id": robot["current_zone_id"] and "gaoxian_task_50377349",
            "current_zone_id": robot["current_zone_id"],
            "task_progress": robot["current_zone_id"] and 0.28,
            "error_code": None,
            "error_message": None,
        }

    @tool("robot_ids*", robot_ids={"type": "array", "items": {"type": "string"}, "maxItems": 20})
    def robot_batch_get_status(self, robot_ids):
        statuses = [self.robot_get_status(key) for key in robot_ids if key in self.robots]
        return {"statuses": statuses, "count": len(statuses)}

    @tool(
        "robot_id* zone_id* task_type* cleaning_mode task_id",
        task_type="vacuum mop vacuum_mop",
        cleaning_mode="eco standard deep",
    )
    def robot_start_task(self, robot_id, zone_id, **_):
        robot = self._robot(robot_id)
        if robot["battery_level"] < 20:
            raise Refusal("LOW_BATTERY", "Battery is too low")
        if any(fault["severity"] != "warning" for fault in having(self.errors, robot_id=robot_id, resolved=False)):
            raise Refusal("ROBOT_ERROR", "Robot has unresolved errors")
        reply = _move(robot, "idle charging", "working", "ROBOT_BUSY")
        robot["current_zone_id"] = zone_id
        return reply | {"zone_id": zone_id, "status": "started", "estimated_duration": 30}

    @tool("robot_id* reason")
    def robot_pause_task(self, robot_id, **_):
        return _move(self._robot(robot_id), "working", "paused") | {"status": "paused"}

    @tool("robot_id*")
    def robot_resume_task(self, robot_id):
        return _move(self._robot(robot_id), "paused", "working") | {"status": "resumed"}

    @tool("robot_id* reason")
    def robot_cancel_task(self, robot_id, **_):
        return _move(self._robot(robot_id), "working paused", "idle") | {"status": "cancelled"}

    @tool("robot_id* force")
    def robot_go_to_charge(self, robot_id, force=False):
        reply = _move(self._robot(robot_id), STATUSES if force else "idle charging", "charging", "ROBOT_BUSY")
        return reply | {"status": "returning_to_charge", "force": force}

    @tool("robot_id* target_location* reason")
    def robot_go_to_location(self, robot_id, **_):
        return _move(self._robot(robot_id), "idle", "idle", "ROBOT_BUSY")

    @tool("robot_id tenant_id severity resolved limit", severity="warning error critical")
    def robot_get_errors(self, robot_id=None, severity=None, resolved=False, **_):
        errors = having(self.errors, robot_id=robot_id, severity=severity, resolved=resolved)
        return {"errors": errors, "total": len(errors)}

    @tool("robot_id* error_id force")
    def robot_clear_error(self, robot_id, error_id=None, force=False):
        robot = self._robot(robot_id)
        faults = having(self.errors, robot_id=robot_id, error_id=error_id, resolved=False)
        cleared = [fault for fault in faults if force or fault["severity"] == "warning"]
        for fault in cleared:
            fault["resolved"] = True
        if robot["status"] == "error" and cleared == faults:
            robot["status"] = "idle"
        return {"cleared_count": len(cleared), "cleared_errors": [fault["error_id"] for fault in cleared]}


class Control(StandIn):
    """The names of its reply's keys, beyond `id`, are not on record: these follow the other servers'."""

    name = "robot_control"
    flat = True
    gives_codes = False

    def __init__(self):
        self.robots = _robots(("robot_004", "清洁机器人B-02", TENANT, "idle", 100, "floor_002", None))

    @tool("tenant_id* building_id status")
    def list_robots(self, tenant_id, status=None, **_):
        robots = having(self.robots, tenant_id=tenant_id, status=status)
        return {"robots": robots, "total": len(robots)}

    @tool("robot_id*")
    def get_robot_status(self, robot_id):
        return {"robot": find(self.robots, robot_id, "Robot")}

    @tool("robot_id*")
    def send_to_charger(self, robot_id):
        return _move(find(self.robots, robot_id, "Robot"), STATUSES, "charging")

    @tool("robot_id* zone_id* cleaning_mode", cleaning_mode="standard deep quick spot")
    def start_cleaning(self, robot_id, zone_id, **_):
        reply = _move(find(self.robots, robot_id, "Robot"), "idle charging", "working")
        self.robots[robot_id]["current_zone_id"] = zone_id
        return reply

    @tool("robot_id* reason")
    def stop_cleaning(self, robot_id, **_):
        return _move(find(self.robots, robot_id, "Robot"), "working", "idle")

    @tool("tenant_id* min_battery")
    def get_available_robots(self, tenant_id, **_):
        return self.list_robots(tenant_id, "idle")
