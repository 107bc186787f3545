"""Ordered patterns: regular expressions over roles, for the few things that word order decides.

    up|down amount>by           调高两度: the amount is a step
    remind .+:name $            提醒我巡楼: the rest of the clause is free text

An item is roles or groups joined by `|`, and `role=甲/乙` is a role said with one of those words; `.` is any role and
`!a|b` any but those, neither crossing a break. It may end in `?`, `*` or `+` (with a further `?` for as few as
possible), and then in `>role`, which gives its tokens a new role, `>@word`, which reads them as that name, or `:role`,
which joins them into one whose value is their text. `^` and `$` are a clause's ends, `^^` and `$$` the utterance's,
`/` cuts the clause there, and `&a|b` and `~a|b` mean that one, or none, of those comes next. Fillers are invisible to
patterns.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache

from nlu.lexicon.names import Names
from nlu.rules.sieve import Sieve
from nlu.text.normalise import Text
from nlu.tokens import BREAK, DEVICE, FILLER, NOUN, RUN_ON, TODO, Sense, Token, parse_sense

Expand = Callable[[str], frozenset[str]]

_ITEM = re.compile(
    r"(?P<sign>[!~&]?)(?P<roles>\.|[\w|=/]+)(?P<repeat>[?*+]?)(?P<lazy>\??)(?:(?P<how>[>:])(?P<to>@?[\w=,-]+))?"
)
_WORDS = re.compile(r"(?:^|[ |!~&])(\w+)=([\w/]+)")
_ENDS = {"^": "(?<![^,])", "$": "(?![^,])", "^^": r"\A", "$$": r"(?=[,]?[,]?[,]?\Z)"}  # the comma is any break
# Repeats are bounded, so that time grows linearly with the text.
_REPEATS = {"": "", "?": "?", "*": "{0,12}", "+": "{1,12}"}
_FREE_TEXT_REPEATS = {"": "", "?": "?", "*": "{0,80}", "+": "{1,80}"}


class _Codes(dict[str, str]):
    """One character for each role, and one for each word that a pattern picks out of its role."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._words_of: dict[str, set[str]] = defaultdict(set)
        for role, words in (found for source in sources for found in _WORDS.findall(source)):
            self._words_of[role].update(f"{role}={word}" for word in words.split("/"))
        self.picked = frozenset().union(*self._words_of.values())
        """Each as `role=word`."""
        self._words = frozenset(key.partition("=")[2] for key in self.picked)
        self.of = cache(self._of)
        self.pause = self.of(frozenset([BREAK]))

    def __missing__(self, role: str) -> str:
        return "\u3fff"

    def _of(self, roles: frozenset[str]) -> str:
        keys = sorted(key for role in roles for key in (role, *self._words_of.get(role, ())))
        return "".join(self.setdefault(key, chr(0x4000 + len(self))) for key in keys)

    def line(self, tokens: list[Token]) -> str:
        words = self._words
        return "".join([(t.text in words and self.get(f"{t.role}={t.text}")) or self[t.role] for t in tokens])


class Pattern:
    def __init__(self, source: str, when: tuple[str, ...], expand: Expand, codes: _Codes) -> None:
        self.source, self.when = source, when
        self.required: list[str] = []
        """For each item that must be there, its codes."""
        self.changes: list[tuple[str, str]] = []
        self._codes, self._expand = codes, expand
        self._expression = "".join(map(self._translate, source.split()))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._expression)

    def _translate(self, word: str) -> str:
        pause = self._codes.pause
        if word in _ENDS:
            return _ENDS[word].replace(",", pause)
        if word == "/":
            self.changes.append(("/", BREAK))
            return "()"
        if not (item := _ITEM.fullmatch(word)):
            raise ValueError(f"cannot read {word}. Write an item as role, role|role?, role>new_role or .+:slot.")
        roles = frozenset() if item["roles"] == "." else self._roles_in(item["roles"])
        roles |= {TODO} if DEVICE in roles else set()  # a list is a device too, where a scene is not
        codes = self._codes.of(roles)
        if item["sign"] in ("~", "&"):
            return f"(?{'!' if item['sign'] == '~' else '='}[{codes}])"
        if codes and not item["sign"] and item["repeat"] in ("", "+"):
            self.required.append(codes)
        repeat = (_FREE_TEXT_REPEATS if item["how"] == ":" else _REPEATS)[item["repeat"]] + item["lazy"]
        expression = (f"[{codes}]" if codes and not item["sign"] else f"[^{codes}{pause}]") + repeat
        if item["how"]:
            self.changes.append((item["how"], item["to"].replace(",", " ")))
            return f"({expression})"
        return expression

    def _roles_in(self, alternatives: str) -> frozenset[str]:
        roles: set[str] = set()
        for alternative in alternatives.split("|"):
            role, _, words = alternative.partition("=")
            roles |= {f"{role}={word}" for word in words.split("/")} if words else self._expand(role)
        return frozenset(roles)


class Patterns:
    def __init__(self, sources: Iterable[str]) -> None:
        """`sources` are all that will be added: a role's codes depend on the words that any of them picks out."""
        self.codes = _Codes(sources)
        self.all: list[Pattern] = []
        self._possible = lru_cache(maxsize=1024)(self._find_possible)

    def add(self, source: str, when: tuple[str, ...], expand: Expand) -> None:
        self.all.append(Pattern(source, when, expand, self.codes))

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve([pattern.required for pattern in self.all])

    def _find_possible(self, present: frozenset[str], site_has: frozenset[str]) -> Sequence[int]:
        passing = ((index, self.all[index].when) for index in self._sieve.passing(present))
        return [index for index, when in passing if not (when and site_has.isdisjoint(when))]

    def apply(self, tokens: list[Token], text: Text, names: Names) -> list[Token]:
        """The tokens after each pattern in turn."""
        codes, done = self.codes, -1
        while True:
            visible = [token for token in tokens if token.role != FILLER]
            line = codes.line(visible)
            for index in self._possible(frozenset(line), names.site.parts):
                if index > done and self.all[index].regex.search(line):
                    break
            else:
                return tokens
            done, pattern = index, self.all[index]
            tokens = _changed(tokens, visible, pattern, line, text, names)


def _changed(
    tokens: list[Token], visible: list[Token], pattern: Pattern, line: str, text: Text, names: Names
) -> list[Token]:
    replacements: dict[int, list[Token]] = {}
    hesitations = names.spellings.vocabulary.lists["hesitations"]
    for match in pattern.regex.finditer(line):
        for group, (how, to) in enumerate(pattern.changes, 1):
            start, end = match.span(group)
            role, value, more, _ = names.senses.get(to[1:], Sense(NOUN)) if to[0] == "@" else parse_sense(to)
            if how == "/" and start < len(visible):
                after = visible[start]
                replacements[id(after)] = [
                    Token(BREAK, True, {RUN_ON: True}, None, after.start, after.start, ""),
                    after,
                ]
            elif how == ">":
                for old in visible[start:end]:
                    new_value, new_more = old.value if value is True else value, {**(old.more or {}), **(more or {})}
                    new = Token(role, new_value, new_more, old.entity, old.start, old.end, old.text, old.misheard)
                    replacements[id(old)] = [*replacements.get(id(old), [old])[:-1], new]
            elif how == ":" and start < end:
                first, last = _opening(tokens, visible[start], hesitations), visible[end - 1].end
                joined = Token(role, text.said(first, last), more, None, first, last, text.plain[first:last])
                replacements |= {id(old): [] for old in visible[start:end]} | {id(visible[start]): [joined]}
    return [new for old in tokens for new in replacements.get(id(old), (old,))]


def _opening(tokens: list[Token], first: Token, hesitations: frozenset[str]) -> int:
    """Where free text starts. It may begin with what is elsewhere a filler (起泡酒), though not with an 呃."""
    index = tokens.index(first)
    while index and (before := tokens[index - 1]).role == FILLER and before.text.isalnum():
        if before.text in hesitations or (index == 1 and len(before.text) > 1):  # a wake word
            break
        index -= 1
    return tokens[index].start
