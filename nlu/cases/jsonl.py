"""Cases in JSON Lines."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nlu.cases.case import Case, make_case
from nlu.errors import FileError
from nlu.files import read_text


def read_jsonl(path: Path) -> Iterator[Case]:
    # Not splitlines, which also breaks at characters that a JSON string may hold.
    for number, line in enumerate(io.StringIO(read_text(path), newline=None), 1):
        if line.strip():
            where = f"{path}:{number}"
            yield make_case(json_object(line.strip(), where), where)


def json_object(text: str, where: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise FileError(f"{where}: not valid JSON on one line: {getattr(error, 'msg', error)}") from None
    if not isinstance(value, dict):
        raise FileError(f"{where}: should be a JSON object, in braces")
    return value
