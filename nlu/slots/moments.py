"""Puts a date, a part of the day and a time together: 明早七点, 今晚十二点, 两点半."""

from datetime import date, datetime, time, timedelta

from nlu.tokens import Roles

_NIGHT_ENDS = 5  # before 05:00, 明早 is the morning about to come and 今晚 the night under way
_DAY = timedelta(days=1)
_HOURS_OF = {
    "dawn": range(7),
    "morning": range(12),
    "noon": range(11, 14),
    "afternoon": range(12, 19),
    "night": range(18, 24),
}


def seconds_in(length: dict[str, int]) -> int:
    return 3600 * length.get("hours", 0) + 60 * length.get("minutes", 0) + length.get("seconds", 0)


def is_past(roles: Roles, now: datetime) -> bool:
    """Whether the day or the days that are named are over."""
    day, days = roles.get("date"), roles.get("time_range", "")
    last = day["next"] if isinstance(day, dict) else days.partition("/")[2]
    return bool(last) and last < now.date().isoformat()


def time_of_day(roles: Roles) -> str:
    """A time with no date, as a schedule has."""
    hour, minute = divmod(_readings(roles)[0].seconds // 60, 60)
    return f"{hour:02}:{minute:02}"


def moment(roles: Roles, now: datetime) -> datetime:
    """The local time meant by a delay or a time: the next such one, unless the date says otherwise."""
    local = now.replace(tzinfo=None)
    if "delay" in roles:
        return local + timedelta(seconds=seconds_in(roles["delay"]))
    if "ago" in roles:
        return local - timedelta(seconds=seconds_in(roles["ago"]))
    today = local.date()
    days = _days(roles, local) if "date" in roles else [today - _DAY, today, today + _DAY]
    readings = _readings(roles)
    if days[0] > today:
        readings = readings[:1]
    options = [datetime.combine(day, time()) + reading for day in days for reading in readings]
    return min((option for option in options if option > local), default=options[-len(readings)])


def day_meant(roles: Roles, now: datetime) -> date:
    """The day that a date and a part of the day belong to. A night belongs to the day on which it begins."""
    return _days(roles, now.replace(tzinfo=None))[0]


def is_due(when: datetime, day: str | None, clock: str | None, period: str | None) -> bool:
    """Whether a moment is one that people call so. With no part of the day, 七点 is in the morning or the evening."""
    small_hours = period == "night" and when.hour < _NIGHT_ENDS
    if day and day != (when - small_hours * _DAY).date().isoformat():
        return False
    if clock:
        either_half = period is None and clock < "13:00"
        return clock in (f"{when:%H:%M}", either_half and f"{when:%I:%M}")
    return period is None or small_hours or when.hour in _HOURS_OF[period]


def _days(roles: Roles, local: datetime) -> list[date]:
    said, today = roles["date"], local.date()
    day, period = date.fromisoformat(said["next"]), roles.get("period")
    if "weekday" in said:
        return [day, day + 7 * _DAY] if day == today and "fixed" not in roles else [day]
    if local.hour < _NIGHT_ENDS and (day - today, period) in [(_DAY, "morning"), (timedelta(), "night")]:
        return [day - _DAY, day]
    return [day]


def _readings(roles: Roles) -> list[timedelta]:
    """What the time may be, from midnight, the likelier first."""
    clock, period = roles["time"], roles.get("period")
    hour = clock["hour"]
    if period == "night" and (hour == 12 or hour < _NIGHT_ENDS):
        hours = [24 + hour % 12]
    elif clock["exact"] and (hour > 12 or period is None):
        hours = [hour]
    elif period == "dawn":
        hours = [hour % 12]
    elif period == "morning" or (period == "noon" and hour > _NIGHT_ENDS):
        hours = [hour]
    elif period is not None:
        hours = [hour % 12 + 12]
    else:
        hours = [hour + 12, hour] if hour <= _NIGHT_ENDS else [hour, hour + 12]
    return [timedelta(hours=each, minutes=clock["minute"]) for each in hours]
