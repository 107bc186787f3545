"""The packs, compiled: all that is the same for every tenant."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path

from nlu.lexicon.sounds import Ear
from nlu.lexicon.spellings import Spellings
from nlu.model import Model
from nlu.pack import BUILT_IN, TRAINED, IntentSpec, is_built_in
from nlu.rules.rulebook import Rulebook
from nlu.site import Site
from nlu.slots.vocabulary import Vocabulary


class Language:
    def __init__(self, own_packs: Sequence[Path]) -> None:
        self.packs = (BUILT_IN, *own_packs)
        self.vocabulary = Vocabulary(self.packs)
        self.spellings = Spellings(self.vocabulary)
        self.ear = Ear(self.vocabulary)
        self.rulebook = Rulebook(self.packs, self.vocabulary.slots, self.vocabulary.roles())
        self._check_endings()
        files = self.rulebook.files
        self.own_intents = {name for document, file in files if not is_built_in(document) for name in file.intents}
        """Those of a user's packs, of which the built-in model has never heard."""
        self.trained = [model for pack in own_packs if (model := Model.load(pack)) is not None]
        self.intent_names = {*self.rulebook.intents, *(name for model in self.trained for name in model.intents)}
        if own_packs:
            self.vocabulary.values.compile()  # so that a broken pattern is named now

    def _check_endings(self) -> None:
        for rule in self.rulebook.rules:
            if (word := rule.entry.ended_by) is not None and word not in self.vocabulary.words:
                message = f"{word} is not a word. Add it under `words:` in a file in slots/, in simplified characters."
                raise rule.document.error(["rules", rule.index, "ended_by"], message)

    @cached_property
    def model(self) -> Model | None:
        """The built-in one, which an utterance that the rules explain never needs."""
        return Model.load(BUILT_IN)

    def warm_up(self) -> None:
        self.vocabulary.values.compile()
        _ = self.model, [pattern.regex for pattern in self.rulebook.patterns.all]

    def empty_site(self) -> Site:
        """Stands in where there are packs and no site. It has none of their things, and switches their rules on."""
        own = (file for document, file in self.rulebook.files if not is_built_in(document))
        return Site(things={kind: () for file in own for kind in file.when})

    def intents_on(self, site: Site, packs_only: bool) -> Mapping[str, IntentSpec]:
        """The intents that a site has the things for, and those that packs have trained."""
        names: Collection[str] = [
            name for name, when in self.rulebook.switches.items() if not when or site.parts.intersection(when)
        ]
        if packs_only:
            names = [name for name in names if name in self.own_intents]
        trained = {name: TRAINED for model in self.trained for name in model.intents if name not in names}
        return {name: self.rulebook.intents[name] for name in names} | trained


@cache
def built_in() -> Language:
    return Language(())
