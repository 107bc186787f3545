"""What an answer about the home needs that no single row holds."""

from nlu.dialog.voice import Said, Voice
from nlu.dispatch.outcome import State

_OFF = ("off", "closed", "closing", "standby", "docked")
_UNKNOWN = ("unavailable", "unknown", None)


def of_device(device: State, voice: Voice) -> State:
    """Its state in the words that suit it: a window is 开着, where a smoke alarm 在报警."""
    domain, state = str(device.get("id")).partition(".")[0], device.get("state")
    device_class = getattr(voice.site.by_id.get(device.get("id", "")), "device_class", device.get("device_class"))
    tables = (voice.wording.names.get(key, {}) for key in (f"{domain}_{device_class}", domain, "state"))
    words = next((table[str(state)] for table in tables if str(state) in table), state)
    return {"domain": domain, "power": _power(state), "condition": None if words is None else Said(words)}


def of_devices(devices: list[State], asked: State, voice: Voice) -> State:
    """Which of them are in the state that was asked about. One that cannot be read is on neither side."""

    def named(some: list[State]) -> str:
        return voice.several([device["id"] for device in some], [device["what"] for device in some], most=8)

    known = [device for device in devices if device.get("state") not in _UNKNOWN]
    matching = [device for device in known if _is(device["state"], asked.get("state", "on"))]
    return {
        "asked": voice.word("state", asked.get("state")),
        "opposite": _shared([device["condition"] for device in known if device not in matching]),
        "all": named(devices),
        "known": named(known),
        "matching": named(matching),
        "others": named([device for device in known if device not in matching]),
        "unread": named([device for device in devices if device not in known]),
        "match": "none" if not matching else "all" if len(matching) == len(known) else "some",
        "listed": [device["id"] for device in (matching if "state" in asked and len(devices) > 1 else devices)],
    }


def _shared(conditions: list[Said]) -> Said | None:
    return conditions[0] if len(set(conditions)) == 1 else None


def _power(state: object) -> str | None:
    return None if state in _UNKNOWN else "off" if state in _OFF else "on"


def _is(state: str, asked: str) -> bool:
    """A climate that cools is on, and a window whose sensor says on is open."""
    if state in ("locked", "unlocked"):
        return state == asked or asked in {"locked": ("off", "closed"), "unlocked": ("on", "open")}[state]
    if asked in ("on", "open", "off", "closed") and state not in ("jammed", "locking", "unlocking"):
        return _power(state) == _power(asked)
    return state == asked
