"""Cases in Rasa's NLU YAML."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from nlu.cases.case import Case, make_case
from nlu.cases.jsonl import json_object
from nlu.errors import FileError
from nlu.files import Document

# [北京](city), [京城](city:北京), [北京]{"entity": "city"} and [北京][{"entity": "city"}, {"entity": "stop"}]
_ANNOTATION = re.compile(
    r"\[(?P<said>[^\[\]]+)\](?:\((?P<name>[^:()]+)(?::[^()]*)?\)|(?P<json>\{[^{}]*\}|\[\s*\{[^\[\]]*\]))"
)
_NOT_EXAMPLES = ("synonym", "regex", "lookup")
_log = logging.getLogger(__name__)


def read_rasa(path: Path) -> Iterator[Case]:
    document = Document.read(path)
    if not isinstance(document.data, dict) or not isinstance(document.data.get("nlu"), list):
        raise document.error(["nlu"], "should hold `nlu:` with a list of intents and their examples, as Rasa writes it")
    # The nodes know their lines. Asking the document for each would parse the file again each time.
    blocks = _entries(yaml.compose(document.text, yaml.CSafeLoader))["nlu"].value
    for block, node in zip(document.data["nlu"], blocks, strict=True):
        where = f"{path}:{node.start_mark.line + 1}"
        if isinstance(block, dict) and (kind := next((key for key in _NOT_EXAMPLES if key in block), None)):
            _log.warning("%s: the %s %s is left out: only intents' examples are read", where, kind, block[kind])
        elif isinstance(block, dict) and block.get("intent") is not None and block.get("examples"):
            for line, example in _examples(_entries(node).get("examples", node), path):
                yield _case(example, str(block["intent"]), f"{path}:{line}")
        else:
            raise FileError(f"{where}: should have `intent:` and `examples:`")


def _entries(node: yaml.Node | None) -> dict[str, yaml.Node]:
    return {key.value: value for key, value in node.value} if isinstance(node, yaml.MappingNode) else {}


def _examples(node: yaml.Node, path: Path) -> Iterator[tuple[int, str]]:
    """Each example with its line, from a block of `- example` lines or from a list."""
    if isinstance(node, yaml.ScalarNode):
        for number, line in enumerate(node.value.split("\n"), node.start_mark.line + 1 + (node.style == "|")):
            if line.lstrip().startswith("-") and node.style == "|":
                yield number, line.lstrip().removeprefix("-").strip()
            elif line.strip() and not line.lstrip().startswith("#"):
                raise FileError(f"{path}:{number}: write `examples: |`, then each example on a line that starts with -")
        return
    for item in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        text = _entries(item).get("text", item)
        if not isinstance(text, yaml.ScalarNode):
            raise FileError(f"{path}:{item.start_mark.line + 1}: an example should be text, or have `text:`")
        yield text.start_mark.line + 1, text.value.strip()


def _case(example: str, intent: str, where: str) -> Case:
    said: dict[str, list[str]] = {}
    for match in _ANNOTATION.finditer(example):
        for name in [match["name"].strip()] if match["name"] else _slot_names(match["json"], where):
            said.setdefault(name, []).append(match["said"])
    slots = {name: values[0] if len(values) == 1 else values for name, values in said.items()}
    return make_case({"text": _ANNOTATION.sub(r"\g<said>", example), "intent": intent, "slots": slots}, where)


def _slot_names(annotation: str, where: str) -> list[str]:
    """An entity with a role is a slot of its own: city_destination."""
    entities: list[dict[str, Any]] = [json_object(one, where) for one in re.findall(r"\{[^{}]*\}", annotation)]
    if not all(entity.get("entity") for entity in entities):
        raise FileError(f'{where}: {annotation} has no "entity"')
    return ["_".join(str(entity[key]) for key in ("entity", "role") if entity.get(key)) for entity in entities]
