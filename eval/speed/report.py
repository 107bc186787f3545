"""What a measurement found, and the Markdown for it."""

import operator
import os
import platform
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Literal

_TESTS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


@dataclass(frozen=True)
class Row:
    what: str
    ours: str
    against: str
    figure: float
    bound: Literal["at least", "at most", "under"]
    target: float
    unit: str = "×"

    @property
    def met(self) -> bool:
        return _TESTS[self.bound](self.figure, self.target)

    def cells(self) -> list[str]:
        figure = f"{self.figure:.{2 if self.figure < 10 else 1}f}{self.unit}"
        target = f"{self.bound} {self.target:g}{self.unit}"
        return [self.what, self.ours, self.against, figure, target, "met" if self.met else "**not met**"]


@dataclass
class Findings:
    rows: list[Row]
    notes: list[str] = field(default_factory=list)


def duration(seconds: float) -> str:
    if seconds < 0.001:
        return f"{seconds * 1e6:.0f} µs"
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows))


def markdown(findings: Sequence[Findings]) -> str:
    header = ["on a site of 300 devices", "this engine", "against", "figure", "target", ""]
    rows = table(header, (row.cells() for each in findings for row in each.rows))
    return "\n\n".join([_machine(), rows, *(note for each in findings for note in each.notes)])


def _machine() -> str:
    model = re.search(r"(?m)^(?:model name|Model)\s*: (.+)", Path("/proc/cpuinfo").read_text())
    peers = ", ".join(f"{name} {version(name)}" for name in ("hassil", "spacy", "scikit-learn"))
    return (
        f"{model[1] if model else 'An unnamed processor'} ({platform.machine()}), {os.cpu_count()} cores, "
        f"load average {os.getloadavg()[1]:.1f}; {platform.python_implementation()} {platform.python_version()}; "
        f"{peers}. Times are CPU time."
    )
