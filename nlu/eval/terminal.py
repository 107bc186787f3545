"""A report as plain text."""

from collections.abc import Iterator

from rich.cells import cell_len

from nlu.eval import tables
from nlu.eval.report import Report
from nlu.eval.trial import Trial

_FEW_MISSES = 20


def render(report: Report, all_misses: bool = False) -> str:
    """The overall figures come last, where a terminal leaves them in sight."""
    shown = [
        *tables.breakdowns(report),
        tables.calibration(report),
        tables.risk_coverage(report.risk_coverage),
        tables.latency(report),
    ]
    sections = [
        *(_table(table) for table in shown if table.rows),
        _misses(report.misses, len(report.misses) if all_misses else _FEW_MISSES),
        _changes(report),
        _table(tables.overall(report)),
    ]
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in sections)))


def _table(table: tables.Table) -> Iterator[str]:
    rows = [[_printable(str(cell)) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    yield table.title
    for row in rows:
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield f"  {'  '.join(cells)}".rstrip()


def _misses(misses: list[Trial], limit: int) -> Iterator[str]:
    if misses:
        yield "Misses"
    for trial in misses[:limit]:
        yield from _trial(trial.judgement.grade, trial)
    if len(misses) > limit:
        yield f"  and {len(misses) - limit:,} more, which --misses lists"


def _changes(report: Report) -> Iterator[str]:
    if changes := report.changes:
        yield tables.describe_changes(report)
        for word, group in (("mended", changes.mended), ("broke", changes.broke)):
            for change in group:
                yield from _trial(f"{word} ({change.was} to {change.trial.judgement.grade})", change.trial)


def _trial(heading: str, trial: Trial) -> Iterator[str]:
    yield _printable(f"  {heading}  {trial.case.text}  {trial.case.where}")
    if trial.before:
        yield _printable(f"      after  {' / '.join(trial.before)}")
    yield _printable(f"      label  {tables.describe_label(trial)}")
    yield _printable(f"      got    {tables.describe_answer(trial)}")


def _printable(text: str) -> str:
    """With line breaks and escape codes spelled out, so that a case cannot draw on the terminal."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)
