"""The simulated robots, and the rules of their states."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from nlu.simulators.fleet.board import Board
from nlu.simulators.fleet.records import Record
from nlu.simulators.fleet.tools import BRANDS, DeclinedError
from nlu.simulators.worlds import usable
from nlu.site import Robot, Site

WAY_TO_DOCK = timedelta(seconds=30)

_BATTERY_TO_START = 20
_HINDRANCES = {"error": "ROBOT_ERROR", "offline": "ROBOT_OFFLINE"}


@dataclass
class _Machine:
    seed: Robot
    status: str
    battery: float | None
    zone: str | None
    error: str | None
    resumes_to: str = "working"
    docks_at: datetime | None = None

    @classmethod
    def seeded(cls, seed: Robot) -> "_Machine":
        state = usable(seed.state, ["battery"])
        status, zone, error = (str(state[key]) if state.get(key) else None for key in ("status", "zone", "error"))
        battery = state.get("battery", None if "battery" in seed.state else 100)
        return cls(seed, status or "idle", battery, zone, error)

    @property
    def brand(self) -> str:
        """A brand that is not simulated goes by the first one's tools."""
        brand = (self.seed.brand or "").lower()
        return brand if brand in BRANDS else BRANDS[0]

    def require(self, *statuses: str, code: str = "INVALID_STATE") -> None:
        if self.status not in statuses:
            reason = self.error if self.status == "error" and self.error else f"The robot is {self.status}"
            raise DeclinedError(_HINDRANCES.get(self.status, code), reason)


class Robots:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._machines: dict[str, _Machine] = {}

    def reseed(self, site: Site) -> None:
        """A robot stays as it is unless the new site gives it another starting state."""
        before, self._machines = self._machines, {}
        for robot in site.robots:
            kept = before.get(robot.id)
            machine = kept if kept and kept.seed.state == robot.state else _Machine.seeded(robot)
            machine.seed = robot
            machine.zone = machine.zone if machine.zone in site.by_id else None
            self._machines[robot.id] = machine

    def listing(self, brand: str, status: str = "all") -> Record:
        rows = [self.status(brand, key) for key, machine in self._machines.items() if machine.brand == brand]
        return {"robots": [row for row in rows if status in ("all", row["status"])]}

    def status(self, brand: str, robot_id: str) -> Record:
        machine = self._find(brand, robot_id)
        return {
            "robot_id": robot_id,
            "name": machine.seed.name,
            "brand": brand,
            "status": machine.status,
            "battery_level": machine.battery,
            "position": {"zone_id": machine.zone},
            "errors": [{"message": machine.error}] if machine.error else [],
        }

    def start(self, brand: str, robot_id: str, zone_id: str | None = None, **fields: str) -> Record:
        machine = self._find(brand, robot_id)
        machine.require("idle", "charging", "returning", code="ROBOT_BUSY")
        if machine.battery is not None and machine.battery < _BATTERY_TO_START:
            raise DeclinedError("LOW_BATTERY", f"The battery is at {machine.battery}%")
        machine.zone = zone_id or machine.zone
        if machine.zone:
            self._board.take_up(robot_id, machine.zone, **fields)
        return self._become(machine, "working")

    def stop(self, brand: str, robot_id: str, return_to_dock: bool = True) -> Record:
        machine = self._find(brand, robot_id)
        machine.require("working", "paused", "returning")
        self._board.give_up(robot_id)
        return self._become(machine, "returning" if brand == "ecovacs" and return_to_dock else "idle")

    def pause(self, brand: str, robot_id: str) -> Record:
        machine = self._find(brand, robot_id)
        machine.require("working", "returning")
        machine.resumes_to = machine.status
        return self._become(machine, "paused")

    def resume(self, brand: str, robot_id: str) -> Record:
        machine = self._find(brand, robot_id)
        machine.require("paused")
        return self._become(machine, machine.resumes_to)

    def dock(self, brand: str, robot_id: str) -> Record:
        machine = self._find(brand, robot_id)
        machine.require("idle", "working", "paused", "returning", "charging")
        self._board.give_up(robot_id)
        return self._become(machine, "charging" if machine.status == "charging" else "returning")

    def clear_error(self, brand: str, robot_id: str) -> Record:
        machine = self._find(brand, robot_id)
        machine.error = None
        return self._become(machine, "idle" if machine.status == "error" else machine.status)

    def _find(self, brand: str, robot_id: str) -> _Machine:
        machine = self._machines.get(robot_id)
        if machine is None or machine.brand != brand:
            raise DeclinedError("NOT_FOUND", f"Robot {robot_id} not found")
        if machine.docks_at and machine.docks_at <= self._board.now:
            self._become(machine, "charging")
        return machine

    def _become(self, machine: _Machine, status: str) -> Record:
        machine.status = status
        machine.docks_at = self._board.now + WAY_TO_DOCK if status == "returning" else None
        return {"robot_id": machine.seed.id, "status": status}
