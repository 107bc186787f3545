"""Calendar arithmetic for the value patterns. Each argument is a named group. What cannot be raises ValueError."""

from calendar import monthrange
from contextlib import suppress
from datetime import date, time, timedelta
from typing import Any

_LEAP_CYCLE = 4


def clock(today: date, hour: int, minute: int = 0, short_of: int = 0, padded: int | None = None) -> dict[str, int]:
    """A time of day as said. `padded`, as in 09:00, rules out the afternoon."""
    time(hour % 24 if (hour, minute) == (24, 0) else hour, minute)
    return {"hour": hour, "minute": minute - short_of, "exact": padded is not None or hour > 12 or hour == 0}


def day(
    today: date,
    *,
    days_on: int | None = None,
    weeks_on: int | None = None,
    months_on: int | None = None,
    years_on: int | None = None,
    count: int | None = None,
    unit: int = 1,
    direction: int = 1,
    weekday: int | None = None,
    year: int | None = None,
    month: int | None = None,
    day: int | None = None,
) -> dict[str, Any]:
    """The `next` and the `last` date that fit: 周六 is either, 明天 is both."""
    if weekday is not None:
        date_in_week = today + timedelta(weekday - today.isoweekday() + 7 * (weeks_on or 0))
        weeks = [0] if weeks_on is not None else [-1, 0, 1]
        return _nearest(today, [date_in_week + timedelta(weeks=week) for week in weeks]) | {"weekday": weekday}
    if count is not None:
        return _nearest(today, [_shift(today, count * direction, unit)])
    if day is None:
        return _nearest(today, [today + timedelta(days_on or 0)])
    if month is None:
        firsts = [_months_on(today, shift) for shift in (range(-2, 3) if months_on is None else [months_on])]
    elif year is None and years_on is None:
        firsts = [date(today.year + shift, month, 1) for shift in range(-_LEAP_CYCLE, _LEAP_CYCLE + 1)]
    else:
        firsts = [date(_full_year(today, year, years_on), month, 1)]
    dates = []
    for first in firsts:
        with suppress(ValueError):
            dates.append(first.replace(day=day))
    return _nearest(today, dates)


def days(
    today: date,
    *,
    weeks_on: int | None = None,
    weekend: int | None = None,
    months_on: int | None = None,
    quarters_on: int | None = None,
    years_on: int | None = None,
    year: int | None = None,
    quarter: int | None = None,
    month: int | None = None,
    to_month: int | None = None,
    half: int | None = None,
    third: int | None = None,
    count: int | None = None,
    unit: int | None = None,
    direction: int = -1,
) -> str:
    """Several days, both ends included."""
    if weeks_on is not None or weekend is not None:
        monday = today + timedelta(7 * (weeks_on or 0) - today.weekday())
        return f"{monday + timedelta(weekend or 0)}/{monday + timedelta(6)}"
    if month is not None:
        past = year is None and years_on is None and month > today.month
        return _from_month(date(_full_year(today, year, years_on) - past, month, 1), to_month, half, third)
    if months_on is not None:
        return _from_month(_months_on(today, months_on), to_month, half, third)
    if quarter is not None:
        return _months(date(_full_year(today, year, years_on), 3 * quarter - 2, 1), 3)
    if half is not None:
        return _months(date(_full_year(today, year, years_on), 6 * half + 1, 1), 6)
    if quarters_on is not None:
        return _months(_months_on(today, 3 * quarters_on - (today.month - 1) % 3), 3)
    if years_on is not None:
        return _months(date(today.year + years_on, 1, 1), 12)
    first, last = sorted([today, today + timedelta(direction * ((count or 1) * (unit or 7) - 1))])
    return f"{first}/{last}"


def _from_month(first: date, to_month: int | None, half: int | None, third: int | None) -> str:
    """The months up to another, or one of this month's halves or thirds, the last of which runs to its end."""
    if to_month is not None:
        return _months(first, (first.replace(month=to_month).month - first.month) % 12 + 1)
    part, length = (half, 15) if half is not None else (third or 0, 30 if third is None else 10)
    end = length * (part + 1)
    last = monthrange(first.year, first.month)[1] if end == 30 else end
    return f"{first + timedelta(length * part)}/{first.replace(day=last)}"


def _nearest(today: date, dates: list[date]) -> dict[str, Any]:
    following = min((each for each in dates if each >= today), default=max(dates))
    preceding = max((each for each in dates if each <= today), default=min(dates))
    return {"next": following.isoformat(), "last": preceding.isoformat()}


def _full_year(today: date, year: int | None, years_on: int | None) -> int:
    return today.year + (years_on or 0) if year is None else year + 2000 * (year < 100)


def _months_on(today: date, months: int) -> date:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return date(year, month + 1, 1)


def _months(first: date, count: int) -> str:
    return f"{first}/{_months_on(first, count) - timedelta(1)}"


def _shift(today: date, count: int, unit_in_days: int) -> date:
    if unit_in_days < 28:
        return today + timedelta(count * unit_in_days)
    first = _months_on(today, count * round(unit_in_days / 30.4))
    return first.replace(day=min(today.day, monthrange(first.year, first.month)[1]))
