"""Users' files: text, YAML and JSON, with errors that name the file and the line."""

import difflib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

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
_TOO_DEEP = f"is nested deeper than the limit of {FILE_LEVELS} levels. Flatten it."
_SLIPS = {
    r"^\s*```": "Remove the ``` lines around it.",
    r"^ *\t": "Indent with spaces, not tabs.",
    "[\u00a0\u3000]": "It has a wide or non-breaking space. Use plain spaces.",
    "：": "Write a colon as : with a space after it, not as ：.",
    "[，、]": "Write a comma between values as , and not as ， or 、.",
    "[【】｛｝]": "Write brackets as [ ] and { }.",
    r"^[\s-]*\w+:[^\s/]": "Put a space after the colon.",
}
"""What people type by mistake, as it looks in a line that could not be read."""


class _Loader(yaml.CSafeLoader):
    """Safe YAML without its traps: on, no, 8:00, 007 and 1.10 stay as typed, and a repeated key is an error."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._flattened: set[yaml.Node] = set()

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        """Checks the keys as they were typed, before `<<` brings in more."""
        if node in self._flattened:
            return
        self._flattened.add(node)
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _mistake(key, "a key cannot be a list or a mapping. Quote text that begins with { or [.")
            if key.value in seen:
                raise _mistake(key, f"{key.value} is given twice. Remove one.")
            if node.flow_style and _lacks_colon(key, value):
                raise _mistake(key, f"{key.value} has no value. Write `key: value`, and quote text with a comma in it.")
            seen.add(key.value)
        super().flatten_mapping(node)
        node.value = [*{key.value: (key, value) for key, value in node.value}.values()]  # or merges could multiply


def _lacks_colon(key: yaml.Node, value: yaml.Node) -> bool:
    """To YAML, each of `{name：小白}`, `{name:小白}` and `{小白}` is a key with no value."""
    touching = (key.end_mark.line, key.end_mark.column) == (value.start_mark.line, value.start_mark.column)
    return value.value == "" and value.tag.endswith(":null") and (touching or bool(re.search("[:：]", key.value)))


def _mistake(at: yaml.Node | yaml.Event, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, at.start_mark))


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
            data = _load_json(text) if path.suffix.lower() == ".json" else _load_yaml(text)
        except json.JSONDecodeError as error:
            fix = _slip(text, error.lineno) or " JSON takes no comments, and no comma before } or ]."
            raise FileError(f"{path}:{error.lineno}: not valid JSON: {error.msg}.{fix}") from None
        except yaml.MarkedYAMLError as error:
            raise FileError(f"{path}:{_explain(error, text)}") from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise FileError(f"{path}:{line}: holds a control character. Remove it.") from None
        except RecursionError:
            raise FileError(f"{path}: {_TOO_DEEP}") from None
        except ValueError as error:
            raise FileError(f"{path}: {error}") from None
        return cls.of(data, str(path), text)

    @classmethod
    def of(cls, data: Any, source: str, text: str = "") -> "Document":
        """Data from anywhere, if it is within the limits."""
        if (excess := _excess(data)) is not None:
            raise FileError(f"{source}: {excess}")
        return cls(data, source, text)

    def error(self, location: Location, message: str) -> FileError:
        """An error about the value that a path of keys and indexes leads to."""
        line = self._line(location)
        return FileError(f"{self.source}:{line}: {message}" if line else f"{self.source}: {message}")

    def check_version(self, what: str, newest: int) -> None:
        """Refuse a format from a later release. A file with no `version` is version 1."""
        version = self.data.get("version", 1) if isinstance(self.data, dict) else 1
        if re.fullmatch(r"\d+(\.\d+)?", str(version)) and float(version) > newest:
            message = f"{what} format version {version} is newer than this release reads ({newest}). Upgrade tingdong."
            raise self.error(["version"], message)

    def validate(self, shape: type[T]) -> T:
        """The data as a dataclass or pydantic model. A key left empty counts as left out."""
        data = _without_empty(self.data or {})
        if isinstance(data, dict) and data.get("version") == "1":
            data["version"] = 1
        try:
            result: T = _adapter(shape).validate_python(data)
        except ValidationError as error:
            problem = min(error.errors(), key=lambda problem: problem["type"] == "missing")  # a typo causes both
            location, kind = problem["loc"], problem["type"]
            slip = "" if kind == "value_error" else _slip(self.text, self._line(location) or 0)
            raise self.error(location, _describe(shape, location, kind, problem["msg"]) + slip) from None
        return result

    def _line(self, location: Location) -> int | None:
        try:
            node = yaml.compose(self.text, _Loader)
        except yaml.YAMLError:  # JSON is not always YAML
            return None
        if node is None:
            return None
        line: int = node.start_mark.line + 1
        for key in location:
            if isinstance(node, yaml.MappingNode):
                start, node = next((pair for pair in node.value if pair[0].value == str(key)), (node, node))
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                start = node = node.value[key]
            else:
                break
            line = start.start_mark.line + 1
        return line


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _describe(shape: type[Any], location: Location, kind: str, message: str) -> str:
    where = ".".join(map(str, location)) or "the top level"
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"unknown key {where}.{did_you_mean(str(location[-1]), _keys_at(shape, location[:-1])) or ' Remove it.'}"
    if kind == "missing":
        return f"{where} is missing. Add it."
    if kind in ("dataclass_type", "model_type", "dict_type"):
        return f"{where} should be keys with values, such as `name: …`."
    if kind in ("tuple_type", "list_type"):
        return f"{where} should be a list, such as [a, b]."
    if kind == "string_type":
        return f"{where} should be text. Put it in quotes."
    return f"{where}: {message.removeprefix('Value error, ').removesuffix('.')}."


def _keys_at(shape: type[Any], location: Location) -> Iterable[str]:
    """The keys that may stand there."""
    whole = _adapter(shape).json_schema()

    def resolved(schema: Any) -> Any:
        schema = schema.get("anyOf", [schema])[0]  # X | None
        return whole["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    schema = resolved(whole)
    for key in location:
        inner = schema.get("properties", {}).get(key) or schema.get("items") or schema.get("additionalProperties")
        schema = resolved(inner) if isinstance(inner, dict) else {}
    return list(schema.get("properties", ()))


def _slip(text: str, line: int) -> str:
    """A sentence on what seems mistyped in a line, or nothing."""
    typed = "".join(text.split("\n")[line - 1 : line])
    return next((f" {fix}" for pattern, fix in _SLIPS.items() if re.search(pattern, typed)), "")


def _explain(error: yaml.MarkedYAMLError, text: str) -> str:
    """The line and the cause. The parser often notices a slip only on the next line."""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and may meet its own limit before ours
        return f"{line}: {_TOO_DEEP}"
    began = error.context_mark.line + 1 if error.context_mark else line
    suspects = (
        (began, line) if isinstance(error, yaml.scanner.ScannerError) and error.context_mark else (line, line - 1)
    )
    line = next((each for each in suspects if _slip(text, each)), line)
    context = error.context if error.context and not error.context.startswith("while") else None
    cause = " ".join(filter(None, [context, error.problem])).removesuffix(".")
    return f"{line}: not valid YAML: {cause}.{_slip(text, line)}"


def _load_yaml(text: str) -> Any:
    depth = 0
    for event in yaml.parse(text, _Loader):  # first, since the C parser overflows its stack on very deep nesting
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > FILE_LEVELS:
            raise _mistake(event, f"it {_TOO_DEEP}")
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise _mistake(event, "tags are not read. Quote text that begins with !.")
    return yaml.load(text, _Loader)


def _load_json(text: str) -> Any:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise ValueError(f'"{key}" is given twice in one object. Remove one.')
        return found

    def constant(name: str) -> None:
        raise ValueError(f"{name} is not a number that JSON has. Write null.")

    return json.loads(text, object_pairs_hook=mapping, parse_constant=constant)


def _excess(data: Any) -> str | None:
    """The limit that the data is past, if any."""
    level, nodes = [data], 0
    for _ in range(FILE_LEVELS + 1):
        collections = [
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        ]
        if not collections:
            return None
        nodes += sum(map(len, collections))
        if nodes > _MAX_NODES:
            return f"unfolds into more than the limit of {_MAX_NODES:,} values. Use fewer anchors."
        level = [item for collection in collections for item in collection]
    return _TOO_DEEP


def _without_empty(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_empty(value) for key, value in data.items() if value is not None}
    return [_without_empty(item) for item in data] if isinstance(data, list) else data
