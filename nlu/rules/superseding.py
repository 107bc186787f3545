"""A change that a later one in the same utterance makes pointless: 调到二十八，太高了，二十五吧."""

from nlu.reading import Groups, Reading
from nlu.tokens import BORROWED


def without_superseded(readings: list[Reading], groups: Groups) -> list[Reading]:
    """Only the later one stays. It was perhaps no correction, so it is confirmed."""
    kept: list[Reading] = []
    for reading in readings:
        standing = [earlier for earlier in kept if not _supersedes(reading, earlier, groups)]
        reading.doubtful |= len(standing) < len(kept)
        kept = [*standing, reading]
    return kept


def _supersedes(later: Reading, earlier: Reading, groups: Groups) -> bool:
    """It sets the same thing again, or ends it, for the same thing at the same time."""
    clause = later.clause
    if (
        not (clause.has(BORROWED) and (later.domains or clause.has("cancel")))
        or clause.has("again")
        or later.mood
        or earlier.mood
    ):
        return False
    if later.later != earlier.later or clause is earlier.clause or _things(later) != _things(earlier):
        return False
    sets_again = later.slots != earlier.slots and not _settings(later).isdisjoint(_settings(earlier))
    only_ends = clause.has_any(groups["ending"]) and not clause.beyond(
        groups["ending"], groups["ignored"], groups["when"]
    )
    ends = only_ends and later.intent != earlier.intent
    return earlier.clause.has_any(groups["verb"]) and (sets_again or ends)


def _things(reading: Reading) -> list[object]:
    return [(mention.ids, mention.areas) for mention in reading.clause.mentions]


def _settings(reading: Reading) -> set[str]:
    """A level and a step are one setting: `volume_level` and `volume_step`."""
    return {slot.partition("_")[0] for slot in reading.slots}
