"""The OpenAI route, with the real client, used as xiaozhi uses it."""

import asyncio
import itertools
import json

import openai
import pytest

from nlu import ConversationAgent
from nlu.serve import Gateway
from tests.conversing import Gate
from tests.serve.serving import client_of, listening

CALL = {"id": "fewshot_1", "type": "function", "function": {"name": "direct_answer", "arguments": "{}"}}
MADE_UP = [
    {"role": "user", "content": "给我讲个故事吧"},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "fewshot_1", "content": "好的"},
    {"role": "user", "content": "打开厨房灯"},
    {"role": "assistant", "content": "好的，打开了。"},
]
TOOLS = [{"type": "function", "function": {"name": "direct_answer", "parameters": {"type": "object"}}}]


class Device:
    """Replays its whole history, under a system prompt that tells the time."""

    minutes = itertools.count()

    def __init__(self, llm, prompt="", history=MADE_UP):
        self.llm, self.prompt, self.history = llm, prompt, list(history)

    async def ask(self, said, **arguments):
        system = {"role": "system", "content": f"你是小智。现在是10点{next(self.minutes)}分。\n{self.prompt}"}
        messages = [system, *self.history, {"role": "user", "content": said}]
        chunks = await self.llm.chat.completions.create(
            model="any", messages=messages, tools=TOOLS, stream=True, **arguments
        )
        return "".join([chunk.choices[0].delta.content or "" async for chunk in chunks])

    async def __call__(self, *utterances):
        for said in utterances:
            answer = await self.ask(said)
            self.history += [{"role": "user", "content": said}, {"role": "assistant", "content": answer}]
        return answer


@pytest.fixture
def door():
    return Gate(lambda frame: False)


@pytest.fixture
async def llm(door):
    gateway = Gateway(ConversationAgent(authorize=door), tokens={"home": "secret"})
    async with listening(gateway) as url, client_of(url) as http:
        yield openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="secret", http_client=http, max_retries=0)


def actions(door):
    return [(frame.slots["action"], frame.slots.get("robot_id")) for frame in door.passed if "action" in frame.slots]


async def test_it_answers_without_streaming_too(llm):
    content = [{"type": "text", "text": "打开台灯"}]
    completion = await llm.chat.completions.create(model="m", messages=[{"role": "user", "content": content}])
    assert (completion.model, completion.choices[0].finish_reason) == ("m", "stop")
    assert "台灯" in completion.choices[0].message.content
    assert [model.id async for model in llm.models.list()] == ["tingdong"]


async def test_errors_reach_the_client_as_its_own(llm):
    with pytest.raises(openai.AuthenticationError) as refused:
        await Device(llm.with_options(api_key="wrong"))("你好")
    assert refused.value.type == "authentication_error"
    with pytest.raises(openai.BadRequestError, match="last message"):
        await llm.chat.completions.create(model="m", messages=MADE_UP)


async def test_made_up_turns_are_neither_carried_out_nor_referred_to(llm, door):
    await Device(llm, history=[])("打开厨房灯")
    await Device(llm)("把它关了")
    assert [frame.intent for frame in door.passed] == ["HassTurnOn"]


async def test_two_conversations_that_end_alike_are_kept_apart(llm, door):
    one, two = Device(llm), Device(llm)
    await one("查看1号机器人状态", *["谢谢"] * 4)
    await two("查看2号机器人状态", *["谢谢"] * 4)
    await one("让它暂停")
    await two("让它去充电")
    assert actions(door) == [("pause", "robot_001"), ("return_dock", "robot_002")]


async def test_speakers_who_said_the_same_have_a_session_each(llm, door):
    devices = [Device(llm) for _ in range(4)]
    await asyncio.gather(*(device("所有机器人回去充电") for device in devices))
    await asyncio.gather(*(device("算了") for device in devices[:3]))
    assert not door.passed
    await devices[3]("确认")
    assert len(door.passed) == 1


async def test_a_yes_releases_only_its_own_speaker_s_command_and_only_once(llm, door):
    owner = Device(llm, "device_id: aa:01")
    await owner("所有机器人回去充电")
    await Device(llm, "device_id: aa:01")("确认")
    await Device(llm, "device_id: bb:02", owner.history)("确认")
    await owner.ask("确认", user="someone else")
    assert not door.passed
    await owner.ask("确认")
    await owner.ask("确认")
    assert len(door.passed) == 1


async def test_a_voiceprint_says_who_may_confirm(llm, door):
    def spoken(speaker, content):
        return json.dumps({"speaker": speaker, "content": content}, ensure_ascii=False)

    device = Device(llm)
    await device(spoken("张三", "所有机器人回去充电"), spoken("李四", "确认"))
    assert not door.passed
    await device(spoken("张三", "所有机器人回去充电"), spoken("张三", "确认"))
    assert len(door.passed) == 1


async def test_a_history_that_is_cut_and_tidied_is_still_followed(llm, door):
    device = Device(llm)
    await device("查看2号机器人状态", *["谢谢"] * 3)
    device.history = [message | {"content": message["content"].rstrip("。")} for message in device.history[-6:]]
    await device("让它暂停")
    assert actions(door) == [("pause", "robot_002")]


async def test_a_refused_message_does_not_end_the_conversation(llm, door):
    device = Device(llm)
    await device("查看2号机器人状态")
    with pytest.raises(openai.APIStatusError, match="1,000"):
        await device("啊" * 1001)
    await device("让它暂停")
    assert actions(door) == [("pause", "robot_002")]


async def test_a_retry_with_a_key_acts_once(llm, door):
    device = Device(llm)
    await device("查看2号机器人状态")
    answers = {await device.ask("让它暂停", extra_headers={"Idempotency-Key": "k"}) for _ in range(2)}
    assert len(answers) == len(actions(door)) == 1


async def test_the_prompt_can_name_the_room_and_a_timer_says_that_it_cannot_ring(llm, door):
    device = Device(llm, "area: 书房")
    await device("开灯")
    assert door.passed[0].targets == ["light.study"]
    assert "不会响" in await device("五分钟后提醒我喝水")
