"""One tenant's simulated fleet."""

from datetime import datetime
from operator import attrgetter
from typing import Any

from pydantic import ValidationError

from nlu.simulators.fleet.board import Board
from nlu.simulators.fleet.planner import Planner
from nlu.simulators.fleet.robots import Robots
from nlu.simulators.fleet.tools import TOOLS, DeclinedError
from nlu.simulators.worlds import RefusalError
from nlu.site import Site


class FleetWorld:
    def __init__(self, site: Site) -> None:
        self.board = Board()
        self.planner = Planner()
        self.robots = Robots(self.board)
        self.reseed(site)

    def reseed(self, site: Site) -> None:
        for part in (self.board, self.planner, self.robots):
            part.reseed(site)

    def call(self, tool: str, arguments: dict[str, Any], now: datetime) -> Any:
        spec = TOOLS[tool]
        try:
            given = spec.arguments.model_validate(arguments).model_dump(exclude_none=True, exclude={"tenant_id"})
        except ValidationError as error:
            problem = error.errors()[0]
            raise RefusalError(f"Input validation error: {problem['loc'][0]}: {problem['msg']}") from None
        self.board.now = now
        try:
            for key in ("zone_id", "robot_id"):
                if key in given and given[key] not in self.board.site.by_id:
                    raise DeclinedError("NOT_FOUND", f"{given[key]} not found")
            brand = {"brand": spec.brand} if spec.brand else {}
            return {"success": True, "data": attrgetter(spec.method)(self)(**brand, **given)}
        except DeclinedError as error:
            return {"success": False, "error": str(error), "error_code": error.code}
