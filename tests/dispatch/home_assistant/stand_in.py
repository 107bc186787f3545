"""A small Home Assistant on loopback: the simulator's world behind the real MCP and WebSocket addresses."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress

import uvicorn
from mcp import types
from mcp.server import Server
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from nlu.dispatch.settings import ServerSettings
from nlu.simulators.home.tools import TOOLS
from nlu.simulators.home.world import HomeWorld
from nlu.simulators.worlds import RefusalError
from tests.dispatch.home_assistant.homes import HOME, NOW

TOKEN = "a-token"
NOT_IN_LIVE_CONTEXT = ("fan_mode", "swing_mode", "is_volume_muted", "color", "min_temp", "max_temp")


class StandIn:
    """`tools` and `commands` replace the answer to an MCP tool or a WebSocket command, by its bare name."""

    def __init__(self, site=HOME, *, prefixed=True, websocket=True):
        self.world = HomeWorld(site)
        self.site = site
        self.exposed = set(self.world.entities)
        self.details = {}
        self.tools = {}
        self.commands = {}
        self.actions = []
        real = [name for name in TOOLS if not name.endswith(("call_action", "get_site"))]
        self._names = {name if prefixed else name.rpartition("__")[2]: name for name in real}
        self._websocket = websocket

    def settings(self, token=TOKEN, **more):
        headers = {"Authorization": f"Bearer {token}"}
        return ServerSettings(url=self.url, headers=headers, bindings="home-assistant", **more)

    @asynccontextmanager
    async def serving(self):
        server = Server("home-assistant", on_list_tools=self._list_tools, on_call_tool=self._call_tool)
        app = server.streamable_http_app(
            streamable_http_path="/api/mcp/assist", stateless_http=True, json_response=True
        )
        if self._websocket:
            app.router.routes.append(WebSocketRoute("/api/websocket", self._converse))
        config = uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1)
        web = uvicorn.Server(config)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/mcp/assist"
            task = asyncio.create_task(web.serve([listener]))
            try:
                yield self
            finally:
                web.should_exit = True
                await task

    def carry_out(self, tool, arguments):
        """What a tool does when the test has not replaced it."""
        name = arguments.get("name")
        if name and name not in self.exposed:
            lookalikes = [entity_id for entity_id in sorted(self.exposed) if name in entity_id]
            if not (tool.endswith("GetLiveContext") and lookalikes):
                raise RefusalError(json.dumps({"error": f"No exposed entities matched name '{name}'"}))
            arguments = {"name": lookalikes[0]}
        reply = self.world.call(next(full for full in TOOLS if full.endswith(tool)), arguments, NOW)
        if tool.endswith("GetLiveContext"):
            lines = reply["result"].splitlines()
            reply = {"result": "\n".join(line for line in lines if not line.strip().startswith(NOT_IN_LIVE_CONTEXT))}
        return reply

    async def _list_tools(self, context, params):
        return types.ListToolsResult(
            tools=[TOOLS[full].model_copy(update={"name": n}) for n, full in self._names.items()]
        )

    async def _call_tool(self, context, params):
        tool = self._names[params.name].rpartition("__")[2]
        try:
            replaced = self.tools.get(tool)
            reply = await replaced(params.arguments) if replaced else self.carry_out(tool, params.arguments)
        except RefusalError as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=json.dumps(reply))])

    async def _converse(self, link):
        await link.accept()
        await link.send_json({"type": "auth_required"})
        if await link.receive_json() != {"type": "auth", "access_token": TOKEN}:
            await link.send_json({"type": "auth_invalid"})
            return
        await link.send_json({"type": "auth_ok"})
        with suppress(WebSocketDisconnect):
            while message := await link.receive_json():
                reply = {"id": message["id"], "type": "result"}
                try:
                    replaced = self.commands.get(message["type"])
                    reply |= {"success": True, "result": replaced(message) if replaced else self.answer(message)}
                except RefusalError as error:
                    reply |= {"success": False, "error": {"code": str(error), "message": "Refused"}}
                except ConnectionError:
                    return
                await link.send_json(reply)
                if message["type"] == "subscribe_entities":
                    states = [state for state in self._states() if state["entity_id"] in message["entity_ids"]]
                    added = {state["entity_id"]: {"s": state["state"], "a": state["attributes"]} for state in states}
                    await link.send_json({"id": message["id"], "type": "event", "event": {"a": added}})

    def answer(self, message):
        """What a command gives when the test has not replaced it."""
        if message["type"] == "call_service":
            action = f"{message['domain']}.{message['service']}"
            arguments = {"action": action, "target": message["target"], "data": message["service_data"]}
            self.actions.append(arguments)
            if message["domain"] != "assist_satellite":
                self.world.call("homeassistant__call_action", arguments, NOW)
            return {"context": {}}
        entry = {"next_name_part": "area", "aliases": [None], "device_id": None}
        return {
            "get_config": {"state": "RUNNING", "time_zone": self.site.timezone},
            "get_states": self._states(),
            "subscribe_entities": None,
            "config/floor_registry/list": [
                {"floor_id": f"id {floor.name}", "name": floor.name, "aliases": floor.aliases}
                for floor in self.site.floors
            ],
            "config/area_registry/list": [
                {
                    "area_id": f"id {a.name}",
                    "name": a.name,
                    "aliases": a.aliases,
                    "floor_id": a.floor and f"id {a.floor}",
                }
                for a in self.site.areas
            ],
            "config/device_registry/list": [
                {"id": "hub", "area_id": "id 卧室", "parent_device_id": None},
                {"id": "plug", "area_id": None, "parent_device_id": "hub"},
            ],
            "config/entity_registry/get_entries": {
                each.id: entry | {"name": each.name, "area_id": each.area and f"id {each.area}"}
                for each in self.site.devices
            },
            "homeassistant/expose_entity/list": {
                "exposed_entities": {
                    each: {"conversation" if each in self.exposed else "cloud.alexa": True}
                    for each in self.world.entities
                }
            },
        }[message["type"]]

    def _states(self):
        states = []
        for entity_id, entity in self.world.entities.items():
            shown = (
                {"friendly_name": f"Acme {entity.device.name}"} | entity.shown(NOW) | self.details.get(entity_id, {})
            )
            states.append({"entity_id": entity_id, "state": shown.pop("state"), "attributes": shown})
        return states
