"""A labelled case, and the checks that it passes whatever file it came from."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from nlu.errors import FileError
from nlu.limits import UTTERANCE_CHARACTERS
from nlu.result import Frame

Expected = Literal["act", "confirm", "ask", "decline", "harmless", "understood"]


@dataclass(frozen=True, slots=True)
class EntityLabel:
    """The value that an utterance should be found to hold."""

    kind: str
    any_of: list[Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    """An utterance and what it means. The short form is here as one frame, `understood`."""

    text: str
    decision: Expected = "understood"
    frames: list[Frame] = field(default_factory=list)
    entity: EntityLabel | None = None
    """Set in a case for one value, which has no frames."""
    tenant_id: str | None = None
    session: str | None = None
    area: str | None = None
    now: str | None = None
    tags: tuple[str, ...] = ()
    where: str = ""
    """The file and the line, for messages."""
    from_sheet: bool = False
    """A sheet's cells have no types: its slots are all text, and "26" may stand for the number."""


class _Written(BaseModel):
    """A case as it is written. Other keys, such as an id or a note, are the author's own."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str
    intent: str | None = None
    slots: dict[str, Any] = {}
    decision: Expected | None = None
    frames: list[Frame] | None = None
    entity: EntityLabel | None = None
    tenant_id: str | None = None
    session: str | None = None
    area: str | None = None
    now: str | None = None
    tags: tuple[str, ...] = ()


def make_case(fields: dict[str, Any], where: str, *, from_sheet: bool = False) -> Case:
    """A case from the keys of its long or short form."""
    try:
        written = _Written.model_validate({key: value for key, value in fields.items() if value is not None})
        _check_request(written)
        frames = _frames(written)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "is missing" if problem["type"] == "missing" else f"is wrong: {problem['msg']}"
        raise FileError(f"{where}: {'.'.join(map(str, problem['loc']))} {cause}") from None
    except ValueError as error:
        raise FileError(f"{where}: {error}") from None
    return Case(
        text=written.text,
        decision=written.decision or "understood",
        frames=frames,
        entity=written.entity,
        tenant_id=written.tenant_id,
        session=written.session,
        area=written.area,
        now=written.now,
        tags=written.tags,
        where=where,
        from_sheet=from_sheet,
    )


def _check_request(written: _Written) -> None:
    if not written.text.strip():
        raise ValueError("the text is empty")
    if len(written.text) > UTTERANCE_CHARACTERS:
        raise ValueError(f"the text is longer than the limit of {UTTERANCE_CHARACTERS:,} characters")
    if written.now is not None:
        try:
            datetime.fromisoformat(written.now)
        except ValueError:
            raise ValueError(f"now is {written.now}. Write it like 2026-03-11T10:00:00+08:00.") from None


def _frames(written: _Written) -> list[Frame]:
    if written.intent is None:
        if written.frames is None and written.entity is None and written.decision not in ("decline", "harmless"):
            raise ValueError("has no label. Give it an intent, or a decision and frames.")
        frames = written.frames or []
    elif written.frames is None:
        frames = [Frame(written.intent.strip(), written.slots)]
    else:
        raise ValueError("has both intent and frames. Keep one.")
    if not all(frame.intent for frame in frames):
        raise ValueError("the intent is empty")
    return frames
