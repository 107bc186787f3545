import json
import subprocess
import sys


def nlu(*arguments, stdin=b""):
    return subprocess.run(
        [sys.executable, "-m", "nlu", "parse", *arguments], input=stdin, capture_output=True, check=False
    )


def test_json_holds_the_whole_result():
    result = json.loads(nlu("让2号机器人回去充电", "--json").stdout)
    assert result.keys() == {"frames", "decision", "source", "unsure", "confidence", "entities", "ranking"}
    assert result["frames"][0]["slots"]["action"] == "return_dock"


def test_every_line_gets_a_line_and_the_stream_goes_on():
    lines = [
        b"nonsense",
        b"",
        b"[1]",
        b'{"area": "x"}',
        b"\xff\xfe\xfd",
        b"[" * 50_000,
        b" " * 200_000,
        b'{"text": "\\ud800"}',
        '{"text": "关灯", "area": "书房"}'.encode(),
    ]
    done = nlu("--jsonl", stdin=b"\n".join(lines))
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, b"")
    assert ["error" in reply for reply in replies] == [True] * 7 + [False] * 2
    assert "64 KiB" in replies[6]["error"]
    assert replies[-1]["frames"][0]["targets"] == ["light.study"]


def test_a_mistake_is_one_message_and_exit_2(tmp_path):
    done = nlu("关灯", "--site", str(tmp_path / "none.yaml"))
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"none.yaml" in done.stderr
