import json

from hypothesis import given
from hypothesis import strategies as st

from nlu import Site
from nlu.dispatch.home_assistant.states import parse_live_context, to_state
from nlu.dispatch.outcome import CallError
from nlu.simulators.home.world import HomeWorld
from tests.dispatch.home_assistant.homes import NOW, device

RECORDED = """Live Context: An overview of the areas and the devices in this smart home:
- names: 台灯, Lamp
  domain: light
  state: 'off'
  attributes:
    brightness:
- names: 空调
  domain: climate
  state: cool
  areas: 客厅, 大厅
  attributes:
    temperature_unit: °C
    current_temperature: '22'
    humidity: 67.4
"""


def test_a_recorded_live_context():
    lamp, climate = parse_live_context(RECORDED)
    assert (lamp.names, lamp.state) == (["台灯", "Lamp"], {"state": "off"})
    assert climate.areas == ["客厅", "大厅"]
    assert climate.state == {"state": "cool", "temperature_unit": "°C", "current_temperature": 22, "humidity": 67.4}


def test_a_colour_is_named_only_in_a_colour_mode():
    assert to_state({"rgb_color": [255, 3, 0], "color_mode": "hs"}) == {"color": "red"}
    assert to_state({"rgb_color": [255, 164, 82], "color_mode": "color_temp"}) == {}


@given(st.integers(1, 100), st.integers(0, 100), st.text(st.characters(categories=["L", "N", "P"]), min_size=1))
def test_what_the_simulator_holds_is_what_is_read(brightness, volume, title):
    light = device("light.a", "灯", state="on", brightness=brightness)
    player = device("media_player.a", "音箱", volume_level=volume / 100, media_title=title)
    world = HomeWorld(Site.from_dict({"devices": [light, player]}))
    first, second = parse_live_context(world.call("homeassistant__GetLiveContext", {}, NOW)["result"])
    assert (first.state["brightness"], second.state["volume_level"]) == (brightness, volume)
    assert second.state["media_title"] == title


@given(st.integers(0, len(RECORDED)), st.integers(0, 9), st.text(":-[]{}&*!'\n .nanif1e9"))
def test_a_damaged_live_context_gives_states_or_a_call_error(start, length, noise):
    try:
        listing = parse_live_context(RECORDED[:start] + noise + RECORDED[start + length :])
    except CallError as error:
        assert error.cause == "bad_reply"
    else:
        json.dumps([listed.state for listed in listing], allow_nan=False)
