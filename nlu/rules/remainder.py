"""其他 leaves out what has just been named: 2号继续，其他的停下."""

from dataclasses import replace

from nlu.lexicon.names import Names
from nlu.reading import Clause, Groups, Mention
from nlu.rules.matching import Matcher
from nlu.rules.mentions import areas_of
from nlu.tokens import DEVICE, DOUBT, PLACE


class Remainder:
    def __init__(self, groups: Groups, matcher: Matcher, names: Names) -> None:
        self._groups, self._matcher, self._names = groups, matcher, names

    def after(self, named: list[Mention], clause: Clause) -> Clause:
        """The clause with those of the named things left out that it would otherwise cover."""
        named = [each for each in named if each.placed or not each.generic]
        if not (named and clause.has("rest")):
            return clause
        kind = self._kind(clause, named)
        if kind == DEVICE:
            clause = self._with_kind_word(clause, named)
            left_out = self._rooms(named) if clause.has("other_rooms") else self._devices(clause, named)
        elif PLACE in clause.kinds or clause.has_any(self._groups["live_filter"]):
            return clause  # only the live state could say which are left
        else:
            left_out = [each for each in named if each.kind == kind]
        return replace(clause, excluded=[*clause.excluded, *left_out])

    def _kind(self, clause: Clause, named: list[Mention]) -> str:
        match = self._matcher.match(clause)
        scope = match.rules[0].spec.scope_of if match else None
        said = (each.kind for each in (*clause.mentions, *named) if each.kind != PLACE)
        return scope or next(said, DEVICE)

    def _with_kind_word(self, clause: Clause, named: list[Mention]) -> Clause:
        """After a light, 其他的 is the other lights, though it may be every other device."""
        like = next((each for each in named if each.kind == DEVICE and each.best), None)
        if like is None or clause.mentions:
            return clause
        ids = like.best if like.generic else self._names.alike(min(like.best))
        return replace(clause.adding(DOUBT), mentions=[Mention(DEVICE, "", ids, ids, generic=True, plural=True)])

    def _rooms(self, named: list[Mention]) -> list[Mention]:
        places = (Mention(PLACE, each.said, areas=areas_of(each, self._names), floor=each.floor) for each in named)
        return [place for place in places if place.placed]

    def _devices(self, clause: Clause, named: list[Mention]) -> list[Mention]:
        own = clause.mention(DEVICE)
        devices = [each for each in named if each.kind == DEVICE]
        if own is None or own.ids is None or not devices:
            return [each for each in named if each.kind == PLACE]
        return [each for each in devices if each.unknown or not own.ids.isdisjoint(each.ids or ())]
