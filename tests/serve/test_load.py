import asyncio

import pytest

from eval import load
from nlu import ConversationRequest
from tests.dispatch.support import NOW


def test_the_benchmark_tells_a_crossed_turn_and_an_error_from_a_right_one():
    def judged(response):
        tally = load.Tally()
        tally.judge(response, "s1", "light.n1")
        return tally.errors, tally.crossed

    right = {
        "session_id": "s1",
        "decision": "act",
        "frames": [{"slots": {}, "targets": ["light.n1"]}],
        "actions_taken": [],
    }
    assert judged(right) == (0, 0)
    assert judged(right | {"frames": [{"slots": {"robot_id": "robot_2"}, "targets": []}]}) == (0, 1)
    assert judged(right | {"session_id": "s2"}) == (0, 1)
    assert judged(right | {"actions_taken": [{"ok": False}]}) == judged({"error": "no"}) == (1, 0)


async def test_a_small_load_is_held(capsys):
    assert await load.measure(20, turns=200, pause=0.02, llm_seconds=0)
    assert "| all at once | 200 |" in capsys.readouterr().out


async def test_a_burst_of_turns_is_not_begun_all_at_once(gateway):
    begun, begun_by_then = set(), []

    async def turn(number):
        request = ConversationRequest(session_id=str(number), message="台灯开着吗")
        await gateway.service.turn(request, on_progress=lambda _: begun.add(number))
        begun_by_then.append(len(begun))

    await asyncio.gather(*map(turn, range(200)))
    assert begun_by_then[0] < 50


@pytest.mark.parametrize("stop", ["让它停下", "1号机器人急停"])
async def test_a_stop_goes_ahead_of_a_crowd_and_stays_behind_its_own_sessions_start(gateway, stop):
    answered = []

    async def turn(session_id, message):
        await gateway.service.turn(ConversationRequest(session_id=session_id, message=message))
        answered.append(message)

    await turn("s", "让1号机器人停下")
    crowd = [turn(str(number), "台灯开着吗") for number in range(200)]
    await asyncio.gather(*crowd, turn("s", "让1号机器人去打扫大堂"), turn("s", stop))
    assert answered.index(stop) < 100
    states = await gateway.service.agent.dispatcher.read(["robot_001"], "default", NOW)
    assert states["robot_001"]["status"] in ("idle", "paused")
