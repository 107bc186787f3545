"""Labelled files, in the forms that people keep them: JSON Lines, CSV, TSV, xlsx and Rasa's NLU YAML."""

from pathlib import Path

from nlu.cases.case import Case, EntityLabel
from nlu.cases.jsonl import read_jsonl
from nlu.cases.rasa import read_rasa
from nlu.cases.sheets import read_delimited, read_workbook
from nlu.errors import FileError

__all__ = ["Case", "EntityLabel", "read_cases"]

_READERS = {
    ".jsonl": read_jsonl,
    ".ndjson": read_jsonl,
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".txt": read_delimited,
    ".xlsx": read_workbook,
    ".yaml": read_rasa,
    ".yml": read_rasa,
}


def read_cases(path: Path) -> list[Case]:
    """Every case in a file, in order. One that cannot be read is a `FileError` that gives its line."""
    if path.is_dir():
        raise FileError(f"{path}: is a folder. Name the labelled files in it.")
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise FileError(f"{path}: is not a kind of file that holds cases. Save it as one of {', '.join(_READERS)}.")
    cases = list(reader(path))
    if not cases:
        raise FileError(f"{path}: holds no cases")
    return cases
