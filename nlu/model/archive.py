"""The model's file: a zip of JSON and little-endian arrays. Nothing in it is code, and the zip's checksums guard it."""

import io
import json
import sys
import zipfile
import zlib
from array import array
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nlu.errors import FileError
from nlu.model.table import Table

FORMAT_VERSION = 1

Members = Mapping[str, bytes]

_HEADER = "model.json"
_LARGEST_UNPACKED = 512 * 2**20
_TABLE_ARRAYS = {"starts": "I", "columns": "H", "weights": "h"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, TypeError, LookupError, AttributeError)


def pack_archive(header: Mapping[str, Any], members: Members) -> bytes:
    """The same bytes for the same content: no member has a time or an owner."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in {_HEADER: _json({"version": FORMAT_VERSION, **header}), **members}.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@contextmanager
def open_archive(path: Path) -> Iterator[tuple[dict[str, Any], Members]]:
    """The header and the members. Whatever does not fit, here or in the block, is reported as damage."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
                raise FileError(f"{path}: unpacks to more than the limit of {_LARGEST_UNPACKED // 2**20} MiB")
            members = {name: archive.read(name) for name in archive.namelist()}
        header = json.loads(members[_HEADER])
        if header["version"] > FORMAT_VERSION:
            raise FileError(
                f"{path}: model format version {header['version']} is newer than this release reads "
                f"({FORMAT_VERSION}). Upgrade tingdong, or run nlu train again."
            )
        yield header, members
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}") from None
    except _DAMAGE as error:
        raise FileError(f"{path}: is damaged, or is not a model ({error}). Run nlu train again.") from None


def table_members(name: str, table: Table) -> Members:
    arrays = {f"{name}/{part}": array_bytes(getattr(table, part)) for part in _TABLE_ARRAYS}
    return {f"{name}/features.json": _json({"width": table.width, "features": list(table.features)}), **arrays}


def read_table(name: str, members: Members) -> Table:
    arrays = {part: read_array(kind, members[f"{name}/{part}"]) for part, kind in _TABLE_ARRAYS.items()}
    names = json.loads(members[f"{name}/features.json"])
    return Table(names["width"], names["features"], **arrays)


def array_bytes(values: "array[int]") -> bytes:
    return read_array(values.typecode, values.tobytes()).tobytes()


def read_array(kind: str, data: bytes) -> "array[int]":
    values: array[int] = array(kind, data)
    if sys.byteorder == "big":
        values.byteswap()
    return values


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")
