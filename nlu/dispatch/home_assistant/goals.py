"""For a command and a device's state: what to send, and what the state should then be. Nothing here does I/O."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from nlu.dispatch.home_assistant.states import COLORS
from nlu.dispatch.outcome import CallError, Note, State
from nlu.result import Slots

_BRIGHTNESS_STEP, _FAN_STEP, _TEMPERATURE_STEP = 20, 25, 1
_RUNNING = ("on", "cool", "heat", "heat_cool", "auto", "dry", "fan_only", "playing", "paused", "idle", "buffering")
_HEATING_WATER = ("on", "eco", "electric", "gas", "heat_pump", "high_demand", "performance")
_PRESSED = ("scene", "script", "button", "input_button")
_PLAIN_LIGHTS = {  # for each slot, the colour modes that cannot show it
    "brightness": {"onoff"},
    "temperature": {"onoff", "brightness"},
    "color": {"onoff", "brightness", "color_temp"},
}


class Near(NamedTuple):
    """A number that a device may round, by up to `slack`, to one of its own steps."""

    value: float
    slack: float


class Step(NamedTuple):
    call: str
    """A call of the binding, or an action such as `climate.set_fan_mode`."""
    slots: Slots


@dataclass(frozen=True)
class Goal:
    steps: Sequence[Step]
    expect: Mapping[str, Near | Sequence[Any]] = field(default_factory=dict)
    """For keys of the state: the number, or the values, that show that it is done."""
    passing: Sequence[str] = ()
    """The states on the way there."""
    changes: str | None = None
    """A key whose changing is the only sign of it."""
    repeat: bool = False
    """Whether to send it though the state fits already. That is harmless here, and the state may be stale."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Order:
    """A frame, for one device."""

    intent: str
    slots: Slots
    domain: str
    before: State
    """Empty when it could not be read."""
    modes: Callable[[str], Mapping[str, Sequence[str]]]

    def send(self, **slots: Any) -> list[Step]:
        return [Step(self.intent, self.slots | slots)]

    @property
    def state(self) -> str | None:
        return self.before.get("state")


def _switch(order: Order) -> Goal:
    on = order.intent == "HassTurnOn"
    match order.domain:
        case "cover" | "valve":
            return _position(order, 100 if on else 0)
        case "lock":
            ends, passing = (["locked"], ["locking"]) if on else (["unlocked", "open"], ["unlocking"])
            return Goal(order.send(), {"state": ends}, passing, repeat=True)
        case "vacuum" | "lawn_mower":
            return _switch_robot(order, on)
        case domain if domain in _PRESSED:
            if not on and domain != "script":
                raise CallError("unsupported")
            return Goal(order.send(), changes=None if domain == "script" else "state")
        case "climate" | "media_player" | "water_heater":  # switching these on again can change their mode
            ends = [*_RUNNING, *_HEATING_WATER] if on else ["off", "standby"]
            return Goal(order.send(), {"state": ends}, repeat=not on)
    return Goal(order.send(), {"state": ["on" if on else "off"]}, repeat=True)


def _switch_robot(order: Order, on: bool) -> Goal:
    """Home Assistant's on and off fail on these. Off stops it where it is."""
    start, stop = ("HassVacuumStart", "stop") if order.domain == "vacuum" else ("HassLawnMowerStartMowing", "pause")
    if on:
        return goal_for(replace(order, intent=start))
    return Goal([Step(f"{order.domain}.{stop}", {})], {"state": ["idle", "paused", "docked"]})


def _position(order: Order, position: int | None = None) -> Goal:
    position = round(order.slots["position"]) if position is None else position
    expect: dict[str, Near | list[str]] = {"state": ["open" if position else "closed"]}
    if position and (order.intent == "HassSetPosition" or "current_position" in order.before):
        expect["current_position"] = Near(position, 3)
    start = order.before.get("current_position", 100 - position)
    passing = ["opening"] * (position >= start) + ["closing"] * (position <= start)
    return Goal(order.send(position=position), expect, passing, repeat=True)


def _stop_moving(order: Order) -> Goal:
    if order.domain in ("vacuum", "lawn_mower"):
        return _switch_robot(order, on=False)
    return Goal(order.send(), {"state": ["open", "closed", "stopped"]}, repeat=True)


def _level(order: Order, key: str, usual: float, low: float, high: float) -> tuple[float, tuple[Note, ...]]:
    """The level that was said, or the one that a step leads to from the present one."""
    if key in order.slots:
        return order.slots[key], ()
    said = order.slots[f"{key}_step"]
    step = usual if said == "up" else -usual if said == "down" else said
    dark = order.state == "off" and order.domain in ("light", "fan")
    if dark and step < 0:
        raise CallError("wrong_state")
    if not dark and key not in order.before:
        raise CallError("wrong_state" if order.state == "off" else "unsupported")
    present = 0 if dark else order.before[key]
    level = min(max(present + step, min(low, present)), high)
    return round(level, 1), ("at_limit",) if level != present + step else ()


def _light(order: Order) -> Goal:
    slots, before = dict(order.slots), order.before
    expect: dict[str, Near | list[str]] = {"state": ["on"]}
    notes: tuple[Note, ...] = ()
    if "brightness" in slots or "brightness_step" in slots:
        level, notes = _level(order, "brightness", _BRIGHTNESS_STEP, 1, 100)  # dimming never switches it off
        slots["brightness"] = round(level)
        if not level:
            return Goal(order.send(brightness=0), {"state": ["off"]}, repeat=True)
        expect["brightness"] = Near(round(level), 2)
    if "temperature" in slots:
        low, high = before.get("min_color_temp_kelvin", 0), before.get("max_color_temp_kelvin", math.inf)
        slots["temperature"] = round(min(max(slots["temperature"], low), high))
        notes += ("at_limit",) * (slots["temperature"] != order.slots["temperature"])
        expect["color_temp_kelvin"] = Near(slots["temperature"], 100)
    if slots.get("color") in COLORS:
        expect["color"] = [slots["color"]]
    elif "color" in slots:
        notes += ("unverified",)
    abilities = set(before.get("supported_color_modes", ()))
    if abilities and any(slot in slots and abilities <= lacking for slot, lacking in _PLAIN_LIGHTS.items()):
        raise CallError("unsupported")  # Home Assistant would just switch it on
    return Goal([Step(order.intent, slots)], expect, repeat=True, notes=notes)


def _fan(order: Order) -> Goal:
    notch = order.before.get("percentage_step") or 1
    level, notes = _level(order, "percentage", notch if notch >= 10 else _FAN_STEP, notch, 100)
    if not level:
        return Goal(order.send(percentage=0), {"state": ["off"]}, repeat=True)
    speed = int(max(round(level / notch), 1) * notch + 1e-6)  # a fan with three speeds has 33, 66 and 100
    slack = 1 if "percentage_step" in order.before else 33
    return Goal(order.send(percentage=speed), {"state": ["on"], "percentage": Near(speed, slack)}, notes=notes)


def _temperature(order: Order) -> Goal:
    low, high = order.before.get("min_temp", -math.inf), order.before.get("max_temp", math.inf)
    degrees, notes = _level(order, "temperature", _TEMPERATURE_STEP, low, high)
    if not low <= degrees <= high:
        raise CallError("out_of_range")
    steps = order.send(temperature=degrees)
    if order.domain == "water_heater":
        steps = [Step("water_heater.set_temperature", {"temperature": degrees})]
    return Goal(steps, {"temperature": Near(degrees, 0.5)}, repeat=True, notes=notes)


def _climate_mode(order: Order) -> Goal:
    steps, expect = [], {}
    for slot in ("hvac_mode", "fan_mode", "swing_mode"):
        if (ours := order.slots.get(slot)) is None:
            continue
        # A device that lists its hvac_modes lists the others too, if it has any.
        listed = order.before.get(f"{slot}s", () if "hvac_modes" in order.before else [ours])
        offered = {str(mode).casefold(): mode for mode in listed}
        words = order.modes(slot).get(ours, [ours.casefold()])
        theirs = next((offered[word] for word in words if word in offered), None)
        if theirs is None:
            raise CallError("unsupported")
        steps.append(Step(f"climate.set_{slot}", {slot: theirs}))
        expect["state" if slot == "hvac_mode" else slot] = [ours, theirs]
    return Goal(steps, expect, repeat=True)


def _humidity(order: Order) -> Goal:
    humidity = round(order.slots["humidity"])
    return Goal(order.send(humidity=humidity), {"state": ["on"], "humidity": Near(humidity, 5)})


def _volume(order: Order) -> Goal:
    _needs_power(order)
    level = round(order.slots["volume_level"])
    return Goal(order.send(volume_level=level), {"volume_level": Near(level, 3)}, repeat=True)


def _volume_step(order: Order) -> Goal:
    """The player knows the size of its own step, so up and down only have to lead the right way."""
    _needs_power(order)
    step, present = order.slots["volume_step"], order.before.get("volume_level")
    if present is None:
        return Goal(order.send())
    up = step == "up" or (step != "down" and step > 0)
    if present == (100 if up else 0):
        return Goal((), {"volume_level": [present]}, notes=("at_limit",))
    return Goal(order.send(), {"volume_level": range(present + 1, 101) if up else range(present)})


def _pause(order: Order) -> Goal:
    _needs_power(order)
    return Goal(order.send(), {"state": ["paused", "idle"]})


def _unpause(order: Order) -> Goal:
    _needs_power(order)
    return Goal(order.send(), {"state": ["playing"]}, ["buffering"])


def _skip(order: Order) -> Goal:
    if order.state not in (None, "playing"):
        raise CallError("wrong_state")
    return Goal(order.send(), changes="media_title")


def _mute(order: Order) -> Goal:
    _needs_power(order)
    return Goal(order.send(), {"is_volume_muted": [order.intent == "HassMediaPlayerMute"]})


def _needs_power(order: Order) -> None:
    if order.state in ("off", "standby"):
        raise CallError("wrong_state")


def _start(order: Order) -> Goal:
    if order.intent == "HassVacuumCleanArea" and order.state == "cleaning":
        return Goal(order.send())  # its state does not say where
    return Goal(order.send(), {"state": ["cleaning", "mowing"]})


def _dock(order: Order) -> Goal:
    return Goal(order.send(), {"state": ["docked"]}, ["returning"])


def _list_item(order: Order) -> Goal:
    return Goal(order.send(), changes="state")  # a list's state is its number of open items


_GOALS: dict[str, tuple[str, Callable[[Order], Goal]]] = {  # the domains that an intent fits; empty is any
    "HassTurnOn": ("", _switch),
    "HassTurnOff": ("", _switch),
    "HassSetPosition": ("cover valve", _position),
    "HassStopMoving": ("cover valve vacuum lawn_mower", _stop_moving),
    "HassLightSet": ("light", _light),
    "HassFanSetSpeed": ("fan", _fan),
    "HassClimateSetTemperature": ("climate water_heater", _temperature),
    "set_climate_mode": ("climate", _climate_mode),
    "HassHumidifierSetpoint": ("humidifier", _humidity),
    "HassSetVolume": ("media_player", _volume),
    "HassSetVolumeRelative": ("media_player", _volume_step),
    "HassMediaPause": ("media_player", _pause),
    "HassMediaUnpause": ("media_player", _unpause),
    "HassMediaNext": ("media_player", _skip),
    "HassMediaPrevious": ("media_player", _skip),
    "HassMediaPlayerMute": ("media_player", _mute),
    "HassMediaPlayerUnmute": ("media_player", _mute),
    "HassMediaSearchAndPlay": ("media_player", lambda order: Goal(order.send(), changes="media_title")),
    "HassVacuumStart": ("vacuum", _start),
    "HassVacuumCleanArea": ("vacuum", _start),
    "HassVacuumReturnToBase": ("vacuum", _dock),
    "HassLawnMowerStartMowing": ("lawn_mower", _start),
    "HassLawnMowerDock": ("lawn_mower", _dock),
    "HassListAddItem": ("todo", _list_item),
    "HassListCompleteItem": ("todo", _list_item),
    "HassListRemoveItem": ("todo", _list_item),
    "HassShoppingListAddItem": ("todo", _list_item),
    "HassShoppingListCompleteItem": ("todo", _list_item),
}

CHANGES = frozenset(_GOALS)


def goal_for(order: Order) -> Goal:
    """Raises CallError when the state alone shows that it cannot be done."""
    domains, plan = _GOALS[order.intent]
    if domains and order.domain not in domains.split():
        raise CallError("unsupported")
    if order.state == "unavailable":
        raise CallError("offline")
    return plan(order)
