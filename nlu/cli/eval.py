"""`nlu eval`: score labelled files."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nlu.cli.options import loading_options
from nlu.engine import Engine
from nlu.errors import FileError, InputError

if TYPE_CHECKING:
    from nlu.config import Config
    from nlu.eval.figures import Scores

_PATH = click.Path(path_type=Path)
_SHARE = click.FloatRange(0, 1)
_LOG_SECONDS = 5


@click.command()
@click.argument("files", metavar="CASES...", nargs=-1, required=True, type=_PATH)
@loading_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--html", type=_PATH, metavar="FILE", help="Write a self-contained report.")
@click.option("--misses", is_flag=True, help="List every miss, and not only the worst 20.")
@click.option("--against", type=_PATH, metavar="FILE", help="List what changed since an earlier --json.")
@click.option("--llm", is_flag=True, help="Let the configuration's LLM take the unsure cases.")
@click.option("--min-intent", type=_SHARE, metavar="SHARE", help="Exit 1 when intent is below this, such as 0.9.")
@click.option("--min-exact", type=_SHARE, metavar="SHARE", help="Exit 1 when exact is below this.")
@click.option("--max-wrong", type=click.IntRange(0), metavar="N", help="Exit 1 when more cases than this are wrong.")
def command(
    files: tuple[Path, ...],
    sites: tuple[Path, ...],
    packs: tuple[Path, ...],
    config: Path | None,
    as_json: bool,
    html: Path | None,
    misses: bool,
    against: Path | None,
    llm: bool,
    min_intent: float | None,
    min_exact: float | None,
    max_wrong: int | None,
) -> None:
    """Score labelled cases: JSON Lines, CSV, TSV, xlsx or Rasa YAML.

    Conversations run on the simulators, never on real servers.
    """
    from nlu.cases import read_cases
    from nlu.eval import changes, page, running, terminal
    from nlu.eval.report import Report

    if html and (html.is_dir() or not html.parent.is_dir()):
        raise FileError(f"{html}: cannot be written. Name a file in a folder that exists.")
    earlier = changes.read_grades(against) if against else None
    engine, settings = _load(sites, packs, config, llm)
    cases = [case for file in files for case in read_cases(file)]
    with _progress(len(cases)) as advance:
        trials = running.run(cases, engine, settings, advance)
    report = Report.of(trials, running.seen_in_training(cases, engine), earlier)

    click.echo(json.dumps(report.to_dict(), ensure_ascii=False) if as_json else terminal.render(report, misses))
    if report.overlap_warning:
        click.echo(f"nlu: warning: {report.overlap_warning}", err=True)
    if html:
        _write(html, page.render(report, ", ".join(file.name for file in files), partial(running.explain, engine)))
    if shortfalls := list(_shortfalls(report.overall, min_intent, min_exact, max_wrong)):
        click.echo(f"nlu: {'; '.join(shortfalls)}", err=True)
        sys.exit(1)


def _load(
    sites: tuple[Path, ...], packs: tuple[Path, ...], path: Path | None, llm: bool
) -> tuple[Engine, "Config | None"]:
    if path is None:
        if llm:
            raise InputError("--llm needs a --config that has an llm key")
        return Engine(sites or None, packs=packs), None

    from nlu.config import Config  # slow to import

    config = Config.from_file(path).adding(sites, packs)
    if llm and not config.llm:
        raise FileError(f"{path}: has no llm key, which --llm needs")
    if config.servers and not config.sites:
        raise FileError(f"{path}: reads its site from servers, which eval never calls. Give a site file with --site.")
    return config.engine(), config if llm else config.model_copy(update={"llm": None})


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal. In a log, a line every few seconds."""
    if sys.stderr.isatty():
        with click.progressbar(length=total, label="Scoring", show_pos=True, file=sys.stderr) as bar:
            yield partial(bar.update, 1)
        return
    done, logged_at = 0, time.monotonic()

    def advance() -> None:
        nonlocal done, logged_at
        done += 1
        if time.monotonic() - logged_at > _LOG_SECONDS:
            logged_at = time.monotonic()
            click.echo(f"Scoring {done}/{total}", err=True)

    yield advance


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8", "backslashreplace")
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}") from None


def _shortfalls(
    scores: "Scores", min_intent: float | None, min_exact: float | None, max_wrong: int | None
) -> Iterator[str]:
    for name, share, minimum in (("intent", scores.intent, min_intent), ("exact", scores.exact, min_exact)):
        if minimum is None:
            continue
        if share.value is None:
            raise InputError(f"no case is labelled with an intent, so --min-{name} has nothing to check")
        if share.value < minimum:
            yield f"{name} is {share.value:.2%}, below the minimum of {minimum:.2%}"
    if max_wrong is not None and scores.wrong.hits > max_wrong:
        yield f"wrong is {scores.wrong.hits:,}, above the maximum of {max_wrong:,}"
