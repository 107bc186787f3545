"""The way back for a device, from its state before. None means that there is none."""

from nlu.dispatch.outcome import Effect, State
from nlu.result import Frame, Slots

# (intent, its slot): the attribute of the state that the slot sets
_SETTINGS = {
    ("HassLightSet", "brightness"): "brightness",
    ("HassLightSet", "color"): "color",
    ("HassLightSet", "temperature"): "color_temp_kelvin",
    ("HassClimateSetTemperature", "temperature"): "temperature",
    ("HassFanSetSpeed", "percentage"): "percentage",
    ("HassHumidifierSetpoint", "humidity"): "humidity",
    ("HassSetPosition", "position"): "current_position",
    ("HassSetVolume", "volume_level"): "volume_level",
    ("set_climate_mode", "hvac_mode"): "state",
    ("set_climate_mode", "fan_mode"): "fan_mode",
    ("set_climate_mode", "swing_mode"): "swing_mode",
}
_OPPOSITES = {
    "HassTurnOn": "HassTurnOff",
    "HassMediaPause": "HassMediaUnpause",
    "HassMediaPlayerMute": "HassMediaPlayerUnmute",
    "HassVacuumStart": "HassVacuumReturnToBase",
    "HassLawnMowerStartMowing": "HassLawnMowerDock",
}
_OPPOSITES |= {back: intent for intent, back in _OPPOSITES.items()}
_SHADES = ("color", "temperature")  # a light has one or the other
_WITHOUT_A_STATE = ("scene", "script", "button", "input_button")


def device_back(frame: Frame, effect: Effect) -> list[Frame] | None:
    assert effect.id
    if frame.intent == "HassListAddItem":
        return [Frame("HassListRemoveItem", {"item": frame.slots["item"]}, [effect.id])]
    if not effect.before or effect.id.partition(".")[0] in _WITHOUT_A_STATE:
        return None
    commands = _switched_back(frame, effect.before) or _set_back(frame, effect.before, effect.after or {})
    return [Frame(intent, slots, [effect.id]) for intent, slots in commands] or None


def _switched_back(frame: Frame, before: State) -> list[tuple[str, Slots]]:
    if frame.intent not in _OPPOSITES:
        return []
    if 0 < (before.get("current_position") or 0) < 100:
        return [("HassSetPosition", {"position": before["current_position"]})]
    return [(_OPPOSITES[frame.intent], {})]


def _set_back(frame: Frame, before: State, after: State) -> list[tuple[str, Slots]]:
    intent = "HassSetVolume" if frame.intent == "HassSetVolumeRelative" else frame.intent
    said = {"volume_level" if slot == "volume_step" else slot.removesuffix("_step") for slot in frame.slots}
    earlier = {slot: before.get(_SETTINGS[intent, slot]) for slot in sorted(said) if (intent, slot) in _SETTINGS}
    if intent == "HassLightSet" and not said.isdisjoint(_SHADES):
        shade = {slot: before[key] for slot in _SHADES if (key := _SETTINGS[intent, slot]) in before}
        earlier = {slot: value for slot, value in earlier.items() if not (shade and slot in _SHADES)} | shade
    if before.get("state") == "off" != after.get("state", "off"):  # setting it also switched it on
        known = {slot: value for slot, value in earlier.items() if value not in (None, 0, "off")}
        return [*([(intent, known)] if known else []), ("HassTurnOff", {})]
    return [(intent, earlier)] if earlier and None not in earlier.values() else []
