"""Text as a model sees it: each name and time is one character for its kind, so that no site is learned by heart."""

from nlu.lexicon.names import Name, Names
from nlu.reading import Mention
from nlu.tokens import Token

_PRIVATE_USE, _MASKS = 0xE800, 2039
_MOST_LOOKED_AT = 50


def view_of(tokens: list[Token], names: Names) -> str:
    return "".join([_masked(token, names) for token in tokens])


def mask_of(mention: Mention, names: Names) -> str:
    return _mask(_domain(mention.best, names) or mention.role)


def _masked(token: Token, names: Names) -> str:
    if isinstance(name := token.value, Name) and (name.word is None or token.misheard):
        return _mask(_domain(name.best, names) or token.role)
    return token.text if token.entity in (None, "number") else _mask(str(token.entity))


def _domain(ids: frozenset[str], names: Names) -> str | None:
    device = names.devices.get(min(ids)) if 0 < len(ids) < _MOST_LOOKED_AT else None
    return device.domain if device else None


def _mask(kind: str) -> str:
    return chr(_PRIVATE_USE + int.from_bytes(kind.encode()) % _MASKS)
