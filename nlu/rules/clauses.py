"""Makes a clause of tokens, and one clause of two where the second corrects or continues the first."""

from dataclasses import replace
from typing import Any

from nlu.lexicon.names import Name, Names
from nlu.reading import Clause, Mention
from nlu.rules.mentions import PLACES, Mentions, areas_of, is_mobile, moved
from nlu.rules.splitting import Groups
from nlu.text.normalise import Text
from nlu.tokens import AREA, BREAK, CORRECT, DEVICE, DOUBT, FILLER, PLACE, SCENE, Token

CONFLICT, MISHEARD = "conflict", "misheard"
_AND, _EXCEPT, _EXCEPTED = "and", "except", "excepted"
_MASKS = 0xE800


class ClauseMaker:
    def __init__(self, names: Names, groups: Groups, things: frozenset[str]) -> None:
        self._names, self._groups = names, groups
        self._named = things | PLACES | {SCENE}
        lists = names.spellings.vocabulary.lists
        self._negations, self._thing_endings = lists["negations"], tuple(lists["thing_endings"])
        self._ignored, self._when, self._actions = groups["ignored"], groups["when"], groups["action"]

    def make(self, tokens: list[Token], text: Text) -> Clause:
        clause = Clause()
        wanted, unwanted = Mentions(self._names, text), None
        mentions = wanted
        for token in tokens:
            role = token.role
            if role == FILLER:
                continue
            if token.misheard:
                clause.roles[MISHEARD] = True
            if role in self._named:
                if (
                    isinstance(token.value, str)
                    and role in (DEVICE, PLACE)
                    and not token.text.endswith(self._thing_endings)
                ):
                    clause.unknown.append(token.value)  # 关掉花呗 is not about an appliance that the site lacks
                mentions.add(token)
            elif role == _AND:
                mentions.close()
            elif role == _EXCEPT:
                mentions = unwanted = unwanted or Mentions(self._names, text)
                mentions.close()
            else:
                if role == BREAK or role in self._groups["ends_phrase"]:
                    mentions.pause()
                    mentions = wanted
                if role not in self._ignored or role in self._groups["unknown_word"]:
                    wanted.stray()
                self._note(clause, token, text)
        clause.mentions = wanted.finish()
        if wanted.unlinked and not any(token.role == BREAK for token in tokens[:-1]):
            clause.roles[DOUBT] = True
        if _EXCEPTED in clause.roles and unwanted is None and clause.mentions:  # 儿童房的除外
            del clause.roles[_EXCEPTED]
            clause.mentions, clause.excluded, clause.roles[_EXCEPT] = [], clause.mentions, True
        elif unwanted is not None:
            clause.excluded = unwanted.finish()
            clause.roles[_EXCEPT if clause.excluded else CONFLICT] = True
        kept = [token for token in tokens if token.role not in self._when and token.role != BREAK]
        clause.said = _words(kept, text)
        return clause

    def by_company(self, tokens: list[Token]) -> list[Token]:
        """Where a word could be the fleet's or the home's (走廊, 设备), the words around it decide."""
        if not (self._names.site.areas and self._names.site.parts & {"robots", "zones"}):
            return tokens
        at_home = any(token.role in self._groups["at_home"] for token in tokens)
        return [
            replace(token, role=also.role, value=also.value)
            if isinstance(token.value, Name) and (also := token.value.also) and (also.role in (AREA, DEVICE)) == at_home
            else token
            for token in tokens
        ]

    def _note(self, clause: Clause, token: Token, text: Text) -> None:
        roles = clause.roles
        if token.role in self._groups["unchecked"]:
            clause.unknown.append(text.said(token.start, token.end))
            if not self._negations.isdisjoint(token.text):  # 犯不着
                roles[DOUBT] = True
        if roles.setdefault(token.role, token.value) != token.value and token.role in self._groups["single"]:
            roles[CONFLICT] = True
        if token.more:
            roles |= token.more

    def view(self, tokens: list[Token]) -> str:
        """The text with each name as one character for its kind, so that a model learns no site by heart."""
        return "".join(self._mask(token) or token.text for token in tokens)

    def _mask(self, token: Token) -> str | None:
        if isinstance(name := token.value, Name) and name.word is None:
            device = self._names.devices.get(min(name.best, default="")) if len(name.best) < 50 else None
            kind = device.domain if device else token.role
        elif token.entity is not None and token.entity != "number":
            kind = token.entity
        else:
            return None
        return _mask_of(kind)

    def mask(self, mention: Mention) -> str:
        device = self._names.devices.get(next(iter(mention.best), ""))
        return _mask_of(device.domain if device else mention.roles()[0])

    def revise(self, old: Clause, new: Clause) -> Clause:
        """The old clause with whatever the new one says instead: 打开书房的灯 and 不对，厨房的."""
        groups = self._groups
        roles: dict[str, Any] = {role: value for role, value in old.roles.items() if role not in groups["fleeting"]}
        said_anew = new.roles.keys() & groups["verb"]
        if said_anew and groups["asking"].isdisjoint(new.roles):
            roles = {role: value for role, value in roles.items() if role not in groups["asking"] and role != "look"}
        if said_anew and roles.keys() & groups["verb"] and not said_anew & roles.keys():
            roles = {role: value for role, value in roles.items() if role in groups["lasting"]}
        for name, family in groups.items():
            if name.startswith("one_") and not family.isdisjoint(new.roles):
                roles = {role: value for role, value in roles.items() if role not in family}
        if "time" in new.roles and roles.get("period") == "morning" and new.roles["time"] != "impossible":
            roles = {role: v for role, v in roles.items() if role != "period" or 5 <= new.roles["time"]["hour"] <= 12}
        roles |= {role: value for role, value in new.roles.items() if role != CORRECT}
        mentions = self.merge(old.mentions, new.mentions)
        unknown = new.unknown if new.mentions or said_anew else old.unknown + new.unknown
        said = new.said if said_anew and new.mentions else _reworded(old, new, mentions)
        return Clause(roles, mentions, new.excluded or old.excluded, unknown, said, old.view + new.view)

    def merge(self, old: list[Mention], new: list[Mention]) -> list[Mention]:
        """New mentions take the place of old ones of their kind. A place alone moves the old thing there."""
        thing = next((mention for mention in reversed(old) if mention.kind in (DEVICE, "zone")), None)
        merged = []
        for mention in new:
            if (
                thing is not None
                and mention.kind == PLACE
                and len({each.kind for each in new}) == 1
                and not is_mobile(thing, self._names)
            ):
                mention = moved(thing, mention, self._names)
            elif mention.kind == DEVICE and not mention.placed and old:
                mention = replace(mention, near=areas_of(thing or old[-1], self._names))
            merged.append(mention)
        replaced = {mention.kind for mention in merged}
        if any(each.kind == "zone" or (each.kind == DEVICE and not is_mobile(each, self._names)) for each in merged):
            replaced.add(PLACE)
        return [mention for mention in old if mention.kind not in replaced] + merged


def _mask_of(kind: str) -> str:
    return chr(_MASKS + int.from_bytes(kind.encode()) % 2039)


def together(clauses: list[Clause]) -> Clause:
    if len(clauses) == 1:
        return clauses[0]
    return Clause(
        {role: value for clause in clauses for role, value in clause.roles.items()},
        [mention for clause in clauses for mention in clause.mentions],
        [mention for clause in clauses for mention in clause.excluded],
        [word for clause in clauses for word in clause.unknown],
        "，".join(clause.said for clause in clauses),
        "".join(clause.view for clause in clauses),
    )


def _reworded(old: Clause, new: Clause, mentions: list[Mention]) -> str:
    """The old words with the new name in its place, for a timer to keep."""
    gone = [mention.said for mention in old.mentions if mention not in mentions and mention.said in old.said]
    if len(gone) == 1 and gone[0] and new.mentions:
        return old.said.replace(
            gone[0], new.mentions[0].said if new.mentions[0].kind != PLACE else new.mentions[0].said + gone[0]
        )
    return f"{old.said}，{new.said}".strip("，") if new.mentions or "amount" in new.roles else old.said


def _words(tokens: list[Token], text: Text) -> str:
    """The original text of the tokens, with each unbroken run as it was typed."""
    runs: list[list[int]] = []
    for token in tokens:
        if runs and runs[-1][1] >= token.start:
            runs[-1][1] = max(runs[-1][1], token.end)
        elif token.end > token.start:
            runs.append([token.start, token.end])
    return "".join(text.said(start, end) for start, end in runs)
