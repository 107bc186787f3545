import pytest

from nlu import ConversationAgent
from nlu.serve import Gateway
from tests.conversing import clock, redis_server  # noqa: F401
from tests.serve.serving import calling


@pytest.fixture
async def gateway(clock):  # noqa: F811
    async with Gateway(ConversationAgent(clock=clock)) as gateway:
        yield gateway


@pytest.fixture
async def client(gateway):
    async with calling(gateway) as client:
        yield client
