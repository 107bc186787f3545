"""The `nlu` command. Each subcommand is a module, imported only when it is run."""

import importlib
import sys

import click

from nlu.errors import NluError

_COMMANDS = ("chat", "parse", "eval", "train", "check", "serve", "simulate")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"nlu.cli.{cmd_name}").command if cmd_name in _COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tingdong")
def _nlu() -> None:
    """Understands Chinese commands for cleaning-robot fleets and smart homes."""


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        _nlu(prog_name="nlu")
    except NluError as error:
        click.echo(f"nlu: {error}", err=True)
        sys.exit(2)
