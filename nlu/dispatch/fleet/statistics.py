"""Statistics by day: the server's own, or counted from its tasks."""

from collections import Counter, defaultdict
from datetime import timedelta

from nlu.dispatch.fleet.rows import PLACES, matches, span
from nlu.dispatch.fleet.tasks import list_tasks
from nlu.dispatch.outcome import Outcome, State
from nlu.dispatch.toolbox import Toolbox

_COUNTS = ("total", "completed", "in_progress", "pending", "failed", "cancelled")
_MEASURES = ("area", "minutes")
_DAYS_LISTED = 366


async def query(outcome: Outcome, tools: Toolbox) -> None:
    slots, today = outcome.frame.slots, tools.now.date()
    first, last = span(slots) or (today, today)
    days: dict[str, Counter[str]] = defaultdict(Counter)
    by_place = any(slots.get(key) is not None for key in PLACES)  # which a server's own figures do not go by
    if not by_place and (route := tools.route("statistics")):
        for row in await tools.rows(route, slots | {"first_day": first.isoformat(), "last_day": last.isoformat()}):
            days[row["date"]].update({key: row[key] for key in (*_COUNTS, *_MEASURES) if key in row})
    else:
        tasks, whole = await list_tasks(tools, slots | {"time_range": f"{first}/{last}"})
        for task in tasks:
            if first <= task["day"] <= last and matches(task, slots, tools.site, "zone_id", "robot_id"):
                days[task["day"].isoformat()].update(["total", task["status"]])
        outcome.notes = ("counted",) if whole else ("counted", "partial")
    # A past day with no tasks is a row of zeros. A day to come is a row only if something is planned for it.
    end = min(last, today)
    past = [(end - timedelta(back)).isoformat() for back in range(min((end - first).days + 1, _DAYS_LISTED))]
    outcome.rows = [{"date": day} | _figures(days[day]) for day in sorted({*past, *days})]
    total: Counter[str] = Counter()
    for counts in days.values():
        total.update(counts)
    outcome.summary = {"start": first.isoformat(), "end": last.isoformat()} | _figures(total)


def _figures(counts: Counter[str]) -> State:
    figures: State = {key: counts[key] for key in _COUNTS} | {key: counts[key] for key in _MEASURES if key in counts}
    if counts["total"]:
        figures["completion_rate"] = round(100 * counts["completed"] / counts["total"], 1)
    if counts["minutes"] and counts["area"]:
        figures["efficiency"] = round(60 * counts["area"] / counts["minutes"])
    return figures
