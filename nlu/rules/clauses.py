"""Makes a clause of tokens: a bag of roles, the things that it names, and those that it leaves out."""

from dataclasses import replace

from nlu.lexicon.names import Name, Names
from nlu.reading import Clause, Groups, Mention
from nlu.rules.mentions import PLACES, Mentions
from nlu.text.dictionaries import ordinary_words
from nlu.text.normalise import Text
from nlu.tokens import AREA, BREAK, CONFLICT, DEVICE, DEVICE_ROLES, DOUBT, FILLER, MISHEARD, PLACE, UNKNOWN, Token


class ClauseMaker:
    def __init__(self, names: Names, groups: Groups, things: frozenset[str]) -> None:
        self._names, self._groups = names, groups
        self._named = things | PLACES | DEVICE_ROLES
        self._ends_phrase = groups["ends_phrase"] | {BREAK}
        self._within_lists = groups["ignored"] - groups["unknown_word"]
        self._verbs = groups["verb"]
        self._unsaid = groups["when"] | {BREAK}
        lists = names.spellings.vocabulary.lists
        self._negations, self._thing_endings = lists["negations"], tuple(lists["thing_endings"])

    def make(self, tokens: list[Token], text: Text) -> Clause:
        clause = Clause(said=_words([token for token in tokens if token.role not in self._unsaid], text))
        mentions = wanted = Mentions(self._names, text, several=any(token.role == "each" for token in tokens))
        unwanted = None
        for token in tokens:
            role = token.role
            if token.misheard:
                clause.roles[MISHEARD] = True
            if role in self._named:
                self._add_name(token, mentions, clause)
            elif role == "and":
                mentions.close()
            elif role == "except":
                mentions = unwanted = unwanted or Mentions(self._names, text)
                mentions.close()
            elif role == "excepted" and unwanted is None and wanted.are_any and not clause.has_any(self._verbs):
                # 儿童房的除外. After a verb they are what it is for, and are not left out.
                unwanted, wanted = wanted, Mentions(self._names, text)
                mentions = wanted
            elif role != FILLER:
                if role in self._ends_phrase:
                    mentions.pause()
                    mentions = wanted
                if role not in self._within_lists:
                    wanted.stray()
                self._add_role(token, text, clause)
        self._add_mentions(wanted, unwanted, clause)
        if wanted.unlinked and all(token.role != BREAK for token in tokens[:-1]):
            clause.roles[DOUBT] = True
        return clause

    def _add_name(self, token: Token, mentions: Mentions, clause: Clause) -> None:
        guessed = token.role in (DEVICE, PLACE) and isinstance(token.value, str)
        if guessed and not token.text.endswith(self._thing_endings):
            clause.unknown.append(token.value)  # the model may know that 关掉花呗 is about no appliance
        if token.more and DOUBT in token.more:
            clause.roles[DOUBT] = True
        mentions.add(token)

    def _add_role(self, token: Token, text: Text, clause: Clause) -> None:
        roles = clause.roles
        if token.role in self._groups["unchecked"]:
            clause.unknown.append(text.said(token.start, token.end))
            if not self._negations.isdisjoint(token.text):  # 划不来
                roles[DOUBT] = True
        if roles.setdefault(token.role, token.value) != token.value and token.role in self._groups["single"]:
            roles[CONFLICT] = True
        if more := token.more:
            if any(roles.get(role, more[role]) != more[role] for role in self._groups["single"].intersection(more)):
                roles[CONFLICT] = True
            roles |= more

    def _add_mentions(self, wanted: Mentions, unwanted: Mentions | None, clause: Clause) -> None:
        clause.mentions = wanted.finish()
        if unwanted is not None:
            clause.excluded = unwanted.finish()
            if not (clause.excluded or clause.has_any(self._verbs | self._groups["asking"] - {"who"})):
                # 除了哈尼的以外 limits the next clause, to something that the site lacks
                clause.excluded = [Mention(PLACE, "".join(clause.unknown) or clause.said, unknown=True)]
            clause.roles["except" if clause.excluded else CONFLICT] = True


def by_company(tokens: list[Token], names: Names, groups: Groups) -> list[Token]:
    """Where a word could be the fleet's or the home's (走廊, 设备), the words around it decide."""
    site = names.site
    if not (site.areas and (site.robots or site.zones)):
        return tokens
    at_home = any(token.role in groups["at_home"] for token in tokens)

    def fitting(token: Token) -> Token:
        also = token.value.also if isinstance(token.value, Name) else None
        suits = also is not None and (also.role in (AREA, DEVICE)) == at_home
        return replace(token, role=also.role, value=also.value) if also and suits else token

    return [fitting(token) for token in tokens]


def trusting_plain_verbs(tokens: list[Token], groups: Groups) -> list[Token]:
    """Beside a verb that is spelled right, an everyday word is no verb misheard: 助手 is not 住手 in 助手，启动插座."""
    verbs = [token for token in tokens if token.role in groups["verb"]]
    suspects = [token for token in verbs if token.misheard and len(token.text) > 1 and token.text in ordinary_words()]
    if not suspects or len(suspects) == len(verbs):
        return tokens
    return [Token(UNKNOWN, True, None, None, t.start, t.end, t.text) if t in suspects else t for t in tokens]


def _words(tokens: list[Token], text: Text) -> str:
    """The original text of the tokens, with each unbroken run as it was typed."""
    words, start, end = "", 0, 0
    for token in tokens:
        if token.start > end:
            words, start = words + (text.said(start, end) if end > start else ""), token.start
        if token.end > end:
            end = token.end
    return words + (text.said(start, end) if end > start else "")
