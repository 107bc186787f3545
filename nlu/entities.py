"""The names, numbers and times of an utterance, where they stand in the text as given."""

from datetime import datetime
from typing import Any

from nlu.lexicon.names import Name
from nlu.result import Entity
from nlu.slots.moments import moment, seconds_in, time_of_day
from nlu.slots.values import IMPOSSIBLE
from nlu.text.normalise import Text
from nlu.tokens import BUILDING, DEVICE, DEVICE_ROLES, FLOOR, Token

_MOMENT = ("date", "period", "time")


def find_entities(words: list[Token], text: Text, now: datetime) -> list[Entity]:
    entities = []
    parts: list[Token] = []
    for token in words:
        if token.role in _MOMENT and token.value != IMPOSSIBLE:
            if parts and (parts[-1].end != token.start or _MOMENT.index(parts[-1].role) >= _MOMENT.index(token.role)):
                entities += _moments(parts, text, now)
                parts = []
            parts.append(token)
        elif (found := _kind_and_value(token)) is not None:
            entities.append(Entity(*text.span(token.start, token.end), *found))
            if token.role in ("delay", "ago") and abs(seconds_in(token.value)) < 10**9:
                when = moment({token.role: token.value}, now)
                entities.append(Entity(*text.span(token.start, token.end), "datetime", f"{when:%Y-%m-%dT%H:%M}"))
    if parts:
        entities += _moments(parts, text, now)
        entities.sort(key=lambda entity: entity.start)
    return entities


def _kind_and_value(token: Token) -> tuple[str, Any] | None:
    value = token.value
    if isinstance(value, Name):
        if value.word is not None or not value.best:
            return None if value.number is None else ("number", value.number)
        one = min(value.best) if len(value.best) == 1 else token.text
        return DEVICE if token.role in DEVICE_ROLES else token.role, one
    if token.entity is None or value == IMPOSSIBLE:
        return (token.role, value) if token.role in (FLOOR, BUILDING) else None
    return token.entity, seconds_in(value) if token.entity == "duration" else value


def _moments(parts: list[Token], text: Text, now: datetime) -> list[Entity]:
    roles = {token.role: token.value for token in parts} | (parts[0].more or {})
    span = text.span(parts[0].start, parts[-1].end)
    if "time" not in roles:
        return [Entity(*span, "date", roles["date"]["next"])] if "date" in roles else []
    if "date" not in roles:
        return [Entity(*span, "time", time_of_day(roles))]
    return [Entity(*span, "datetime", f"{moment(roles, now):%Y-%m-%dT%H:%M}")]
