"""Holding a labelled conversation with the agent."""

import time
from collections.abc import Sequence

from nlu.agent import ConversationAgent
from nlu.cases import Case
from nlu.config import Config
from nlu.conversation import ConversationRequest
from nlu.engine import Engine
from nlu.errors import InputError
from nlu.eval.judge import NOW, Specs, judge
from nlu.eval.trial import Trial
from nlu.result import Result

_YES, _NO = "确认", "算了"
_TURNS_SHOWN = 3


async def hold_conversation(turns: Sequence[Case], engine: Engine, config: Config | None, specs: Specs) -> list[Trial]:
    """With an agent and simulators of its own, so that no conversation sees what another has done."""
    simulated = Config(llm=config.llm, dialog=config.dialog) if config else Config()
    trials: list[Trial] = []
    async with ConversationAgent.from_config(simulated, engine=engine) as agent:
        for case in turns:
            before = tuple(trial.case.text for trial in trials[-_TURNS_SHOWN:])
            started = time.perf_counter()
            result, reply = await _say(agent, case, case.text)
            seconds = time.perf_counter() - started
            trials.append(Trial(case, result, judge(case, result, specs), seconds, reply, chatted=True, before=before))
            if result and result.decision == "confirm" and case.decision != "confirm":
                # Answer a confirmation that the script does not expect, so that its next turn finds what it assumes.
                await _say(agent, case, _YES if case.decision == "act" else _NO)
    return trials


async def _say(agent: ConversationAgent, case: Case, message: str) -> tuple[Result | None, str]:
    request = {"session_id": "eval", "tenant_id": case.tenant_id, "user_id": "eval", "message": message}
    context = {"now": case.now or NOW} | ({"area": case.area} if case.area else {})
    try:
        reply = await agent.chat(ConversationRequest.from_dict(request | {"context": context}))
    except InputError as error:
        return None, str(error)
    result = Result(reply.frames, reply.decision, reply.source, reply.unsure, reply.confidence, entities=[], ranking=[])
    return result, reply.message
