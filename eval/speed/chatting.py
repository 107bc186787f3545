"""A whole turn on the simulators, split into its MCP calls and the rest."""

import asyncio
import time
from collections.abc import Iterable
from itertools import islice
from statistics import median
from typing import Any
from unittest.mock import patch

import mcp

from eval.speed import material
from eval.speed.report import Findings, Row, duration
from nlu import ConversationAgent, ConversationRequest, Engine, Site

_TURNS = 280


class _CallClock:
    """Runs while any call is under way. The simulators share the thread, so their work is on it."""

    def __init__(self) -> None:
        self.seconds, self._under_way = 0.0, 0

    def around(self, call_tool: Any) -> Any:
        async def timed(*arguments: Any, **options: Any) -> Any:
            self._under_way += 1
            if self._under_way == 1:
                self.seconds -= time.process_time()
            try:
                return await call_tool(*arguments, **options)
            finally:
                self._under_way -= 1
                if not self._under_way:
                    self.seconds += time.process_time()

        return timed


async def _share(where: str, engine: Engine, texts: Iterable[str]) -> Row:
    clock, turns = _CallClock(), []
    engine.warm_up()
    with patch.object(mcp.Client, "call_tool", clock.around(mcp.Client.call_tool)):
        async with ConversationAgent(engine) as agent:
            for text in texts:
                request = ConversationRequest.from_dict({"session_id": "bench", "message": text})
                clock.seconds, began = 0.0, time.process_time()
                response = await agent.chat(request)
                turns.append((time.process_time() - began - clock.seconds, clock.seconds))
                assert response.decision == "act" and clock.seconds, (text, response.message)
    own, calls = (median(each) for each in zip(*turns, strict=True))
    what = f"a `chat` turn {where}, the engine's share"
    return Row(what, duration(own), f"its MCP calls {duration(calls)}", own / calls, "under", 1)


def turn_share() -> Findings:
    home = material.site(300)
    commands = [command.text for command in material.commands(home, _TURNS)]
    return Findings(
        [
            asyncio.run(_share("on the simulator", Engine(Site.from_dict(home)), commands)),
            asyncio.run(_share("on the demo site", Engine(), islice(material.demo_turns(), _TURNS))),
        ]
    )
