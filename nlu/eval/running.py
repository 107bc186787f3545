"""Trying cases: single utterances are parsed, and conversations are held with the simulators."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from nlu.cases import Case
from nlu.engine import Engine
from nlu.errors import FileError, InputError
from nlu.eval.judge import NOW, Specs, judge
from nlu.eval.trial import Trial
from nlu.model import Model
from nlu.result import Result

if TYPE_CHECKING:
    from nlu.config import Config

Parse = Callable[..., Result]
"""`Engine.parse`, or a peer's method of the same shape."""


def run(
    cases: Sequence[Case], engine: Engine, config: "Config | None" = None, on_trial: Callable[[], None] = lambda: None
) -> list[Trial]:
    """A trial for each case, in order. Of the config only `dialog` and `llm` count: no server or store is touched."""
    specs = intents_by_tenant(cases, engine)
    engine.warm_up()
    trials: dict[int, Trial] = {}
    conversations: dict[object, list[int]] = defaultdict(list)
    for index, case in enumerate(cases):
        if case.session is not None:
            conversations[case.tenant_id, case.session].append(index)
        elif config and config.llm and not case.entity:  # only the agent asks the LLM
            conversations[index].append(index)
        else:
            trials[index] = try_parse(case, engine.parse, specs[case.tenant_id])
            on_trial()

    async def converse() -> None:
        from nlu.eval.conversing import hold_conversation  # loads MCP, which parsing does without

        for indexes in conversations.values():
            turns = [cases[index] for index in indexes]
            held = await hold_conversation(turns, engine, config, specs[turns[0].tenant_id])
            for index, trial in zip(indexes, held, strict=True):
                trials[index] = trial
                on_trial()

    if conversations:
        asyncio.run(converse())
    return [trials[index] for index in range(len(cases))]


def try_parse(case: Case, parse: Parse, specs: Specs) -> Trial:
    started = time.perf_counter()
    try:
        result, reply = parse(case.text, **arguments(case)), ""
    except InputError as error:
        result, reply = None, str(error)
    seconds = time.perf_counter() - started
    return Trial(case, result, judge(case, result, specs), seconds, reply)


def arguments(case: Case) -> dict[str, Any]:
    """What `Engine.parse` takes beside the text."""
    return {"area": case.area or None, "now": case.now or NOW, "tenant_id": case.tenant_id}


def intents_by_tenant(cases: Sequence[Case], engine: Engine) -> dict[str | None, Specs]:
    """Fails before anything is run if a case has no site."""
    specs: dict[str | None, Specs] = {}
    for case in cases:
        if case.tenant_id not in specs:
            try:
                specs[case.tenant_id] = engine.reader(case.tenant_id).intents
            except InputError as error:
                raise FileError(f"{case.where}: {error}") from None
    return specs


def seen_in_training(cases: Sequence[Case], engine: Engine) -> list[Case]:
    """The cases whose text one of the engine's models was trained on."""
    models = [model for pack in engine.packs if (model := Model.load(pack))]
    return [case for case in cases if any(model.was_trained_on(case.text) for model in models)]


def explain(engine: Engine, trial: Trial) -> str:
    """The engine's account of the utterance. For a turn, what the agent replied comes first."""
    if trial.result is None:
        return ""
    account = engine.explain(trial.case.text, **arguments(trial.case))
    return f"Replied: {trial.reply}\n\nParsed with no conversation:\n{account}" if trial.chatted else account
