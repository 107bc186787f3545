"""One simulated device, and what each command does to it."""

from datetime import datetime, timedelta
from typing import Any

from nlu.simulators.worlds import RefusalError, usable
from nlu.site import Device

_STARTS: dict[str, dict[str, Any]] = {
    "light": {"state": "off", "brightness": 100},
    "fan": {"state": "off", "percentage": 50},
    "climate": {
        "state": "off",
        "temperature": 26,
        "min_temp": 7,
        "max_temp": 35,
        "fan_mode": "auto",
        "swing_mode": "off",
    },
    "water_heater": {"state": "off", "temperature": 50, "min_temp": 30, "max_temp": 75},
    "humidifier": {"state": "off", "humidity": 50},
    "media_player": {"state": "off", "volume_level": 0.3, "is_volume_muted": False},
    "cover": {"state": "closed"},
    "valve": {"state": "closed"},
    "lock": {"state": "locked"},
    "vacuum": {"state": "docked"},
    "lawn_mower": {"state": "docked"},
    "weather": {"state": "sunny", "temperature": 22, "humidity": 50},
    "scene": {"state": "unknown"},
    "sensor": {"state": "unknown"},
}
_NUMBERS = {"brightness", "percentage", "temperature", "min_temp", "max_temp", "volume_level", "current_position"}
_SWITCHED = {"light", "switch", "fan", "humidifier", "input_boolean", "automation", "siren", "remote", "water_heater"}
_PRESSED = {"scene", "script", "button", "input_button"}
_DRIVE_HOME = timedelta(minutes=1)


class Entity:
    """`values` has Home Assistant's attribute names and scales, except that brightness is 0-100 as in a site."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.values = {"state": "off", **_STARTS.get(device.domain, {}), **usable(device.state, _NUMBERS)}
        if isinstance(word := self.values["state"], bool):  # a YAML 1.1 reader made it of a bare on or off
            self.values["state"] = "on" if word else "off"
        if device.domain in ("cover", "valve"):
            self.values.setdefault("current_position", 0 if self.state == "closed" else 100)
            if "state" not in device.state:
                self.move_to(self.values["current_position"])
        items = self.values.pop("items", [])
        self.items = [str(item) for item in (items if isinstance(items, list) else [items])]
        self._last_mode = "cool" if self.state == "off" else self.state
        self._track = 1
        self._presses = 0
        self._docks_at: datetime | None = None

    @property
    def state(self) -> str:
        return str(self.values["state"])

    def shown(self, now: datetime) -> dict[str, Any]:
        """The state and attributes as Home Assistant would report them."""
        if self.state == "returning" and self._docks_at and now >= self._docks_at:
            self.set(state="docked")
        if self.state == "unavailable":
            return {"state": self.state}
        shown = {**self.values, "state": str(len(self.items)) if self.device.domain == "todo" else self.state}
        if self.device.domain == "light":
            if self.state != "on":
                return {"state": self.state, "brightness": None}
            shown |= {"brightness": round(shown["brightness"] * 2.55), "brightness_pct": shown["brightness"]}
        if self.device.domain == "fan" and self.state == "off":
            shown["percentage"] = 0
        return shown

    def set(self, **values: Any) -> None:
        self.values.update(values)

    def switch(self, on: bool, now: datetime) -> None:
        domain = self.device.domain
        if domain in _SWITCHED:
            self.set(state="on" if on else "off")
        elif domain in ("cover", "valve"):
            self.move_to(100 if on else 0)
        elif domain == "lock":
            self.set(state="locked" if on else "unlocked")
        elif domain == "climate":
            self.set_mode(self._last_mode if on else "off")
        elif domain == "media_player":
            self.set(state="off" if not on else "on" if self.state == "off" else self.state)
        elif domain in _PRESSED and on:
            self._presses += 1  # the state is when it last ran, which must differ even if the clock stands still
            self.set(state=(now + timedelta(microseconds=self._presses)).isoformat())
        else:
            raise RefusalError(f"Service turn_{'on' if on else 'off'} does not support entity {self.device.id}")

    def move_to(self, position: int) -> None:
        self.set(state="open" if position else "closed", current_position=position)

    def set_level(self, attribute: str, level: int | None) -> None:
        """Zero switches it off, and keeps the level for next time."""
        self.set(state="off" if level == 0 else "on", **({attribute: level} if level else {}))

    def set_light(self, brightness: int | None, color: str | None, kelvin: int | None) -> None:
        if color and not color.isascii():
            raise RefusalError("Received invalid slot info for HassLightSet")
        if color or kelvin:
            self.set(color=color, color_temp_kelvin=None if color else kelvin)
        self.set_level("brightness", brightness)

    def set_mode(self, mode: str) -> None:
        self.set(state=mode)
        if mode != "off":
            self._last_mode = mode

    def set_temperature(self, degrees: float) -> None:
        if not self.values["min_temp"] <= degrees <= self.values["max_temp"]:
            raise RefusalError("Error handling HassClimateSetTemperature")
        self.set(temperature=degrees)

    def step_volume(self, step: str | int) -> None:
        level = self.values["volume_level"] + int({"up": 10, "down": -10}.get(str(step), step)) / 100
        self.set(volume_level=round(min(max(level, 0.0), 1.0), 2))

    def skip(self, tracks: int) -> None:
        self._track = (self._track + tracks - 1) % 12 + 1
        self.set(media_title=f"Track {self._track}")

    def drive_home(self, now: datetime) -> None:
        if self.state != "docked":
            self.set(state="returning")
            self._docks_at = now + _DRIVE_HOME

    def strike(self, item: str) -> None:
        found = next((listed for listed in self.items if listed.casefold() == item.casefold()), None)
        if found is None:
            raise RefusalError(f"Item '{item}' not found on list")
        self.items.remove(found)
