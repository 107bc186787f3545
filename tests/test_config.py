import pytest

from nlu import Config, NluError
from nlu.pack import DEMO_SITE


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "nlu.yaml").write_text(text)
        return Config.from_file(tmp_path / "nlu.yaml")

    return read


def test_every_key_is_optional(read):
    assert read("") == read("sites:\nllm:") == Config()


def test_paths_are_relative_to_the_file_and_variables_come_from_the_environment(read, tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET", "a:[#${b}")
    config = read("""
        sites: tower.yaml
        packs: [mine, /opt/theirs]
        sessions: sqlite:///sessions.db
        mcpServers:
          robots: {command: python, args: [robots.py, "$${HOME}"], bindings: linkc}
          home: {url: "http://127.0.0.1:8123", headers: {Authorization: "Bearer ${SECRET}"}}
        llm: {provider: openai, model: m, api_key: "${SECRET}"}
        tokens:
          tower: ${SECRET}
        dialog: {confirm_seconds: 5}
    """)
    assert config.sites == (tmp_path / "tower.yaml",)
    assert list(map(str, config.packs)) == [f"{tmp_path}/mine", "/opt/theirs"]
    assert config.sessions == f"sqlite:///{tmp_path}/sessions.db"
    assert (config.servers["robots"].cwd, config.servers["robots"].args) == (tmp_path, ("robots.py", "${HOME}"))
    assert config.tokens == {"tower": "a:[#${b}"}
    assert config.dialog.confirm_seconds == 5
    assert "a:[#" not in repr(config)


def test_four_slashes_are_an_absolute_path(read):
    assert read("sessions: sqlite:////var/lib/sessions.db").sessions == "sqlite:////var/lib/sessions.db"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("\nsesions: memory", "2: unknown key sesions. Did you mean sessions?"),
        ("version: 2\nnew: key", "1: config format version 2 is newer"),
        ("tokens:\n  tower: ${NOT_SET_ANYWHERE}", "2: the environment variable NOT_SET_ANYWHERE is not set"),
        ("tokens:\n  tower:", "2: the token of tower is empty"),
        ("tokens: {a: same, b: same}", "1: tokens: give each tenant a token of its own"),
        ("sessions: sessions.db", "1: sessions: write it as memory"),
        ("dialog:\n  quiet_seconds: -1", "2: dialog.quiet_seconds"),
        ("- sites", "1: the top level should be keys with values"),
    ],
)
def test_a_mistake_names_its_line(read, text, complaint):
    with pytest.raises(NluError) as raised:
        read(text)
    assert f"nlu.yaml:{complaint}" in str(raised.value)


def test_the_engine_has_the_sites_and_the_confirm_list(read):
    engine = read(
        f"sites: [{DEMO_SITE}]\nalways_confirm: {{HassTurnOn: [{{domain: switch}}], HassTurnOff: []}}"
    ).engine()
    assert [engine.parse(text).decision for text in ("打开热水器", "把门锁打开")] == ["confirm", "act"]


def test_with_servers_the_demo_site_is_not_used(read):
    assert read("mcpServers: {robots: {command: robots}}").engine().sites == ()
