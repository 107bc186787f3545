"""The gateway's own API."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST
from sse_starlette import EventSourceResponse
from starlette.exceptions import HTTPException
from starlette.responses import Response

from nlu.conversation import ConversationRequest, ConversationResponse, Notice, Progress
from nlu.dialog.questions import examples
from nlu.dialog.voice import SiteNames, Voice
from nlu.dialog.wording import Wording
from nlu.errors import NluError
from nlu.result import Result
from nlu.serve import schemas
from nlu.serve.operation import Call, Operation
from nlu.serve.wire import EVENT_STREAM, event, event_stream
from nlu.sessions import Key, StoreError

_THINGS_SHOWN = 500


async def parse(call: Call[schemas.ParseRequest]) -> dict[str, Any]:
    """Understand a text, and call nothing."""
    given = call.given
    return call.service.agent.engine.parse(given.text, given.area, given.now, given.tenant_id).to_dict()


async def chat(call: Call[ConversationRequest]) -> ConversationResponse | Response:
    """Take one turn of a conversation.

    With `Accept: text/event-stream`, `progress` events come first, and then one `response` or `error`.
    """
    if EVENT_STREAM not in call.http.headers.get("accept", ""):
        return await call.service.turn(call.given, call.idempotency_key)
    steps = asyncio.Queue[Progress | None]()
    turn = asyncio.create_task(call.service.turn(call.given, call.idempotency_key, steps.put_nowait))
    turn.add_done_callback(lambda _: steps.put_nowait(None))
    first = await steps.get()
    if first is None:
        turn.result()  # a request that is turned down gets its status, rather than a stream

    async def events(step: Progress | None) -> AsyncIterator[bytes]:
        while step:
            yield event(step, "progress")
            step = await steps.get()
        try:
            yield event(turn.result(), "response")
        except NluError as error:
            yield event({"error": str(error)}, "error")

    return event_stream(events(first))


async def history(call: Call[schemas.HistoryQuery]) -> list[dict[str, str]]:
    """Read a session's last messages, oldest first."""
    return await call.service.agent.get_history(call.session_id, call.given.limit, tenant_id=call.given.tenant_id)


async def clear_session(call: Call[schemas.ForTenant]) -> schemas.Cleared:
    """Forget a session. Its timers stay."""
    cleared = await call.service.agent.clear_session(call.session_id, tenant_id=call.given.tenant_id)
    return schemas.Cleared(cleared=cleared)


async def tell_event(call: Call[schemas.EventRequest]) -> Notice:
    """Tell a conversation of something that happened. Nothing is carried out."""
    given = call.given
    return await call.service.agent.notify(call.session_id, given.message, tenant_id=given.tenant_id, about=given.about)


async def follow_notices(call: Call[schemas.ForTenant]) -> Response:
    """Follow a session's notices, such as a timer going off. Each is a `notice` event."""
    notices = call.service.agent.notices(call.session_id, tenant_id=call.given.tenant_id)
    # This kind of stream also sends pings, and ends when the server is told to stop.
    return EventSourceResponse((event(notice, "notice") async for notice in notices), sep="\n")


async def feedback(call: Call[schemas.Feedback]) -> schemas.Counted:
    """Say whether the session's last answer helped. It is counted in the metrics."""
    if not await call.service.agent.get_history(call.session_id, 1, tenant_id=call.given.tenant_id):
        raise HTTPException(404, "there is no such session, so there is no answer to rate")
    call.service.metrics.feedback.labels(str(call.given.helpful).lower()).inc()
    return schemas.Counted()


async def site(call: Call[schemas.ForTenant]) -> schemas.SiteView:
    """Read the site's robots and devices, with their live states."""
    agent, tenant_id = call.service.agent, call.service.tenant(call.given.tenant_id)
    reader = agent.engine.reader(tenant_id)
    site, now = reader.site, reader.context().now
    too_large = len(site.robots) + len(site.devices) > _THINGS_SHOWN
    return schemas.SiteView(
        tenant_id=tenant_id,
        simulated=agent.dispatcher.simulated(tenant_id),
        areas=[area.name for area in site.areas],
        examples=[] if too_large else examples(Voice(Wording(agent.engine.packs), SiteNames(site), now)),
        too_large=too_large,
        **({} if too_large else await agent.dispatcher.snapshot(tenant_id, now)),
    )


async def health(call: Call[None]) -> schemas.Health:
    """Answer once the engine is warm and the servers have been tried.

    A store or server that is down is reported with status 200, since the worker can still carry out a stop.
    """
    agent = call.service.agent
    down = len(agent.dispatcher.problems())
    try:
        await agent.store.load(Key("", ""))
    except StoreError:
        return schemas.Health(status="degraded", store="down", servers_down=down)
    return schemas.Health(status="degraded" if down else "ready", store="up", servers_down=down)


async def metrics(call: Call[None]) -> Response:
    """Report the metrics to Prometheus."""
    return Response(call.service.metrics.report(), media_type=CONTENT_TYPE_LATEST)


OPERATIONS = (
    Operation("POST", "/v1/parse", parse, schemas.ParseRequest, Result),
    Operation("POST", "/v1/chat", chat, ConversationRequest, ConversationResponse, EVENT_STREAM, is_turn=True),
    Operation("GET", "/v1/sessions/{id}/history", history, schemas.HistoryQuery, list[schemas.HistoryMessage]),
    Operation("POST", "/v1/sessions/{id}/events", tell_event, schemas.EventRequest, Notice),
    Operation("GET", "/v1/sessions/{id}/events", follow_notices, schemas.ForTenant, media=EVENT_STREAM),
    Operation("POST", "/v1/sessions/{id}/feedback", feedback, schemas.Feedback, schemas.Counted),
    Operation("DELETE", "/v1/sessions/{id}", clear_session, schemas.ForTenant, schemas.Cleared),
    Operation("GET", "/v1/site", site, schemas.ForTenant, schemas.SiteView),
    Operation("GET", "/healthz", health, None, schemas.Health),
    Operation("GET", "/metrics", metrics, None, media="text/plain"),
)
