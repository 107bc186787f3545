import json
import sys

import pytest
from click.testing import CliRunner

from nlu.cli.check import command
from nlu.errors import NluError
from tests.dispatch.support import LIFTS, lifts_pack, linkc


def check(tmp_path, **config):
    (tmp_path / "nlu.json").write_text(json.dumps(config))
    result = CliRunner().invoke(command, ["--config", str(tmp_path / "nlu.json")], catch_exceptions=False)
    return result.exit_code, result.output


def entry(kind, **settings):
    return linkc(kind, **settings).model_dump(mode="json")


def test_the_demo_and_its_simulators_leave_nothing_unserved(tmp_path):
    code, output = check(tmp_path)
    assert code == 0 and "simulators" in output and "nothing serves" not in output


def test_the_linkc_binding_fits_its_four_servers(tmp_path):
    code, output = check(tmp_path, mcpServers={kind: entry(kind) for kind in ("robots", "spaces", "tasks", "control")})
    assert code == 0 and "site tenant_001: 4 robots, 4 zones" in output and "nothing serves" not in output


def test_a_missing_server_a_wrong_binding_and_unserved_intents_are_named(tmp_path):
    servers = {"robots": entry("robots"), "tasks": entry("tasks", bindings="ecovacs")}
    code, output = check(tmp_path, mcpServers=servers)
    assert code == 1 and "server tasks: it lists none of the tools of binding ecovacs" in output
    assert "nothing serves cancel_task, create_task" in output
    code, output = check(tmp_path, mcpServers={"robots": entry("robots", command="no-such-program")})
    assert code == 1 and "no-such-program" in output


def test_a_binding_is_compared_with_the_schema_and_the_intent(tmp_path):
    lifts_pack(tmp_path / "pack", lambda text: text.replace("level: floor}", "levle: flor}"))
    code, output = check(tmp_path, packs=["pack"], mcpServers={"lifts": LIFTS | {"bindings": "lifts"}})
    assert code == 1 and "move has no argument levle. Did you mean level?" in output
    assert "move requires level" in output and "no slot flor. Did you mean floor?" in output


def test_an_unknown_binding_is_a_mistake_in_the_file(tmp_path):
    with pytest.raises(NluError, match="Did you mean gaoxian"):
        check(tmp_path, mcpServers={"robots": entry("robots", bindings="gaoxin")})


@pytest.mark.parametrize(
    ("extra", "module", "config"),
    [
        ("redis", "nlu.sessions.redis", {"sessions": "redis://127.0.0.1:6379/0"}),
        ("openai", "nlu.llm.openai_api", {"llm": {"provider": "openai", "model": "m", "api_key": "k"}}),
    ],
)
def test_an_extra_that_the_configuration_needs_is_named(tmp_path, monkeypatch, extra, module, config):
    monkeypatch.delitem(sys.modules, module, raising=False)
    for name in {extra, *(name for name in sys.modules if name.startswith(f"{extra}."))}:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(NluError, match=f'needs the "{extra}" extra'):
        check(tmp_path, **config)


def test_checking_makes_no_store(tmp_path):
    assert check(tmp_path, sessions="sqlite:///sessions.db")[0] == 0
    assert not (tmp_path / "sessions.db").exists()
