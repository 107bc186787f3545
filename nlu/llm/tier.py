"""The LLM tier: it gets the turns that the local tiers are unsure of, and is trusted with nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from nlu.dialog.exchange import Exchange
from nlu.dialog.thinking import Puzzle, Thought
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.server import Tool
from nlu.lexicon.names import Name
from nlu.llm.client import Answer, LlmError, Round
from nlu.llm.context import Situation, build_prompt
from nlu.llm.ledger import Ledger
from nlu.llm.loop import Loop, Pursuit
from nlu.llm.restraint import restraint_of
from nlu.llm.screening import Screen
from nlu.llm.service import Patience, Service
from nlu.llm.settings import LlmSettings
from nlu.llm.situation import situation_of
from nlu.llm.tools import Offer
from nlu.tokens import AREA

_STORED = TypeAdapter(Pursuit)
_LONGEST_TALK = 500


class LlmTier:
    """A `Thinker`."""

    def __init__(self, settings: LlmSettings, dispatcher: Dispatcher, clock: Callable[[], float]) -> None:
        self._settings, self._dispatcher = settings, dispatcher
        self._service = Service(settings, clock)

    async def __call__(self, puzzle: Puzzle) -> Thought | None:
        exchange, patience = puzzle.exchange, Patience(self._settings.timeout)
        pursuit = _begun(puzzle) if puzzle.continuation is None else _resumed(puzzle)
        allowed = (t for t in self._dispatcher.unbound_tools(exchange.tenant_id) if t.name in self._settings.tools)
        offer = Offer(exchange.reader, allowed, exchange.voice.phrase("llm.command"))
        waiting = puzzle.session.pending.steps if puzzle.session.pending else ()
        unconfirmed = [frame for step in waiting for frame in (step.frame, *step.later)]

        async def ask(situation: Situation, rounds: Sequence[Round]) -> Answer:
            return await self._ask(exchange.voice.phrase("llm.instructions"), situation, rounds, offer.tools, patience)

        screen = Screen(exchange, offer, pursuit.restraint, pursuit.ledger, unconfirmed)
        loop = Loop(puzzle, pursuit, screen, ask)
        thought = await loop.run()
        if thought and pursuit.held:
            return replace(thought, continuation=_STORED.dump_python(pursuit, mode="json"))
        if loop.found_no_tool and self._settings.small_talk and puzzle.local.reason == "out_of_scope":
            return await self._small_talk(puzzle, pursuit.situation, patience)
        return thought

    async def _small_talk(self, puzzle: Puzzle, situation: Situation, patience: Patience) -> Thought | None:
        """The one place where the LLM's own words reach the user. It has no tools, and is told nothing of the site."""
        exchange, bare = puzzle.exchange, replace(situation, things=(), things_on_site=0, local={})
        try:
            answer = await self._ask(exchange.voice.phrase("llm.small_talk"), bare, (), (), patience)
        except LlmError:
            exchange.tell("thinking_failed")
            return None
        words = " ".join(answer.text.split())
        if answer.calls or not _is_only_talk(words, exchange):
            return None
        return Thought(replace(puzzle.local, source="llm"), closing=words)

    async def _ask(
        self,
        instructions: str,
        situation: Situation,
        rounds: Sequence[Round],
        tools: Sequence[Tool],
        patience: Patience,
    ) -> Answer:
        settings = self._settings
        prompt = build_prompt(instructions, settings.constraints, situation, rounds, settings.context_characters)
        return await self._service.ask(prompt, tools, patience)

    async def aclose(self) -> None:
        await self._service.aclose()


def _begun(puzzle: Puzzle) -> Pursuit:
    exchange = puzzle.exchange
    restraint = restraint_of(exchange.request.message, puzzle.local, exchange.reader, exchange.context)
    stops = [outcome.frame for outcome in exchange.outcomes]
    return Pursuit(situation_of(puzzle), restraint, Ledger(changes=stops, tasks=set(puzzle.session.focus.tasks)))


def _resumed(puzzle: Puzzle) -> Pursuit:
    pursuit = _STORED.validate_python(puzzle.continuation)
    pursuit.resume(puzzle.exchange.outcomes)
    return pursuit


def _is_only_talk(words: str, exchange: Exchange) -> bool:
    """No call stands behind these words, so they may name none of the site's things, and claim nothing."""
    reader = exchange.reader
    if not 0 < len(words) <= _LONGEST_TALK or "{" in words:
        return False
    utterance = reader.cut(words, exchange.context)
    names_a_thing = any(isinstance(t.value, Name) and t.role != AREA and not t.misheard for t in utterance.words)
    return not names_a_thing and not any(w in utterance.text.plain for w in reader.language.vocabulary.lists["claims"])
