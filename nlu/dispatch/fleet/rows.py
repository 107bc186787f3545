"""What the fleet's reads share: checked rows, names from the site, places and dates."""

from collections.abc import Mapping
from datetime import date, datetime, time
from typing import Any

from nlu.dispatch.outcome import CallError, State
from nlu.dispatch.toolbox import Route, Toolbox
from nlu.result import Slots
from nlu.site import Site, Zone
from nlu.slots.moments import is_due

PLACES = ("floor", "building")


async def fetch(tools: Toolbox, route: Route, slots: Mapping[str, Any] | None = None, *keys: str) -> list[State]:
    """Rows that each have an `id` and the keys, as text. Anything else is a bad reply."""
    rows = await tools.rows(route, slots)
    for row in rows:
        for key in ("id", *keys):
            if not isinstance(row.get(key), str | int):
                raise tools.bad_reply(route, f"a row of {route.tool} has no {key}")
            row[key] = str(row[key])
    return rows


def with_names(row: State, site: Site) -> State:
    """The site's names go before the server's."""
    names = {
        f"{kind}_name": thing.name for kind in ("zone", "robot") if (thing := site.by_id.get(row.get(f"{kind}_id", "")))
    }
    return row | names


def place_of(zone_id: str | None, site: Site) -> State:
    """A zone's `floor` and `building`, as far as they are known."""
    zone = site.by_id.get(zone_id or "")
    return {key: getattr(zone, key) for key in PLACES if isinstance(zone, Zone) and getattr(zone, key) is not None}


def matches(row: State, slots: Slots, site: Site, *keys: str) -> bool:
    """Whether a row is in the place that was said, and has each of the keys' slots that was said."""
    placed = row | place_of(row.get("zone_id"), site)
    return all(slots.get(key) in (None, placed.get(key)) for key in (*PLACES, *keys))


def starts_when_said(clock: str | None, slots: Slots) -> bool:
    """Whether it is the one meant by 八点的 or 晚上的. One with no time of its own may be."""
    if not clock:
        return True
    hour, minute = map(int, clock.split(":"))
    when = datetime.combine(date.max, time(hour % 24, minute))  # LinkC may hold 25:00
    return is_due(when, None, slots.get("due_time"), slots.get("due_period"))


def span(slots: Slots) -> tuple[date, date] | None:
    """The first and the last day that were asked about."""
    if said := slots.get("time_range") or slots.get("date"):
        first, _, last = said.partition("/")
        return date.fromisoformat(first), date.fromisoformat(last or first)
    return None


def need(tools: Toolbox, name: str) -> Route:
    """A call that the work in hand cannot do without."""
    if route := tools.route(name):
        return route
    raise CallError("unsupported", f"no server lists a tool for {name}")
