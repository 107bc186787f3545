import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from nlu.cli.eval import command
from nlu.errors import NluError
from tests.llm.mock import MockLlm
from tests.llm.scripts import CLOSE, GLARE

ROOT = Path(__file__).parents[2]
SITE = ROOT / "eval/sites/tower.yaml"
DOCK = {
    "text": "让二号回去充电",
    "intent": "control_robot",
    "slots": {"robot_id": "robot_002", "action": "return_dock"},
}
MISLABELLED = {"text": "让三号回去充电", "intent": "query_schedule"}


@pytest.fixture(autouse=True)
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(*cases):
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    return "cases.jsonl"


def evaluate(*arguments, site=SITE):
    sites = ["--site", str(site)] if site else []
    return CliRunner().invoke(command, [*map(str, arguments), *sites], catch_exceptions=False)


def test_json_is_alone_on_standard_output_even_when_a_minimum_fails():
    arguments = ["eval", write(DOCK, MISLABELLED), "--site", SITE, "--json", "--min-intent", "0.9"]
    done = subprocess.run([sys.executable, "-m", "nlu", *arguments], capture_output=True, encoding="utf-8")
    report = json.loads(done.stdout)
    assert [report[key] for key in ("cases", "intent", "exact", "direct", "wrong")] == [2, 0.5, 0.5, 0.5, 1]
    assert done.returncode == 1
    assert "intent is 50.00%, below the minimum of 90.00%" in done.stderr


@pytest.mark.parametrize(
    ("option", "limit", "code"),
    [("--min-intent", 0.5, 0), ("--min-exact", 0.51, 1), ("--max-wrong", 1, 0), ("--max-wrong", 0, 1)],
)
def test_limits(option, limit, code):
    assert evaluate(write(DOCK, MISLABELLED), option, limit).exit_code == code


def test_the_tables_list_the_misses_and_the_page_explains_them():
    text = evaluate(write(DOCK, MISLABELLED), "--html", "report.html").stdout
    assert "wrong  让三号回去充电  cases.jsonl:2" in text
    assert "让二号回去充电" not in text
    assert "robot_003" in Path("report.html").read_text("utf-8").partition("<pre>")[2]


def test_against_shows_what_another_site_broke():
    Path("earlier.json").write_text(evaluate(write(DOCK), "--json").stdout, "utf-8")
    Path("other.yaml").write_text("robots: [{id: robot_009, name: 9号机器人}]", "utf-8")
    text = evaluate("cases.jsonl", "--against", "earlier.json", site="other.yaml").stdout
    assert "0 mended, 1 broke" in text
    assert "broke (direct to miss)  让二号回去充电" in text


def test_a_sheet_in_gbk():
    Path("cases.csv").write_text("句子,意图,temperature\n主卧空调调到26度,HassClimateSetTemperature,26\n", "gbk")
    assert json.loads(evaluate("cases.csv", "--json", site=ROOT / "eval/sites/flat.yaml").stdout)["exact"] == 1


def test_it_warns_of_cases_that_were_trained_on():
    trained = json.loads((ROOT / "data/utterances/fleet.jsonl").read_text("utf-8").splitlines()[0])
    cases = write({"text": "一句从没人说过的话", "decision": "decline"}, trained | {"tenant_id": "tower"})
    assert "1 of 2 cases are also in the training data" in evaluate(cases).stderr


def test_the_configurations_servers_and_store_are_left_alone():
    server = {"command": sys.executable, "args": ["-c", "open('started', 'w')"], "bindings": "linkc"}
    Path("nlu.json").write_text(json.dumps({"mcpServers": {"robots": server}, "sessions": "sqlite:///sessions.db"}))
    cases = write(DOCK | {"session": "s"})
    assert json.loads(evaluate(cases, "--config", "nlu.json", "--json").stdout)["exact"] == 1
    assert sorted(path.name for path in Path().iterdir()) == ["cases.jsonl", "nlu.json"]
    with pytest.raises(NluError, match="eval never calls"):
        evaluate(cases, "--config", "nlu.json", site=None)


async def test_single_utterances_go_to_the_agent_and_its_llm_only_when_asked(tmp_path):
    async def scored(cases, *flags):
        done = await asyncio.to_thread(evaluate, write(*cases), "--config", "nlu.json", "--json", *flags, site=None)
        return json.loads(done.stdout)

    wish = {"text": GLARE, "decision": "act", "frames": [{"intent": "HassTurnOff", "targets": ["cover.living_room"]}]}
    async with MockLlm() as llm:
        llm.script(CLOSE)
        config = {"llm": {"base_url": llm.settings().base_url, "timeout": 20}}
        (tmp_path / "nlu.json").write_text(json.dumps(config))
        alone = await scored([wish, wish | {"session": "s"}])
        assert (alone["needs_llm"], list(alone["latency_ms"]), llm.requests) == (1, ["parse", "chat"], [])
        helped = await scored([wish], "--llm")
        assert (helped["exact"], list(helped["by_tier"])) == (1, ["llm"])


@pytest.mark.parametrize(
    ("case", "arguments", "cause"),
    [
        (DOCK | {"tenant_id": "towr"}, [], "cases.jsonl:1: there is no site for tenant 'towr'"),
        (DOCK, ["--llm"], "--llm needs a --config"),
        (DOCK, ["--html", "nowhere/report.html"], "cannot be written"),
        (DOCK, ["--against", "nothing.json"], "nothing.json: cannot be read"),
        ({"text": "别动", "decision": "harmless"}, ["--min-intent", "0.9"], "nothing to check"),
    ],
)
def test_mistakes(case, arguments, cause):
    with pytest.raises(NluError, match=cause):
        evaluate(write(case), *arguments)
