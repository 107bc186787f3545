"""Users' files: text, YAML and JSON, with errors that name the file and the line."""

import difflib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import charset_normalizer
import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from nlu.errors import FileError
from nlu.limits import FILE_LEVELS

T = TypeVar("T")
Location = Sequence[str | int]

STRICT = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
"""The pydantic settings for whatever is read from a file: no unknown keys, and 101 is a fine name."""

_MAX_NODES = 5_000_000  # aliases can make a small file unfold without end


class _Loader(yaml.CSafeLoader):
    """Safe YAML without its traps: on, no, 8:00, 007 and 1.10 stay as typed, and a repeated key is an error."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern, _first in [
    ("bool", "true|True|TRUE|false|False|FALSE", "tTfF"),
    ("null", "~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("int", "0|-?[1-9][0-9]{0,17}", "-0123456789"),
    ("float", r"-?(0|[1-9][0-9]*)\.(0|[0-9]*[1-9])", "-0123456789"),
    ("merge", "<<", "<"),
]:
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^(?:{_pattern})$"), list(_first))


def read_text(path: Path) -> str:
    """The file as text, whether it was saved as UTF-8, UTF-16 or GBK."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}") from None
    text = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "gb18030"]).best()
    if text is None:
        raise FileError(f"{path}: is not text in UTF-8, UTF-16 or GBK. Save it as UTF-8.")
    return str(text)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to end an error with, or nothing."""
    nearest = difflib.get_close_matches(word, list(known), n=1, cutoff=0.5)
    return f" Did you mean {nearest[0]}?" if nearest else ""


@dataclass(frozen=True)
class Document:
    """Parsed YAML or JSON that can still say on which line something stood."""

    data: Any
    source: str
    text: str = ""

    @classmethod
    def read(cls, path: Path) -> "Document":
        text = read_text(path)
        try:
            data = json.loads(text) if path.suffix.lower() == ".json" else _load_yaml(text)
            _check_size(data)
        except json.JSONDecodeError as error:
            raise FileError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise FileError(f"{path}:{line}: not valid YAML: {error.problem}") from None
        except RecursionError:
            raise FileError(f"{path}: is nested deeper than the limit of {FILE_LEVELS} levels") from None
        except (yaml.YAMLError, ValueError) as error:
            raise FileError(f"{path}: {str(error).splitlines()[0]}") from None
        return cls(data, str(path), text)

    def error(self, location: Location, message: str) -> FileError:
        """An error about the value that a path of keys and indexes leads to."""
        line = self._line(location)
        return FileError(f"{self.source}:{line}: {message}" if line else f"{self.source}: {message}")

    def check_version(self, what: str, newest: int) -> None:
        """Refuse a format from a later release. A file with no `version` is version 1."""
        version = self.data.get("version", 1) if isinstance(self.data, dict) else 1
        if str(version).isdecimal() and int(version) > newest:
            message = f"{what} format version {version} is newer than this release reads ({newest}). Upgrade tingdong."
            raise self.error(["version"], message)

    def validate(self, shape: type[T]) -> T:
        """The data as a dataclass or pydantic model. A key left empty counts as left out."""
        try:
            result: T = _adapter(shape).validate_python(_without_empty(self.data or {}))
        except ValidationError as error:
            problem = min(error.errors(), key=lambda problem: problem["type"] == "missing")  # a typo causes both
            location = problem["loc"]
            raise self.error(location, self._describe(shape, location, problem["type"], problem["msg"])) from None
        return result

    @staticmethod
    def _describe(shape: type[Any], location: Location, kind: str, message: str) -> str:
        where = ".".join(map(str, location)) or "the top level"
        if kind in ("extra_forbidden", "unexpected_keyword_argument"):
            schema = _adapter(shape).json_schema()
            keys = {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}
            return f"unknown key {where}.{did_you_mean(str(location[-1]), keys - {location[-1]}) or ' Remove it.'}"
        if kind == "missing":
            return f"{where} is missing. Add it."
        if kind in ("dataclass_type", "model_type", "dict_type"):
            return f"{where} should be keys with values, such as `name: …`"
        if kind in ("tuple_type", "list_type"):
            return f"{where} should be a list, such as [a, b]"
        return f"{where}: {message.removeprefix('Value error, ')}"

    def _line(self, location: Location) -> int | None:
        try:
            node = yaml.compose(self.text, _Loader)
        except yaml.YAMLError:  # JSON is not always YAML
            return None
        line = node.start_mark.line + 1 if node else None
        for key in location:
            if isinstance(node, yaml.MappingNode):
                start, node = next((pair for pair in node.value if pair[0].value == str(key)), (node, node))
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                start = node = node.value[key]
            else:
                break
            line = start.start_mark.line + 1
        return line


@cache
def _adapter(shape: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _load_yaml(text: str) -> Any:
    depth = 0
    for event in yaml.parse(text, _Loader):  # first, since the C parser overflows its stack on very deep nesting
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > FILE_LEVELS:
            raise RecursionError
    return yaml.load(text, _Loader)


def _check_size(data: Any) -> None:
    level, nodes = [data], 0
    for _ in range(FILE_LEVELS + 1):
        collections = [
            item.values() if isinstance(item, dict) else item for item in level if type(item) in (dict, list)
        ]
        if not collections:
            return
        nodes += sum(map(len, collections))
        if nodes > _MAX_NODES:
            raise ValueError(f"unfolds into more than {_MAX_NODES:,} values")
        level = [item for collection in collections for item in collection]
    raise RecursionError


def _without_empty(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_empty(value) for key, value in data.items() if value is not None}
    return [_without_empty(item) for item in data] if isinstance(data, list) else data
