"""The engine as a spaCy component: `nlp.add_pipe("nlu")`. spaCy finds it through an entry point."""

import json
import shutil
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from nlu.errors import MissingExtraError

try:
    from spacy.language import Language
    from spacy.tokens import Doc
    from spacy.util import filter_spans
except ImportError:
    raise MissingExtraError("The spaCy component", "spacy") from None

if TYPE_CHECKING:
    from nlu.engine import Engine
    from nlu.result import Result

FORMAT_VERSION = 1

_STORED = "nlu.result"  # in `doc.user_data`, as JSON, so that a Doc can be saved or sent to another process
_PACK_PARTS = ("rules", "slots", "dialog", "data")


class NluComponent:
    """Fills `doc.ents`, `doc.cats` and `doc._.nlu`."""

    def __init__(self, sites: list[Path] | None, packs: list[Path], tenant_id: str | None) -> None:
        self._sites = sites
        self._packs = packs
        self._tenant_id = tenant_id

    @cached_property
    def engine(self) -> "Engine":
        """Made on first use, since a loaded pipeline has its own copies of the files that its config names."""
        from nlu.engine import Engine  # spaCy imports this module for every pipeline, with this component or not

        return Engine(self._sites, packs=self._packs)

    def __call__(self, doc: Doc) -> Doc:
        tenant_id = doc._.nlu_tenant_id or self._tenant_id
        result = self.engine.parse(doc.text, area=doc._.nlu_area, now=doc._.nlu_now, tenant_id=tenant_id)
        doc.user_data[_STORED] = json.dumps(result.to_dict())
        doc.cats.update(dict.fromkeys(self.engine.reader(tenant_id).intents, 0.0))
        doc.cats.update({str(ranked.intent): ranked.confidence for ranked in reversed(result.ranking)})
        doc.cats.update({str(frame.intent): result.confidence for frame in result.frames})
        _add_entities(doc, result)
        return doc

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Saves the sites and the packs too, so that the pipeline loads on another machine."""
        from pydantic import TypeAdapter

        from nlu.site import Site

        folder, engine = Path(path), self.engine
        folder.mkdir(parents=True, exist_ok=True)
        for number, pack in enumerate(self._packs):
            _copy_pack(pack, folder / f"pack-{number}")
        sites = [TypeAdapter(Site).dump_python(site, mode="json") for site in engine.sites]
        saved = {"version": FORMAT_VERSION, "packs": len(self._packs), "sites": sites}
        (folder / "nlu.json").write_text(json.dumps(saved, ensure_ascii=False), "utf-8")

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        from nlu.engine import Engine
        from nlu.files import Document
        from nlu.site import Site

        saved = Document.read(Path(path) / "nlu.json")
        saved.check_version("spaCy component", FORMAT_VERSION)
        self._packs = [Path(path) / f"pack-{number}" for number in range(saved.data["packs"])]
        self.engine = Engine([Site.from_dict(site) for site in saved.data["sites"]], packs=self._packs)
        return self


@Language.factory(
    "nlu", default_config={"sites": [], "packs": [], "tenant_id": None}, assigns=["doc.ents", "doc.cats", "doc._.nlu"]
)
def make_nlu(nlp: Language, name: str, sites: str | list[str], packs: list[str], tenant_id: str | None) -> NluComponent:
    Doc.set_extension("nlu", getter=_result, force=True)
    for key in ("nlu_area", "nlu_now", "nlu_tenant_id"):
        Doc.set_extension(key, default=None, force=True)
    paths = [Path(site) for site in ([sites] if isinstance(sites, str) else sites)]
    return NluComponent(paths or None, [Path(pack) for pack in packs], tenant_id)


def _result(doc: Doc) -> "Result | None":
    from nlu.result import Entity, Frame, Ranked, Result

    if _STORED not in doc.user_data:
        return None
    fields = json.loads(doc.user_data[_STORED])
    for key, shape in (("frames", Frame), ("entities", Entity), ("ranking", Ranked)):
        fields[key] = [shape(**item) for item in fields[key]]
    return Result(**fields)


def _add_entities(doc: Doc, result: "Result") -> None:
    """Those of earlier components stay, as with spaCy's own entity ruler."""
    spans = (
        doc.char_span(e.start, e.end, label=e.kind.upper(), kb_id=str(e.value), alignment_mode="expand")
        for e in result.entities
    )
    free = [span for span in spans if span and not any(token.ent_type for token in span)]
    doc.set_ents([*doc.ents, *filter_spans(free)])


def _copy_pack(pack: Path, copy: Path) -> None:
    if pack.resolve() == copy.resolve():  # saved over the folder that it was loaded from
        return
    for part in _PACK_PARTS:
        shutil.rmtree(copy / part, ignore_errors=True)
        if (pack / part).is_dir():
            shutil.copytree(pack / part, copy / part)
