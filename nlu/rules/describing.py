"""Words before a short name that are the rest of a full one: 蓝色 for 蓝色小台灯, 左边 for 床头灯（左）."""

from nlu.lexicon.names import Name, Names
from nlu.reading import Groups
from nlu.tokens import AREA, DEVICE, Token

_DESCRIBED_KINDS = (DEVICE, "zone")
_LONGEST_DESCRIPTION = 3  # in tokens
_MOST_LOOKED_AT = 50


def with_descriptions(tokens: list[Token], names: Names, groups: Groups) -> list[Token]:
    """Each such pair as one name, so that the first is no colour or amount to set."""
    found: list[Token] = []
    for token in tokens:
        end = len(found) - (bool(found) and found[-1].role == "de")
        if token.role in _DESCRIBED_KINDS and end and found[end - 1].role in groups["describing"]:
            for start in range(max(0, end - _LONGEST_DESCRIPTION), end):
                is_a_value = start > 0 and found[start - 1].role in ("to", "set")  # 调成蓝色的灯
                if not is_a_value and (name := _described(found[start:end], token, names, groups)):
                    said = [*found[start:], token]
                    token = Token(token.role, name, None, None, said[0].start, token.end, "".join(t.text for t in said))
                    del found[start:]
                    break
                if end < len(found) and (room := _owners_room(found[start:end], names)):
                    found[start:end] = [room]
                    break
        found.append(token)
    return found


def _described(words: list[Token], token: Token, names: Names, groups: Groups) -> Name | None:
    """Those of the token's things whose names hold the words. One character says too little, unless it is a side."""
    name, spellings = token.value, names.spellings
    if not isinstance(name, Name) or name.whole or len(name.ids) > _MOST_LOOKED_AT:
        return None
    if any(word.role not in groups["describing"] for word in words):
        return None
    part = spellings.key("".join(word.text for word in words))
    if len(part) > 1 and part[-1] in spellings.vocabulary.lists["side_endings"]:
        part = part[:-1]
    elif len(part) == 1 and (part.isdecimal() or (name.word and part not in spellings.vocabulary.lists["sides"])):
        return None
    own = spellings.key(token.text)
    ids = frozenset(id_ for id_ in name.ids if part in spellings.key(names.site.by_id[id_].name).replace(own, ","))
    return Name(ids, ids) if ids else None


def _owners_room(words: list[Token], names: Names) -> Token | None:
    """外婆 in 外婆的灯, where there is a 外婆房."""
    owner = names.spellings.key("".join(word.text for word in words))
    for ending in sorted(names.spellings.vocabulary.lists["room_endings"]) if len(owner) > 1 else ():
        if (room := names.senses.get(owner + ending)) and room.role == AREA:
            return Token(AREA, room.value, None, None, words[0].start, words[-1].end, "".join(w.text for w in words))
    return None
