"""One tenant's way from text to a verdict."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from nlu.cutting import Cutter, Utterance
from nlu.errors import InputError, LimitError
from nlu.guessing import Guesser, Heard, explained
from nlu.language import Language
from nlu.lexicon.names import Name, Names
from nlu.lexicon.scanner import Scanner
from nlu.limits import UTTERANCE_CHARACTERS
from nlu.pack import IntentSpec
from nlu.reading import Clause, Context, Reading, Sentence
from nlu.result import Frame, Ranked
from nlu.rules.matching import Matcher
from nlu.rules.revising import Reviser
from nlu.rules.sentence import SentenceReader
from nlu.rules.views import view_of
from nlu.settle.nearest import Nearest
from nlu.settle.settler import Settler
from nlu.settle.steps import StepMaker
from nlu.settle.vetting import as_reading
from nlu.site import Site
from nlu.tokens import AREA, FILLER, Token
from nlu.verdict import Verdict

TIERS = frozenset({"rules", "model", "pinyin"})
_YEARS = range(1900, 9000)


@dataclass(slots=True)
class Understanding:
    verdict: Verdict
    readings: list[Reading]
    """The one behind each step."""
    sentence: Sentence
    ranking: list[Ranked]


class Reader:
    """Nothing in it changes once it is made, so any number of threads may share it."""

    def __init__(
        self, site: Site, language: Language, intents: Mapping[str, IntentSpec], tiers: Collection[str]
    ) -> None:
        self.site, self.language, self.intents = site, language, intents
        self.slots, self.groups = language.vocabulary.slots, language.rulebook.groups
        self.names = names = Names(site, language.spellings)
        rulebook = language.rulebook
        self._scanner = Scanner(names, language.ear if "pinyin" in tiers else None)
        self.reviser = Reviser(names, rulebook.groups)
        self.matcher = Matcher(rulebook, names, intents, "rules" in tiers)
        self.sentences = SentenceReader(rulebook, self.matcher, self.reviser)
        self._guesser = Guesser(language, intents, self.matcher, "model" in tiers)
        self._cutter = Cutter(names, rulebook, self._scanner, self.matcher, self._vouches)
        self._nearest = Nearest(names, language.ear)
        self._settler = Settler(StepMaker(names, intents, self._nearest), intents, rulebook.later)

    def warm_up(self) -> None:
        self._scanner.second_look.warm_up()
        self._nearest.warm_up()

    def context(self, area: str | None = None, now: datetime | str | None = None) -> Context:
        """A time with no zone is the site's local time."""
        if area is not None and not isinstance(area, str):
            raise InputError(f"area should be text, not {type(area).__name__}")
        return Context(self._local_time(now), area and self.names.area_called(area))

    def _local_time(self, now: datetime | str | None) -> datetime:
        zone = self.site.tzinfo
        if now is None:
            return datetime.now(zone)
        try:
            when = now if isinstance(now, datetime) else datetime.fromisoformat(now)
        except (TypeError, ValueError):
            raise InputError(f"now should be a time such as 2026-03-11T10:00:00+08:00, not {now!r:.60}") from None
        if when.year not in _YEARS:
            raise InputError(f"now should be between the years {_YEARS.start} and {_YEARS.stop}")
        return when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)

    def cut(self, original: str, context: Context) -> Utterance:
        if not isinstance(original, str):
            raise InputError(f"text should be a string, not {type(original).__name__}")
        if len(original) > UTTERANCE_CHARACTERS:
            raise LimitError(f"the utterance is longer than the limit of {UTTERANCE_CHARACTERS:,} characters")
        return self._cutter.cut(self.language.vocabulary.normalise(original), context.now.date())

    def _vouches(self, tokens: list[Token], intent: str) -> bool:
        return self._guesser.vouches(view_of(tokens, self.names), _roles(tokens), intent)

    def read(self, utterance: Utterance, clauses: list[Clause], context: Context) -> Understanding:
        """Settles the utterance's clauses, or those that a conversation has completed them into."""
        sentence, ranking = self.sentences.read(clauses, context.now), []
        if utterance.words and not explained(sentence, self.groups["chatty"], self.intents):
            self.add_views(utterance)
            ranking = self._guesser.weigh(sentence, clauses, self._heard(utterance, clauses), context.now)
        verdict, readings = self._settler.settle(sentence.readings, sentence.skipped, context)
        if ranking and not sentence.readings:
            verdict.source, verdict.confidence = "model", ranking[0].confidence
        return Understanding(verdict, readings, sentence, ranking)

    def understand(self, text: str, context: Context) -> Verdict:
        utterance = self.cut(text, context)
        return self.read(utterance, utterance.clauses, context).verdict

    def vet(self, frames: Sequence[Frame], context: Context, tasks: Collection[str] = ()) -> Verdict:
        """Settles ready-made frames. `tasks` are ids that a server has listed and the site does not."""
        readings = [as_reading(frame, self.intents, self.names, context.now, frozenset(tasks)) for frame in frames]
        verdict, _ = self._settler.settle(readings, [], context)
        verdict.unsure = False
        return verdict

    def view(self, text: str) -> tuple[str, list[str]]:
        """What a classifier sees: the text with its names masked, and its roles."""
        utterance = self.cut(text, self.context())
        self.add_views(utterance)
        heard = self._heard(utterance, utterance.clauses)
        return heard.view, heard.roles

    def add_views(self, utterance: Utterance) -> None:
        """Left until a model needs them, since most utterances never meet one."""
        for clause, part in zip(utterance.clauses, utterance.parts, strict=True):
            clause.view = clause.view or view_of(part, self.names)

    def _heard(self, utterance: Utterance, clauses: list[Clause]) -> Heard:
        view = "".join(clause.view for clause in clauses)
        if view == "".join(clause.view for clause in utterance.clauses):
            return Heard(utterance.text, view, _roles(utterance.tokens))
        return Heard(utterance.text, view, [role for clause in clauses for role in clause.roles])

    def things_near(self, text: str, context: Context, limit: int) -> list[str]:
        """The ids that could matter to an utterance, the likeliest first. A small site's are all there."""
        names, words = self.names, self.cut(text, context).words
        named = [token for token in words if isinstance(token.value, Name)]
        groups = sorted((names.devices_in(t.value.ids) if t.role == AREA else t.value.ids for t in named), key=len)
        groups.insert(sum(len(group) <= limit for group in groups), names.devices_in([context.area or ""]))
        ids: dict[str, None] = {}
        for group in (*groups, *names.of_kind.values()):
            if len(ids) < limit:
                ids |= dict.fromkeys(id_ for id_ in names.in_order(group) if id_ in self.site.by_id)
        return [*ids][:limit]


def _roles(tokens: list[Token]) -> list[str]:
    return [token.role for token in tokens if token.role != FILLER]
