import json
import subprocess
import sys

CHAT = [sys.executable, "-m", "nlu", "chat"]


def chat(*arguments, input=b""):
    done = subprocess.run([*CHAT, *arguments], input=input, capture_output=True, timeout=120)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def test_each_argument_is_a_turn_with_one_line_out():
    code, out, err = chat("--area", "厨房", "开灯", "把它关了", "计时五分钟")
    assert (code, out[:2], len(out)) == (0, ["厨房灯已打开。", "厨房灯已关闭。"], 3)
    assert "模拟器" in err
    assert "不会再响" in err


def test_json_lines_go_on_after_a_bad_one():
    def line(message, **more):
        return json.dumps({"session_id": "s", "message": message, **more}).encode()

    lines = [
        line("查看1号机器人状态"),
        b"not json",
        b"\xff",
        b"{}",
        line("灯" * 1001),
        line("你好", tenant_id="nobody"),
    ]
    lines += [line("\ud800"), line("让它去充电")]
    code, out, _ = chat("--jsonl", "--site", "eval/sites", "--tenant", "tower", input=b"\n".join(lines))
    responses = list(map(json.loads, out))
    assert code == 0
    assert [response.get("decision", "error") for response in responses] == ["act", *["error"] * 5, "decline", "act"]
    assert responses[-1]["frames"][0]["slots"]["robot_id"] == "robot_001"


def test_the_prompt_shows_a_notice_while_it_waits():
    with subprocess.Popen(CHAT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        print("1秒钟后提醒我巡楼", file=process.stdin, flush=True)
        assert "好的" in process.stdout.readline()
        assert process.stdout.readline() == "时间到了：巡楼。\n"
        print("退出", file=process.stdin, flush=True)
        assert process.wait(60) == 0


def test_a_mistake_is_one_message_and_exit_2():
    code, out, err = chat("--site", "eval/sites", "你好")
    assert (code, out) == (2, [])
    assert "tenant_id is needed" in err
