"""What one clause says of when, for another: 晚上十点关电视，十一点关灯."""

from dataclasses import replace

from nlu.reading import Clause, Groups
from nlu.rules.matching import Matcher
from nlu.slots.moments import seconds_in
from nlu.tokens import DOUBT, Roles

_AFTERWARDS = "time_afterwards"
_LAST_SMALL_HOUR, _LATE_HOURS = 4, (10, 11, 0)


class Timing:
    def __init__(self, groups: Groups, matcher: Matcher) -> None:
        self._groups, self._matcher = groups, matcher

    def with_time_said_last(self, clauses: list[Clause]) -> list[Clause]:
        """打扫大堂，安排在明早九点: the time is for the commands before it that have none."""
        last = clauses[-1]
        if not last.has(_AFTERWARDS):
            return clauses
        commands = clauses[:-1] if self._matcher.change_in(last) is None or not last.mentions else clauses
        meant = commands if last.has("each") else commands[-1:]
        now_or_timed = self._groups["halting"] | {"cancel", "time", "delay"}
        untimed = [each for each in meant if not each.has_any(now_or_timed) and self._matcher.change_in(each)]
        when = last.values_of(self._groups["when"])
        return [replace(c, roles=c.roles | when) if c in untimed else c for c in commands] if untimed else clauses

    def after(self, earlier: Clause, clause: Clause) -> Clause:
        """十分钟后关灯，再关空调: both are for later. After a time in a remark it may be, which is a doubt."""
        when = earlier.values_of(self._groups["when"])
        if not when or clause.has("now"):
            return clause
        if clause.has("delay"):
            goes_on = clause.has("again") or ("time" in when and clause.mentions and clause.things == earlier.things)
            return _counted_on(when, clause) if goes_on and self._matcher.change_in(earlier) else clause
        if not self._matcher.is_request(earlier):
            return clause.adding(DOUBT) if earlier.has("time", "delay", "sometime") else clause
        if self._matcher.change_in(earlier) is None:
            return clause  # a date in a question does not carry over
        if clause.has("first", "hurry"):
            return clause if clause.has_any(self._groups["halting"]) else clause.adding(DOUBT)
        if clause.has_any(self._groups["when"]):
            return replace(clause, roles=_on_same_day(earlier.roles, clause.roles))
        own_time = self._groups["keeps_its_time"]
        if earlier.has_any(own_time) and not clause.has_any(own_time):  # after 七点叫我, 开窗帘 may be for then
            return clause.adding(DOUBT) if earlier.has("remind") else clause
        return replace(clause, roles=when | clause.roles)


def _counted_on(when: Roles, clause: Clause) -> Clause:
    """七点开热水器，半小时后关掉: for the same thing, or with 再, the delay counts from the time before."""
    delay, clock = clause.roles["delay"], when.get("time")
    if not isinstance(delay, dict):
        return clause
    if isinstance(clock, dict):
        clock = clock | {"minute": clock["minute"] + seconds_in(delay) // 60}
        return replace(clause, roles=clause.without({"delay"}).roles | when | {"time": clock})
    if isinstance(before := when.get("delay"), dict):
        total = {unit: before.get(unit, 0) + delay.get(unit, 0) for unit in before | delay}
        return replace(clause, roles=clause.roles | {"delay": total})
    return clause


def _on_same_day(earlier: Roles, roles: Roles) -> Roles:
    """A clause's own time, with the days and the part of the day that it leaves unsaid."""
    one_off = "once" in roles and "again" not in roles
    if "weekdays" in earlier and "weekdays" not in roles and "time" in roles and "clean" in roles and not one_off:
        roles = recurring(roles) if "date" in roles else roles | {"weekdays": earlier["weekdays"]}
    if "date" in roles or "time_range" in roles:
        return roles
    period, first, second = earlier.get("period"), earlier.get("time"), roles.get("time")
    if period and isinstance(first, dict) and isinstance(second, dict):
        goes_on_late = roles.get("period") == "dawn" or ("period" not in roles and first["hour"] % 12 in _LATE_HOURS)
        if period == "night" and second["hour"] % 12 <= _LAST_SMALL_HOUR and goes_on_late:
            roles = roles | {"period": period}
        elif first["hour"] % 12 <= second["hour"] < 12:
            roles = {"period": "afternoon" if period == "noon" and first["hour"] != 11 else period} | roles
    return {role: earlier[role] for role in ("date", "fixed") if role in earlier} | roles


def recurring(roles: Roles) -> Roles:
    """Beside 每周一, 周三 is every Wednesday."""
    day = roles.get("date")
    if not (isinstance(day, dict) and "weekday" in day) or "fixed" in roles or "once" in roles:
        return roles
    return {role: value for role, value in roles.items() if role != "date"} | {"weekdays": [day["weekday"]]}
