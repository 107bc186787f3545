"""A stand-in for LinkC: `python -m tests.dispatch.servers.linkc robots|spaces|tasks|control [--http]`."""

import sys

from tests.dispatch.servers.linkc_robots import Control, Robots
from tests.dispatch.servers.linkc_tasks import Tasks
from tests.dispatch.servers.standin import NEIGHBOUR, TENANT, StandIn, find, having, tool
from tests.dispatch.servers.wire import serve, serve_http


def _table(keys, *rows):
    return {row[0]: dict(zip(keys.split(), row, strict=True)) for row in rows}


class Spaces(StandIn):
    name = "ecis-robot-space-manager"
    flat = True

    def __init__(self):
        self.buildings = _table(
            "id name tenant_id", ("building_001", "港湾中心A座", TENANT), ("building_900", "邻楼", NEIGHBOUR)
        )
        floors = [(f"floor_00{number}", number, f"{number}F", "building_001") for number in (1, 2, 3)]
        self.floors = _table("id floor_number name building_id", *floors, ("floor_900", 1, "1F", "building_900"))
        self.zones = _table(
            "id name zone_type floor_id building_id tenant_id",
            ("zone_001", "1F大堂", "lobby", "floor_001", "building_001", TENANT),
            ("zone_002", "1F走廊A", "corridor", "floor_001", "building_001", TENANT),
            ("zone_003", "2F走廊", "corridor", "floor_002", "building_001", TENANT),
            ("zone_004", "2F洗手间", "restroom", "floor_002", "building_001", TENANT),
            ("zone_900", "邻居的大堂", "lobby", "floor_900", "building_900", NEIGHBOUR),
        )

    def _list(self, name, wanted):
        rows = having(getattr(self, name), **wanted)
        return {name: rows, "total": len(rows)}

    @tool("tenant_id*")
    def list_buildings(self, **wanted):
        return self._list("buildings", wanted)

    @tool("building_id*")
    def list_floors(self, **wanted):
        return self._list("floors", wanted)

    @tool("floor_id building_id zone_type")
    def list_zones(self, **wanted):
        return self._list("zones", wanted)

    @tool("building_id*")
    def get_building(self, building_id):
        return {"building": find(self.buildings, building_id, "Building")}

    @tool("floor_id*")
    def get_floor(self, floor_id):
        return {"floor": find(self.floors, floor_id, "Floor")}

    @tool("zone_id*")
    def get_zone(self, zone_id):
        return {"zone": find(self.zones, zone_id, "Zone")}

    @tool("zone_id* name")
    def update_zone(self, zone_id, **fields):
        find(self.zones, zone_id, "Zone").update(fields)
        return self.get_zone(zone_id)

    @tool("zone_id")
    def list_points(self, **_):
        return {"points": [], "total": 0}


SERVERS = {"robots": Robots, "spaces": Spaces, "tasks": Tasks, "control": Control}

if __name__ == "__main__":
    (serve_http if "--http" in sys.argv else serve)(SERVERS[sys.argv[1]]())
