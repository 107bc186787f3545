"""`Engine.parse` beside its peers, over the labelled cases, and on a large site."""

from functools import cache, partial
from itertools import compress
from operator import and_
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
_OURS, _HASSIL = "this engine", "hassil, with a trie of names"
_HITS, _MISSES, _MISHEARD = "everyday commands", "misses", "misheard names"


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


@cache
def _labelled(devices: int) -> dict[str, list[material.Command]]:
    home, count = material.site(devices), _WARM_UP + TEXTS
    return {_HITS: material.commands(home, count), _MISHEARD: material.misheard(home, count)}


def _texts(devices: int) -> dict[str, list[str]]:
    hits, misheard = ([command.text for command in commands] for commands in _labelled(devices).values())
    return {_HITS: hits, _MISSES: material.misses(material.site(devices), _WARM_UP + TEXTS), _MISHEARD: misheard}


def _right(devices: int, kind: str, laps: Laps) -> list[bool]:
    """A miss is right when nothing is done."""
    if kind == _MISSES:
        return [answer.decision != "act" for answer in laps.answers]
    commands = _labelled(devices)[kind][_WARM_UP:]
    return [command.is_met_by(answer) for command, answer in zip(commands, laps.answers, strict=True)]


def _score(devices: int, kind: str, laps: Laps) -> str:
    right = _right(devices, kind, laps)
    wrong = sum(answer.decision == "act" and not ok for answer, ok in zip(laps.answers, right, strict=True))
    return f"{sum(right)} / {wrong}"


def beside_peers() -> Findings:
    parsers = {_OURS: _engine(300), _HASSIL: _hassil()} | _other_peers()
    races = {
        kind: _warm_race({name: (parse, texts) for name, parse in parsers.items()})
        for kind, texts in _texts(300).items()
    }
    scores = [[name, *(_score(300, kind, laps[name]) for kind, laps in races.items())] for name in (_OURS, _HASSIL)]
    both = list(map(and_, *(_right(300, _HITS, races[_HITS][name]) for name in (_OURS, _HASSIL))))
    races[_HITS] = {name: _only(laps, both) for name, laps in races[_HITS].items()}
    rows = []
    for (kind, laps), target in zip(races.items(), (20, 6, 6), strict=True):
        times = duration(laps[_OURS].median), f"hassil {duration(laps[_HASSIL].median)}"
        ratio = laps[_HASSIL].over(laps[_OURS])
        rows.append(Row(f"median parse, {kind}", *times, ratio, "at least", target, "× as fast"))
    medians = [[name, *(duration(laps[name].median) for laps in races.values())] for name in parsers]
    checked = table([f"right / wrongly acted on, of {TEXTS}", *races], scores)
    return Findings(rows, [table(["median parse", *races], medians), checked])


def slowest_cases() -> Findings:
    """Each case's time is the least of three, or the tail would be the machine's hiccups."""
    engine = Engine(ROOT / "eval/sites")
    engine.warm_up()
    cases = [case for file in sorted(ROOT.glob("eval/cases/*.jsonl")) for case in read_cases(file)]
    commands = _texts(300)[_HITS][:_WARM_UP]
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
    small, large, rows, scores = _texts(300), _texts(30_000), [], []
    for kind, target in zip(small, (1.5, 3, 3), strict=True):
        few, many = _warm_race({"few": (_engine(300), small[kind]), "many": (_engine(30_000), large[kind])}).values()
        against = f"300 devices {duration(few.median)}"
        rows.append(Row(f"30,000 devices, {kind}", duration(many.median), against, many.over(few), "at most", target))
        scores.append(f"{kind} {_score(30_000, kind, many)}")
    return Findings(rows, [f"On 30,000 devices, right / wrongly acted on, of {TEXTS}: {', '.join(scores)}."])
