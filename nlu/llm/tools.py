"""The tools that the LLM is offered: one for each intent, and those of the servers' own that the host allows."""

import re
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any

from nlu.dispatch.server import Tool
from nlu.pack import TRAINED, IntentSpec
from nlu.reader import Reader
from nlu.settle.devices import TARGETS

COMMAND = "conversation_command"
"""The slot of a timer that holds a command for later."""

_ALLOWED_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_SCHEMAS: dict[str, dict[str, Any]] = {
    "thing": {"type": "string", "description": "An id"},
    "choice": {"type": "string"},
    "number": {"type": "number"},
    "flag": {"type": "boolean"},
    "text": {"type": "string"},
    "date": {"type": "string", "description": "YYYY-MM-DD"},
    "time": {"type": "string", "description": "HH:MM"},
    "date_range": {"type": "string", "description": "YYYY-MM-DD/YYYY-MM-DD"},
    "weekdays": {"type": "array", "items": {"type": "integer"}, "description": "Monday is 1"},
}


class Offer:
    """One turn's tools. An intent that the site has no device for is left out."""

    def __init__(self, reader: Reader, unbound: Iterable[Tool], command_hint: str) -> None:
        self.unbound = {tool.name: tool for tool in unbound if tool.name not in reader.intents}
        possible = [
            Tool(name, spec.about, _schema(name, reader, command_hint))
            for name, spec in reader.intents.items()
            if not spec.targets or not reader.names.of_domain.keys().isdisjoint(spec.targets)
        ]
        tools = [*possible, *self.unbound.values()]
        self._names = {_sendable(tool.name): tool.name for tool in tools}
        self.tools = [replace(tool, name=_sendable(tool.name), description=_about(tool)) for tool in tools]

    def meant_by(self, name: str) -> str | None:
        """The intent or the server's tool behind a name that the LLM used."""
        return self._names.get(name)


def trained_slots(intent: str, reader: Reader) -> list[str]:
    """The slots that an intent with no rules had in its training examples."""
    slots: list[str] = []
    for model in reader.language.trained:
        slots += [slot for label in model.labels if label.intent == intent for slot in label.slots]
        slots += model.tagger.slots_by_intent.get(intent, []) if model.tagger else []
    return [*dict.fromkeys(slots)]


def _sendable(name: str) -> str:
    """The APIs take only short ASCII names, and a pack's intent may have any."""
    return name if _ALLOWED_NAME.fullmatch(name) else f"tool_{sha256(name.encode()).hexdigest()[:12]}"


def _about(tool: Tool) -> str:
    if tool.description and _ALLOWED_NAME.fullmatch(tool.name):
        return tool.description
    return f"{tool.name} {tool.description}".strip()


def _schema(name: str, reader: Reader, command_hint: str) -> dict[str, Any]:
    intent = reader.intents[name]
    if intent is TRAINED:
        return {"type": "object", "properties": dict.fromkeys(trained_slots(name, reader), _SCHEMAS["text"])}
    properties = {slot: _slot_schema(slot, intent, reader) for slot in intent.slots}
    required = [slot for slot in intent.required if slot in properties]
    if intent.targets:
        domains = ", ".join(domain for domain in intent.targets if domain in reader.names.of_domain)
        properties[TARGETS] = {"type": "array", "items": {"type": "string"}, "description": f"Ids of: {domains}"}
        required.append(TARGETS)
    if name == reader.language.rulebook.later:
        properties[COMMAND] = {"type": "string", "description": command_hint}
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


def _slot_schema(slot: str, intent: IntentSpec, reader: Reader) -> dict[str, Any]:
    spec = reader.slots[slot]
    limits = intent.ranges.get(slot, spec.range)
    bounds = {"minimum": _plain(limits[0]), "maximum": _plain(limits[1])} if limits else {}
    if spec.type == "step":
        return {"anyOf": [{"type": "string", "enum": ["up", "down"]}, {"type": "number", **bounds}]}
    choices = intent.choices.get(slot, spec.values)
    return _SCHEMAS[spec.type] | bounds | ({"enum": list(choices)} if choices else {})


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
