"""A report as one HTML file that needs nothing else. Whatever came from a case goes through `escape`."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template

from nlu.eval import tables
from nlu.eval.charts import calibration_chart, risk_coverage_chart
from nlu.eval.judge import GRADES
from nlu.eval.report import Report
from nlu.eval.trial import Trial

_MATRIX_INTENTS = 64


def render(report: Report, title: str, explain: Callable[[Trial], str]) -> str:
    script = _asset("page.js")
    grades = Counter(trial.judgement.grade for trial in report.misses)
    return Template(_asset("page.html")).substitute(
        title=escape(title),
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        warning=f'<p class="warning">{escape(report.overlap_warning)}</p>' if report.overlap_warning else "",
        overall=_section(tables.overall(report)),
        latency=_section(tables.latency(report)),
        changes=_changes(report),
        risk=_section(tables.risk_coverage(report.risk_coverage), risk_coverage_chart(report.risk_coverage)),
        calibration=_section(tables.calibration(report), calibration_chart(report.calibration)),
        grades="".join(f'<option value="{g}">{g} ({grades[g]:,})</option>' for g in GRADES if grades[g]),
        misses="\n".join(_miss(trial, explain(trial)) for trial in report.misses),
        confusion=_matrix(report.confusion),
        breakdowns="\n".join(map(_section, tables.breakdowns(report))),
    )


def _asset(name: str) -> str:
    return (files("nlu.eval") / name).read_text("utf-8")


def _cells(tag: str, values: Iterable[object]) -> str:
    return "".join(f"<{tag}>{escape(str(value))}</{tag}>" for value in values)


def _section(table: tables.Table, chart: str = "") -> str:
    if not table.rows:
        return ""
    rows = "\n".join(f"<tr>{_cells('td', row)}</tr>" for row in table.rows)
    return (
        f"<section><h2>{escape(table.title)}</h2>{chart}<table>"
        f"<thead><tr>{_cells('th', table.header)}</tr></thead><tbody>{rows}</tbody></table></section>"
    )


def _changes(report: Report) -> str:
    if not (changes := report.changes):
        return ""
    rows = [
        (word, change.was, change.trial.judgement.grade, change.trial.case.text, tables.describe_answer(change.trial))
        for word, group in (("broke", changes.broke), ("mended", changes.mended))
        for change in group
    ]
    title = tables.describe_changes(report)
    return _section(tables.Table(title, ("change", "was", "is", "said", "got"), rows)) or f"<h2>{title}</h2>"


def _miss(trial: Trial, explanation: str) -> str:
    case, grade = trial.case, trial.judgement.grade
    before = f"<small>{escape(' / '.join(trial.before))} /</small>" if trial.before else ""
    source = escape(" · ".join(filter(None, [case.where, case.area, *case.tags])))
    why = f"<details><summary>why</summary><pre>{escape(explanation)}</pre></details>" if explanation else ""
    return (
        f'<tr data-grade="{grade}" hidden><td><b class="{grade}">{grade}</b></td>'
        f'<td>{before}<span lang="zh">{escape(case.text)}</span><small>{source}</small></td>'
        f"<td>{escape(tables.describe_label(trial))}</td><td>{escape(tables.describe_answer(trial))}{why}</td></tr>"
    )


def _matrix(confusion: Counter[tuple[str, str]]) -> str:
    """Of very many intents, only the most confused."""
    labelled: Counter[str] = Counter()
    errors: Counter[str] = Counter()
    for (label, got), count in confusion.items():
        labelled[label] += count
        errors.update(dict.fromkeys((label, got), count * (label != got)))
    names = sorted(name for name, _ in errors.most_common(_MATRIX_INTENTS))
    head = "".join(f"<th><span>{escape(name)}</span></th>" for name in names)
    rows = "\n".join(_matrix_row(name, names, confusion, labelled[name]) for name in names if labelled[name])
    cut = f"<p>The {len(names)} most confused of {len(errors):,} intents.</p>" if len(errors) > len(names) else ""
    return f'{cut}<table id="confusion"><thead><tr><td></td>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _matrix_row(label: str, names: Sequence[str], confusion: Counter[tuple[str, str]], total: int) -> str:
    def cell(got: str) -> str:
        if not (count := confusion[label, got]):
            return "<td></td>"
        kind, hint = "right" if got == label else "confused", escape(f"{label} as {got}")
        return f'<td class="{kind}" style="--share:{count / total:.2f}" title="{hint}">{count}</td>'

    return f"<tr><th>{escape(label)}</th>{''.join(map(cell, names))}</tr>"
