"""`Engine.parse` beside its peers, over the labelled cases, and on a large site."""

from functools import cache, partial
from itertools import compress
from pathlib import Path
from statistics import median, quantiles

from eval.peers.hassil import Hassil
from eval.peers.tfidf import TfIdf
from eval.speed import material
from eval.speed.matcher import SpacyMatcher
from eval.speed.report import Findings, Row, duration, table
from eval.speed.timing import ROUNDS, Laps, Parse, race, timed
from nlu import Engine, Site
from nlu.cases import read_cases

ROOT = Path(__file__).parents[2]
TEXTS = 600
_WARM_UP = 200
_NOW = "2026-03-11T10:00:00+08:00"
_OURS = "this engine"


@cache
def _engine(devices: int) -> Parse:
    engine = Engine(Site.from_dict(material.site(devices)))
    engine.warm_up()
    return engine.parse


@cache
def _hassil() -> Parse:
    return Hassil([Site.from_dict(material.site(300))]).parse


def _other_peers() -> dict[str, Parse]:
    home = material.site(300)
    training = [case for file in sorted(ROOT.glob("data/utterances/*.jsonl")) for case in read_cases(file)]
    return {
        "spaCy's `Matcher` on jieba": SpacyMatcher(each["name"] for each in home["areas"] + home["devices"]).parse,
        "scikit-learn, TF-IDF and a linear SVM": TfIdf(training).parse,
    }


def _warm_race(contenders: dict[str, tuple[Parse, list[str]]]) -> dict[str, Laps]:
    """The first texts are not timed, since hassil compiles a template when it first needs it."""
    for parse, texts in contenders.values():
        for text in texts[:_WARM_UP]:
            parse(text)
    return race({name: (parse, texts[_WARM_UP:]) for name, (parse, texts) in contenders.items()})


def _only(laps: Laps, keep: list[bool]) -> Laps:
    size = len(keep) // ROUNDS
    return Laps([list(compress(each, keep[number * size :])) for number, each in enumerate(laps.rounds)])


def _texts(devices: int) -> dict[str, list[str]]:
    home, count = material.site(devices), _WARM_UP + TEXTS
    return {
        "everyday commands": [command.text for command in material.commands(home, count)],
        "misses": material.misses(home, count),
        "misheard names": material.misheard(home, count),
    }


def _right(devices: int, laps: Laps) -> list[bool]:
    commands = material.commands(material.site(devices), _WARM_UP + TEXTS)[_WARM_UP:]
    return [command.is_met_by(answer) for command, answer in zip(commands, laps.answers, strict=True)]


def beside_peers() -> Findings:
    parsers = {_OURS: _engine(300), "hassil, with a trie of names": _hassil()} | _other_peers()
    ours, hassil, *_ = parsers
    races = {
        kind: _warm_race({name: (parse, texts) for name, parse in parsers.items()})
        for kind, texts in _texts(300).items()
    }
    hits, misses, misheard = races.values()
    right = [_right(300, hits[name]) for name in (ours, hassil)]
    both = list(map(all, zip(*right, strict=True)))
    acted = [
        [sum(a.decision == "act" for a in each[name].answers) for name in (ours, hassil)] for each in (misses, misheard)
    ]
    hits.update({name: _only(laps, both) for name, laps in hits.items()})

    def row(kind: str, peer: Laps, target: int) -> Row:
        own, against = races[kind][ours], f"hassil {duration(peer.median)}"
        return Row(
            f"median parse, {kind}", duration(own.median), against, peer.over(own), "at least", target, "× as fast"
        )

    rows = [row("everyday commands", hits[hassil], 20), row("misses", misses[hassil], 6)]
    rows.append(row("misheard names", misheard[hassil], 6))
    medians = [[name, *(duration(each[name].median) for each in races.values())] for name in parsers]
    checked = (
        f"Of {TEXTS} commands this engine got {sum(right[0])} right and hassil {sum(right[1])}; the {sum(both)} that "
        f"both did are timed. Of {TEXTS} misses they acted on {acted[0][0]} and {acted[0][1]}, and of {TEXTS} "
        f"misheard names on {acted[1][0]} and {acted[1][1]}."
    )
    return Findings(rows, [table(["median parse", *races], medians), checked])


def slowest_cases() -> Findings:
    """Each case's time is the least of three, or the tail would be the machine's hiccups."""
    engine = Engine(ROOT / "eval/sites")
    engine.warm_up()
    cases = [case for file in sorted(ROOT.glob("eval/cases/*.jsonl")) for case in read_cases(file)]
    commands = _texts(300)["everyday commands"][:_WARM_UP]
    passes, peer = [], []
    for _ in range(3):
        peer.append([timed(_hassil(), text)[0] for text in commands])
        parsers = (partial(engine.parse, area=c.area, now=c.now or _NOW, tenant_id=c.tenant_id) for c in cases)
        passes.append([timed(parse, case.text)[0] for parse, case in zip(parsers, cases, strict=True)])
    seconds, usual = list(map(min, *passes)), median(map(min, *peer))
    p99 = quantiles(seconds, n=100, method="inclusive")[-1]
    what, against = f"p99 over the {len(cases):,} labelled cases", f"hassil's median {duration(usual)}"
    slowest = sorted(zip(seconds, (case.text for case in cases), strict=True), reverse=True)[:3]
    listed = ", ".join(f"{text} ({duration(took)})" for took, text in slowest)
    note = f"The labelled cases' median is {duration(median(seconds))}. The slowest are {listed}."
    return Findings([Row(what, duration(p99), against, p99 / usual, "under", 0.5)], [note])


def large_site() -> Findings:
    small, large, rows, notes = _texts(300), _texts(30_000), [], []
    for kind, target in zip(small, (1.5, 3, 3), strict=True):
        few, many = _warm_race({"few": (_engine(300), small[kind]), "many": (_engine(30_000), large[kind])}).values()
        against = f"300 devices {duration(few.median)}"
        rows.append(Row(f"30,000 devices, {kind}", duration(many.median), against, many.over(few), "at most", target))
        if not notes:
            notes.append(f"On 30,000 devices it got {sum(_right(30_000, many))} of {TEXTS} commands right.")
    return Findings(rows, notes)
