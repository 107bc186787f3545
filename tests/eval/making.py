"""Cases, results and trials, written briefly."""

from nlu.cases import Case
from nlu.eval.judge import judge
from nlu.eval.trial import Trial
from nlu.result import Frame, Ranked, Result


def frame(intent, *targets, **slots):
    return Frame(intent, slots, list(targets))


def case(*frames, decision="act", text="关灯", **fields):
    return Case(text=text, decision=decision, frames=list(frames), **fields)


def result(*frames, decision="act", unsure=False, confidence=1.0, source="rule", entities=()):
    ranking = [Ranked(frame.intent, confidence) for frame in frames]
    return Result(list(frames), decision, source, unsure, confidence, list(entities), ranking)


def trial(case, result, seconds=0.001):
    return Trial(case, result, judge(case, result, {}), seconds)


ON, OFF = frame("HassTurnOn", "light.a"), frame("HassTurnOff", "light.a")
