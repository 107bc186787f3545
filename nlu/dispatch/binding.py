"""Bindings: the tables in a pack's `data/bindings/` that say which tool serves what. See docs/bindings.md."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from nlu.dispatch.outcome import CallError, Cause, State
from nlu.files import STRICT, Document, did_you_mean
from nlu.pack import documents

AdapterName = Literal["plain", "fleet", "home-assistant"]


def _text_keys(table: Any) -> Any:
    return {str(key): value for key, value in table.items()} if isinstance(table, dict) else table


_Table = Annotated[dict[str, Any], BeforeValidator(_text_keys)]


@dataclass(frozen=True, kw_only=True)
class Failure:
    """How a server says no inside a normal reply. Keys and values are dotted paths into that reply."""

    when: dict[str, Any] = field(default_factory=dict)
    code: str = ""
    message: str = ""
    causes: dict[str, Cause] = field(default_factory=dict)
    """Ours for each of the server's codes. Any other is `rejected`."""

    def check(self, reply: Any) -> None:
        if self.when and not isinstance(reply, dict):
            raise CallError("bad_reply", f"expected a JSON object, got {reply!r:.100}", in_doubt=True)
        if self.when and fits(self.when, {path: pick(reply, path) for path in self.when}):
            code, message = (str(pick(reply, path) or "") if path else "" for path in (self.code, self.message))
            raise CallError(self.causes.get(code, "rejected"), message)


@dataclass(frozen=True, kw_only=True)
class CallSpec:
    """One way to serve an intent, or one of the calls that an adapter makes."""

    tool: str
    when: dict[str, Any] = field(default_factory=dict)
    """Slots and the value, or list of values, that they must have."""
    reads: bool = False
    """It changes nothing, so it may be tried again."""
    arguments: dict[str, str] = field(default_factory=dict)
    """Each of the tool's arguments, dotted when nested, and the slot that fills it. One with no value is left out."""
    needs: tuple[str, ...] = ()
    """Slots without which the tool cannot be called."""
    constants: dict[str, Any] = field(default_factory=dict)
    """Arguments that are always sent, unless a slot fills them."""
    values: dict[str, _Table] = field(default_factory=dict)
    """For an argument or a field: what each value becomes."""
    result: str = ""
    """The dotted path to the result in the reply."""
    fields: dict[str, str] = field(default_factory=dict)
    """Each key of a row, and its dotted path in the result. Left out, rows stay as they come."""
    read_back: str | None = None
    """The call that reads the state before and after."""
    expect: dict[str, Any] = field(default_factory=dict)
    """What that state holds once the change is done. `$slot` stands for the slot's value."""

    def fill(self, slots: Mapping[str, Any]) -> dict[str, Any]:
        """The tool's arguments."""
        arguments = deepcopy(self.constants)
        for name, slot in self.arguments.items():
            if slots.get(slot) is not None:
                *parents, key = name.split(".")
                holder = reduce(lambda holder, parent: holder.setdefault(parent, {}), parents, arguments)
                holder[key] = self._translate(name, slots[slot])
        return arguments

    def takes(self, slot: str) -> bool:
        return slot in self.arguments.values()

    def rows(self, reply: Any) -> list[State]:
        """The result as rows: one for an object or a plain value, and one for each item of a list."""
        result = pick(reply, self.result)
        if result is None and self.result:
            raise CallError("bad_reply", f"the reply of {self.tool} has no {self.result}", in_doubt=not self.reads)
        items = result if isinstance(result, list) else [] if result is None else [result]
        return [self._row(item) for item in items]

    def _row(self, item: Any) -> State:
        if not self.fields:
            return item if isinstance(item, dict) else {"result": item}
        found = {key: pick(item, path) for key, path in self.fields.items()}
        return {key: self._translate(key, value) for key, value in found.items() if value is not None}

    def _translate(self, name: str, value: Any) -> Any:
        if name not in self.values:
            return value
        return self.values[name].get(str(value), value)


_Ways = Annotated[tuple[CallSpec, ...], BeforeValidator(lambda value: [value] if isinstance(value, dict) else value)]


@dataclass(frozen=True, kw_only=True)
class Binding:
    """How to talk to one kind of server."""

    __pydantic_config__ = STRICT

    version: Literal[1] = 1
    name: str = ""
    """That of its file."""
    adapter: AdapterName = "plain"
    brand: str | None = None
    """For a fleet: it serves only this brand's robots."""
    checks_tenant: bool = True
    """False when the server acts on any tenant's id, so that ids must first be found in the tenant's own lists."""
    failure: Failure = Failure()
    things: dict[str, str] = field(default_factory=dict)
    """For a kind under the site's `things`: the call whose rows, each with `id` and `name`, list them."""
    calls: dict[str, _Ways] = field(default_factory=dict)
    """By intent, or by the name that the adapter asks for. The first way that fits and is listed is taken."""


def load_bindings(packs: Iterable[Path]) -> dict[str, Binding]:
    """Every pack's bindings by name. A later pack's replaces an earlier one's."""
    found = (_read(document) for pack in packs for document in documents(pack, "data/bindings"))
    return {binding.name: binding for binding in found}


def _read(document: Document) -> Binding:
    binding = replace(document.validate(Binding), name=Path(document.source).stem)
    for name, ways in binding.calls.items():
        for way in ways:
            if way.read_back is not None and way.read_back not in binding.calls:
                fix = did_you_mean(way.read_back, binding.calls) or " Add it under calls."
                raise document.error(["calls", name, "read_back"], f"{way.read_back} is not one of the calls.{fix}")
            if way.expect and way.read_back is None:
                raise document.error(["calls", name, "expect"], "expect needs a read_back: the call that reads it.")
    for kind, name in binding.things.items():
        if name not in binding.calls:
            raise document.error(["things", kind], f"{name} is not one of the calls. Add it under calls.")
    return binding


def pick(data: Any, path: str) -> Any:
    """What a dotted path such as `data.errors.0.message` leads to, or None. `a|b` is a, or else b."""
    if "|" in path:
        return next((found for one in path.split("|") if (found := pick(data, one)) is not None), None)
    for key in filter(None, path.split(".")):
        if isinstance(data, list) and key.isdecimal() and int(key) < len(data):
            data = data[int(key)]
        elif isinstance(data, dict):
            data = data.get(key)
        else:
            return None
    return data


def fits(wanted: Mapping[str, Any], found: Mapping[str, Any]) -> bool:
    """Whether each key has the value, or one of the list of values, that is wanted."""
    return all(
        found.get(key) == value or (isinstance(value, list) and found.get(key) in value)
        for key, value in wanted.items()
    )
