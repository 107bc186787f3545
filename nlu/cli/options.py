"""The options that say what to load, which most commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from nlu.engine import Engine

Command = TypeVar("Command", bound=Callable[..., Any])


def loading_options(command: Command) -> Command:
    """Adds `sites`, `packs` and `config` to a command's arguments."""
    path = click.Path(path_type=Path)
    for option in [
        click.option("--config", type=path, metavar="FILE", help="A configuration file."),
        click.option("--pack", "packs", type=path, multiple=True, metavar="DIR", help="A pack of your own."),
        click.option("--site", "sites", type=path, multiple=True, help="A site file, or a folder of them."),
    ]:
        command = option(command)
    return command


def load_engine(sites: Sequence[Path], packs: Sequence[Path], config: Path | None) -> Engine:
    """An engine from files alone: the options' and the configuration's."""
    if config is not None:
        from nlu.config import Config  # slow to import, and most parses have none

        return Config.from_file(config).adding(tuple(sites), tuple(packs)).engine()
    return Engine(sites or None, packs=packs)
