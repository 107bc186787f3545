"""The cheapest path through the stretches of a text that mean something."""

from nlu.tokens import FILLER, UNKNOWN, Sense, Token

Edge = tuple[int, float, Sense]
"""Where it ends, what it costs, what it means."""
Lattice = dict[int, list[Edge]]
"""Edges by where they start."""

# Fewer tokens win. Between equally few, these decide.
WHOLE_NAME, KIND_WORD, TIME, WORD, VALUE, SHORT_FORM, ABSENT_THING = 0.9, 0.95, 0.98, 1.0, 1.05, 1.1, 1.15
# A guess beats stray characters, and a long one beats two known words: 完成绿 is 完成率.
LONG_BY_SOUND, NAME_BY_SOUND, CHARACTER_BY_SOUND, STRAY, WORD_BY_SOUND, ORDINARY_WORD = 1.8, 2.5, 2.9, 3.0, 3.1, 3.2

NOT_KNOWN = Sense(UNKNOWN)
_BY_SOUND = frozenset({LONG_BY_SOUND, NAME_BY_SOUND, CHARACTER_BY_SOUND, WORD_BY_SOUND})
_TIE = 1e-6
_UNREACHED = 1e9


def cheapest_path(text: str, lattice: Lattice) -> list[Token]:
    """Only the starts in the lattice are visited, and they must be in rising order."""
    totals = {len(text): 0.0}
    best: dict[int, Edge] = {}
    for start in reversed(lattice):
        lowest, choice = totals.get(start + 1, _UNREACHED) + STRAY, (start + 1, STRAY, NOT_KNOWN)
        for edge in lattice[start]:
            total = edge[1] + totals[edge[0]]
            if total < lowest - _TIE or (total < lowest + _TIE and edge[0] > choice[0]):  # the longer word first
                lowest, choice = total, edge
        totals[start], best[start] = lowest, choice
    tokens, start = [], 0
    while start in best:
        end, cost, (role, value, more, entity) = best[start]
        word = text[start:end]
        if cost == STRAY and not word.isalnum():
            role = FILLER
        tokens.append(Token(role, value, more, entity, start, end, word, cost in _BY_SOUND))
        start = end
    return tokens
