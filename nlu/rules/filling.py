"""Fills an intent's slots from a clause's roles, and works out when it is for."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any

from nlu.pack import SlotSpec
from nlu.reading import Reading
from nlu.result import Slots
from nlu.rules.rulebook import DUE_TIME, Rule
from nlu.slots.moments import day_meant, moment, seconds_in, time_of_day
from nlu.slots.values import IMPOSSIBLE
from nlu.tokens import Roles
from nlu.verdict import Gap

_LONGEST_DELAY = 30 * 24 * 3600
_NEARLY_A_YEAR = timedelta(335)
_EVERY_DAY = [1, 2, 3, 4, 5, 6, 7]


def fill(reading: Reading, rule: Rule, specs: Mapping[str, SlotSpec], now: datetime) -> None:
    roles, slots = reading.clause.roles, reading.slots
    for slot, sources in rule.fills:
        said = [roles[source] for source in sources if source in roles]
        if slot.endswith("*"):  # a length of time is a slot for each unit
            slots |= {
                slot[:-1] + unit: count for length in said[:1] if length != IMPOSSIBLE for unit, count in length.items()
            }
        elif specs[slot].type == "step":
            slots |= _step(slot, roles, said[0] if said else None)
        elif slot == DUE_TIME:  # with no part of the day, 三点 is not taken for the afternoon's
            if said and said[0] != IMPOSSIBLE:
                slots[slot] = time_of_day({"time": said[0], "period": roles.get("due_period", "morning")})
        elif said and (said[0] is True) == (specs[slot].type == "flag"):  # 亮度 has the role, and no value for it
            slots[slot] = said[0]
    if rule.times:
        taken = {role: value for role, value in roles.items() if role in rule.takes and role not in rule.ignores}
        _fill_times(reading, rule, taken, now)
    if (needed := rule.entry.asks_for) and reading.gap is None and slots.keys().isdisjoint(needed):
        reading.gap = Gap(needed[0])


def _step(slot: str, roles: Roles, amount: float | None) -> Slots:
    direction = "down" if "down" in roles else "up" if "up" in roles else None
    if direction is None or amount is None:
        return {slot: direction} if direction else {}
    return {slot: -abs(amount) if direction == "down" else abs(amount)}


def _fill_times(reading: Reading, rule: Rule, roles: Roles, now: datetime) -> None:
    values: dict[str, Any]
    if impossible := _impossible(roles):
        reading.gap, values = impossible, {}
    elif "weekdays" in rule.times:
        values = _recurring(roles)
        reading.gap = Gap("time") if "period" in roles and "time" not in roles else None
    elif rule.spec.reads or rule.entry.forward:
        values = _asked_about(roles, rule, now)
    elif "delay" in roles and "*" in dict(rule.fills):
        values = {}
    else:
        values, reading.gap = _once(roles, now)
    reading.slots |= {rule.times[kind]: value for kind, value in values.items() if kind in rule.times}


def _impossible(roles: Roles) -> Gap | None:
    roles_said = ("date", "time", "time_range", "delay")
    role = next((role for role in roles_said if roles.get(role) == IMPOSSIBLE), None)
    return Gap("date" if role in ("date", "time_range") else "time", said=IMPOSSIBLE) if role else None


def _recurring(roles: Roles) -> Slots:
    values: Slots = {"time": time_of_day(roles)} if "time" in roles else {}
    if "weekdays" in roles:
        values["weekdays"] = _EVERY_DAY.copy() if roles["weekdays"] == "daily" else roles["weekdays"]
    elif "weekday" in roles.get("date", ()):
        values["weekdays"] = [roles["date"]["weekday"]]
    elif "weekend" in roles:
        values["weekdays"] = _EVERY_DAY[5:]
    if "but_on" in roles:
        values["weekdays"] = [day for day in values.get("weekdays", _EVERY_DAY) if day not in _days(roles)]
    return values


def _days(roles: Roles) -> list[int]:
    """Those that 周日除外 leaves out. One date (明天, 下周一) cannot be left out, so nothing is left, and we ask."""
    said = roles["but_on"]
    if isinstance(said, list):
        return said
    return [said["weekday"]] if isinstance(said, dict) and "weekday" in said and "fixed" not in roles else _EVERY_DAY


def _asked_about(roles: Roles, rule: Rule, now: datetime) -> Slots:
    forward, keeps_period = rule.entry.forward, any("period" in sources for _, sources in rule.fills)
    values: Slots = {}
    if days := roles.get("date"):  # 3月20号, asked on 3月11号, is not last year's
        long_ago = now.date() - date.fromisoformat(days["last"]) > _NEARLY_A_YEAR
        values["date"] = days["next" if forward or long_ago else "last"]
    if "time" in roles:
        # with a slot for the part of the day, 三点 is not taken for the afternoon's
        values["time"] = time_of_day({"period": "morning", **roles} if keeps_period else roles)
    if forward and "date" in roles and "period" in roles:
        values["date"] = day_meant(roles, now).isoformat()
    return values | ({"date_range": roles["time_range"]} if "time_range" in roles else {})


def _once(roles: Roles, now: datetime) -> tuple[Slots, Gap | None]:
    """A one-off time always comes with its date. A vague one is asked about, and so is one that has passed."""
    if "delay" in roles and not 0 < seconds_in(roles["delay"]) <= _LONGEST_DELAY:
        return {}, Gap("time", said=IMPOSSIBLE)
    if "time" in roles and "time_range" in roles and "date" not in roles:  # 周末十点
        return {}, Gap("date")
    if "time" in roles or "delay" in roles:
        when = moment(roles, now)
        if "sooner" in roles and roles.get("duration", IMPOSSIBLE) != IMPOSSIBLE:  # 三点开会，提前半小时提醒我
            when -= timedelta(seconds=seconds_in(roles["duration"]))
        if when < now.replace(tzinfo=None, second=0, microsecond=0):
            return {}, Gap("time", said=f"{when:%Y-%m-%d %H:%M}")
        return {"date": f"{when:%Y-%m-%d}", "time": f"{when:%H:%M}"}, None
    values = {"date": roles["date"]["next"]} if "date" in roles else {}
    if values and values["date"] < now.date().isoformat():
        return {}, Gap("date", said=values["date"])
    vague = not roles.keys().isdisjoint(("period", "sometime", "time_range"))
    return values, Gap("time") if vague else None


def put_off(reading: Reading, now: datetime) -> None:
    """Marks a command whose intent has no time of its own as one for later, unless it is just for today."""
    roles = reading.clause.roles
    reading.slots.pop("date", None)  # it says when to do it, and picks nothing out
    reading.gap = reading.gap or _impossible(roles)
    if reading.gap and reading.gap.said == IMPOSSIBLE:
        reading.later = {}
    elif "delay" in roles and 0 < seconds_in(roles["delay"]) <= _LONGEST_DELAY:
        reading.later = dict(roles["delay"])
    elif "date" in roles and roles["date"]["next"] < now.date().isoformat():
        reading.mood = reading.mood or "report"
    else:
        values, gap = _once(roles, now)
        if gap or values != {"date": now.date().isoformat()}:
            reading.later = values if "time" in values else {}
            reading.gap = reading.gap or gap or (None if reading.later else Gap("time"))
