"""Every accuracy figure in the docs, as Markdown: `python -m eval.accuracy [--public DIR]`."""

import subprocess
import sys
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import click

from eval.peers.hassil import Hassil
from eval.peers.tfidf import TfIdf
from eval.templates import draw_cases
from nlu import Engine, NluError, Site
from nlu.cases import Case, read_cases
from nlu.eval import tables
from nlu.eval.figures import Scores, risk_coverage
from nlu.eval.judge import answered
from nlu.eval.running import run, seen_in_training, try_parse
from nlu.eval.shares import Share
from nlu.eval.tables import Table
from nlu.eval.trial import Trial

HERE = Path(__file__).parent
SINGLES = ("fleet", "home")
DIALOGS = ("fleet-dialogs", "home-dialogs")
PROMISED_INTENT = 0.9
ABLATIONS = {
    "rules": {"rules"},
    "rules + pinyin": {"rules", "pinyin"},
    "rules + model": {"rules", "model"},
    "model alone": {"model"},
    "rules + pinyin + model": {"rules", "pinyin", "model"},
}
_VOLUME = {"HassSetVolume", "HassSetVolumeRelative"}
MASSIVE_COMMANDS = {
    "iot_hue_lighton": {"HassTurnOn"},
    "iot_hue_lightoff": {"HassTurnOff"},
    "iot_hue_lightup": {"HassLightSet"},
    "iot_hue_lightdim": {"HassLightSet"},
    "iot_hue_lightchange": {"HassLightSet"},
    "iot_wemo_on": {"HassTurnOn"},
    "iot_wemo_off": {"HassTurnOff"},
    "audio_volume_up": _VOLUME,
    "audio_volume_down": _VOLUME,
    "audio_volume_other": _VOLUME,
    "audio_volume_mute": {"HassMediaPlayerMute"},
    "iot_cleaning": {"HassVacuumStart", "HassVacuumCleanArea"},
}
"""For each of MASSIVE's intents, those of ours that count as right."""
MASSIVE_REQUESTS = {
    "alarm_set": {"HassStartTimer"},
    "alarm_query": {"HassTimerStatus"},
    "alarm_remove": {"HassCancelTimer", "HassCancelAllTimers"},
    "weather_query": {"HassGetWeather"},
    "datetime_query": {"HassGetCurrentTime", "HassGetCurrentDate"},
    "play_music": {"HassMediaSearchAndPlay", "HassMediaUnpause"},
}

OURS, HASSIL, BASELINE = "tingdong", "hassil", "TF-IDF + SVM"
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

Field = dict[str, list[Trial]]
"""Each system's trials of the same cases."""


@click.command(help=__doc__)
@click.option("--cases", "folder", type=_FOLDER, default=HERE / "held-out", help="The folder of the four sets.")
@click.option("--sites", type=_FOLDER, help="The folder of their sites, if it is not `sites` in that one.")
@click.option("--public", type=_FOLDER, help="A folder of public sets, which are then scored too.")
def main(folder: Path, sites: Path | None, public: Path | None) -> None:
    sites = sites or folder / "sites"
    engine = Engine(sites)
    baseline = TfIdf(
        [case for file in sorted(HERE.parent.glob("data/utterances/*.jsonl")) for case in read_cases(file)]
    )
    fields = {name: compete(read_cases(folder / f"{name}.jsonl"), engine, baseline) for name in SINGLES + DIALOGS}
    for section in own_sections(fields, engine, sites):
        click.echo(f"{section}\n")
    if public:
        for section in public_sections(public, baseline):
            click.echo(f"{section}\n")
        click.echo("## Trained packs\n\nOn the dev splits of public sets, with their authors' labels.\n")
        subprocess.run([sys.executable, HERE / "public_training.py", public], check=True)
    if short := [name for name in SINGLES if (Scores.of(fields[name][OURS]).intent.value or 0) <= PROMISED_INTENT]:
        raise click.ClickException(f"intent is not over {PROMISED_INTENT:.0%} on {' and '.join(short)}")


def compete(cases: Sequence[Case], engine: Engine, baseline: TfIdf) -> Field:
    """The peers have no memory: they get each turn of a conversation by itself."""
    peers = {HASSIL: Hassil(engine.sites).parse, BASELINE: baseline.parse}
    ours = {OURS: run(cases, engine)}
    return ours | {name: [try_parse(case, parse, {}) for case in cases] for name, parse in peers.items()}


def own_sections(fields: Mapping[str, Field], engine: Engine, sites: Path) -> Iterator[str]:
    cases = [trial.case for field in fields.values() for trial in field[OURS]]
    rows = [
        (name, len(trials), system, *score_cells(system, trials))
        for name, field in fields.items()
        for system, trials in field.items()
    ]
    yield markdown(
        Table("The project's own sets", ("set", "cases", "system", "intent", "exact", "direct", "wrong"), rows),
        "These sets are model-labelled. No LLM is used, and brackets hold 95% intervals. hassil has no fleet intents. "
        "The baseline is trained on the engine's own training utterances, and fills no slots. Neither has a memory. "
        f"{len(seen_in_training(cases, engine))} of the {len(cases):,} texts are also in the training data.",
    )
    singles = [trial for name in SINGLES for trial in fields[name][OURS]]
    rows = [
        (name, *score_cells(OURS, run([trial.case for trial in singles], Engine(sites, tiers=tiers))))
        for name, tiers in ABLATIONS.items()
    ]
    note = f"On the {len(singles):,} model-labelled cases of {' and '.join(SINGLES)}."
    yield markdown(Table("What each tier adds", ("tiers", "intent", "exact", "direct", "wrong"), rows), note)
    yield markdown(tables.risk_coverage(risk_coverage(singles)), f"{note} Only answers that name a command count.")


def score_cells(system: str, trials: Sequence[Trial]) -> Sequence[object]:
    scores = Scores.of(trials)
    if system == BASELINE:
        return scores.intent, "–", "–", "–"
    return scores.intent, scores.exact, scores.direct, scores.wrong


def public_sections(folder: Path, baseline: TfIdf) -> Iterator[str]:
    development = Engine(HERE / "sites")
    hass = compete(read_cases(folder / "hass.jsonl"), Engine(folder / "hass-sites"), baseline)
    values = {OURS: run(read_cases(folder / "values.jsonl"), development)}
    overheard = compete(read_cases(folder / "overheard.jsonl"), development, baseline)
    commands, requests = (
        compete(massive_cases(folder / "massive-dev.jsonl", intents), Engine(HERE / "massive-site.yaml"), baseline)
        for intents in (MASSIVE_COMMANDS, MASSIVE_REQUESTS)
    )
    home = Site.from_file(HERE / "templates-site.yaml")
    drawn = list(draw_cases("zh-TW", home, each=25, seed=0))
    taiwanese = {OURS: run(drawn, Engine(home)), BASELINE: [try_parse(case, baseline.parse, {}) for case in drawn]}
    rows = [
        public_row("Home Assistant's zh-CN tests", "intent", hass, intent),
        public_row("Home Assistant's zh-CN tests", "exact", hass | {BASELINE: []}, exact),
        public_row("Drawn from its zh-TW templates", "intent", taiwanese, intent),
        public_row("Recognizers-Text's values", "exact", values, exact),
        public_row("MASSIVE's home commands", "intent", commands, massive_intent),
        public_row("MASSIVE's alarms, weather, dates and music", "intent", requests, massive_intent),
        public_row("MASSIVE's other talk, overheard", "wrong", overheard, lambda trials: Scores.of(trials).wrong),
        public_row("MASSIVE's other talk, overheard", "confirm", overheard, confirmed),
    ]
    yield markdown(
        Table("Public sets", ("set", "cases", "figure", OURS, HASSIL, BASELINE), rows),
        "Labelled by the contributors of Home Assistant's intents, of Microsoft's Recognizers-Text and of Amazon's "
        "MASSIVE (its dev split). Nothing that ships is trained on them, but they were at hand while the rules were "
        "written. MASSIVE's home commands are those for lights, sockets, volume and cleaning, mapped to our intents "
        "and taken as labelled, though some are labelled oddly: a plain request for light can be one to brighten it. "
        "The zh-TW sentences are drawn at random from the templates in the package `home-assistant-intents`, so some "
        "are unnatural; its zh-TW tests were not at hand.",
    )


def public_row(name: str, figure: str, field: Field, measure: Callable[[Sequence[Trial]], Share]) -> Sequence[object]:
    return name, len(field[OURS]), figure, *(measure(field.get(system, [])) for system in (OURS, HASSIL, BASELINE))


def massive_cases(path: Path, intents: Container[str]) -> list[Case]:
    commands = (case for case in read_cases(path) if case.frames[0].intent in intents)
    return [replace(case, tenant_id="massive", area="客厅") for case in commands]


def massive_intent(trials: Iterable[Trial]) -> Share:
    return Share.of(
        bool(intents := {frame.intent for frame in answered(trial.result)})
        and intents <= (MASSIVE_COMMANDS | MASSIVE_REQUESTS)[trial.case.frames[0].intent]
        for trial in trials
    )


def intent(trials: Sequence[Trial]) -> Share:
    return Scores.of(trials).intent


def exact(trials: Iterable[Trial]) -> Share:
    return Share.of(trial.judgement.exact for trial in trials)


def confirmed(trials: Iterable[Trial]) -> Share:
    return Share.of(trial.result is not None and trial.result.decision == "confirm" for trial in trials)


def markdown(table: Table, note: str) -> str:
    rows = (table.header, ["---"] * len(table.header), *table.rows)
    return "\n".join([f"## {table.title}", "", note, "", *(f"| {' | '.join(map(str, row))} |" for row in rows)])


if __name__ == "__main__":
    try:
        main()
    except NluError as error:
        sys.exit(str(error))
