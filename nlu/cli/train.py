"""`nlu train`: labelled files in, a pack out."""

import json
from importlib.util import find_spec
from pathlib import Path

import click

from nlu.cases import read_cases
from nlu.cli.options import load_engine, loading_options
from nlu.errors import FileError, MissingExtraError


@click.command("train")
@click.argument("files", metavar="CASES...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="The pack to write.")
@click.option(
    "--risk",
    type=click.FloatRange(0, 1),
    default=0.02,
    show_default=True,
    help="The share of the guesses that it acts on which may be wrong.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
@loading_options
def command(
    files: tuple[Path, ...],
    out: Path,
    risk: float,
    as_json: bool,
    sites: tuple[Path, ...],
    packs: tuple[Path, ...],
    config: Path | None,
) -> None:
    """Make a pack from labelled files: JSON Lines, CSV, TSV, xlsx or Rasa YAML.

    With a site, the model learns the kinds of the site's names and not the names, so it carries over to other sites.
    """
    if not (find_spec("sklearn") and find_spec("pycrfsuite")):
        raise MissingExtraError("nlu train", "train")
    if out.exists() and not out.is_dir():
        raise FileError(f"{out}: is a file. --out names the pack's folder.")

    cases = [case for file in files for case in read_cases(file)]

    from nlu.train.report import describe, summarise
    from nlu.train.training import train, write_model

    click.echo(f"Training on {len(cases):,} cases", err=True)
    training = train(cases, load_engine(sites, packs, config), sees_site=bool(sites or config), risk=risk)
    path = write_model(training.model, out)
    summary = summarise(training)
    click.echo(json.dumps(summary, ensure_ascii=False) if as_json else "\n".join(describe(summary)))
    click.echo(f"Wrote {path}. Use it with --pack {out}", err=True)
