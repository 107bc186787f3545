"""`nlu serve`: the gateway."""

from pathlib import Path
from typing import Any

import click

from nlu.cli.options import loading_options

_LOOPBACK = "127.0.0.1"
_PORT = click.IntRange(0, 65535)


@click.command("serve", context_settings={"show_default": True})
@click.option("--host", default=_LOOPBACK, help="Any address but loopback needs `tokens` in the configuration.")
@click.option("--port", type=_PORT, default=8000, help="0 takes a free one.")
@click.option("--workers", type=click.IntRange(1), default=1, help="Processes. More than one needs Redis.")
@click.option(
    "--rate-limit",
    type=click.FloatRange(0, min_open=True),
    help="Requests a second for each tenant, on each worker: 2000 if left out. A stop always gets through.",
)
@click.option(
    "--log",
    type=click.Choice(["problems", "turns", "utterances"]),
    default="problems",
    help="Add a line for each turn, without or with what was said.",
)
@click.option("--wyoming-port", type=_PORT, help="Also be Home Assistant's conversation agent, on this port.")
@click.option("--wyoming-host", default=_LOOPBACK, help="Wyoming has no credentials: whoever reaches it can command.")
@click.option("--wyoming-tenant", help="Whose site Wyoming serves, where there are several.")
@loading_options
def command(sites: tuple[Path, ...], packs: tuple[Path, ...], config: Path | None, **options: Any) -> None:
    """Serve the HTTP API and the playground."""
    from nlu.config import Config
    from nlu.serve.running import Options, serve

    serve((Config.from_file(config) if config else Config()).adding(sites, packs), Options(**options))
