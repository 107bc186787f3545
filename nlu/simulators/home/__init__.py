"""A simulated home behind Home Assistant's MCP tools."""

from typing import Any

from mcp.server import Server

from nlu.simulators.home.tools import TOOLS
from nlu.simulators.home.world import HomeWorld
from nlu.simulators.worlds import SiteOf, Worlds, serve_worlds


def build_server(site_of: SiteOf) -> Server[Any]:
    return serve_worlds("home", list(TOOLS.values()), Worlds(site_of, HomeWorld))
