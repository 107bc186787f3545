"""CPU time, taken in turns, so that what slows a shared machine slows every contender alike."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any

Parse = Callable[[str], Any]
ROUNDS = 20


@dataclass
class Laps:
    """One contender's seconds for each text, by round, and its answers."""

    rounds: list[list[float]] = field(default_factory=list)
    answers: list[Any] = field(default_factory=list)

    @property
    def median(self) -> float:
        return median(seconds for each in self.rounds for seconds in each)

    def over(self, other: "Laps") -> float:
        """How many times as long it takes: the median of the rounds' ratios."""
        return median(median(mine) / median(its) for mine, its in zip(self.rounds, other.rounds, strict=True))


def timed(parse: Parse, text: str) -> tuple[float, Any]:
    began = time.thread_time()
    answer = parse(text)
    return time.thread_time() - began, answer


def race(contenders: Mapping[str, tuple[Parse, Sequence[str]]]) -> dict[str, Laps]:
    """Each round gives each contender its next few texts. No text is timed twice, so no cache of them could help."""
    laps = {name: Laps() for name in contenders}
    for number in range(ROUNDS):
        for name, (parse, texts) in contenders.items():
            size = len(texts) // ROUNDS
            seconds, answers = zip(*(timed(parse, text) for text in texts[number * size :][:size]), strict=True)
            laps[name].rounds.append(list(seconds))
            laps[name].answers += answers
    return laps
