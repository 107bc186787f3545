import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.language import built_in

normalise = built_in().vocabulary.normalise


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("讓２號機器人回去充電", "让2号机器人回去充电"),
        ("关 闭 厨 房 灯", "关闭厨房灯"),
        ("SONOS音量🔊", "sonos音量"),
        ("２７℃", "27°c"),
        ("開著嗎？", "开着吗?"),
        ("台灯2 50%", "台灯2 50%"),
        ("关\x00灯\u200b\ud800", "关灯"),
    ],
)
def test_what_means_the_same_is_spelled_the_same(typed, plain):
    assert normalise(typed).plain == plain


@given(st.text(st.characters() | st.sampled_from("燈 １2℃…🔋"), max_size=30))
def test_every_character_leads_back_to_where_it_came_from(typed):
    text = normalise(typed)
    for index, character in enumerate(text.plain):
        assert character == " " or character in normalise.key(text.said(index, index + 1))
