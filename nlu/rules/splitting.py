"""Cuts tokens into clauses: at breaks, at corrections, and at a second action."""

from collections.abc import Iterator

from nlu.lexicon.names import Name
from nlu.reading import Groups
from nlu.tokens import AREA, BREAK, CORRECT, DEVICE, DEVICE_ROLES, DOUBT, FILLER, FLOOR, UNPAUSED, Token, mark

Tokens = list[Token]
_LONGEST_CLAUSE = 16  # how many tokens back a cut looks, so that time grows linearly


class Splitter:
    def __init__(self, groups: Groups, things: frozenset[str]) -> None:
        self._groups = groups
        self._kind_of = {kind: kind for kind in things}
        self._kind_of |= dict.fromkeys([AREA, *DEVICE_ROLES], DEVICE)  # 客厅的灯 is one phrase
        self._goes_on = groups["light_verb"] | {"amount"}
        self._fragment = groups["fragment"] | things | {AREA, FLOOR} | groups["ignored"] - groups["no_fragment"]

    def split(self, tokens: Tokens) -> list[Tokens]:
        parts = [part for segment in _segments(tokens) for part in self._by_action(segment)]
        return self._join_fragments(parts) if len(parts) > 1 else parts

    def _by_action(self, segment: Tokens) -> list[Tokens]:
        """关灯关空调 and 一号暂停六号继续 are two clauses; 取消清洁任务 is one."""
        actions = [index for index, token in enumerate(segment) if token.role in self._groups["action"]]
        if len(actions) < 2 or not self._groups["uncut"].isdisjoint(_roles(segment)):
            return [segment]
        parts, start = [], 0
        for earlier, action, following in zip(actions, actions[1:], [*actions[2:], None], strict=False):
            recent = max(start, earlier - _LONGEST_CLAUSE)
            cut = self._cut_between(segment, recent, earlier, action)
            verb = segment[action]
            its_start = recent if verb.role in self._goes_on else cut
            end = self._cut_between(segment, its_start, action, following) if following else len(segment)
            before, after = segment[recent:cut], segment[cut:end]
            if self._are_two(before, after, verb):
                parts.append(segment[start:cut])
                if not self._kinds(after) and verb.role not in self._goes_on:  # 拉起来关好 may be one after all
                    parts[-1].append(mark(DOUBT))
                start = cut
        return [[*part, mark(UNPAUSED)] for part in (*parts, segment[start:])] if parts else [segment]

    def _are_two(self, before: Tokens, after: Tokens, verb: Token) -> bool:
        """They are if their actions exclude each other, or if each has its own things."""
        strong, ignored = self._groups["strong_action"], self._groups["ignored"]
        opposed = verb.role in strong and not (strong - {verb.role}).isdisjoint(_roles(before))
        idle = verb.role in self._goes_on and _roles(after) <= ignored | {verb.role}
        return (opposed and not idle) or not self._kinds(before).isdisjoint(self._kinds(after))

    def _cut_between(self, segment: Tokens, start: int, earlier: int, action: int) -> int:
        """Before 把 or 让; or before a thing, if the first clause had its own ahead of its verb; or before the verb."""
        led_by, between = self._kinds(segment[start:earlier]), range(earlier + 1, action)
        leading = [token.role for token in segment[start:earlier] if token.role != FILLER]
        if leading[-1:] == [AREA] and DEVICE not in leading:  # 客厅关灯: the first clause has yet to name its device
            between = range(next((i + 1 for i in between[:2] if segment[i].role == DEVICE), between.start), action)
        cuts = [i for i in between if segment[i].role in self._groups["opener"]]
        cuts = cuts or [i for i in between if self._kind_of.get(segment[i].role) in led_by]
        if not cuts and not self._kinds(segment[action : action + 3]):  # its thing does not follow the verb
            cuts = [i for i in between if _begins_another(segment[i], segment[i - 1])][-1:]
        cut = cuts[0] if cuts else action
        floor = earlier + 1
        if segment[floor].role == "to":  # 改到七点 stays whole
            floor = next((i for i in range(floor + 1, cut) if segment[i].role not in self._groups["when"]), cut)
        while cut > floor and segment[cut - 1].role in self._groups["adverb"]:
            cut -= 1
        return cut

    def _kinds(self, tokens: Tokens) -> set[str]:
        return {self._kind_of[token.role] for token in tokens if token.role in self._kind_of}

    def _join_fragments(self, parts: list[Tokens]) -> list[Tokens]:
        """A phrase set off by commas (大堂的任务，取消) joins the next clause, or at the end, the last."""
        clauses: list[Tokens] = []
        waiting: Tokens = []
        for part in parts:
            if waiting and clauses and self._goes_back(waiting, clauses[-1], part):
                clauses[-1] += waiting
                waiting = []
            elif waiting and (part[0].role == CORRECT or self._is_whole(waiting, part, first=not clauses)):
                clauses.append(waiting)
                waiting = []
            waiting += part
            if not _roles(part) <= self._fragment:
                clauses.append(waiting)
                waiting = []
        if waiting and clauses and self._is_afterthought(waiting, clauses[-1]):
            clauses[-1] += waiting
        elif waiting:
            clauses.append(waiting)
        return clauses

    def _goes_back(self, phrase: Tokens, last: Tokens, following: Tokens) -> bool:
        """A value before a correction (建个任务，优先级4，不对), or a name before mere talk (快停下！2号！前面有人)."""
        if not self._kinds(phrase[-_LONGEST_CLAUSE:]):
            return following[0].role == CORRECT
        verbs, talk = self._groups["verb"], _roles(following)
        wants_it = not self._kinds(last) and not verbs.isdisjoint(_roles(last)) and self._takes_afterthought(last)
        return wants_it and talk.isdisjoint(verbs | {CORRECT}) and not talk.isdisjoint(self._groups["unknown_word"])

    def _is_whole(self, phrase: Tokens, following: Tokens, first: bool) -> bool:
        """It needs no verb, and the next clause has its own things: 不对，玄关灯 or 5号去食堂, and then 把电视关了."""
        if len(phrase) > _LONGEST_CLAUSE:
            return False
        own, next_ones = self._kinds(phrase), self._kinds(following)
        if phrase[0].role == CORRECT and not first:
            return bool(own & next_ones) or bool(own and next_ones and following[0].role in self._groups["in_addition"])
        return len(own) > 1 and bool(own & next_ones - {"zone"}) and not _roles(phrase).isdisjoint(("go", "let"))

    def _is_afterthought(self, phrase: Tokens, last: Tokens) -> bool:
        """1号没电了，让5号去大堂 has no verb of its own, and yet is about another robot."""
        sends_another = len(self._kinds(phrase)) > 1 and bool(self._kinds(phrase) & self._kinds(last) - {"zone"})
        return phrase[0].role != CORRECT and not sends_another and self._takes_afterthought(last)

    def _takes_afterthought(self, clause: Tokens) -> bool:
        """关灯，客厅的; but not 太早了，七点吧."""
        groups, roles = self._groups, _roles(clause)
        chatter = roles & groups["unknown_word"] and roles.isdisjoint(groups["verb"] | groups["asking"])
        return not chatter and roles.isdisjoint(groups["opinion"])


def _begins_another(token: Token, before: Token) -> bool:
    """Whether the two cannot be one phrase: 主卧空调 after 遮光帘, but not 空调 after 格力."""
    if not (before.role == DEVICE and isinstance(before.value, Name) and isinstance(token.value, Name)):
        return False
    return token.role == AREA or before.value.ids.isdisjoint(token.value.ids)


def _roles(tokens: Tokens) -> set[str]:
    return {token.role for token in tokens}


def _segments(tokens: Tokens) -> Iterator[Tokens]:
    """Each keeps the break that ends it."""
    segment: Tokens = []
    for token in tokens:
        if token.role == CORRECT and segment:
            if not _roles(segment) <= {FILLER, BREAK}:
                yield segment
            segment = []
        segment.append(token)
        if token.role == BREAK:
            yield segment
            segment = []
    if segment:
        yield segment
