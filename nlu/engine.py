"""`Engine.parse`: text in, meaning out, with no I/O."""

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from nlu.entities import find_entities
from nlu.errors import InputError, UnknownTenantError
from nlu.explain import explain
from nlu.files import did_you_mean
from nlu.language import Language, built_in
from nlu.pack import DEMO_SITE, check_pack
from nlu.reader import TIERS, Reader
from nlu.result import Ranked, Result
from nlu.site import Site, read_sites

FilePath = str | PathLike[str]


class Engine:
    """Understands utterances for any number of tenants. Safe to share between threads."""

    def __init__(
        self,
        sites: FilePath | Site | Iterable[FilePath | Site] | None = None,
        *,
        packs: FilePath | Iterable[FilePath] = (),
        always_confirm: Mapping[str, Sequence[Mapping[str, Any]]] | None = None,
        tiers: Collection[str] = TIERS,
    ) -> None:
        """
        Args:
            sites: site files, folders of them, or `Site`s. Left out: the demo site, or with `packs`, only those packs.
            packs: folders that add words, rules or a trained model to the built-in pack.
            always_confirm: by intent, the conditions under which it needs a yes, in place of the pack's.
            tiers: which of "rules", "model" and "pinyin" to use, to measure what each adds.
        """
        own_packs = [check_pack(Path(pack)) for pack in ([packs] if isinstance(packs, str | PathLike) else packs)]
        self._language = Language(own_packs) if own_packs else built_in()
        self._packs_only = sites is None and bool(own_packs)
        self._always_confirm = {intent: tuple(map(dict, each)) for intent, each in (always_confirm or {}).items()}
        self._tiers = frozenset(tiers)
        _check_names("intent in always_confirm", self._always_confirm, self._language.intent_names)
        _check_names("tier", self._tiers, TIERS)
        self._readers: dict[str | None, Reader] = {}
        self._lock = threading.Lock()
        self._warm = False
        if sites is None:
            sites = self._language.empty_site() if own_packs else DEMO_SITE
        for site in _load(sites):
            if site.tenant_id in self._readers:
                raise InputError(f"two sites have the tenant_id {site.tenant_id}. Give each its own.")
            self.set_site(site)

    def parse(
        self, text: str, area: str | None = None, now: datetime | str | None = None, tenant_id: str | None = None
    ) -> Result:
        """What the text means, and whether to act, confirm, ask or decline.

        `area` is where the microphone is. `now` is what 明天 counts from, by default the clock's time.
        """
        reader = self.reader(tenant_id)
        context = reader.context(area, now)
        utterance = reader.cut(text, context)
        understanding = reader.read(utterance, utterance.clauses, context)
        verdict = understanding.verdict
        frames = verdict.frames
        ranking = [Ranked(frame.intent, verdict.confidence, frame.slots) for frame in frames[:1]]
        ranking += [guess for guess in understanding.ranking if not frames or guess.intent != frames[0].intent]
        entities = find_entities(utterance.words, utterance.text, context.now)
        return Result(frames, verdict.decision, verdict.source, verdict.unsure, verdict.confidence, entities, ranking)

    def explain(
        self, text: str, area: str | None = None, now: datetime | str | None = None, tenant_id: str | None = None
    ) -> str:
        """The tokens, the rule, what was left over, and why the decision fell as it did. For people to read."""
        reader = self.reader(tenant_id)
        context = reader.context(area, now)
        utterance = reader.cut(text, context)
        return explain(utterance, reader.read(utterance, utterance.clauses, context))

    def set_site(self, site: Site) -> None:
        """Adds or replaces a tenant. A parse under way finishes on the site that it began with."""
        intents = {
            name: replace(spec, confirm=self._always_confirm[name]) if name in self._always_confirm else spec
            for name, spec in self._language.intents_on(site, self._packs_only).items()
        }
        reader = Reader(site, self._language, intents, self._tiers)
        if self._warm:
            reader.warm_up()
        with self._lock:
            self._readers = self._readers | {site.tenant_id: reader}

    def remove_site(self, tenant_id: str | None) -> None:
        with self._lock:
            if tenant_id not in self._readers:
                raise UnknownTenantError(f"there is no site for tenant {tenant_id!r}")
            self._readers = {tenant: reader for tenant, reader in self._readers.items() if tenant != tenant_id}

    def warm_up(self) -> None:
        """Loads now what would otherwise load on first need, for these sites and later ones. A server calls this."""
        self._warm = True
        self._language.warm_up()
        for reader in self._readers.values():
            reader.warm_up()

    @property
    def sites(self) -> tuple[Site, ...]:
        return tuple(reader.site for reader in self._readers.values())

    @property
    def packs(self) -> tuple[Path, ...]:
        return self._language.packs

    def reader(self, tenant_id: str | None) -> Reader:
        """For the stages of chat, not for hosts."""
        readers = self._readers
        if tenant_id is not None and not isinstance(tenant_id, str):
            raise InputError(f"tenant_id should be text, not {type(tenant_id).__name__}")
        if (reader := readers.get(tenant_id) or readers.get(None)) is not None:
            return reader
        if tenant_id is None and len(readers) == 1:
            return next(iter(readers.values()))
        if tenant_id is None:
            raise UnknownTenantError(f"there are {len(readers)} sites, so tenant_id is needed")
        raise UnknownTenantError(f"there is no site for tenant {tenant_id!r:.80}")


def _load(sites: FilePath | Site | Iterable[FilePath | Site]) -> list[Site]:
    sources = [sites] if isinstance(sites, str | PathLike | Site) else sites
    return [site for source in sources for site in ([source] if isinstance(source, Site) else read_sites(Path(source)))]


def _check_names(what: str, given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise InputError(f"unknown {what}: {name}.{did_you_mean(name, known)}")
