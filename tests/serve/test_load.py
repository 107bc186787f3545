import asyncio

from eval import load
from nlu import ConversationRequest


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
