"""`nlu parse`: understands, and calls nothing."""

import json
from pathlib import Path

import click

from nlu.cli.jsonl import read_lines, write_line
from nlu.cli.options import load_engine, loading_options
from nlu.engine import Engine
from nlu.errors import InputError
from nlu.requests import decode_request, parse_arguments
from nlu.result import Result


@click.command("parse")
@click.argument("text", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")
@click.option("--jsonl", is_flag=True, help="Read {text, tenant_id?, area?, now?} a line, and print a result for each.")
@click.option("--explain", is_flag=True, help="Show the tokens, the rule, what was left over and why.")
@click.option("--area", help="The room that the speaker is in.")
@click.option("--now", help="The time to count from, such as 2026-03-11T10:00.")
@click.option("--tenant", help="Whose site, where there are several.")
@loading_options
def command(
    text: str | None,
    as_json: bool,
    jsonl: bool,
    explain: bool,
    area: str | None,
    now: str | None,
    tenant: str | None,
    sites: tuple[Path, ...],
    packs: tuple[Path, ...],
    config: Path | None,
) -> None:
    """Understand TEXT, and call nothing."""
    if (text is None) != jsonl:
        raise InputError("give either a TEXT or --jsonl")
    engine = load_engine(sites, packs, config)
    if text is None:
        _serve_lines(engine, {"area": area, "now": now, "tenant_id": tenant})
    elif as_json:
        explanation = {"explanation": engine.explain(text, area, now, tenant)} if explain else {}
        write_line(engine.parse(text, area, now, tenant).to_dict() | explanation)
    else:
        click.echo(
            engine.explain(text, area, now, tenant) if explain else _summary(engine.parse(text, area, now, tenant))
        )


def _serve_lines(engine: Engine, defaults: dict[str, str | None]) -> None:
    for line in read_lines():
        try:
            write_line(engine.parse(**parse_arguments(defaults | decode_request(line))).to_dict())
        except InputError as error:
            write_line(error)


def _summary(result: Result) -> str:
    lines = [f"{result.decision} ({result.source}, {result.confidence:.2f}{', unsure' if result.unsure else ''})"]
    for frame in result.frames:
        lines.append("  " + " ".join([frame.intent, json.dumps(frame.slots, ensure_ascii=False), *frame.targets]))
    return "\n".join(lines)
