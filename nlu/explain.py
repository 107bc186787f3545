"""Why an utterance was understood as it was, for people."""

import json

from nlu.cutting import Utterance
from nlu.lexicon.names import Name
from nlu.reader import Understanding
from nlu.reading import Reading
from nlu.tokens import Token
from nlu.verdict import Reason, Step

_WHY: dict[Reason, str] = {
    "clear": "it was asked for, every required slot is resolved and in range, and nothing left over could change it",
    "risky": "it is on the always-confirm list",
    "doubtful": "words were left over that could change its meaning, or only the model spoke",
    "missing": "something required was not said",
    "ambiguous": "a name fits several things",
    "unknown_name": "a name is not on the site",
    "out_of_range": "a value is impossible or out of range",
    "negated": "the command is negated",
    "question": "it is a question about a command",
    "report": "it reports a command and does not give one",
    "condition": "it hangs on a condition",
    "withdrawn": "it was taken back",
    "unsupported": "it asks for a feature that has no intent",
    "not_understood": "a number, time or exception was left over that could change its meaning",
    "out_of_scope": "no rule explains it, and the model knows no intent for it",
}


def explain(utterance: Utterance, understanding: Understanding) -> str:
    verdict = understanding.verdict
    lines = [("text", utterance.text.plain)]
    lines += [("clause", "  ".join(map(_token, part))) for part in utterance.parts]
    lines += [("rule", _reading(reading)) for reading in understanding.sentence.readings]
    if understanding.ranking:
        lines.append(("model", ", ".join(f"{guess.intent} {guess.confidence:.2f}" for guess in understanding.ranking)))
    lines.append(("left over", " ".join(verdict.left_over) or "nothing"))
    lines += [("skipped", f"{said}: {_WHY[reason]}") for reason, said in verdict.skipped if verdict.steps]
    lines += [("frame", _step(step)) for step in verdict.steps]
    sureness = "unsure" if verdict.unsure else "sure"
    lines.append(("decision", f"{verdict.decision}: {_WHY[verdict.reason]}"))
    lines.append(("tier", f"{verdict.source}, {sureness}, confidence {verdict.confidence:.2f}"))
    return "\n".join(f"{label:10} {line}" for label, line in lines)


def _token(token: Token) -> str:
    value = "" if token.value is True or isinstance(token.value, Name | dict) else f"={token.value}"
    roles = "+".join([f"{token.role}{value}", *(token.more or ())])
    return f"{token.text}/{roles}{'(by sound)' if token.misheard else ''}"


def _reading(reading: Reading) -> str:
    rivals = "".join(f", or {rival.intent} ({rival.rule})" for rival in reading.rivals)
    return f"{reading.intent} ({reading.rule if reading.source == 'rule' else 'the model'}){rivals}"


def _step(step: Step) -> str:
    frame = step.frame
    line = " ".join([frame.intent, json.dumps(frame.slots, ensure_ascii=False), *frame.targets])
    return f"{line}, asks for {step.gap.slot}" if step.gap else line
