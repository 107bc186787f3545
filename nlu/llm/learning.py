"""The learning log: turns that the LLM resolved or the user confirmed, as labelled cases."""

import asyncio
import json
import logging
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from nlu.dialog.exchange import Exchange
from nlu.dialog.following import Turn
from nlu.dialog.planning import Plan
from nlu.dialog.state import Session
from nlu.errors import FileError
from nlu.result import Frame
from nlu.settle.vetting import DESCRIBING

_log = logging.getLogger(__name__)

Case = dict[str, Any]


class LearningLog:
    """Appends a line for each case, so that several processes may share the file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._append("")
        except OSError as error:
            raise FileError(f"{path}: the learning log cannot be written: {error.strerror}") from None

    async def review(self, before: Session, turn: Turn, plan: Plan, exchange: Exchange) -> None:
        """Write the turn's case; or, while it waits for a yes, keep it with the confirmation."""
        verdict, asked = plan.verdict, plan.session.pending
        if turn.signal == "yes":
            case = before.pending.case if before.pending and verdict.decision in ("act", "confirm") else None
        else:
            taught = verdict.decision == "confirm" or (verdict.source == "llm" and verdict.decision == "act")
            case = _begun(exchange) if taught and _stands_alone(before, turn, exchange) else None
        went_well = all(
            outcome.status in ("done", "under_way", "already", "unavailable") for outcome in exchange.outcomes
        )
        if case is None or plan.closing or verdict.skipped or not went_well:
            return
        done = [_label(outcome.frame) for outcome in exchange.outcomes]
        tags = [*(["llm"] if verdict.source == "llm" else []), *(["confirmed"] if turn.signal == "yes" else [])]
        case = case | {"frames": [*case["frames"], *done], "tags": sorted({*case["tags"], *tags})}
        if verdict.reason == "risky":
            case["decision"] = "confirm"
        if asked:
            plan.session = replace(plan.session, pending=replace(asked, case=case))
        elif all(frame["intent"] in exchange.reader.intents for frame in case["frames"]):
            await self._write(case)

    async def _write(self, case: Case) -> None:
        try:
            await asyncio.to_thread(self._append, json.dumps(case, ensure_ascii=False) + "\n")
        except OSError as error:
            _log.error("%s: the learning log cannot be written: %s", self._path, error.strerror)

    def _append(self, line: str) -> None:
        with open(self._path, "ab", buffering=0, opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(line.encode())


def _stands_alone(before: Session, turn: Turn, exchange: Exchange) -> bool:
    """An answer, a follow-up or a 它 means nothing without its conversation, and would teach nonsense."""
    reader, text, context = exchange.reader, exchange.request.message, exchange.context
    references = reader.language.rulebook.groups["reference"]
    refers = before.focus.topics and any(token.role in references for token in reader.cut(text, context).tokens)
    return (
        not (turn.signal or turn.answers or refers) and reader.understand(text, context).frames == turn.verdict.frames
    )


def _begun(exchange: Exchange) -> Case:
    context = exchange.context
    request = {
        "text": exchange.request.message,
        "tenant_id": exchange.reader.site.tenant_id,
        "area": context.area,
        "now": context.now.isoformat(timespec="seconds"),
    }
    return {key: value for key, value in request.items() if value} | {"decision": "act", "frames": [], "tags": []}


def _label(frame: Frame) -> dict[str, Any]:
    """A label leaves out the slots that only describe its things."""
    names = [f"{slot.removesuffix('_id')}_name" for slot in frame.slots]
    describing = {*names, *(DESCRIBING if frame.targets else ())}
    slots = {slot: value for slot, value in frame.slots.items() if slot not in describing}
    return {"intent": frame.intent, "slots": slots} | ({"targets": frame.targets} if frame.targets else {})
