"""Meeting rooms in memory, each with at most one booking."""

from mcp.server import MCPServer

server = MCPServer("rooms")
rooms = {room: {"id": room, "use": "free"} for room in ("huangshan", "taishan", "east", "west")}


@server.tool()
def status(room: str = "") -> dict:
    return {"rooms": [rooms[room]] if room else list(rooms.values())}


@server.tool()
def book(room: str, day: str, start: str, people: int = 2) -> dict:
    if rooms[room]["use"] == "booked":
        return {"error": "TAKEN"}
    rooms[room] |= {"use": "booked", "day": day, "start": start, "people": people}
    return rooms[room]


@server.tool()
def release(room: str) -> dict:
    rooms[room] = {"id": room, "use": "free"}
    return rooms[room]


@server.tool()
def tea(room: str) -> dict:
    return {"ordered": room}


server.run()
