"""Voice satellites: which room one is in, and having it speak. Both raise CallError."""

from nlu.dispatch.home_assistant import websocket
from nlu.dispatch.home_assistant.discovery import area_of_device, name_in, registry
from nlu.dispatch.outcome import CallError
from nlu.dispatch.settings import ServerSettings

_SPEAKING_SECONDS = 60  # the action returns only when the satellite has finished


async def room_of(settings: ServerSettings, device_id: str) -> str | None:
    """The name of the area that the device with this Home Assistant id is in."""
    async with websocket.session(settings) as session:
        area_id = area_of_device(await registry(session, "device", "id"), device_id)
        return name_in(await registry(session, "area", "area_id"), area_id)


async def announce(settings: ServerSettings, satellite_id: str, message: str) -> None:
    """Speak a message on one `assist_satellite.*` entity."""
    async with websocket.session(settings, settings.timeout + _SPEAKING_SECONDS) as session:
        # Home Assistant would report success for a satellite that is missing or offline.
        found = (await session.states([satellite_id])).get(satellite_id)
        if found is None or found["state"] == "unavailable":
            raise CallError("offline" if found else "not_found", satellite_id)
        await session.act("assist_satellite.announce", satellite_id, {"message": message})
