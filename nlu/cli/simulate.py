"""`nlu simulate`: a simulator as an MCP server of its own."""

from importlib import import_module
from pathlib import Path

import click

from nlu.cli.options import load_engine, loading_options
from nlu.site import Site


@click.command("simulate")
@click.argument("world", type=click.Choice(["fleet", "home"]))
@click.option("--port", type=click.IntRange(1, 65535), help="Serve http://127.0.0.1:PORT/mcp instead of stdio.")
@loading_options
def command(
    world: str, port: int | None, sites: tuple[Path, ...], packs: tuple[Path, ...], config: Path | None
) -> None:
    """Run a simulated fleet or home as an MCP server."""
    from nlu.simulators.serving import serve

    known = load_engine(sites, packs, config)

    def site_of(tenant_id: str | None) -> Site:
        """One site answers under any name, since a client that reads the site from here does not know its tenant."""
        return known.sites[0] if len(known.sites) == 1 else known.reader(tenant_id).site

    serve(import_module(f"nlu.simulators.{world}").build_server(site_of), port)
