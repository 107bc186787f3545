"""The report's two charts, as inline SVG."""

from collections.abc import Sequence

from nlu.eval.figures import Bin, Cutoff

_LEFT, _TOP, _WIDTH, _HEIGHT = 60, 10, 380, 200
_TICKS = (0, 0.25, 0.5, 0.75, 1)

_Point = tuple[float, float, str]
"""Two shares, and what a reader who points at it is told."""


def risk_coverage_chart(curve: Sequence[Cutoff]) -> str:
    points = [
        (cut.coverage.value or 0, cut.risk.value or 0, f"confidence from {cut.threshold:.2f}: {cut.risk} not exact")
        for cut in curve
    ]
    top = next(top for top in (0.04, 0.08, 0.2, 0.4, 1) if all(risk <= top for _, risk, _ in points))
    return _chart(points, "answers kept", "not exact", top)


def calibration_chart(bins: Sequence[Bin]) -> str:
    points = [(bin.confidence, bin.right.value or 0, f"{bin.right.total:,} answers: {bin.right}") for bin in bins]
    ideal = f'<path class="ideal" d="M{_x(0)} {_y(0)}L{_x(1)} {_y(1)}"/>'
    return _chart(points, "confidence", "intent right", 1, ideal)


def _chart(points: Sequence[_Point], x_title: str, y_title: str, top: float, guide: str = "") -> str:
    grid = "".join(
        f'<path class="grid" d="M{_x(0)} {_y(tick)}H{_x(1)}"/>'
        f'<text x="{_x(0) - 6}" y="{_y(tick) + 4}" text-anchor="end">{tick * top:.0%}</text>'
        f'<text x="{_x(tick)}" y="{_y(0) + 18}" text-anchor="middle">{tick:.0%}</text>'
        for tick in _TICKS
    )
    line = " ".join(f"{_x(x)},{_y(y / top)}" for x, y, _ in points)
    dots = "".join(
        f'<circle cx="{_x(x)}" cy="{_y(y / top)}" r="3"><title>{tip}</title></circle>' for x, y, tip in points
    )
    return (
        f'<svg viewBox="0 0 {_x(1) + 24} {_y(0) + 42}" role="img" aria-label="{y_title} against {x_title}">'
        f'{grid}{guide}<polyline points="{line}"/>{dots}'
        f'<text x="{_x(0.5)}" y="{_y(0) + 36}" text-anchor="middle">{x_title}</text>'
        f'<text transform="translate(12 {_y(0.5)}) rotate(-90)" text-anchor="middle">{y_title}</text></svg>'
    )


def _x(share: float) -> float:
    return round(_LEFT + share * _WIDTH, 1)


def _y(share: float) -> float:
    return round(_TOP + (1 - share) * _HEIGHT, 1)
