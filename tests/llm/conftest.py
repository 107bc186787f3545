from contextlib import AsyncExitStack

import pytest

from nlu import ConversationAgent
from tests.conversing import Speaker, clock  # noqa: F401
from tests.llm.mock import MockLlm


@pytest.fixture
async def llm(request):
    """Speaks Anthropic's API, unless the test is marked `both_apis`."""
    async with MockLlm(getattr(request, "param", "anthropic")) as llm:
        yield llm


@pytest.fixture
async def start(llm, clock):  # noqa: F811
    """Starts an agent with the mock as its LLM, and gives someone who speaks to it."""
    async with AsyncExitStack() as stack:

        async def start(engine=None, llm_settings=None, **arguments):
            agent = ConversationAgent(engine, llm=llm.settings(**llm_settings or {}), clock=clock, **arguments)
            return Speaker(await stack.enter_async_context(agent))

        yield start


@pytest.fixture
async def say(start):
    return await start()
