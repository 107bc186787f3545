"""The model tier: it weighs the words that the rules left over, and speaks where no rule does."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from nlu.language import Language
from nlu.model import UNKNOWN, Model
from nlu.pack import TRAINED, IntentSpec
from nlu.reading import Clause, Reading, Sentence
from nlu.result import Ranked
from nlu.rules.matching import Matcher
from nlu.rules.revising import together
from nlu.text.normalise import Text
from nlu.tokens import MISHEARD
from nlu.verdict import Reason

_BINDING_MOODS: dict[str, Reason] = {"forbidding": "negated", "supposing": "condition"}
_MISHEARD_CONFIDENCE = 0.93
_UNCHECKED_CONFIDENCE = 0.5
_WORTH_ASKING = 0.5
"""Below this, a change that only the model sees is not even put to the user."""
_VOUCHES = 0.75
"""From here on, the model vouches for unknown words beside a rule that explains the rest."""
_LIKELY_OVERHEARD, _MAYBE_OVERHEARD = 0.8, 0.4
"""Above this for out of scope, a change that the rules explain is still confirmed: with 请 or 吧, and without."""
_WORTH_ANSWERING = 0.12
"""Below this, the model overrules a rule that left words over."""


@dataclass(frozen=True, slots=True)
class Heard:
    """A whole utterance, as the models take it."""

    text: Text
    view: str
    roles: list[str]


class Guesser:
    def __init__(self, language: Language, intents: Mapping[str, IntentSpec], matcher: Matcher, enabled: bool) -> None:
        self._language, self._intents, self._matcher = language, intents, matcher
        self._groups = language.rulebook.groups
        self._trained = language.trained if enabled else []
        self._uses_built_in = enabled and intents.get(language.rulebook.later, TRAINED) is not TRAINED

    @property
    def _built_in(self) -> Model | None:
        return self._language.model if self._uses_built_in else None

    def weigh(self, sentence: Sentence, clauses: list[Clause], heard: Heard, now: datetime) -> list[Ranked]:
        """Sets each reading's confidence, or replaces the readings by a guess. Returns the models' ranking."""
        whole = together(clauses)
        ranking = self._ranking(heard)
        if self._trained_speaks(sentence, whole, ranking, now):
            return [guess for guess, _ in ranking]
        guesses = [guess for guess, model in ranking if model is self._built_in]
        for reading in sentence.readings:
            self._check(reading, guesses, alone=len(clauses) == 1)
        if guesses and not sentence.skipped and self._outvotes(guesses[0], sentence):
            sentence.readings = self._in_place_of_rules(guesses[0], whole, sentence, now) or sentence.readings
        sentence.readings = [each for each in sentence.readings if self._stands(each)]
        return [guess for guess, _ in ranking]

    def vouches(self, view: str, roles: list[str], intent: str) -> bool:
        guesses = self._built_in.guess(view, roles) if self._built_in else []
        return sum(guess.confidence for guess in guesses if guess.intent == intent) >= _VOUCHES

    def _in_place_of_rules(self, guess: Ranked, whole: Clause, sentence: Sentence, now: datetime) -> list[Reading]:
        """The built-in model may answer a question by itself. A change that only it sees is always confirmed."""
        readings, reads = self._readings(guess, whole, now), self._intents[guess.intent].reads
        for reading in readings:
            reading.doubtful = not (reads and self._is_sure(reading.confidence))
            reading.mood = reading.mood or (None if reads else sentence.mood)
        return readings

    def _stands(self, reading: Reading) -> bool:
        """A change to something that the site has is at least put to the user."""
        named = any(mention.ids and not mention.unknown for mention in reading.clause.mentions)
        is_change = named and not (
            self._intents[reading.intent].reads or reading.left_over or MISHEARD in reading.clause.roles
        )
        return reading.mood is not None or is_change or reading.confidence >= _WORTH_ANSWERING

    def _outvotes(self, guess: Ranked, sentence: Sentence) -> bool:
        """Whether the model's guess goes ahead of rules that explained little. It never makes a change of a mood."""
        if guess.intent == UNKNOWN or guess.confidence < _WORTH_ASKING:
            return False
        if any(each.intent in self._language.own_intents and not each.left_over for each in sentence.readings):
            return False
        if any(reading.mood for reading in sentence.readings):
            return self._intents[guess.intent].reads and all(each.mood == "question" for each in sentence.readings)
        return all(
            (reading.confidence < guess.confidence and reading.intent != guess.intent)
            or reading.confidence < _WORTH_ANSWERING
            for reading in sentence.readings
        )

    def _ranking(self, heard: Heard) -> list[tuple[Ranked, Model]]:
        ranking = []
        for model in (*self._trained, *filter(None, [self._built_in])):
            for guess in model.guess(heard.view, heard.roles) if model.sees_site else model.guess(heard.text.plain):
                if guess.intent in self._intents or guess.intent == UNKNOWN:
                    tagged = model.tag(heard.text.original, guess.intent)
                    ranking.append((Ranked(guess.intent, guess.confidence, guess.slots | tagged), model))
        return ranking

    def _trained_speaks(
        self, sentence: Sentence, whole: Clause, ranking: list[tuple[Ranked, Model]], now: datetime
    ) -> bool:
        """A pack's own model accounts for words that the rules cannot. It lifts no mood."""
        own = [(guess, model) for guess, model in ranking if model is not self._built_in and guess.intent != UNKNOWN]
        if not own or any(reading.mood in ("negated", "condition", "report") for reading in sentence.readings):
            return False
        guess, model = max(own, key=lambda each: each[0].confidence)
        sure = guess.confidence >= model.sure_above
        others = (each.confidence for each, other in ranking if other is self._built_in and each.intent != UNKNOWN)
        worth_asking = self._built_in is None and guess.confidence >= _WORTH_ASKING
        if guess.confidence < max(others, default=0) or not (sure or worth_asking):
            return False
        sentence.readings = self._readings(guess, whole, now)
        for reading in sentence.readings:
            reading.doubtful = reading.doubtful or not sure
            if self._intents[reading.intent] is TRAINED:
                reading.mood = self._mood_outside_slots(reading)
        return bool(sentence.readings)

    def _mood_outside_slots(self, reading: Reading) -> Reason | None:
        """别订会议室 is negated, but 来一首别哭 is not."""
        vocabulary, rest = self._language.vocabulary, reading.clause.said
        for value in reading.slots.values():
            for said in value if isinstance(value, list) else [value]:
                rest = rest.replace(str(said), " ")
        rest = vocabulary.normalise.key(rest)
        for role, reason in _BINDING_MOODS.items():
            if role in reading.clause.roles and any(word in rest for word in vocabulary.words_with(role)):
                return reason
        return None

    def _readings(self, guess: Ranked, whole: Clause, now: datetime) -> list[Reading]:
        only_excepts = whole.excluded and not (whole.mentions or whole.has_any(self._groups["every"]))
        if guess.intent == UNKNOWN or only_excepts:
            return []
        readings = self._matcher.read_as(guess.intent, guess.slots, whole, now)
        if readings and readings[0].later is not None and not readings[0].clause.mentions:
            return []  # a time and nothing to act on: more likely talk about the day
        for reading in readings:
            reading.source, reading.confidence = "model", round(guess.confidence, 4)
        return readings

    def _check(self, reading: Reading, guesses: list[Ranked], alone: bool) -> None:
        """How far the model agrees with a rule that did not explain everything."""
        clause, whole = reading.clause, not reading.clause.unknown and not reading.left_over
        if self._built_in is None or reading.intent in self._language.own_intents:
            if not whole:
                reading.confidence, reading.doubtful = _UNCHECKED_CONFIDENCE, True
            return
        reads = self._intents[reading.intent].reads
        asked_for = not self._groups["imperative"].isdisjoint(clause.roles)
        if whole:
            out_of_scope = next((guess.confidence for guess in guesses if guess.intent == UNKNOWN), 0)
            reading.confidence = min(
                round(1 - out_of_scope / 2, 4), _MISHEARD_CONFIDENCE if clause.has(MISHEARD) else 1
            )
            only_asks = alone and sum(each.confidence for each in guesses if self._reads(each.intent)) >= _VOUCHES
            reading.doubtful |= not reads and only_asks
            reading.doubtful |= not reads and out_of_scope > (_LIKELY_OVERHEARD if asked_for else _MAYBE_OVERHEARD)
            return
        reading.confidence = _agreement(guesses, reading)
        if not alone:  # the model was trained on one command at a time
            reading.confidence = max(
                reading.confidence, _agreement(self._built_in.guess(clause.view, [*clause.roles]), reading)
            )
        if reads:
            reading.doubtful |= reading.confidence < _WORTH_ASKING
            return
        # The model cannot hear that an unknown word unsays a command, so it vouches for one only beside 请 or 吧.
        harmless = self._groups["colour_of_speech"].issuperset(reading.left_over) and MISHEARD not in clause.roles
        plainly_asked = asked_for or self._groups["unknown_word"].isdisjoint(clause.roles)
        reading.doubtful |= not (harmless and plainly_asked and reading.confidence >= _VOUCHES)

    def _reads(self, intent: str) -> bool:
        return intent != UNKNOWN and self._intents[intent].reads

    def _is_sure(self, confidence: float) -> bool:
        return self._built_in is not None and confidence >= self._built_in.sure_above


def explained(sentence: Sentence, chatty: frozenset[str], intents: Mapping[str, IntentSpec]) -> bool:
    """Whether the rules accounted for every word, so that no model is needed."""
    for reading in sentence.readings:
        if (reading.left_over and reading.mood in (None, "question")) or reading.clause.unknown:
            return False
        if reading.clause.has_any(chatty) and not (reading.mood or intents[reading.intent].reads):
            return False
        if MISHEARD in reading.clause.roles:
            reading.confidence = _MISHEARD_CONFIDENCE
    return bool(sentence.readings) and not sentence.remarks


def _agreement(guesses: list[Ranked], reading: Reading) -> float:
    return round(
        sum(guess.confidence for guess in guesses if guess.intent == reading.intent and _agrees(guess, reading)), 4
    )


def _agrees(guess: Ranked, reading: Reading) -> bool:
    """A step of -2 agrees with "down"."""
    for slot, guessed in guess.slots.items():
        value = reading.slots.get(slot)
        if (("up" if value > 0 else "down") if isinstance(value, int | float) else value) != guessed:
            return False
    return True
