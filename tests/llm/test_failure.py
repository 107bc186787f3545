import logging

import pytest
from pydantic import ValidationError

from nlu import ConversationAgent
from nlu.llm.client import LlmError, Prompt
from nlu.llm.service import FAILURES_BEFORE_A_REST, REST_SECONDS, Patience, Service
from nlu.llm.settings import LlmSettings
from tests.conversing import Speaker, soon
from tests.llm.mock import DROP, HANG, KEY, Raw, Says
from tests.llm.scripts import CLOSE, GLARE, LOW, ROBOTS, both_apis

FAILURES = {
    "429": Raw(429),
    "500": Raw(500),
    "529": Raw(529, "overloaded", "text/plain"),
    "html": Raw(200, "<html>Sign in</html>", "text/html"),
    "empty": Raw(200, "{}"),
    "null": Raw(200, '{"content": null, "choices": []}'),
    "dropped": DROP,
    "refusal": Says(text="I cannot", stop="refusal"),
}


@both_apis
@pytest.mark.parametrize("failure", FAILURES.values(), ids=FAILURES)
async def test_a_failure_is_answered_as_with_no_llm_and_not_retried(llm, say, clock, failure):
    llm.script(failure, CLOSE)
    *progress, response = [event async for event in say.agent.stream(say.request(GLARE))]
    async with ConversationAgent(clock=clock) as without:
        assert response == await Speaker(without)(GLARE)
    assert (len(llm.requests), progress[-1].stage) == (1, "thinking_failed")


@both_apis
async def test_a_server_that_hangs_is_given_up_on(llm, start):
    say = await start(llm_settings={"timeout": 0.1})
    llm.script(HANG)
    assert (await soon(say(GLARE))).decision == "decline"


async def test_the_cycles_share_one_timeout(llm, clock):
    service, patience = Service(llm.settings(), clock), Patience(0.1)
    llm.script(HANG)
    for _ in range(2):  # the second would be answered at once
        with pytest.raises(LlmError, match="timeout"):
            await soon(service.ask(Prompt("i", "{}"), (), patience))
    await service.aclose()


async def test_what_was_done_before_a_failure_is_said(llm, say):
    llm.script(CLOSE, Raw(503))
    response = await say(GLARE)
    assert (response.decision, response.message[:15]) == ("act", "客厅窗帘已拉上。后面的没来得及")


async def test_a_read_before_a_failure_is_no_answer(llm, say):
    llm.script(ROBOTS, Raw(503))
    response = await say(LOW)
    assert (response.decision, "没听懂" in response.message) == ("decline", True)
    assert response.actions_taken


async def test_a_failing_service_is_left_alone_for_a_while(llm, say, clock):
    llm.script(*[Raw(500)] * (FAILURES_BEFORE_A_REST + 1), CLOSE)
    await say(*[GLARE] * 6)
    assert len(llm.requests) == FAILURES_BEFORE_A_REST
    clock.move(REST_SECONDS + 1)
    await say(GLARE, GLARE)
    assert len(llm.requests) == FAILURES_BEFORE_A_REST + 1
    clock.move(REST_SECONDS + 1)
    assert (await say(GLARE)).decision == "act"


@pytest.mark.parametrize("answer", [Says(stop="refusal"), Raw(400)])
async def test_one_users_utterances_do_not_switch_it_off_for_all(llm, say, answer):
    llm.script(*[answer] * 5)
    await say(*[GLARE] * 5)
    assert len(llm.requests) == 5


@both_apis
async def test_the_key_is_sent_and_never_logged(llm, say, caplog):
    caplog.set_level(logging.DEBUG)
    llm.script(*(Raw(status, f'{{"error": {{"message": "no model m for {KEY}"}}}}') for status in (401, 404)))
    responses = [await say(GLARE), await say(GLARE)]
    assert llm.authorizations == [f"Bearer {KEY}"] * 2
    assert "no model m" in caplog.text
    assert KEY not in caplog.text + repr(responses) + repr(llm.settings())


@both_apis
async def test_a_key_in_the_environment_is_not_sent_to_a_local_server(llm, start, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)
    await (await start(llm_settings={"api_key": None}))(GLARE)
    assert llm.authorizations == ["Bearer none"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "give an api_key"),
        ({"api_key": f"{KEY}\nx"}, "no spaces"),
        ({"api_key": KEY, "provider": "openai"}, "name the model"),
        ({"api_key": KEY, "base_url": "127.0.0.1:8080"}, "http://"),
    ],
)
def test_settings_that_cannot_work_are_refused_without_the_key(settings, message):
    with pytest.raises(ValidationError, match=message) as raised:
        LlmSettings(**settings)
    assert KEY not in str(raised.value)
