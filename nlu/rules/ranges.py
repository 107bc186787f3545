"""Numbered things said as a range: 1到3号 is 1号, 2号 and 3号."""

from nlu.lexicon.names import Names
from nlu.limits import UTTERANCE_COMMANDS
from nlu.tokens import FILLER, Token

_NUMBERED_KINDS = ("robot", "task")


def spelled_out(tokens: list[Token], names: Names) -> list[Token]:
    """Each range as a list of its ends, and of those between them that the site has."""
    if not names.numbered:
        return tokens
    found: list[Token] = []
    for index, token in enumerate(tokens):
        spans = len(found) > 1 and found[-1].role == "to" and not _is_a_place(tokens[index + 1 : index + 2])
        if spans and (numbers := _before_last(found[-2], token, names)):
            found[-2:] = [_at(said, FILLER, True) for said in found[-2:]]
            for number in numbers:
                found += [_at(token, token.role, names.by_number(token.role, number)), _at(token, "and", True)]
        found.append(token)
    return found


def _is_a_place(following: list[Token]) -> bool:
    """In 1号到5号那边去, 5号 is where to go."""
    return any(token.role in ("there", "here", "inside", "beside_word") for token in following)


def _before_last(first: Token, last: Token, names: Names) -> list[int]:
    """The numbers up to the last, if the two are a range. Too many are cut off at just enough to be refused."""
    if last.role not in _NUMBERED_KINDS or first.role not in ("amount", last.role):
        return []
    low, high = first.value if first.role == "amount" else _number(first, names), _number(last, names)
    if type(low) is not int or high is None or low >= high:
        return []
    between = sorted(number for kind, number in names.numbered if kind == last.role and low < number < high)
    return [low, *between[:UTTERANCE_COMMANDS]]


def _number(token: Token, names: Names) -> int | None:
    return next(iter(names.spellings.numbers_in(token.text)), None)


def _at(token: Token, role: str, value: object) -> Token:
    return Token(role, value, None, None, token.start, token.end, "")
