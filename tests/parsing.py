"""The development sites, and short ways to say what an utterance should come to."""

from functools import cache
from pathlib import Path

from nlu import Engine

ROOT = Path(__file__).parent.parent
NOW = "2026-03-11T10:00:00+08:00"  # a Wednesday


@cache
def engine():
    return Engine(ROOT / "eval" / "sites")


def fleet(text, now=NOW):
    return engine().parse(text, now=now, tenant_id="tower")


def home(text, area=None, now=NOW):
    return engine().parse(text, area, now, "flat")


def verdict(text, tenant, area=None):
    reader = engine().reader(tenant)
    return reader.understand(text, reader.context(area, NOW))


def slot(result, name):
    """Its value in each frame."""
    return [frame.slots.get(name) for frame in result.frames]


def targets(result):
    return [id_ for frame in result.frames for id_ in frame.targets]


def changes_something(result):
    intents = engine().reader("tower").intents | engine().reader("flat").intents
    return result.decision == "act" and any(not intents[frame.intent].reads for frame in result.frames)
