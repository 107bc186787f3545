"""Cases in tables: CSV, TSV and xlsx."""

import csv
import io
import logging
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from nlu.cases.case import Case, make_case
from nlu.cases.jsonl import json_object
from nlu.errors import FileError, MissingExtraError
from nlu.files import Document, read_text

Row = tuple[str, list[str]]
"""Where it stands, and its cells."""

_DELIMITERS = ",\t;|，"
_TITLE_ROWS = 50
_NO_HEADER = "has no header row with a text column and an intent column. Head them `text` and `intent`."
_log = logging.getLogger(__name__)


def read_delimited(path: Path) -> Iterator[Case]:
    """The delimiter is the one under which the file has a header."""
    text = read_text(path)
    for delimiter in _DELIMITERS:
        if any(_is_header(next(csv.reader([line], delimiter=delimiter))) for line in _first_lines(text)):
            return _cases(_delimited_rows(text, delimiter, path))
    raise FileError(f"{path}:1: {_NO_HEADER}")


def read_workbook(path: Path) -> Iterator[Case]:
    """Every sheet that has a header."""
    sheets = {sheet.title: list(_sheet_rows(sheet, path)) for sheet in _open_workbook(path).worksheets}
    headed = [title for title, rows in sheets.items() if any(_is_header(cells) for _, cells in rows[:_TITLE_ROWS])]
    if not headed:
        raise FileError(f"{path}:1: {_NO_HEADER}")
    for title, rows in sheets.items():
        if title in headed:
            yield from _cases(rows)
        elif any(any(cells) for _, cells in rows):
            _log.warning("%s: the sheet %s is left out: it %s", path, title, _NO_HEADER)


def _first_lines(text: str) -> list[str]:
    return [line[: csv.field_size_limit()] for line in islice(io.StringIO(text, newline=None), _TITLE_ROWS)]


def _delimited_rows(text: str, delimiter: str, path: Path) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield f"{path}:{line}", [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileError(f'{path}:{line}: {error}. Quote the whole cell, and write each " inside it as "".') from None


def _open_workbook(path: Path) -> Any:
    try:
        import openpyxl
    except ImportError:
        raise MissingExtraError("Reading xlsx files", "train") from None
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no cases
            return openpyxl.load_workbook(path, data_only=True)
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise FileError(f"{path}: cannot be read as an xlsx workbook: {error}") from None


def _sheet_rows(sheet: Any, path: Path) -> Iterator[Row]:
    rows = [[_cell_text(value) for value in row] for row in sheet.iter_rows(values_only=True)]
    for merged in sheet.merged_cells.ranges:  # one intent, merged down beside its examples
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    for number, cells in enumerate(rows, 1):
        yield f"{path}[{sheet.title}]:{number}", cells


def _cell_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case datetime():
            return value.isoformat(timespec="minutes").removesuffix("T00:00")
        case time():
            return value.isoformat(timespec="minutes")
    return str(value).strip()


def _cases(rows: Iterable[Row]) -> Iterator[Case]:
    rows = iter(rows)
    where, header = next((row for row in rows if _is_header(row[1])), ("", []))
    fields = _column_fields(header, where)
    for where, cells in rows:
        if any(cells) and cells != header:  # joined exports repeat their header
            yield _case(cells, header, fields, where)


def _case(cells: list[str], header: list[str], fields: list[str | None], where: str) -> Case:
    written: dict[str, Any] = {"text": "", "intent": ""}
    slots: dict[str, list[str]] = {}
    for column, cell in enumerate(cells):
        if not cell:
            continue
        if column >= len(header) or not header[column]:
            raise FileError(f"{where}: {cell} is in a column with no heading. Head it, or quote the cell before it.")
        if field := fields[column]:
            written[field] = cell
        else:
            slots.setdefault(header[column].lower(), []).append(cell)
    if not written["intent"] and written.get("decision") in ("decline", "harmless"):
        del written["intent"]
    written["tags"] = re.findall(r"[^\s,;，；、]+", written.get("tags", ""))
    written["slots"] = json_object(written.get("slots", "{}"), where) | {
        name: values[0] if len(values) == 1 else values for name, values in slots.items()
    }
    return make_case(written, where, from_sheet=True)


def _is_header(cells: list[str]) -> bool:
    return {"text", "intent"} <= {_field(cell) for cell in cells}


def _column_fields(header: list[str], where: str) -> list[str | None]:
    """For each column the field of a case that it holds, or None for a slot."""
    fields = [_field(heading) for heading in header]
    for field in ("text", "intent", "slots", "decision", "tenant_id", "session", "area", "now", "tags"):
        columns = [column for column, other in enumerate(fields) if other == field]
        if len(columns) < 2:
            continue
        # Beside a column that is plainly the intent, one called "category" is a slot.
        plain = [column for column in columns if _spelling(header[column]) in _headings()["plain"]]
        if len(plain) != 1:
            names = " and ".join(header[column] for column in columns)
            raise FileError(f"{where}: {names} could each be the {field} column. Head only one of them `{field}`.")
        fields = [None if other == field and column != plain[0] else other for column, other in enumerate(fields)]
    return fields


def _field(heading: str) -> str | None:
    spelling = _spelling(heading)
    return next((field for field, words in _headings().items() if spelling in words and field != "plain"), None)


def _spelling(heading: str) -> str:
    """Less what makes no difference, a remark in brackets included."""
    return re.sub(r"\(.*\)|[\s_*:-]", "", unicodedata.normalize("NFKC", heading).casefold())


@cache
def _headings() -> dict[str, set[str]]:
    words = Document.read(Path(__file__).with_name("headers.yaml")).data
    return {field: set(map(_spelling, headings)) for field, headings in words.items()}
