"""The built-in pack against its own examples."""

import pytest

from nlu import Engine, NluError
from nlu.check_pack import problems
from nlu.language import built_in
from nlu.rules import patterns
from nlu.rules.rulebook import PHASES
from nlu.tokens import STRUCTURAL_ROLES
from tests.parsing import ROOT

LANGUAGE = built_in()
ENGINE = Engine(
    [
        ROOT / "eval" / "sites" / "tower.yaml",
        ROOT / "eval" / "sites" / "flat.yaml",
        ROOT / "data" / "utterances" / "sites" / "villa.yaml",
    ]
)
# Roles whose words no list holds.
UNLISTED = ("unknown", "noun", "name", "area", "date", "time", "time_range", "weekdays", "amount")
PATTERNS = [pair for _, file in LANGUAGE.rulebook.files for phase in PHASES for pair in getattr(file, phase).items()]


def test_examples_hold_and_no_rules_clash():
    assert problems(ENGINE, built_in=True) == []


@pytest.mark.parametrize(("source", "example"), PATTERNS, ids=[example for _, example in PATTERNS])
def test_each_pattern_applies_to_its_example(source, example, monkeypatch):
    applied, change = [], patterns._changed

    def noting(tokens, visible, pattern, *rest):
        applied.append(pattern.source)
        return change(tokens, visible, pattern, *rest)

    monkeypatch.setattr(patterns, "_changed", noting)
    for site in ENGINE.sites:
        ENGINE.parse(example, tenant_id=site.tenant_id)
    assert source in applied


def test_a_word_that_a_pattern_picks_out_has_that_role():
    vocabulary = LANGUAGE.vocabulary
    picked = LANGUAGE.rulebook.patterns.codes.picked
    made = {f"{sense.role}={word}" for word, sense in vocabulary.words.items()}
    made |= {f"{kind.kind}={word}" for kind in vocabulary.kinds for word in kind.words}
    made |= {f"loose={word}" for word in vocabulary.words if vocabulary.words[word].role == "very"}
    assert [key for key in picked - made if key.partition("=")[0] not in UNLISTED] == []


def test_words_are_written_as_they_look_once_normalised():
    vocabulary = LANGUAGE.vocabulary
    assert [word for word in vocabulary.words if vocabulary.normalise.key(word) != word] == []


def test_no_group_has_the_name_of_a_role():
    assert LANGUAGE.rulebook.groups.keys() & (LANGUAGE.vocabulary.roles() | STRUCTURAL_ROLES) == set()


@pytest.mark.parametrize(
    ("key", "cause"),
    [("ended_by: 咕咕", "咕咕 is not a word"), ("asks_for: [colour]", "HassTurnOn has no slot colour")],
)
def test_a_rule_that_names_what_does_not_exist_is_refused(tmp_path, key, cause):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/own.yaml").write_text(f"rules:\n  - {{intent: HassTurnOn, needs: [hello], {key}}}\n")
    with pytest.raises(NluError, match=f"own.yaml:2: .*{cause}"):
        Engine(packs=tmp_path)
