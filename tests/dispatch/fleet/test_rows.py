import pytest

from nlu.dispatch.fleet.rows import starts_when_said


@pytest.mark.parametrize(
    ("clock", "slots", "meant"),
    [
        ("20:00", {"due_time": "08:00"}, True),
        ("20:00", {"due_time": "08:00", "due_period": "morning"}, False),
        (None, {"due_period": "night"}, True),
        ("25:00", {}, True),
        ("25:00", {"due_period": "afternoon"}, False),
    ],
)
def test_which_start_times_fit_what_was_said(clock, slots, meant):
    assert starts_when_said(clock, slots) is meant
