"""`nlu chat`: a conversation."""

from pathlib import Path

import click

from nlu.cli.options import loading_options
from nlu.errors import InputError


@click.command("chat")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@click.option("--jsonl", is_flag=True, help="Read a request from each line of input, and write a response for each.")
@click.option("--area", help="The room that you are in.")
@click.option("--tenant", help="Whose site, where there are several.")
@click.option("--session", default="cli", show_default=True, help="The session to go on with, if sessions are stored.")
@loading_options
def command(
    texts: tuple[str, ...],
    jsonl: bool,
    area: str | None,
    tenant: str | None,
    session: str,
    sites: tuple[Path, ...],
    packs: tuple[Path, ...],
    config: Path | None,
) -> None:
    """Have a conversation. Each TEXT is a turn, and with none it is interactive."""
    from nlu.agent import ConversationAgent
    from nlu.blocking import BlockingAgent
    from nlu.cli.talk import Talk
    from nlu.config import Config
    from nlu.dialog.wording import Wording
    from nlu.dispatch.dispatcher import ANY_TENANT

    if jsonl and texts:
        raise InputError("--jsonl reads its turns from standard input, so it takes no TEXT")
    settings = (Config.from_file(config) if config else Config()).adding(sites, packs)
    agent = ConversationAgent.from_config(settings)
    with BlockingAgent(agent) as blocking:
        talk = Talk(blocking, Wording(agent.engine.packs), session, tenant, area)
        if jsonl:
            talk.json_lines()
            return
        simulated = agent.dispatcher.simulated(agent.engine.reader(tenant).site.tenant_id or tenant or ANY_TENANT)
        if texts:
            talk.turns(texts, simulated=simulated, stored=settings.sessions != "memory")
        else:
            talk.prompt(simulated=simulated)
