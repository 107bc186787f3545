"""The server that the binding in docs/bindings.md is for."""

from typing import Any

from mcp.server import MCPServer

server = MCPServer("lifts")
levels = {"east": 1, "west": 1, "goods": 1}


@server.tool()
def cars() -> dict[str, Any]:
    return {
        "cars": [{"name": name, "label": label} for name, label in zip(levels, ["东梯", "西梯", "货梯"], strict=True)]
    }


@server.tool()
def status(car: str) -> dict[str, Any]:
    return {"car": {"name": car, "position": {"level": levels[car]}}}


@server.tool()
def move(car: str, level: int, speed: str) -> dict[str, Any]:
    if car == "west":
        return {"ok": False, "code": "STUCK", "why": "the door is jammed"}
    if car == "east":  # the goods lift says yes, and stays
        levels[car] = level
    return {"ok": True}


if __name__ == "__main__":
    server.run()
