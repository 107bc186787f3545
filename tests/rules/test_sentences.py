import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu import Engine, Site
from tests.parsing import changes_something, fleet, home, slot, targets, verdict

COMMANDS = [
    (fleet, "让2号回去充电"),
    (fleet, "打扫大堂"),
    (fleet, "取消5号任务"),
    (fleet, "暂停1号机器人"),
    (home, "打开落地灯"),
    (home, "把电视关掉"),
    (home, "把客厅空调调到26度"),
    (home, "锁上大门"),
]
UNSAYING = [
    "别{}",
    "先不要{}",
    "千万别{}",
    "不用{}了",
    "如果下雨就{}",
    "等我回来再{}",
    "{}，算了",
    "为什么要{}",
    "是谁{}的",
    "何必{}",
    "没让你{}",
    "昨天小王{}了",
]
ASKING = ["{}", "请{}", "麻烦帮我{}吧", "能{}吗", "{}好不好", "小爱同学，{}", "嗯那个，{}，谢谢"]


@given(st.sampled_from(COMMANDS), st.sampled_from(UNSAYING))
def test_no_mood_but_a_command_changes_anything(command, form):
    parse, text = command
    assert not changes_something(parse(form.format(text)))


@given(st.sampled_from(COMMANDS), st.sampled_from(ASKING))
def test_politeness_changes_nothing(command, form):
    parse, text = command
    result = parse(form.format(text))
    assert (result.decision, result.frames) == ("act", parse(text).frames)


@given(st.sampled_from(COMMANDS), st.sampled_from(["十分钟后{}", "晚上十一点{}", "过半小时再{}", "明早七点，{}"]))
def test_a_command_for_later_is_never_for_now(command, form):
    parse, text = command
    (frame,) = parse(form.format(text)).frames
    assert frame.intent == "HassStartTimer" or (frame.intent == "create_task" and "time" in frame.slots)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("别关客厅的灯", "negated"),
        ("屋里晒得慌，别拉窗帘", "negated"),
        ("要是超过28度就开客厅空调", "condition"),
        ("我刚才把厨房灯关了", "report"),
        ("把电视关了，算了", "withdrawn"),
        ("客厅空调开睡眠模式", "unsupported"),
        ("每天七点打开落地灯", "unsupported"),
        ("讲个笑话", "out_of_scope"),
    ],
)
def test_a_refusal_has_its_reason(text, reason):
    result = verdict(text, "flat")
    assert (result.decision, result.reason) == ("decline", reason)


def test_mood_goes_clause_by_clause():
    result = verdict("空调先别开，把风扇打开", "flat", "书房")
    assert (result.decision, [frame.targets for frame in result.frames]) == ("act", [["fan.study"]])
    assert result.skipped == (("negated", "空调先别开"),)


def test_what_is_said_once_is_shared():
    assert targets(home("关掉书房和厨房的灯")) == ["light.study_desk", "light.study_downlight", "light.kitchen"]
    assert targets(home("主卧的窗帘和空调都打开")) == ["cover.master_curtain", "climate.master"]
    assert slot(home("客厅空调开制冷26度"), "temperature") == [None, 26]
    assert slot(fleet("一号暂停六号继续"), "action") == ["pause", "resume"]


def test_a_time_covers_the_commands_after_it():
    (step,) = verdict("十分钟后关掉电视，再把落地灯关了", "flat").steps
    assert [frame.targets for frame in step.later] == [["media_player.tv"], ["light.living_floor"]]


@pytest.mark.parametrize(
    "text",
    ["客厅的灯除了落地灯都关了", "客厅的灯都关了，落地灯别关", "客厅灯全关，只留落地灯", "客厅的灯关掉，落地灯除外"],
)
def test_an_exception_may_be_said_in_many_ways(text):
    assert targets(home(text)) == ["light.living_ceiling", "light.living_strip"]


@pytest.mark.parametrize(
    "text", ["床头灯从40调到10", "床头灯调到40，不对，10", "床头灯调到10而不是40", "床头灯现在是40，调成10"]
)
def test_only_the_new_value_counts(text):
    assert slot(home(text), "brightness") == [10]


def test_a_step_is_not_a_level():
    assert slot(home("客厅空调调高两度"), "temperature_step") == [2]
    assert slot(home("客厅空调调高到二十度"), "temperature") == [20]


def test_free_text_holds_no_commands():
    assert [(f.intent, f.slots) for f in home("广播一下别忘了关灯").frames] == [
        ("HassBroadcast", {"message": "别忘了关灯"})
    ]
    assert slot(home("十分钟后提醒我关灯"), "name") == ["关灯"]


def test_an_exception_may_follow_its_verb():
    assert targets(home("把所有灯关了，别动客厅")) == targets(home("除了客厅，把所有灯关了")) != []


@pytest.mark.parametrize(("parse", "text"), [(fleet, "让电量最高的那台去大堂"), (home, "把最亮的灯关了")])
def test_a_choice_by_value_is_left_to_the_llm(parse, text):
    result = parse(text)
    assert (result.decision, result.unsure) == ("decline", True)


@pytest.mark.parametrize(
    ("parse", "text", "now", "later", "when"),
    [
        (home, "排气扇开十分钟", "HassTurnOn", "HassTurnOff", {"minutes": 10}),
        (home, "电视静音一小时", "HassMediaPlayerMute", "HassMediaPlayerUnmute", {"hours": 1}),
        (home, "客厅空调开到晚上十点", "HassTurnOn", "HassTurnOff", {"date": "2026-03-11", "time": "22:00"}),
        (fleet, "2号暂停到三点", "control_robot", "control_robot", {"date": "2026-03-11", "time": "15:00"}),
    ],
)
def test_a_change_for_a_while_starts_now_and_ends_by_a_timer(parse, text, now, later, when):
    result = parse(text)
    start, timer = result.frames
    (end,) = parse(timer.slots.pop("conversation_command")).frames
    assert (result.decision, start.intent, timer.intent, timer.slots) == ("confirm", now, "HassStartTimer", when)
    assert (end.intent, end.targets) == (later, start.targets)
    assert end != start


@pytest.mark.parametrize("text", ["排气扇开了十分钟", "落地灯调亮十分钟", "大门解锁五分钟", "八点把排气扇开十分钟"])
def test_a_while_with_no_plain_start_and_end_is_declined(text):
    assert home(text).decision == "decline"


@pytest.mark.parametrize(
    ("parse", "text", "command"),
    [
        (home, "面膜刚敷上帮我倒计时15分钟", "倒计时15分钟"),
        (home, "孩子刚吃完药睡下了没醒把电视静音", "把电视静音"),
        (fleet, "胶带我已经扯掉了把3号的故障清一下", "把3号的故障清一下"),
    ],
)
def test_a_command_is_found_in_the_middle_of_talk(parse, text, command):
    assert parse(text).frames == parse(command).frames != []


@pytest.mark.parametrize("text", ["我可没叫你把电视关掉", "姥姥说她早把电视关了", "切勿在无人时打开燃气阀"])
def test_talk_that_governs_a_command_is_not_cut_from_it(text):
    assert home(text).decision == "decline"


@pytest.mark.parametrize("item", ["卫生纸", "倒垃圾", "换灯泡", "预约洗牙", "两瓶酱油", "起泡酒"])
@pytest.mark.parametrize(
    ("form", "intent"),
    [
        ("把{}加到购物清单", "HassShoppingListAddItem"),
        ("购物清单里帮我添上{}", "HassShoppingListAddItem"),
        ("购物清单上的{}可以打勾了", "HassShoppingListCompleteItem"),
        ("把{}从购物清单里划掉", "HassShoppingListCompleteItem"),
    ],
)
def test_an_item_may_hold_any_word(item, form, intent):
    (frame,) = home(form.format(item)).frames
    assert (frame.intent, frame.slots["item"]) == (intent, item)


@pytest.mark.parametrize(
    "text", ["每天八点扫大堂，周末除外", "除了周末每天八点扫大堂", "周一到周六八点扫大堂，除了周六"]
)
def test_a_schedule_leaves_out_the_days_excepted(text):
    assert slot(fleet(text), "weekdays") == [[1, 2, 3, 4, 5]]


def test_a_change_of_schedule_says_to_what():
    (step,) = verdict("把大堂的排程改一下", "tower").steps
    assert (step.decision, step.gap.slot) == ("ask", "time")


@pytest.mark.parametrize(
    "text", ["让1号回充，不对，我搞糊涂了，2号", "让1号回充，我看一眼，不对，是2号", "让1号回充，唔系，系2号"]
)
def test_a_correction_reaches_over_a_hesitation(text):
    assert slot(fleet(text), "robot_id") == ["robot_002"]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("主卧空调调到二十八，呃太高了，二十五吧", "主卧空调调到二十五"),
        ("客厅空调调高一点，就二十七度吧", "客厅空调调到二十七度"),
        ("净化器就运行到这儿，关掉", "关掉净化器"),
    ],
)
def test_a_change_that_a_later_one_undoes_is_dropped_and_the_later_confirmed(text, last):
    result = home(text)
    assert (result.decision, result.frames) == ("confirm", home(last).frames)


def test_steps_add_up():
    assert slot(home("客厅空调调高两度，再调高一度"), "temperature_step") == [2, 1]


def test_a_landmark_is_not_acted_on():
    assert targets(home("把电视旁边那盏落地灯关了")) == ["light.living_floor"]
    assert slot(fleet("让5号替2号去扫大堂"), "robot_id") == ["robot_005"]


def test_a_title_in_brackets_is_only_a_title():
    assert slot(home("用音箱放一首《不要停》"), "search_query") == ["不要停"]


@pytest.mark.parametrize("text", ["1到3号回充", "一号至三号机器人回充", "让1号到3号都回去充电"])
def test_a_range_of_numbers_names_each(text):
    assert slot(fleet(text), "robot_id") == ["robot_001", "robot_002", "robot_003"]


def test_a_range_for_later_keeps_its_words():
    assert slot(fleet("十分钟后让1到3号回充"), "conversation_command") == ["让1到3号回充"]


def test_a_range_keeps_to_the_numbers_that_the_site_has():
    robots = [{"id": f"r{number}", "name": f"{number}号机器人"} for number in (1, 2, 25, 30)]
    assert slot(Engine(Site.from_dict({"robots": robots})).parse("1到30号回充"), "robot_id") == [
        "r1",
        "r2",
        "r25",
        "r30",
    ]


def test_a_range_that_ends_beyond_the_site_is_asked_about():
    assert fleet("5到9号回充").decision == "ask"


@pytest.mark.parametrize(
    "text",
    [
        "2号急停要撞了",
        "2号在扫会议室快停下",
        "2号还在拖地先暂停",
        "按一下2号的暂停",
        "2号停下，别动了",
        "2号停下，前面没路了",
        "2号停下，别走了",
        "2号暂停，不行了",
        "2号还在扫，停了",
        "你看看快把2号急停按钮按下",
        "2号暂停工作辛苦了",
        "1号别动停一下2号",
        "再有五分钟开会，2号暂停",
        "暂停2号剩余任务",
    ],
)
def test_no_talk_around_a_stop_holds_it_back(text):
    result = fleet(text)
    assert (result.decision, slot(result, "robot_id")) == ("act", ["robot_002"])
    assert slot(result, "action")[0] in ("stop", "pause")


@pytest.mark.parametrize("text", ["不要……打开热水器", "千万别……关电视", "电视关了……吗", "我刚才……把电视关了"])
def test_a_hesitation_does_not_cut_off_a_mood(text):
    assert not changes_something(home(text))


@pytest.mark.parametrize("text", ["离线设备", "闲置电器", "待机电视"])
def test_a_state_before_a_name_switches_nothing(text):
    assert not changes_something(home(text, "客厅"))


def test_an_alarm_may_have_its_time_after_it():
    result = home("设个闹钟十分钟后")
    assert (result.decision, slot(result, "minutes")) == ("act", [10])


def test_a_nickname_of_numerals_is_a_name_unless_typed_in_digits():
    engine = Engine(Site.from_dict({"robots": [{"id": "r6", "name": "客房机", "aliases": ["六六"]}]}))
    assert slot(engine.parse("六六继续"), "robot_id") == ["r6"]
    assert not engine.parse("66继续").frames
