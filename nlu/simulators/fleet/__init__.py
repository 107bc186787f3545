"""A simulated fleet of Gaoxian and Ecovacs robots, with its tasks and schedules."""

from typing import Any

from mcp.server import Server

from nlu.simulators.fleet.tools import TOOLS
from nlu.simulators.fleet.world import FleetWorld
from nlu.simulators.worlds import SiteOf, Worlds, serve_worlds


def build_server(site_of: SiteOf) -> Server[Any]:
    return serve_worlds("fleet", [tool.listing for tool in TOOLS.values()], Worlds(site_of, FleetWorld))
