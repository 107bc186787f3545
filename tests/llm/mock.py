"""A loopback server that speaks both APIs from a script, and turns down malformed requests as they do."""

import asyncio
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from jsonschema import Draft202012Validator, SchemaError

from nlu.llm.settings import LlmSettings

KEY = "sk-test-0123456789"


@dataclass
class Says:
    """One answer. Each call is a name and its arguments."""

    calls: list = field(default_factory=list)
    text: str = ""
    stop: str | None = None
    """Either cut or refusal."""


@dataclass
class Raw:
    status: int
    body: str = '{"error": {"message": "no"}}'
    content_type: str = "application/json"


HANG, DROP = object(), object()


def call(name, /, **arguments):
    return Says([(name, arguments)])


def together(*answers):
    return Says([each for answer in answers for each in answer.calls])


class Malformed(Exception):
    pass


def need(condition, message):
    if not condition:
        raise Malformed(message)


def check_tool(name, schema):
    need(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name), f"tool name {name}")
    need(schema.get("type") == "object" and not {"anyOf", "oneOf", "allOf"} & schema.keys(), f"schema of {name}")
    check_schema(json.dumps(schema))


@cache
def check_schema(text):
    try:
        Draft202012Validator.check_schema(json.loads(text))
    except SchemaError as error:
        raise Malformed(error.message) from None


class Anthropic:
    path = "/v1/messages"

    @staticmethod
    def check(body):
        need({"model", "max_tokens", "messages"} <= body.keys(), "a required key is missing")
        need(body.keys() <= {"model", "max_tokens", "messages", "system", "tools", "metadata"}, "unknown key")
        need(not body["model"].startswith("claude-3"), "the model is retired")
        for tool in body.get("tools", []):
            need(tool.keys() == {"name", "description", "input_schema"}, "keys of a tool")
            check_tool(tool["name"], tool["input_schema"])
        unanswered = []
        for index, message in enumerate(body["messages"]):
            need(message["role"] == ("user", "assistant")[index % 2] and message["content"], "roles must alternate")
            blocks = message["content"] if isinstance(message["content"], list) else []
            need(all(b["text"].strip() for b in blocks if b["type"] == "text"), "blank text block")
            need([b["tool_use_id"] for b in blocks if b["type"] == "tool_result"] == unanswered, "unanswered tool_use")
            uses = [block for block in blocks if block["type"] == "tool_use"]
            need(all(isinstance(use["input"], dict) and "tools" in body for use in uses), "tool_use")
            unanswered = [use["id"] for use in uses]
        need(len(body["messages"]) % 2, "the last message must be the user's")

    @staticmethod
    def reply(says, number):
        uses = [
            {"type": "tool_use", "id": f"toolu_{number}_{index}", "name": name, "input": arguments}
            for index, (name, arguments) in enumerate(says.calls)
        ]
        content = [{"type": "thinking", "thinking": "", "signature": "s"}, {"type": "text", "text": says.text}, *uses]
        stop = {"cut": "max_tokens", "refusal": "refusal", None: "tool_use" if uses else "end_turn"}[says.stop]
        return {"id": "msg", "type": "message", "role": "assistant", "content": content, "stop_reason": stop}

    @staticmethod
    def read(body):
        results = [b["content"] for m in body["messages"][2::2] for b in m["content"]]
        tools = {tool["name"]: tool["input_schema"] for tool in body.get("tools", [])}
        return Request(body, body["system"][0]["text"], json.loads(body["messages"][0]["content"]), tools, results)


class OpenAi:
    path = "/v1/chat/completions"

    @staticmethod
    def check(body):
        need({"model", "messages"} <= body.keys() <= {"model", "messages", "max_tokens", "tools", "metadata"}, "keys")
        need(body.get("tools") != [], "tools is empty")
        for tool in body.get("tools", []):
            need(tool["type"] == "function", "type of a tool")
            check_tool(tool["function"]["name"], tool["function"]["parameters"])
        unanswered = []
        for message in body["messages"]:
            if message["role"] == "tool":
                need(unanswered and message["tool_call_id"] == unanswered.pop(0), "no such tool call")
                continue
            need(not unanswered and message.get("tool_calls") != [], "unanswered tool call")
            need(all(isinstance(c["function"]["arguments"], str) for c in message.get("tool_calls", [])), "arguments")
            unanswered = [each["id"] for each in message.get("tool_calls", [])]
        need(not unanswered, "unanswered tool call")

    @staticmethod
    def reply(says, number):
        calls = [
            {
                "id": f"call_{number}_{index}",
                "type": "function",
                "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
            }
            for index, (name, given) in enumerate(says.calls)
        ]
        message = {"role": "assistant", "content": says.text or None} | ({"tool_calls": calls} if calls else {})
        stop = {"cut": "length", "refusal": "content_filter", None: "tool_calls" if calls else "stop"}[says.stop]
        return {"id": "c", "object": "chat.completion", "choices": [{"message": message, "finish_reason": stop}]}

    @staticmethod
    def read(body):
        system, briefing, *rest = body["messages"]
        tools = {tool["function"]["name"]: tool["function"]["parameters"] for tool in body.get("tools", [])}
        results = [message["content"] for message in rest if message["role"] == "tool"]
        return Request(body, system["content"], json.loads(briefing["content"]), tools, results)


@dataclass
class Request:
    """What was sent, whichever the API."""

    body: dict
    instructions: str
    briefing: dict
    tools: dict
    results: list

    @property
    def feedback(self):
        return [json.loads(result) for result in self.results]


class MockLlm:
    """`async with MockLlm() as llm`. When its script has run out, it says that it is done."""

    def __init__(self, provider="anthropic"):
        self.provider, self._api = provider, {"anthropic": Anthropic, "openai": OpenAi}[provider]
        self.requests, self.malformed, self.authorizations = [], [], []
        self.asked = asyncio.Event()
        self._script, self._writers = [], []

    def script(self, *answers):
        """Each is a `Says`, a `Raw`, `HANG`, `DROP`, or a function from the `Request` to one of those."""
        self._script = list(answers)

    def settings(self, **more):
        address = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        own = {"base_url": f"{address}/v1", "model": "m"} if self.provider == "openai" else {"base_url": address}
        return LlmSettings(**{"provider": self.provider, "api_key": KEY, "timeout": 20} | own | more)

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *exc_info):
        self._server.close()
        for writer in self._writers:
            writer.close()
        assert self.malformed == []

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
            body = json.loads(await reader.readexactly(int(headers["content-length"])))
            self.authorizations.append(headers.get("authorization"))
            answer = self._answer(first.split()[1], body)
            if answer is HANG:
                await reader.read()
            elif answer is not DROP:
                data = answer.body.encode()
                head = f"HTTP/1.1 {answer.status} X\r\ncontent-type: {answer.content_type}\r\nconnection: close\r\n"
                writer.write(f"{head}content-length: {len(data)}\r\n\r\n".encode() + data)
                await writer.drain()
        writer.close()

    def _answer(self, path, body):
        try:
            need(path == self._api.path, f"no route {path}")
            self._api.check(body)
        except (Malformed, KeyError, TypeError) as error:
            self.malformed.append(repr(error))
            return Raw(400, json.dumps({"error": {"type": "invalid_request_error", "message": repr(error)}}))
        self.requests.append(self._api.read(body))
        self.asked.set()
        answer = self._script.pop(0) if self._script else Says(text="done")
        answer = answer(self.requests[-1]) if callable(answer) else answer
        return Raw(200, json.dumps(self._api.reply(answer, len(self.requests)))) if isinstance(answer, Says) else answer
