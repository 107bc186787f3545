"""The tools as Home Assistant lists them."""

from typing import Any

from mcp import types

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_TEXTS: Schema = {"type": ["array", "string"], "items": _TEXT}
_PERCENT: Schema = {"type": "integer", "minimum": 0, "maximum": 100}
_VOLUME_STEP: Schema = {"anyOf": [{"enum": ["up", "down"]}, _PERCENT | {"minimum": -100}]}
_ENTITY: Schema = {"type": "object", "properties": {"entity_id": _TEXT}, "required": ["entity_id"]}
_TARGET = {"name": _TEXT, "area": _TEXT, "floor": _TEXT, "domain": _TEXTS, "device_class": _TEXTS}
_PLAYER = {"player_name": _TEXT, "player_area": _TEXT, "player_floor": _TEXT}


def _tool(name: str, about: str, optional: Schema, *, reads: bool = False, **required: Schema) -> types.Tool:
    schema = {"type": "object", "properties": optional | required, "required": list(required)}
    hints = types.ToolAnnotations(read_only_hint=reads)
    return types.Tool(name=name, description=about, input_schema=schema, annotations=hints)


_LISTED = [
    _tool("intent__HassTurnOn", "Turns on, opens or locks", _TARGET),
    _tool("intent__HassTurnOff", "Turns off, closes or unlocks", _TARGET),
    _tool("intent__HassSetPosition", "Sets the position of a cover or valve", _TARGET, position=_PERCENT),
    _tool("intent__HassStopMoving", "Stops a cover or valve", _TARGET),
    _tool(
        "light__HassLightSet",
        "Sets the brightness, colour or colour temperature of a light",
        _TARGET | {"brightness": _PERCENT, "color": _TEXT, "temperature": {"type": "integer", "minimum": 0}},
    ),
    _tool("climate__HassClimateSetTemperature", "Sets a target temperature", _TARGET, temperature={"type": "number"}),
    _tool("fan__HassFanSetSpeed", "Sets the speed of a fan", _TARGET, percentage=_PERCENT),
    _tool("humidifier__HassHumidifierSetpoint", "Sets a target humidity", _TARGET, humidity=_PERCENT),
    _tool("media_player__HassMediaPause", "Pauses a player", _TARGET),
    _tool("media_player__HassMediaUnpause", "Resumes a player", _TARGET),
    _tool("media_player__HassMediaNext", "Plays the next track", _TARGET),
    _tool("media_player__HassMediaPrevious", "Plays the previous track", _TARGET),
    _tool("media_player__HassMediaPlayerMute", "Mutes a player", _TARGET),
    _tool("media_player__HassMediaPlayerUnmute", "Unmutes a player", _TARGET),
    _tool("media_player__HassSetVolume", "Sets the volume", _TARGET, volume_level=_PERCENT),
    _tool("media_player__HassSetVolumeRelative", "Raises or lowers the volume", _TARGET, volume_step=_VOLUME_STEP),
    _tool("media_player__search_media", "Searches a player for media", _PLAYER, reads=True, search_query=_TEXT),
    _tool("media_player__play_media", "Plays a result", _PLAYER, media_content_id=_TEXT, media_content_type=_TEXT),
    _tool("vacuum__HassVacuumStart", "Starts a vacuum", _TARGET),
    _tool("vacuum__HassVacuumReturnToBase", "Sends a vacuum to its base", _TARGET),
    _tool("vacuum__HassVacuumCleanArea", "Has a vacuum clean an area", {"name": _TEXT}, area=_TEXT),
    _tool("lawn_mower__HassLawnMowerStartMowing", "Starts a lawn mower", _TARGET),
    _tool("lawn_mower__HassLawnMowerDock", "Sends a lawn mower to its dock", _TARGET),
    _tool("todo__HassListAddItem", "Adds an item to a list", _TARGET, item=_TEXT),
    _tool("todo__HassListCompleteItem", "Ticks an item off a list", _TARGET, item=_TEXT),
    _tool("todo__HassListRemoveItem", "Removes an item from a list", _TARGET, item=_TEXT),
    _tool("todo__get_items", "The open items of a list", {}, reads=True, todo_list=_TEXT),
    _tool("assist_satellite__broadcast", "Speaks a message in the home", {"area": _TEXT}, message=_TEXT),
    _tool("homeassistant__GetLiveContext", "The state of the home's devices", _TARGET, reads=True),
    _tool("llm__GetDateTime", "The date and time", {}, reads=True),
    # These two do what the WebSocket API does for a real Home Assistant.
    _tool("homeassistant__call_action", "Calls an action", {"data": {"type": "object"}}, action=_TEXT, target=_ENTITY),
    _tool("simulator__get_site", "The home's floors, areas and devices", {}, reads=True),
]

TOOLS = {tool.name: tool for tool in _LISTED}
