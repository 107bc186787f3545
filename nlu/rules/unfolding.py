"""Lists that stand for several commands: 主卧和次卧分别调到26度和24度, 每天八点和十二点扫大堂."""

from dataclasses import replace
from itertools import groupby

from nlu.reading import Groups
from nlu.tokens import BREAK, FILLER, Token

Tokens = list[Token]
_EACH_IN_TURN = "in_turn"
_LONGEST = 40  # in tokens; each command repeats most of them


def unfolded(tokens: Tokens, groups: Groups) -> Tokens:
    """A clause for each pair that 分别 makes, and for each time in a list of times."""
    if len(tokens) > _LONGEST or all(token.role != "and" for token in tokens):
        return tokens
    found: Tokens = []
    for _, group in groupby(tokens, lambda token: token.role == BREAK):
        sentence = list(group)
        commands = _by_pairs(sentence, groups) or _by_times(sentence, groups)
        pause = Token(BREAK, True, None, None, sentence[-1].end, sentence[-1].end, "")
        found += [replace(token) for command in commands for token in (*command, pause)][:-1] or sentence
    return found


def _by_pairs(sentence: Tokens, groups: Groups) -> list[Tokens]:
    middle = next((index for index, token in enumerate(sentence) if _EACH_IN_TURN in (token.more or ())), 0)
    things, values = (_alternatives(half, groups) for half in (sentence[:middle], sentence[middle:]))
    return [[*thing, *value] for thing, value in zip(things, values, strict=True)] if len(things) == len(values) else []


def _by_times(sentence: Tokens, groups: Groups) -> list[Tokens]:
    roles = [token.role for token in sentence]
    beside = [{*roles[index - 1 : index], *roles[index + 1 : index + 2]} for index, r in enumerate(roles) if r == "and"]
    lists_times = all(each <= groups["when"] for each in beside) and groups["times_together"].isdisjoint(roles)
    return _alternatives(sentence, groups) if lists_times else []


def _alternatives(tokens: Tokens, groups: Groups) -> list[Tokens]:
    """The words once for each item of their list. What comes before the first and after the last is said of all."""
    words = [token for token in tokens if token.role != FILLER]
    items = [list(group) for is_and, group in groupby(words, lambda token: token.role == "and") if not is_and]
    if len(items) < 2:
        return []
    first, last = items[0], items[-1]
    # an item is as the first ends and the last begins: 主卧 in 把主卧和次卧的空调
    start = next((i for i in reversed(range(len(first))) if first[i].role == last[0].role), len(first) - 1)
    stop = next((i + 1 for i, token in enumerate(last) if token.role == first[-1].role), 1)
    while start and first[start - 1].role in groups["when"]:
        start -= 1
    before, after = first[:start], last[stop:]
    return [[*before, *item, *after] for item in (first[start:], *items[1:-1], last[:stop])]
