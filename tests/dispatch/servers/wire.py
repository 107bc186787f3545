"""An MCP server as the 1.x SDK speaks it, which can be made to misbehave.

It is written against the wire, so that it starts at once and can send what no SDK would. With FAULTS set to a folder,
it logs each call to `calls` and each start to `pids` there, and obeys `fault`: a fault's name, and perhaps one tool.
"""

import json
import os
import signal
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

FOLDER = Path(os.environ["FAULTS"]) if "FAULTS" in os.environ else None


def serve(platform):
    _note("pids", os.getpid())
    _misbehave_at_start()
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request and (answer := _answer(platform, request["method"], request.get("params", {}))):
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)


def serve_http(platform):
    """With a session, and the token `secret`. Prints its port."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.headers["Authorization"] != "Bearer secret":
                return self.send_error(401)
            answer = _answer(platform, request["method"], request.get("params", {}))
            self.send_response(200 if "id" in request else 202)
            self.send_header("Content-Type", "application/json")
            self.send_header("Mcp-Session-Id", "1")
            self.end_headers()
            return self.wfile.write(json.dumps({"jsonrpc": "2.0", "id": request.get("id"), **answer}).encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()


def _answer(platform, method, params):
    if method == "initialize":
        about = {"name": platform.name, "version": "1.30.0"}
        return {"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}}
    if method == "tools/list":
        return {"result": {"tools": [{"name": name, "inputSchema": s} for name, s in platform.schemas.items()]}}
    if method != "tools/call":
        return {"error": {"code": -32602, "message": "Invalid request parameters"}}
    tool = params["name"]
    _note("calls", tool)
    fault = _fault(tool)
    if fault == "ignore":
        return None
    text, is_error = platform.answer(tool, params.get("arguments", {}))
    return _spoil(fault, {"result": {"content": [{"type": "text", "text": text}], "isError": is_error}})


def _spoil(fault, answer):
    """These come after the call has been carried out."""
    if fault == "die":
        print("Segmentation fault in the motor driver", file=sys.stderr, flush=True)
        os._exit(1)
    if fault == "freeze":
        time.sleep(600)
    if fault == "flood":
        sys.stderr.write("noise " * 1_000_000)
    if fault == "chatter":
        print("Loading robots...", flush=True)
    texts = {"html": "<html>502 Bad Gateway</html>", "hollow": '{"success": true, "data": [7]}', "empty": "{}"}
    if fault in texts:
        answer["result"]["content"][0]["text"] = texts[fault]
    return {"mute": None, "shapeless": {"result": {"content": 7}}}.get(fault, answer)


def _misbehave_at_start():
    fault = _fault(None)
    if fault == "crash":
        sys.exit("ImportError: no module named motors")
    if fault == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        _note("pids", subprocess.Popen(["sleep", "600"]).pid)
    if fault == "stall":
        time.sleep(600)


def _fault(tool):
    words = (FOLDER / "fault").read_text().split() if FOLDER and (FOLDER / "fault").exists() else []
    return words[0] if words and words[1:] in ([], [tool]) else None


def _note(name, line):
    if FOLDER:
        with (FOLDER / name).open("a") as file:
            print(line, file=file)
