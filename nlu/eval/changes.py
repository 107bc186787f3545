"""What was mended and what broke since an earlier report."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from nlu.cases import Case
from nlu.eval.judge import GRADES, Grade
from nlu.eval.trial import Trial
from nlu.files import Document

FORMAT_VERSION = 1


class _Stored(BaseModel):
    grades: dict[str, Grade]


def read_grades(path: Path) -> dict[str, Grade]:
    """Each case's grade in a report that `--json` wrote."""
    document = Document.read(path)
    document.check_version("report", FORMAT_VERSION)
    if not isinstance(document.data, dict) or "grades" not in document.data:
        raise document.error([], "is not a report. Make one with: nlu eval CASES --json > earlier.json")
    return document.validate(_Stored).grades


def case_ids(cases: Sequence[Case]) -> list[str]:
    """Ids that stay when a case moves to another line or file. A new label makes a new case."""
    seen: Counter[str] = Counter()
    ids = []
    for case in cases:
        label = case.decision, [frame.to_dict() for frame in case.frames], repr(case.entity)
        content = json.dumps([case.text, case.tenant_id, case.session, case.area, case.now, label], sort_keys=True)
        digest = hashlib.blake2b(content.encode(), digest_size=8).hexdigest()
        seen[digest] += 1
        ids.append(digest if seen[digest] == 1 else f"{digest}-{seen[digest]}")
    return ids


@dataclass(frozen=True)
class Change:
    trial: Trial
    was: Grade


@dataclass(frozen=True)
class Changes:
    mended: list[Change]
    broke: list[Change]
    added: int
    removed: int

    @classmethod
    def between(cls, earlier: Mapping[str, Grade], trials: Mapping[str, Trial]) -> "Changes":
        shared = [Change(trial, earlier[id]) for id, trial in trials.items() if id in earlier]
        return cls(
            mended=[c for c in shared if GRADES.index(c.trial.judgement.grade) > GRADES.index(c.was)],
            broke=[c for c in shared if GRADES.index(c.trial.judgement.grade) < GRADES.index(c.was)],
            added=len(trials) - len(shared),
            removed=len(earlier) - len(shared),
        )
