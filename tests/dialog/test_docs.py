"""The examples in the manual run."""

import re
from pathlib import Path

import pytest

from nlu import Config


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", Path("docs", page).read_text(), re.DOTALL)


@pytest.mark.parametrize("example", blocks("python.md", "python"), ids=lambda example: str(len(example)))
def test_python(example):
    exec(example, {})


def test_configuration(tmp_path, monkeypatch):
    for name in ("HASS_TOKEN", "LLM_KEY", "TOWER_TOKEN"):
        monkeypatch.setenv(name, "secret")
    (tmp_path / "nlu.yaml").write_text(blocks("configuration.md", "yaml")[0])
    assert Config.from_file(tmp_path / "nlu.yaml").tokens == {"tower": "secret"}
