"""What an earlier turn does not lend to a clause, since the clause says for itself which things it means."""

from nlu.dialog.focus import Focus
from nlu.reading import Clause, Groups, Mention
from nlu.tokens import DEVICE, PLACE


def means_more_than_the_last(clause: Clause, focus: Focus, groups: Groups) -> bool:
    """After talk of one robot, 都停下 is not for that one. After a list that held only one, it is."""
    if not clause.has("each") or clause.has_any(groups["reference"] | groups["all_of_one"]) or not focus.topics:
        return False
    topic = focus.topics[0]
    if DEVICE in topic.kinds or (topic.has_any(groups["subject"]) and not clause.has_any(groups["halting"])):
        return False
    one_of_each_kind = len(topic.ids) == len(topic.kinds - {PLACE}) > 0
    return one_of_each_kind and (topic.ids.isdisjoint(focus.listed) or clause.has_any(groups["when"]))


def on_offer(mentions: list[Mention], clause: Clause) -> list[Mention]:
    """An earlier turn's things, less those of a kind that the clause picks in its own way."""
    if clause.has("it", "they", "there"):
        return mentions
    withheld = set()
    if _describes_a_robot(clause):
        withheld.add("robot")
    if "zone" in clause.kinds:  # 健身房那个任务
        withheld.add("task")
    if PLACE in clause.kinds and not clause.has("de", "also", "that"):  # 打扫二楼, but not 二楼的也扫一下
        withheld.add("zone")
    if clause.has("clean") and not clause.has("also") and any(each.kind == DEVICE for each in mentions):
        withheld.add(PLACE)  # 扫地 is not for the room of the last light
    return [mention for mention in mentions if mention.kind not in withheld]


def _describes_a_robot(clause: Clause) -> bool:
    """By its state or its place: 电量低的机器人, 车库那台."""
    unnamed = clause.has("unit") or any(each.kind == "robot" and each.generic for each in clause.mentions)
    placed = not clause.kinds.isdisjoint((PLACE, "zone")) and not clause.has("go", "clean")
    return unnamed and (placed or (clause.has("robot_status") and clause.has("de") and not clause.has("clear")))
