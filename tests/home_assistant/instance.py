"""A throw-away Home Assistant on loopback, with its demo devices given Chinese names and rooms."""

import json
import shutil
import socket
import subprocess
import time
from pathlib import Path

import httpx2
from websockets.sync.client import connect

PYTHON = Path(__file__).parents[2] / "build/home-assistant/venv/bin/python"

CONFIGURATION = """\
homeassistant:
  {language: zh-Hans, country: CN, time_zone: Asia/Shanghai, unit_system: metric, internal_url: "URL"}
api:
websocket_api:
config:
onboarding:
conversation:
demo:
assist_satellite: [{platform: parrot}]
"""

NAMES = {  # entity id: name, area id, further aliases
    "light.bed_light": ("台灯", "wo_shi", []),
    "light.ceiling_lights": ("吸顶灯", "ke_ting", ["大灯"]),
    "light.kitchen_lights": ("吸顶灯", "chu_fang", []),
    "climate.hvac": ("空调", "ke_ting", []),
    "cover.hall_window": ("窗户", "ke_ting", []),
    "fan.living_room_fan": ("风扇", "ke_ting", []),
    "vacuum.demo_vacuum_0_ground_floor": ("扫地机", "ke_ting", []),
}


class Instance:
    """`start` it, use `url`, `token`, `ask` and `post`, then `stop` it. It can be started again."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.token = None
        self._folder = folder
        (folder / "configuration.yaml").write_text(CONFIGURATION.replace("URL", self.url))
        shutil.copytree(Path(__file__).with_name("custom_components"), folder / "custom_components")
        (folder / ".storage").mkdir()
        (folder / ".storage/http").write_text(json.dumps(_loopback_only(self.port)))

    @property
    def server(self):
        """Its entry under `mcpServers`."""
        headers = {"Authorization": f"Bearer {self.token}"}
        return {"url": f"{self.url}/api/mcp/assist", "headers": headers, "bindings": "home-assistant"}

    def start(self):
        command = [PYTHON, Path(__file__).with_name("run_hass.py"), "-c", self._folder, "--skip-pip"]
        with (self._folder / "output.log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        first = self.token is None
        if first:
            self._wait_for(lambda: httpx2.get(f"{self.url}/api/onboarding", trust_env=False).is_success)
            self._onboard()
        self._wait_for(lambda: self.ask("get_config")["state"] == "RUNNING")
        if first:
            self._furnish()

    def stop(self):
        self._process.terminate()
        self._process.wait(60)

    def ask(self, command, **fields):
        """The result of one command of the WebSocket API."""
        with connect(f"ws://127.0.0.1:{self.port}/api/websocket", proxy=None, max_size=None) as link:
            for message in ({"type": "auth", "access_token": self.token}, {"id": 1, "type": command, **fields}):
                link.recv(30)
                link.send(json.dumps(message))
            reply = json.loads(link.recv(30))
        assert reply["success"], reply
        return reply["result"]

    def post(self, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        reply = httpx2.post(self.url + path, headers=headers, timeout=30, trust_env=False, **body)
        return reply.raise_for_status().json()

    def state(self, entity_id):
        """An entity's attributes, and its `state`."""
        [found] = [state for state in self.ask("get_states") if state["entity_id"] == entity_id]
        return {**found["attributes"], "state": found["state"]}

    def call(self, action, entity_id, **data):
        domain, service = action.split(".")
        self.ask("call_service", domain=domain, service=service, target={"entity_id": entity_id}, service_data=data)

    def expose(self, *entity_ids, exposed=True):
        self.ask(
            "homeassistant/expose_entity", assistants=["conversation"], entity_ids=entity_ids, should_expose=exposed
        )

    def add_integration(self, handler, **answers):
        flows = "/api/config/config_entries/flow"
        flow = self.post(flows, json={"handler": handler})
        entry = self.post(f"{flows}/{flow['flow_id']}", json=answers)
        assert entry["type"] == "create_entry", entry
        return entry["result"]

    def add_user(self, name):
        """The token of a new user who is no administrator."""
        user = self.ask("config/auth/create", name=name, group_ids=["system-users"])["user"]
        login = {"username": name, "password": "throw-away"}
        self.ask("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
        client = {"client_id": f"{self.url}/"}
        flow = self.post(
            "/auth/login_flow", json=client | {"handler": ["homeassistant", None], "redirect_uri": self.url}
        )
        return self._redeem(self.post(f"/auth/login_flow/{flow['flow_id']}", json=client | login)["result"])

    def _redeem(self, code):
        grant = {"grant_type": "authorization_code", "code": code, "client_id": f"{self.url}/"}
        return self.post("/auth/token", data=grant)["access_token"]

    def _onboard(self):
        client = {"client_id": f"{self.url}/"}
        owner = {"name": "test", "username": "test", "password": "throw-away", "language": "zh-Hans"}
        self.token = self._redeem(self.post("/api/onboarding/users", json=owner | client)["auth_code"])
        self.token = self.ask("auth/long_lived_access_token", client_name="tests", lifespan=1)

    def _furnish(self):
        self.add_integration("mcp_server")
        self.add_integration("shopping_list")
        floor = self.ask("config/floor_registry/create", name="一楼", aliases=["楼下"], level=1)
        self.ask("config/area_registry/update", area_id="ke_ting", floor_id=floor["floor_id"], aliases=["大厅"])
        for entity_id, (name, area, aliases) in NAMES.items():
            fields = {"name": name, "area_id": area, "aliases": [None, *aliases]}
            self.ask("config/entity_registry/update", entity_id=entity_id, **fields)
        voice = {"tts_engine": "tts.demo_tts", "tts_language": "en", "tts_voice": None}
        unused = dict.fromkeys(["stt_engine", "stt_language", "wake_word_entity", "wake_word_id"])
        agent = {"conversation_engine": "conversation.home_assistant", "conversation_language": "zh-CN"}
        pipeline = self.ask("assist_pipeline/pipeline/create", name="tests", language="zh", **voice, **unused, **agent)
        self.ask("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])  # satellites need a voice

    def _wait_for(self, ready):
        for _ in range(600):
            assert self._process.poll() is None, (self._folder / "output.log").read_text()
            try:
                if ready():
                    return
            except Exception:  # it refuses in several ways while it starts
                pass
            time.sleep(0.2)
        raise TimeoutError(f"Home Assistant did not start: see {self._folder / 'output.log'}")


def _loopback_only(port):
    # Stored, since an `http:` block in the YAML is only a trial, after which it would listen on every interface.
    stable = {
        "server_host": ["127.0.0.1"],
        "server_port": port,
        "ssl_profile": "intermediate_v6",
        "ssl_peer_certificate_remote": False,
        "cors_allowed_origins": [],
        "login_attempts_threshold": -1,
        "ip_ban_enabled": False,
        "use_x_frame_options": True,
    }
    data = {"pending": None, "yaml_migration_done": True, "stable": stable}
    return {"version": 3, "minor_version": 2, "key": "http", "data": data}
