"""Words before a name that say which thing it is: 蓝色 for 蓝色小台灯, 左边 for 床头灯（左）, 外婆的 for 外婆房."""

from nlu.lexicon.names import Name, Names
from nlu.reading import Groups
from nlu.tokens import AREA, DEVICE, Token

_DESCRIBED_KINDS = (DEVICE, "zone")
_LONGEST_DESCRIPTION = 3  # in tokens
_MOST_LOOKED_AT = 50


def with_descriptions(tokens: list[Token], names: Names, groups: Groups) -> list[Token]:
    """Each description as part of a name, so that it is no colour or amount to set."""
    found: list[Token] = []
    for token in tokens:
        found.append(token)
        if token.role in _DESCRIBED_KINDS and len(found) > 1:
            _take_description(found, names, groups["describing"])
            if len(found) > 1 and found[-2].role in groups["contrasting"] and _names_its_opposite(found, names):
                found[-2:] = [_joined(found[-2:], token.role, None)]
    return found


def _take_description(found: list[Token], names: Names, describing: frozenset[str]) -> None:
    """Joins the last token and what describes it, the longest description first."""
    name, possessive = found[-1], found[-2].role == "de"
    end = len(found) - 1 - possessive
    if not end or not (possessive or found[end - 1].role in describing):
        return
    for start in range(max(0, end - _LONGEST_DESCRIPTION), end):
        roles, words = {token.role for token in found[start:end]}, "".join(token.text for token in found[start:end])
        is_a_value = start > 0 and found[start - 1].role in ("to", "set")  # 调成蓝色的灯
        if roles <= describing and not is_a_value and (fitting := _described(words, name, names)):
            found[start:] = [_joined(found[start:], name.role, fitting)]
            return
        if possessive and roles <= describing | {DEVICE} and (room := _room_of(words, names)):
            found[start:end] = [_joined(found[start:end], AREA, room)]
            return


def _described(words: str, token: Token, names: Names) -> Name | None:
    """Those of a short name's things whose full names hold the words. One character says little, unless a side."""
    name, key, lists = token.value, names.spellings.key, names.spellings.vocabulary.lists
    if not isinstance(name, Name) or name.whole or len(name.ids) > _MOST_LOOKED_AT:
        return None
    part, own = key(words), key(token.text)
    if len(part) > 1 and part[-1] in lists["side_endings"]:
        part = part[:-1]
    elif len(part) == 1 and (part.isdecimal() or (name.word and part not in lists["sides"])):
        return None
    ids = frozenset(id_ for id_ in name.ids if part in key(names.site.by_id[id_].name).replace(own, ","))
    return Name(ids, ids) if ids else None


def _names_its_opposite(found: list[Token], names: Names) -> bool:
    """中药房 ends like 西药房, and 两点水 like 三点水, but neither is the other."""
    *earlier, before, token = found[-3:]
    name, key, lists = token.value, names.spellings.key, names.spellings.vocabulary.lists
    is_a_step = any(each.role in ("set", "on", "off") and len(each.text) == 1 for each in earlier)  # 调低, 关小
    if is_a_step or not isinstance(name, Name) or name.whole or name.word or not 0 < len(name.ids) <= _MOST_LOOKED_AT:
        return False
    said, contrasts = key(before.text), set().union(*lists["contrasts"], lists["opposites"])

    def differs_by_a_contrast(id_: str) -> bool:
        head = key(names.site.by_id[id_].name).partition(key(token.text))[0]
        changed = [{a, b} for a, b in zip(head, said, strict=False) if a != b]
        return len(head) == len(said) and len(changed) == 1 and changed[0] <= contrasts

    return all(map(differs_by_a_contrast, name.ids))


def _room_of(owner: str, names: Names) -> Name | None:
    key, endings = names.spellings.key(owner), names.spellings.vocabulary.lists["room_endings"]
    senses = (names.senses.get(key + ending) for ending in sorted(endings) if len(key) > 1)
    return next((sense.value for sense in senses if sense and sense.role == AREA), None)


def _joined(tokens: list[Token], role: str, name: Name | None) -> Token:
    return Token(role, name, None, None, tokens[0].start, tokens[-1].end, "".join(token.text for token in tokens))
