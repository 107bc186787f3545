from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu import Engine, NluError, Site
from nlu.limits import SITE_NAMES
from nlu.pack import DEMO_SITE
from nlu.site import read_sites


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
        return Site.from_file(tmp_path / "a.yaml")

    return read


def test_nothing_needs_quotes(read):
    site = read("""
        tenant_id: 007
        zones: [{id: 1, name: 101, aliases: 102}]
        schedules:
          - {id: a, zone: 1, time: 8:00, enabled: off}
          - {id: b, zone: 1, time: 14:30, enabled: on}
          - {id: c, zone: 1, time: 9：05}
        devices: [{id: light.a, name: 1.10, state: {state: off}}]
    """)
    assert (site.tenant_id, site.zones[0].name, site.zones[0].aliases) == ("007", "101", ("102",))
    assert [(each.time, each.enabled) for each in site.schedules] == [
        ("08:00", False),
        ("14:30", True),
        ("09:05", True),
    ]
    assert (site.devices[0].name, site.devices[0].state) == ("1.10", {"state": "off"})
    assert Engine(site).parse("打扫101").frames[0].slots["zone_id"] == "1"


def test_numbers_may_be_quoted(read):
    site = read('version: "1"\ndevices: [{id: sensor.a, state: {state: "21", battery: "72", code: "007"}}]')
    assert (site.version, site.devices[0].state) == (1, {"state": "21", "battery": 72, "code": "007"})


def test_what_it_has_switches_domains_on(read):
    site = read("robots: [{id: r}]\nareas: []\nthings: {lift: [{id: east, name: 东梯}]}")
    assert (site.parts, site.by_id["r"].name, site.by_id["east"].name) == ({"robots", "lift"}, "r", "东梯")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("# nothing yet", " the site is empty"),
        ("- 客厅", "1: the top level should be keys with values"),
        ("tenant_id: a\nrobot: []", r"2: unknown key robot. Did you mean robots\?"),
        ("robots:\n  - {id: r, remarks: x}", "2: unknown key robots.0.remarks. Remove it"),
        ("things:\n  lift:\n    - {id: a, alias: x}", r"3: .*Did you mean aliases\?"),
        ("tenant_id: a\ntimezone: UTC+8", "2: .*Write it as Asia/Shanghai"),
        ("robots: [{id: a}]\nthings:\n  lift:\n    - id: a", "4: a is listed twice. Rename"),
        ("areas:\n  - name: 客厅\n  - name: 客厅", "3: 客厅 is listed twice"),
        ("things:\n  robot: [{id: a}]", "2: robot is a built-in kind of thing. Give yours another name"),
        ("devices:\n  - id: lamp", "2: .*Write it as light.lamp"),
        ("areas: [{name: 书房}]\ndevices:\n  - id: light.a\n    area: 书方", r"4: .*area 书方.*Did you mean 书房\?"),
        ("areas:\n  - {name: 书房, floor: 二楼}", "2: .*Add it under floors"),
        ("tasks:\n  - {id: t, zone: z}", "2: task t has zone z, which is not listed"),
        ("zones: [{id: z}]\nschedules:\n  - {id: s, zone: z, time: 25:00}", "3: .*Write it as 08:00"),
        ("zones: [{id: z}]\nschedules:\n  - {id: s, zone: z, time: 8:00, weekdays: [1，2]}", "3: .*comma between"),
        ("robots:\n  - id: r\n    aliases: [小白，大白]", r"3: .*Write \[小白, 大白\]"),
        ("areas:\n  - name: 客厅\n    aliases: 大厅, 厅", r"3: .*Write \[大厅, 厅\]"),
        ("robots:\n  - {id: r, name：小白}", "2: .*colon as :"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_its_fix(read, text, complaint):
    with pytest.raises(NluError, match=f"a.yaml:{complaint}"):
        read(text)


def test_an_alias_from_a_program_may_hold_a_comma():
    site = Site.from_dict({"devices": [{"id": "scene.a", "aliases": ["关灯，睡觉"]}]})
    assert site.devices[0].aliases == ("关灯，睡觉",)


def test_names_have_a_limit_that_counts_aliases():
    robots = [{"id": "r", "aliases": list(map(str, range(SITE_NAMES - 1)))}]
    assert Site.from_dict({"robots": robots}).robots
    with pytest.raises(NluError, match="limit of 100,000"):
        Site.from_dict({"robots": robots, "areas": [{"name": "客厅"}]})


def test_a_dict_has_the_limit_on_nesting_too():
    state = {}
    state["again"] = state
    with pytest.raises(NluError, match="limit of 50 levels"):
        Site.from_dict({"robots": [{"id": "r", "state": state}]})


def test_a_folder_gives_its_sites_in_order(tmp_path):
    with pytest.raises(NluError, match="holds no site"):
        read_sites(tmp_path)
    files = {"b.YML": "tenant_id: b", "a.json": '{"tenant_id": "a"}', "._a.json": "\0", "notes.txt": "["}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert [site.tenant_id for site in read_sites(tmp_path)] == ["a", "b"]


def places(data):
    """Each collection within the data, with each of its keys."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list | tuple):
            yield from places(value)


DEMO = Site.from_file(DEMO_SITE)
ODD_VALUES = [None, True, -1, 10**30, 1.5, "", " ", "客厅", "\0", "../x", "长" * 201, [], [None], [[]], {}, {1: 2}]


@given(st.data())
def test_a_site_with_any_one_value_changed_is_usable_or_refused(draws):
    data = asdict(DEMO)
    collection, key = draws.draw(st.sampled_from([place for place in places(data) if isinstance(place[0], dict)]))
    collection[key] = draws.draw(st.sampled_from(ODD_VALUES))
    try:
        site = Site.from_dict(data)
    except NluError as error:
        assert str(error).startswith("site: ")
    else:
        assert Site.from_dict(asdict(site)).by_id.keys() == site.by_id.keys()
        assert Engine(site).parse("你好").decision == "act"
