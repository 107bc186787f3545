"""A change that a later one in the same utterance makes pointless: 调到二十八，太高了，二十五吧."""

from nlu.reading import Groups, Reading
from nlu.tokens import BORROWED


def without_superseded(readings: list[Reading], groups: Groups) -> list[Reading]:
    """Only the later one stays. It was perhaps no correction, so it is confirmed."""
    kept: list[Reading] = []
    for reading in readings:
        if _may_supersede(reading):
            standing = [earlier for earlier in kept if not _supersedes(reading, earlier, groups)]
            reading.doubtful |= len(standing) < len(kept)
            kept = standing
        kept.append(reading)
    return kept


def _may_supersede(reading: Reading) -> bool:
    """A change to a device, or a cancelling, that takes its thing from another clause and does not say 再."""
    clause = reading.clause
    goes_on = clause.has(BORROWED) and not clause.has("again")
    return goes_on and reading.mood is None and (bool(reading.domains) or clause.has("cancel"))


def _supersedes(later: Reading, earlier: Reading, groups: Groups) -> bool:
    """It sets the same thing again, or ends it, for the same thing at the same time."""
    clause = later.clause
    if earlier.mood or earlier.clause is clause or not earlier.clause.has_any(groups["verb"]):
        return False
    if later.later != earlier.later or clause.things != earlier.clause.things:
        return False
    sets_again = later.slots != earlier.slots and not _settings(later).isdisjoint(_settings(earlier))
    says_more = clause.beyond(groups["ending"], groups["ignored"], groups["when"])
    return sets_again or (clause.has_any(groups["ending"]) and not says_more and later.intent != earlier.intent)


def _settings(reading: Reading) -> set[str]:
    """A level and a step are one setting: `volume_level` and `volume_step`."""
    return {slot.partition("_")[0] for slot in reading.slots}
