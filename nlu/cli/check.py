"""`nlu check`: whether the configuration, the sites, the packs and the servers fit together."""

import logging
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nlu.cli.options import loading_options
from nlu.engine import Engine
from nlu.site import Site

if TYPE_CHECKING:
    from nlu.config import Config
    from nlu.dispatch.dispatcher import Dispatcher

_Finding = tuple[str, str]
"""`ok`, `note` or `problem`, and a sentence."""


@click.command("check")
@loading_options
def command(sites: tuple[Path, ...], packs: tuple[Path, ...], config: Path | None) -> None:
    """Check config, sites, packs and servers. Changes nothing. Exits 1 on a problem."""
    import asyncio

    from nlu.config import Config

    log = logging.getLogger("nlu.dispatch")
    click.get_current_context().call_on_close(partial(log.setLevel, log.level))
    log.setLevel(logging.ERROR)  # what it would log is among the findings
    settings = (Config.from_file(config) if config else Config()).adding(sites, packs)
    findings = asyncio.run(_examine(settings))
    for level, text in findings:
        click.echo(f"{click.style(f'{level:<7}', fg='red' if level == 'problem' else None)} {text}")
    sys.exit(any(level == "problem" for level, _ in findings))


async def _examine(settings: "Config") -> list[_Finding]:
    from nlu.dispatch.dispatcher import Dispatcher

    await _require_extras(settings)
    engine = settings.engine()
    async with Dispatcher(engine, settings.servers) as dispatcher:
        servers = _servers(dispatcher) if settings.servers else [("note", "no mcpServers: the simulators answer")]
        return [*servers, *_sites(engine, dispatcher), *_packs(engine)]


async def _require_extras(settings: "Config") -> None:
    """Makes the store and the LLM's client, which fail as they would in the agent. Neither is contacted."""
    from nlu.llm.service import Service
    from nlu.sessions import Bounds, make_store

    make_store(settings.sessions, Bounds(sessions=1, idle_seconds=1, clock=time.time))
    if settings.llm:
        await Service(settings.llm, time.time).aclose()


def _servers(dispatcher: "Dispatcher") -> Iterator[_Finding]:
    from nlu.dispatch.inspection import mismatches

    down = dispatcher.problems()
    for server in dispatcher.servers:
        problems = [down[server.name]] if server.name in down else []
        problems += mismatches(server)
        yield from (("problem", f"server {server.name}: {problem}") for problem in problems)
        if not problems:
            bindings = ", ".join(binding.name for binding in server.bindings)
            use = f"bound by {bindings}" if bindings else "but no bindings, so no command reaches it"
            yield "ok" if bindings else "note", f"server {server.name}: {len(server.tools or ())} tools, {use}"


def _sites(engine: Engine, dispatcher: "Dispatcher") -> Iterator[_Finding]:
    from nlu.dialog.wording import Wording
    from nlu.dispatch.dispatcher import ANY_TENANT
    from nlu.timers.desk import INTENTS as TIMERS

    wording = Wording(engine.packs)
    for site in engine.sites:
        tenant_id, label = site.tenant_id or ANY_TENANT, f"site {site.tenant_id or 'for any tenant'}"
        yield "ok", f"{label}: {_contents(site)}"
        unserved = engine.reader(tenant_id).intents.keys() - dispatcher.intents(tenant_id) - TIMERS - {"unknown"}
        if names := sorted(name for name in unserved if not any(lines.says for lines in wording.lines(name, {}))):
            yield "note", f"{label}: nothing serves {', '.join(names)}"


def _contents(site: Site) -> str:
    groups = {"robot": site.robots, "zone": site.zones, "area": site.areas, "device": site.devices, **site.things}
    counts = [f"{len(things)} {kind}{'s' * (len(things) > 1)}" for kind, things in groups.items() if things]
    return ", ".join(counts) or "empty"


def _packs(engine: Engine) -> Iterator[_Finding]:
    from nlu.check_pack import problems
    from nlu.dispatch.binding import load_bindings
    from nlu.dispatch.inspection import loose_ends

    intents = {name: spec for site in engine.sites for name, spec in engine.reader(site.tenant_id).intents.items()}
    found = problems(engine) + [p for b in load_bindings(engine.packs).values() for p in loose_ends(b, intents)]
    yield from (("problem", problem) for problem in found)
    if not found:
        yield "ok", f"packs: {', '.join(['built-in', *(pack.name for pack in engine.packs[1:])])}"
