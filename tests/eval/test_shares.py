import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.eval.shares import Count, Share, Tally


@pytest.mark.parametrize(
    ("hits", "total", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_wilsons_interval(hits, total, interval):
    assert Share(hits, total).interval == pytest.approx(interval, abs=1e-4)


@given(st.integers(1, 10**6), st.integers(0, 10**6), st.integers(0, 10**6))
def test_f1_is_the_harmonic_mean_and_lies_in_its_interval(both, missed, extra):
    tally = Tally(both + missed, both + extra, both)
    precision, recall = tally.precision.value, tally.recall.value
    low, high = tally.f1.interval
    assert tally.f1.value == pytest.approx(2 * precision * recall / (precision + recall))
    assert 0 <= low <= tally.f1.value <= high <= 1


def test_as_text():
    assert str(Share.of([True, True, False, None])) == "66.7% (20.8–93.9)"
    assert str(Count(0, 400)) == "0 (≤ 1.0%)"
    assert str(Share.of([None])) == "–"
