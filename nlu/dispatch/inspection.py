"""Comparing bindings with the tools that a server lists."""

from collections.abc import Iterator, Mapping
from typing import Any

from nlu.dispatch.binding import Binding, CallSpec
from nlu.dispatch.server import Server, Tool
from nlu.files import did_you_mean
from nlu.pack import IntentSpec

_ALWAYS_GIVEN = ("tenant_id", "area", "now", "target")


def mismatches(server: Server) -> Iterator[str]:
    """A tool that is not listed is no mismatch, since several servers may share a binding. That none is, is one."""
    if (tools := server.tools) is None:
        return
    for binding in server.bindings:
        ways = [(name, way) for name, ways in binding.calls.items() for way in ways]
        listed = [(name, way, tools[found]) for name, way in ways if (found := server.find(way.tool))]
        if not listed:
            yield f"it lists none of the tools of binding {binding.name}. It has: {', '.join(tools) or 'none'}."
        for name, way, tool in listed:
            for problem in _against_schema(way, tool):
                yield f"binding {binding.name}, {name}: {problem}"


def loose_ends(binding: Binding, intents: Mapping[str, IntentSpec]) -> Iterator[str]:
    """In a plain binding: calls that nothing would ever make, and slots that no frame would ever have."""
    helpers = {way.read_back for ways in binding.calls.values() for way in ways} | set(binding.things.values())
    for name, ways in binding.calls.items() if binding.adapter == "plain" else ():
        if name in intents:
            slots = {*intents[name].slots, *_ALWAYS_GIVEN}
            slots |= {f"{slot.removesuffix('_id')}_name" for slot in slots}
            for slot in sorted({slot for way in ways for slot in (*way.arguments.values(), *way.when)} - slots):
                yield f"binding {binding.name}, {name}: the intent has no slot {slot}.{did_you_mean(slot, slots)}"
        elif name not in helpers:
            yield f"binding {binding.name}: {name} is not an intent of any site.{did_you_mean(name, intents)}"


def _against_schema(way: CallSpec, tool: Tool) -> Iterator[str]:
    properties: dict[str, Any] = tool.input_schema.get("properties", {})
    sent = {name.partition(".")[0] for name in (*way.arguments, *way.constants)}
    for name in sorted(sent - properties.keys()) if properties else ():
        yield f"{tool.name} has no argument {name}.{did_you_mean(name, properties.keys() - sent)}"
    for name in tool.input_schema.get("required", ()):
        if name not in sent:
            yield f"{tool.name} requires {name}. Add it under arguments or constants."
    for name in sorted(sent & properties.keys()):
        allowed = properties[name].get("enum", ()) if isinstance(properties[name], dict) else ()
        values = [*way.values.get(name, {}).values(), *([way.constants[name]] if name in way.constants else [])]
        for value in values if allowed else ():
            if value not in allowed:
                yield f"{name} of {tool.name} cannot be {value}. It takes: {', '.join(map(str, allowed))}."
