from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.language import built_in
from tests.parsing import NOW, fleet, home, slot

VALUES = built_in().vocabulary.values
TODAY = date(2026, 3, 11)
DIGITS = "零一二三四五六七八九"


def in_chinese(number):
    """The formal reading of 0 to 99,999,999, written apart from the parser."""
    if number >= 10_000:
        high, low = divmod(number, 10_000)
        return (
            in_chinese(high)
            + "万"
            + ("" if not low else "零" * (low < 1000) + "一" * (10 <= low < 20) + in_chinese(low))
        )
    words = "".join(
        DIGITS[int(d)] + (u if d != "0" else "") for d, u in zip(f"{number:04}", ["千", "百", "十", ""], strict=True)
    )
    words = words.strip("零").replace("零零", "零")
    return words.removeprefix("一") if 10 <= number < 20 else words or "零"


def entity(text, kind, now=NOW):
    return [each.value for each in home(text, now=now).entities if each.kind == kind]


@pytest.mark.parametrize(
    ("pattern", "text", "value"),
    [
        pytest.param(each, text, value, id=text)
        for each in VALUES.patterns
        for text, value in each.rule.examples.items()
    ],
)
def test_the_corpus_beside_each_pattern(pattern, text, value):
    found = [sense for start, end, sense in VALUES.find(text, TODAY) if (start, end) == (0, len(text))]
    assert (found[0].role, found[0].value) == (pattern.sense.role, value)


@given(st.integers(0, 99_999_999))
def test_any_number_in_chinese(number):
    assert entity(in_chinese(number) + "度", "number") == [number]


@given(st.integers(0, 100), st.sampled_from(["百分之{c}", "百分之{a}", "{a}%", "{a}％"]))
def test_any_percentage(number, form):
    result = home("落地灯亮度调到" + form.format(c=in_chinese(number), a=number))
    assert (result.decision, slot(result, "brightness")) == ("act", [number])


@given(st.integers(1, 12), st.integers(1, 59), st.sampled_from([in_chinese, str]))
def test_any_length_of_time(hours, minutes, write):
    assert entity(f"{write(hours)}个小时{write(minutes)}分钟", "duration") == [3600 * hours + 60 * minutes]


@given(st.dates(date(2020, 1, 1), date(2035, 12, 31)), st.sampled_from([in_chinese, str]))
def test_any_date(day, write):
    assert entity(f"{day.year}年{write(day.month)}月{write(day.day)}号", "date") == [day.isoformat()]


@given(st.datetimes(datetime(2026, 1, 1), datetime(2027, 12, 31)), st.integers(1, 12), st.integers(10, 59))  # noqa: DTZ001
def test_a_bare_time_is_the_next_such(now, hour, minute):
    slots = fleet(f"{in_chinese(hour)}点{in_chinese(minute)}分打扫大堂", now=now).frames[0].slots
    when = datetime.fromisoformat(f"{slots['date']}T{slots['time']}")
    assert (when.hour % 12, when.minute) == (hour % 12, minute)
    assert now < when <= now + timedelta(hours=12)


@given(st.sets(st.integers(1, 7), min_size=1).map(sorted))
def test_any_weekdays(days):
    said = "、".join("周" + "一二三四五六日"[day - 1] for day in days)
    assert slot(fleet(f"每{said}早上七点打扫大堂"), "weekdays") == [days]


@pytest.mark.parametrize(
    ("said", "now", "when"),
    [
        ("今晚十二点", NOW, "2026-03-12 00:00"),
        ("今晚一点", NOW, "2026-03-12 01:00"),
        ("明早七点", NOW, "2026-03-12 07:00"),
        ("明早七点", "2026-03-12T01:00:00+08:00", "2026-03-12 07:00"),
        ("今晚两点", "2026-03-12T01:00:00+08:00", "2026-03-12 02:00"),
        ("大后天中午一点", NOW, "2026-03-14 13:00"),
        ("下下周三下午2点半", NOW, "2026-03-25 14:30"),
        ("下午2点半到5点", NOW, "2026-03-11 14:30"),
        ("明天上午九点", "2026-03-11T18:00:00+00:00", "2026-03-12 09:00"),  # 02:00 at the site
        ("明天下午三点", "2026-03-11T18:00:00+00:00", "2026-03-13 15:00"),
    ],
)
def test_a_moment_is_in_the_sites_time(said, now, when):
    slots = fleet(f"{said}打扫大堂", now=now).frames[0].slots
    assert f"{slots['date']} {slots['time']}" == when


def test_two_or_three_is_never_23():
    assert home("客厅空调调高两三度").decision == "decline"
    assert home("两三分钟后关掉电视").decision == "ask"
    assert 23 not in entity("两三个", "number")


@pytest.mark.parametrize("text", ["4月31号打扫大堂", "25点打扫大堂", "今天早上八点打扫大堂", "99999999小时后打扫大堂"])
def test_an_impossible_or_past_time_is_asked_about(text):
    result = fleet(text)
    assert (result.decision, slot(result, "time")) == ("ask", [None])
