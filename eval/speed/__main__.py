import gc

import click

from eval.speed import chatting, long_inputs, parsing, processes
from eval.speed.report import markdown

_MEASUREMENTS = {
    "peers": parsing.beside_peers,
    "p99": parsing.slowest_cases,
    "large": parsing.large_site,
    "long": long_inputs.worst_input,
    "start": processes.cold_start,
    "memory": processes.peak_memory,
    "voice": processes.voice_agent,
    "chat": chatting.turn_share,
}


@click.command()
@click.option("--only", type=click.Choice(list(_MEASUREMENTS)), multiple=True, help="Measure just these rows.")
def main(only: tuple[str, ...]) -> None:
    """Measure speed and memory beside the peers, and print the figures as Markdown."""
    findings = []
    for name in only or _MEASUREMENTS:
        click.echo(f"measuring: {name}", err=True)
        gc.freeze()  # or a collection would walk the peers' libraries, on the clock of whoever set it off
        findings.append(_MEASUREMENTS[name]())
    click.echo(markdown(findings))


main()
