"""An answer to the open question: by name, short form, ordinal, place, state or 都要."""

from collections.abc import Sequence
from dataclasses import replace

from nlu.dialog.focus import Question, pick
from nlu.reader import Reader, Utterance
from nlu.reading import Clause, Context, Mention
from nlu.rules.mentions import located
from nlu.tokens import PLACE

_STATE_ROLES = ("state", "robot_status", "task_status")


def is_answer(clause: Clause, question: Question, reader: Reader) -> bool:
    """Anything but a command or a question of its own."""
    groups, asked = reader.language.rulebook.groups, question.clauses[question.about]
    own = clause.roles.keys() & (groups["verb"] | groups["subject_change"]) - groups["light_verb"]
    if not own <= asked.roles.keys() - groups["asking"]:
        return False
    kinds = {mention.kind for mention in clause.mentions} - {PLACE, question.kind}
    if own and (kinds or (question.kind is None and clause.mentions)):
        return False
    match, waiting = reader.matcher.match(clause), reader.matcher.match(asked)
    if match is None or waiting is None or match.left_over or match.rules[0].entry.weight != "request":
        return True
    intents = [{rule.entry.intent for rule in each.rules} for each in (match, waiting)]
    return not intents[0].isdisjoint(intents[1]) or not (own or clause.roles.keys() - groups["ignored"]) or bool(own)


def answered(answer: Clause, utterance: Utterance, question: Question, reader: Reader) -> Clause:
    """The clause that was asked about, completed."""
    asked = question.clauses[question.about]
    light = reader.language.rulebook.groups["light_verb"]
    answer = replace(answer, roles={role: value for role, value in answer.roles.items() if role not in light})
    if question.kind is None:
        if "amount" in answer.roles and type(asked.roles.get(question.slot)) is int:  # 那就10吧, for a priority
            answer.roles[question.slot] = answer.roles.pop("amount")
        return reader.clauses.revise(asked, answer)
    asked = replace(asked, unknown=[], roles={r: v for r, v in asked.roles.items() if r not in ("noun", "unknown")})
    if chosen := _chosen(answer, utterance, question, reader):
        asked.mentions = [mention for mention in asked.mentions if mention.kind not in (question.kind, PLACE)]
        kept = {role: value for role, value in answer.roles.items() if role in ("each", "all") and len(chosen) == 1}
        answer = Clause(kept, chosen, said=answer.said)
    return reader.clauses.revise(asked, answer)


def _chosen(answer: Clause, utterance: Utterance, question: Question, reader: Reader) -> list[Mention]:
    choices, site, names = question.choices, reader.site, reader.names
    if (id_ := by_position(answer.roles.get("ordinal"), choices)) is not None:
        return [pick(site, [id_])]
    if numbered := names.numbered.get((question.kind or "", answer.roles.get("amount", -1))):
        return [pick(site, names.in_order(numbered))] if len(numbered) == 1 and not answer.mentions else []
    if (number := next((each.number for each in answer.mentions if each.kind != question.kind), None)) is not None:
        numbered = names.by_number(question.kind or "", number).ids  # 6号, when a task was asked for
        return [pick(site, [*numbered])] if len(numbered) == 1 else []
    narrowed = []
    for mention in answer.mentions:
        fitting = located(replace(mention, kind=question.kind or ""), frozenset(choices), names)
        asked = question.clauses[question.about].mention(question.kind or "")
        if mention.kind == PLACE and asked is not None and not (mention.unknown or asked.unknown) and fitting:
            place = {"areas": mention.areas, "floor": mention.floor, "building": mention.building}
            narrowed.append(
                replace(asked, ids=fitting, best=fitting, family=frozenset(choices), generic=False, **place)
            )
        elif mention.kind == question.kind and not mention.unknown and (ids := fitting & (mention.ids or fitting)):
            narrowed.append(replace(mention, ids=ids, best=ids & mention.best or ids))
    if narrowed and len(narrowed) == len(answer.mentions):
        return narrowed
    # a piece of one name that is no name by itself: 东边那个
    groups = reader.language.rulebook.groups
    words = [token.text for token in utterance.words if token.role not in groups["beside_choice"]]
    for piece in (
        ("".join(words), *words, "".join(words)[:1]) if words and not any(each.ids for each in answer.mentions) else ()
    ):
        key = names.spellings.key(piece)
        holding = [id_ for id_ in choices if id_ in site.by_id and key in names.spellings.key(site.by_id[id_].name)]
        if (
            len(holding) == 1
            and (len(piece) > 1 or piece == "".join(words) or piece in reader.language.ear.contrasts)
            and not key[0].isdecimal()
        ):
            return [pick(site, holding)]
    return []


def by_position(ordinal: object, ids: Sequence[str]) -> str | None:
    """第二个 is 2, and 最后一个 is -1."""
    if ordinal == "middle":
        return ids[1] if len(ids) == 3 else None
    if not isinstance(ordinal, int) or not 0 < abs(ordinal) <= len(ids):
        return None
    return ids[ordinal - 1 if ordinal > 0 else ordinal]


def goes_by_state(question: Question) -> bool:
    """亮着的那个 and 三楼那台: only the live state can say which of the choices that is."""
    clause = question.clauses[question.about]
    if (
        not question.choices
        or clause.roles.keys().isdisjoint(("de", "that"))
        or ("fault" in clause.roles and "clear" in clause.roles and "that" not in clause.roles)
    ):
        return False
    return not clause.roles.keys().isdisjoint(_STATE_ROLES) or (
        question.kind == "robot" and _whereabouts(clause) is not None
    )


def _whereabouts(clause: Clause) -> Mention | None:
    return next(
        (
            each
            for each in clause.mentions
            if each.kind in (PLACE, "zone") and not each.unknown and "clean" not in clause.roles
        ),
        None,
    )


def narrowed_by_state(question: Question, context: Context, reader: Reader) -> list[Clause]:
    clauses = [*question.clauses]
    clause = clauses[question.about]
    fitting, mentions = list(question.choices), clause.mentions
    if wanted := next((clause.roles[role] for role in _STATE_ROLES if role in clause.roles), None):
        states, spoken = context.states, reader.language.vocabulary.tables["live_states"]
        fitting = [id_ for id_ in fitting if wanted in (states.get(id_), spoken.get(states.get(id_, "")))]
    if question.kind == "robot" and (place := _whereabouts(clause)) is not None:
        zones = located(replace(place, kind="zone"), place.ids or reader.names.of_kind["zone"], reader.names)
        fitting = [id_ for id_ in fitting if context.whereabouts.get(id_) in zones]
        mentions = [mention for mention in mentions if mention is not place]
    roles = {role: value for role, value in clause.roles.items() if role not in _STATE_ROLES}
    if fitting:
        found = replace(pick(reader.site, fitting), chosen=len(fitting) == 1)
        mentions = [*(each for each in mentions if each.kind != found.kind), found]
    clauses[question.about] = replace(clause, roles=roles, mentions=mentions)
    return clauses
