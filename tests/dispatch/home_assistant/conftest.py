import pytest

from nlu import Engine
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.home_assistant import changes
from tests.dispatch.home_assistant.homes import HOME
from tests.dispatch.home_assistant.stand_in import StandIn


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(changes, "PAUSES", (0, 0, 0))


@pytest.fixture
async def simulated():
    async with Dispatcher(Engine(HOME)) as dispatcher:
        yield dispatcher


@pytest.fixture
async def hass():
    async with StandIn().serving() as stand_in:
        yield stand_in


@pytest.fixture
async def connected(hass):
    """With no site file."""
    async with Dispatcher(Engine([]), {"home": hass.settings()}) as dispatcher:
        yield dispatcher
