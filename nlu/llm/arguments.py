"""A call's arguments as a frame. Harmless differences of shape are evened out. Settle says whether it may run."""

import math
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from nlu.llm.tools import COMMAND, trained_slots
from nlu.pack import TRAINED
from nlu.reader import Reader
from nlu.result import Frame, Slots
from nlu.settle.devices import TARGETS
from nlu.settle.vetting import DESCRIBING
from nlu.tokens import DEVICE

_NOT_GIVEN: tuple[Any, ...] = (None, "", [])
_REMARKS = ("reason", "explanation", "thought")
"""What models add to say why they make a call."""


def as_frame(intent: str, arguments: dict[str, Any], reader: Reader, now: datetime) -> tuple[Frame, list[str]]:
    """The frame, and the arguments that are no slot of any intent and so were left out of it."""
    spec = reader.intents[intent]
    given = {key: value for key, value in arguments.items() if value not in _NOT_GIVEN}
    if spec is TRAINED:
        slots = {slot: given.pop(slot) for slot in trained_slots(intent, reader) if isinstance(given.get(slot), str)}
        return Frame(intent, slots), [*given]
    targets = _targets(given, reader) if spec.targets else []
    _resolve_names(given, spec.slots, reader)
    foreign = [key for key in given if key not in reader.slots and key not in _REMARKS]
    slots = {
        slot: _typed(value, reader.slots[slot].type)
        for slot, value in given.items()
        if slot in reader.slots and value is not False and (slot in (*spec.slots, COMMAND) or not spec.reads)
    }
    if any(reader.slots[slot].kind == spec.scope_of for slot in slots if spec.scope_of):
        slots.pop("scope", None)
    if "date" in spec.slots and isinstance(time := slots.get("time"), str):
        slots.setdefault("date", f"{now + timedelta(days=time <= f'{now:%H:%M}'):%Y-%m-%d}")
    return Frame(intent, slots, targets), foreign


def _targets(given: Slots, reader: Reader) -> list[str]:
    """`targets`; or else the devices that Home Assistant's own arguments describe exactly."""
    described = {key: given.pop(key) for key in DESCRIBING if key in given}
    if listed := given.pop(TARGETS, None):
        return [_id_of(str(each), DEVICE, reader) for each in (listed if isinstance(listed, list) else [listed])]
    if "name" not in described and not ("area" in described and len(described) > 1):
        return []
    wanted = {key: value if isinstance(value, list) else [value] for key, value in described.items()}
    names = wanted.pop("name", None)
    found = [
        device.id
        for device in reader.site.devices
        if all(getattr(device, key, None) in values for key, values in wanted.items())
        and (names is None or any(name in names for name in (device.id, device.name, *device.aliases)))
    ]
    return found if names is None or len(found) == len(names) else []


def _resolve_names(given: Slots, slots: tuple[str, ...], reader: Reader) -> None:
    """A thing's exact name stands for its id. `robot_name` beside `robot_id` is dropped unless it names another."""
    for slot in slots:
        if kind := reader.slots[slot].kind:
            name = given.pop(f"{slot.removesuffix('_id')}_name", None)
            ids = [_id_of(str(said), kind, reader) for said in (given.get(slot), name) if said is not None]
            if len(set(ids)) == 2 and ids[1] in reader.site.by_id:
                given[slot] = " or ".join(ids)  # which no site has, so settle turns it down
            elif ids:
                given[slot] = ids[0]


def _id_of(said: str, kind: str, reader: Reader) -> str:
    if said in reader.site.by_id:
        return said
    called = [thing.id for thing in reader.names.things.get(kind, ()) if said in (thing.name, *thing.aliases)]
    return called[0] if len(called) == 1 else said


def _typed(value: Any, kind: str) -> Any:
    if kind not in ("number", "step") or not isinstance(value, str | float):
        return value
    with suppress(ValueError):
        number = float(value)
        return str(value) if not math.isfinite(number) else int(number) if number.is_integer() else number
    return value
