"""An answer to the open question: by name, short form, ordinal, place, state or 都要."""

from dataclasses import replace
from itertools import groupby

from nlu.cutting import Utterance
from nlu.dialog.focus import Question, by_position, pick
from nlu.lexicon.names import domains_of
from nlu.reader import Reader
from nlu.reading import Clause, Context, Groups, Mention
from nlu.rules.mentions import located
from nlu.tokens import BREAK, DEVICE, PLACE, Roles

_STATE_ROLES = ("state", "robot_status", "task_status")


def is_answer(clause: Clause, question: Question, reader: Reader) -> bool:
    """Anything but a command or a question of its own. It may repeat the verb: 打开儿童房的."""
    groups, asked = reader.groups, question.asked
    own = clause.among(groups["verb"] | groups["subject_change"]) - groups["light_verb"]
    other_things = clause.kinds - {PLACE, question.kind} if question.kind else clause.kinds
    if own:
        return own <= asked.beyond(groups["asking"]) and not (other_things or _goes_beyond(clause, question))
    sends_it_on = clause.has("go") and not clause.has("de") and other_things - asked.kinds  # 5号去会议室
    if sends_it_on and question.kind in clause.kinds and not asked.has("clean", *groups["halting"]):
        return False
    match, waiting = reader.matcher.match(clause), reader.matcher.match(asked)
    if not (match and waiting and reader.matcher.is_request(clause)) or match.left_over:
        return True
    intents = [{rule.entry.intent for rule in each.rules} for each in (match, waiting)]
    return not intents[0].isdisjoint(intents[1]) or not clause.beyond(groups["ignored"])


def _goes_beyond(clause: Clause, question: Question) -> bool:
    """After 哪台空调, 关电视 is another command, though another air conditioner is an answer. So is 每天扫."""
    if clause.has("weekdays") and not question.asked.has("weekdays", "schedule", "timed"):
        return True
    asked = question.asked.mention(question.kind or "")
    if not (asked and asked.ids and clause.ids) or not clause.ids.isdisjoint(question.choices):
        return False
    return clause.has("ba") or (question.kind == DEVICE and domains_of(clause.ids).isdisjoint(domains_of(asked.ids)))


def answered(answer: Clause, utterance: Utterance, question: Question, reader: Reader) -> Question:
    """The question with its clause completed."""
    groups = reader.groups
    if answer.mentions and _only_mentions(utterance, question.asked, groups):
        return question
    adds = _added(answer, question.asked, groups)
    asked, answer = question.asked, answer.without(groups["light_verb"])
    if question.kind is None:
        if answer.has("amount") and type(asked.roles.get(question.slot)) is int:  # 那就10吧, for a priority
            answer.roles[question.slot] = answer.roles.pop("amount")
        return question.asking(reader.reviser.revise(asked, answer))
    asked = replace(asked.without(groups["unknown_word"]), unknown=[])
    if not answer.excluded and (chosen := _chosen(answer, utterance, question, reader)):
        asked.mentions = [mention for mention in asked.mentions if mention.kind not in (question.kind, PLACE)]
        every = answer.among({"each", "all"}) if len(chosen) == 1 else set()
        if "amount" in adds:  # 卧室的，开一半 is no longer only to open
            adds["set"] = True
        answer = Clause(dict.fromkeys(every, True) | adds, chosen, said=answer.said)
    return question.asking(reader.reviser.revise(asked, answer))


def _only_mentions(utterance: Utterance, asked: Clause, groups: Groups) -> bool:
    """不是客厅的 and 1号刚充过 name a choice, and do not make it. 2号，刚才撞人了 does."""
    phrases = [list(group) for _, group in groupby(utterance.tokens, lambda token: token.role == BREAK)]
    naming = [{token.role for token in each} for each in phrases if any(t.role in groups["thing"] for t in each)]
    against = groups["denial_of_choice" if asked.has_any(groups["halting"]) else "no_choice"]
    return all(not roles.isdisjoint(against) for roles in naming)


def _added(answer: Clause, asked: Clause, groups: Groups) -> Roles:
    """The time in 客厅的，半小时后; but not one in a reason, and none for a stop."""
    reasons = answer.unknown or answer.has("have") or answer.beyond(groups["ignored"], groups["in_an_answer"])
    already = answer.has("each") and len(answer.mentions) < 2
    settles_on_it = answer.has_any(groups["verb"]) or (answer.has("yes") and not already)  # 十点好了
    tells_the_time = answer.has("time") and answer.has("le", "now") and not settles_on_it  # 都十点了
    if reasons or tells_the_time or not answer.mentions or asked.has_any(groups["halting"]):
        return {}
    return answer.values_of(groups["beside_a_name"])


def _chosen(answer: Clause, utterance: Utterance, question: Question, reader: Reader) -> list[Mention]:
    id_ = by_position(answer.roles.get("ordinal"), question.choices) or _by_number(answer, question, reader)
    if id_ is None and not any(mention.ids for mention in answer.mentions):
        id_ = _by_piece_of_name(utterance, question, reader)
    among = [found for mention in answer.mentions if (found := _among_choices(mention, question, reader))]
    if among and len(among) == len(answer.mentions) and not answer.has("ordinal"):
        return among
    return [pick(reader.site, [id_])] if id_ else []


def _by_number(answer: Clause, question: Question, reader: Reader) -> str | None:
    """A bare 2, or 6号 when a task was asked for."""
    numbers = [each.number for each in answer.mentions if each.kind != question.kind] or [answer.roles.get("amount")]
    ids = reader.names.numbered.get((question.kind or "", numbers[0] or -1), ())
    return next(iter(ids)) if len(ids) == 1 and not answer.mention(question.kind or "") else None


def _among_choices(mention: Mention, question: Question, reader: Reader) -> Mention | None:
    """The mention narrowed to the choices. A place alone picks those that are there."""
    kind, choices = question.kind or "", frozenset(question.choices)
    there = frozenset() if mention.unknown else located(replace(mention, kind=kind), choices, reader.names)
    if mention.kind == kind:
        ids = there & (mention.ids or there)
        return replace(mention, ids=ids, best=ids & mention.best or ids) if ids else None
    asked = question.asked.mention(kind)
    if mention.kind != PLACE or not there or asked is None or asked.unknown:
        return None
    narrowed = replace(asked, ids=there, best=there, family=choices, generic=False)
    return replace(narrowed, areas=mention.areas, floor=mention.floor, building=mention.building)


def _by_piece_of_name(utterance: Utterance, question: Question, reader: Reader) -> str | None:
    """东边那个: words that are no name by themselves, and that the name of just one choice holds."""
    key, things = reader.names.spellings.key, reader.site.by_id
    words = [token.text for token in utterance.words if token.role not in reader.groups["beside_choice"]]
    whole = "".join(words)
    pieces = [whole, *(word for word in words if len(word) > 1), *reader.language.ear.contrasts.intersection(whole[:1])]
    for piece in (key(piece) for piece in pieces if piece and not key(piece)[:1].isdecimal()):
        holding = [id_ for id_ in question.choices if id_ in things and piece in key(things[id_].name)]
        if len(holding) == 1:
            return holding[0]
    return None


def goes_by_state(question: Question) -> bool:
    """亮着的那个 and 三楼那台: only the live state can say which of the choices that is."""
    clause = question.asked
    points = clause.has("that") or (clause.has("de") and not clause.has("clear"))  # 把故障清一下 names no state
    return bool(question.choices) and points and (clause.has(*_STATE_ROLES) or _whereabouts(question) is not None)


def _whereabouts(question: Question) -> Mention | None:
    if question.kind != "robot" or question.asked.has("clean"):
        return None
    return next((each for each in question.asked.mentions if each.kind in (PLACE, "zone") and not each.unknown), None)


def narrowed_by_state(question: Question, context: Context, reader: Reader) -> Question:
    clause, fitting = question.asked, list(question.choices)
    spoken = reader.language.vocabulary.tables["live_states"]
    for wanted in [clause.roles[role] for role in _STATE_ROLES if clause.has(role)][:1]:
        fitting = [id_ for id_ in fitting if wanted in (state := context.states.get(id_, ""), spoken.get(state))]
    if (place := _whereabouts(question)) is not None:
        zones = located(replace(place, kind="zone"), place.ids or reader.names.of_kind["zone"], reader.names)
        fitting = [id_ for id_ in fitting if context.whereabouts.get(id_) in zones]
    mentions = [mention for mention in clause.mentions if mention is not place]
    if fitting:
        found = replace(pick(reader.site, fitting), chosen=len(fitting) == 1)
        mentions = [*(each for each in mentions if each.kind != found.kind), found]
    else:  # 都 must not widen to everything once its place or state is gone
        clause = clause.without(reader.groups["every"])
    return question.asking(replace(clause.without(_STATE_ROLES), mentions=mentions))
