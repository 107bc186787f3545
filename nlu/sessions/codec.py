"""Sessions and timers as JSON, for the stores that outlive a process."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from nlu.dialog.state import Session, Timer
from nlu.sessions.store import CorruptError, StoreError

_log = logging.getLogger(__name__)

FORMAT_VERSION = 1

T = TypeVar("T")


class _Codec(Generic[T]):
    def __init__(self, shape: type[T], name: str) -> None:
        self._adapter, self._name = TypeAdapter(shape), name

    def encode(self, value: T) -> bytes:
        return self._adapter.dump_json(value)

    def decode(self, data: bytes) -> T:
        try:
            return self._adapter.validate_json(data)
        except ValidationError:
            raise CorruptError(f"a stored {self._name} is corrupt, and was left as it is") from None


SESSION = _Codec(Session, "session")
TIMER = _Codec(Timer, "timer")


def readable_timers(stored: Iterable[bytes]) -> list[Timer]:
    """A corrupt one is reported and passed over, so that the others still ring."""
    timers = []
    for data in stored:
        try:
            timers.append(TIMER.decode(data))
        except CorruptError as error:
            _report_once(data, str(error))
    return timers


@lru_cache(maxsize=10_000)
def _report_once(data: bytes, complaint: str) -> None:
    """Due timers are read ten times a second."""
    _log.error("%s", complaint)


def check_version(where: object, version: int) -> None:
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{where}: session store format version {version} is newer than this release reads ({FORMAT_VERSION}). "
            "Upgrade tingdong."
        )
