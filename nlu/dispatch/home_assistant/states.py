"""Home Assistant's states, from its live context or its WebSocket API, in the vocabulary of an outcome."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from nlu.dispatch.outcome import CallError, State
from nlu.site import Device

COLORS = {
    "red": (255, 0, 0),
    "orange": (255, 165, 0),
    "yellow": (255, 255, 0),
    "green": (0, 255, 0),
    "cyan": (0, 255, 255),
    "blue": (0, 0, 255),
    "purple": (255, 0, 255),
    "pink": (255, 192, 203),
    "white": (255, 255, 255),
}
"""The colours that can be read back, as a light reports them: at full brightness."""

_NUMBERS = (
    *("temperature", "current_temperature", "min_temp", "max_temp", "target_temp_step"),
    *("humidity", "current_humidity", "current_position", "percentage", "percentage_step"),
    *("color_temp_kelvin", "min_color_temp_kelvin", "max_color_temp_kelvin"),
)
_WORDS = (
    *("state", "device_class", "unit_of_measurement", "temperature_unit", "color", "fan_mode", "swing_mode"),
    *("media_title", "media_artist", "media_album_name"),
)
_LISTS = ("hvac_modes", "fan_modes", "swing_modes", "supported_color_modes")


@dataclass(frozen=True)
class Listed:
    """One entity of the live context, which gives names and no ids."""

    domain: str
    names: Sequence[str]
    areas: Sequence[str]
    state: State

    def describes(self, device: Device) -> bool:
        named = not {device.name, *device.aliases}.isdisjoint(self.names)
        return named and self.domain == device.domain and (device.area in self.areas or not self.areas)


def parse_live_context(text: Any) -> list[Listed]:
    """A heading line, then a YAML list. Every value is loaded as text, so that `on` and `007` stay as they are."""
    try:
        return [
            Listed(
                item["domain"],
                item["names"].split(", "),
                item["areas"].split(", ") if "areas" in item else (),
                to_state({**item.get("attributes", {}), "state": item["state"]}),
            )
            for item in yaml.load(text.partition("\n")[2], yaml.CBaseLoader)
        ]
    except (yaml.YAMLError, AttributeError, LookupError, TypeError, ValueError):
        raise CallError("bad_reply", "the live context is not a list of entities") from None


def to_state(values: Mapping[str, Any]) -> State:
    """From an entity's attributes and `state`."""
    state: State = {key: str(values[key]) for key in _WORDS if values.get(key) not in (None, "")}
    state |= {key: number for key in _NUMBERS if (number := _number(values.get(key))) is not None}
    state |= {key: values[key] for key in _LISTS if isinstance(values.get(key), list)}
    if (brightness := _number(values.get("brightness"))) is not None:
        state["brightness"] = max(round(brightness / 2.55), 1 if brightness else 0)
    if (volume := _number(values.get("volume_level"))) is not None:
        state["volume_level"] = round(volume * 100)
    if (muted := str(values.get("is_volume_muted")).lower()) in ("true", "false"):
        state["is_volume_muted"] = muted == "true"
    if isinstance(rgb := values.get("rgb_color"), list) and len(rgb) == 3 and values.get("color_mode") != "color_temp":
        state["color"] = min(COLORS, key=lambda name: math.dist(COLORS[name], rgb))
    return state


def _number(value: Any) -> float | None:
    if value is None:  # as most are, and an exception for each is slow
        return None
    try:
        number = float(value)
    except (TypeError, ValueError):
        return None
    return (int(number) if number.is_integer() else number) if math.isfinite(number) else None
