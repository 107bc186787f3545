from hypothesis import given
from hypothesis import strategies as st

from nlu.rules.sieve import Sieve

LETTERS = st.text("abcde", min_size=1, max_size=3)


@given(st.lists(st.lists(LETTERS, max_size=4), max_size=9), st.sets(st.sampled_from("abcdef")))
def test_it_passes_just_the_patterns_whose_needs_are_all_met(needs, present):
    expected = [index for index, own in enumerate(needs) if all(present & set(need) for need in own)]
    assert list(Sieve(needs).passing(present)) == expected
