"""The simulator's tasks and schedules: seeded from the site, numbered on from there, and bounded."""

from collections.abc import Callable, Mapping
from typing import Any

from nlu.simulators.fleet.tools import DeclinedError
from nlu.site import Site

Record = dict[str, Any]

KEPT = 200
"""How many a world keeps beyond the site's own."""


class Records:
    def __init__(self, kind: str, is_spent: Callable[[Record], bool]) -> None:
        self.by_id: dict[str, Record] = {}
        self._kind = kind
        self._is_spent = is_spent
        self._seeds: Mapping[str, Record] = {}
        self._number = 0

    def reseed(self, seeds: Mapping[str, Record], site: Site) -> None:
        """A record keeps its state unless the new site changed it, dropped it, or dropped its zone."""
        made = {key: r for key, r in self.by_id.items() if key not in self._seeds and r["zone_id"] in site.by_id}
        seeded = {key: self.by_id[key] if self._seeds.get(key) == seed else dict(seed) for key, seed in seeds.items()}
        self.by_id, self._seeds = seeded | made | seeded, seeds
        self._number = max(self._number, len(seeds))

    def get(self, key: str) -> Record:
        if key not in self.by_id:
            raise DeclinedError("NOT_FOUND", f"{key} not found")
        return self.by_id[key]

    def add(self, record: Record) -> Record:
        """Past the limit, the oldest that is spent makes room, or else the oldest."""
        if len(self.by_id) >= len(self._seeds) + KEPT:
            made = [key for key in self.by_id if key not in self._seeds]
            del self.by_id[next((key for key in made if self._is_spent(self.by_id[key])), made[0])]
        self._number += 1
        while (key := f"{self._kind}_{self._number:03}") in self.by_id:
            self._number += 1
        self.by_id[key] = {f"{self._kind}_id": key} | record
        return self.by_id[key]
