import pytest


@pytest.mark.parametrize(
    ("command", "thing", "key"),
    [
        ("打开客厅灯", "light.living_room", None),
        ("卧室灯调暗一点", "light.bedroom", "brightness"),
        ("客厅灯亮度调到30", "light.living_room", None),
        ("客厅空调调高两度", "climate.living_room", "temperature"),
        ("客厅空调调成制热", "climate.living_room", None),
        ("关闭客厅空调", "climate.living_room", None),
        ("卧室空调调成制冷", "climate.bedroom", None),
        ("客厅窗帘开到一半", "cover.living_room", "current_position"),
        ("空气净化器风速调到80", "fan.purifier", "percentage"),
        ("电视声音大一点", "media_player.tv", "volume_level"),
        ("暂停电视", "media_player.tv", None),
        ("电视静音", "media_player.tv", "is_volume_muted"),
        ("让1号暂停", "robot_001", None),
        ("让1号停下", "robot_001", None),
        ("让1号急停", "robot_001", None),
        ("让2号回去充电", "robot_002", None),
        ("让4号去打扫会议室", "robot_004", None),
    ],
)
async def test_the_state_before_comes_back(say, clock, command, thing, key):
    before = await say.sees(thing, key)
    await say(command)
    clock.move(20)
    assert (await say.sees(thing, key) or None) != (before or None)
    assert (await say("撤销")).message.startswith("撤销了。")
    clock.move(20)
    assert (await say.sees(thing, key) or None) == (before or None)


async def test_a_colour_comes_back_only_if_there_was_one_to_read(say):
    assert "没法撤销" in (await say("卧室灯调成蓝色", "撤销")).message
    await say("卧室灯调成红色", "撤销")
    assert await say.sees("light.bedroom", "color") == "blue"
    await say("卧室灯色温调到3000", "卧室灯调成红色", "撤销")
    assert await say.sees("light.bedroom", "color_temp_kelvin") == 3000


async def test_only_what_changed_is_put_back(say):
    await say("打开所有的灯", "现在几点", "恢复刚才的")
    assert [await say.sees(light) for light in ("light.living_room", "light.bedroom")] == ["off", "on"]


async def test_undo_happens_once(say):
    assert (await say("打开客厅灯", "撤销", "撤销")).message == "没有可以撤销的操作。"


async def test_a_command_that_changed_nothing_hides_the_one_before(say):
    assert (await say("打开客厅灯", "打开卧室灯", "撤销")).actions_taken == []


async def test_undo_goes_stale(say, clock):
    await say("打开客厅灯")
    clock.move(601)
    assert (await say("撤销")).actions_taken == []


@pytest.mark.parametrize("command", ["打开观影模式", "清除3号的故障"])
async def test_what_cannot_be_undone_is_said(say, command):
    response = await say(command, "撤销")
    assert (response.decision, response.actions_taken) == ("decline", [])
    assert "没法撤销" in response.message


async def test_undo_is_under_the_same_confirmations(say):
    assert (await say("把门锁打开", "确认", "锁上门锁", "撤销")).decision == "confirm"
    assert await say.sees("lock.front_door") == "locked"
    await say("确认")
    assert await say.sees("lock.front_door") == "unlocked"


async def test_putting_every_robot_back_is_a_command_to_every_robot(say):
    assert (await say("所有机器人暂停", "撤销")).message == "确定要让1号机器人和2号机器人继续吗？"
    await say("确认")
    assert await say.sees("robot_001") == "working"


async def pending(say):
    return (await say("有哪些还没开始的任务")).data["tasks"]


async def test_tasks_are_put_back(say):
    before = await pending(say)
    await say("给大堂安排一次深度清洁", "撤销")
    assert await pending(say) == before
    await say("取消会议室的任务", "撤销")
    assert {(t["zone_id"], t["task_type"]) for t in await pending(say)} == {
        (t["zone_id"], t["task_type"]) for t in before
    }


@pytest.mark.parametrize("command", ["把大堂的排程改到早上七点", "停用大堂的排程", "每天晚上九点打扫大堂"])
async def test_schedules_are_put_back(say, command):
    async def active():
        schedules = (await say("查看大堂的排程")).data["schedules"]
        return [(each["time"], each["weekdays"]) for each in schedules if each["enabled"]]

    before = await active()
    assert (await say(command)).decision == "act"
    assert await active() != before
    await say("撤销")
    assert await active() == before


async def test_a_correction_takes_the_mistake_back(say):
    response = await say("让1号暂停", "不对，是2号")
    assert [frame.slots["robot_id"] for frame in response.frames] == ["robot_002"]
    assert (await say.sees("robot_001"), await say.sees("robot_002")) == ("working", "paused")


async def test_a_thank_you_in_between_does_not_hide_the_mistake(say):
    await say("让1号暂停", "谢谢", "不对，是2号")
    assert (await say.sees("robot_001"), await say.sees("robot_002")) == ("working", "paused")


async def test_a_corrected_time_makes_no_second_task(say):
    await say("明天上午九点打扫大堂", "改到十二点")
    tasks = (await say("明天大堂有哪些任务")).data["tasks"]
    assert [task["time"] for task in tasks if task["status"] == "pending"] == ["12:00"]


async def test_a_corrected_value_is_set_directly_and_undone_to_the_first(say):
    response = await say("客厅空调调到28度", "不对，24度")
    assert [
        call["arguments"]["temperature"] for call in response.actions_taken if "temperature" in call["arguments"]
    ] == [24]
    await say("撤销")
    assert await say.sees("climate.living_room", "temperature") == 26


async def test_correcting_a_question_takes_back_no_earlier_command(say):
    await say("让1号暂停", "2号在哪里", "不对，是3号")
    assert await say.sees("robot_001") == "paused"


async def test_a_correction_that_needs_a_question_takes_back_after_the_answer(say):
    assert "还没撤回" in (await say("给大堂安排一次深度清洁", "不对，是走廊")).message
    await say("三楼的")
    assert "zone_001" not in [task["zone_id"] for task in await pending(say)]


async def test_a_mistake_that_needs_a_yes_to_take_back_still_stands(say):
    response = await say("把门锁打开", "确认", "锁上门锁", "不对，是打开客厅灯")
    assert "仍然有效" in response.message
    assert await say.sees("lock.front_door") == "locked"
