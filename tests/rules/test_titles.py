"""What follows 播放 is a title, whatever else its words could mean."""

import pytest

from tests.parsing import changes_something, home, slot


@pytest.mark.parametrize("title", ["邓紫棋的歌", "七里香", "两只老虎", "不再联系", "大梦想家", "五月天的歌"])
@pytest.mark.parametrize("form", ["播放{}", "我想听{}", "给我来一首{}吧", "你能播放{}吗", "播放歌曲{}"])
def test_a_title_may_begin_with_any_word(title, form):
    assert slot(home(form.format(title), "书房"), "search_query") == [title]


@pytest.mark.parametrize("text", ["放桌子上吧", "打开广播电台", "广播在放什么", "播放今天的天气", "把这首歌加到歌单里"])
def test_words_of_playing_in_other_senses_change_nothing(text):
    assert not changes_something(home(text, "书房"))


@pytest.mark.parametrize("text", ["听歌真开心", "唱歌真难听", "听儿歌对宝宝好", "你要听医生的", "放寒假了"])
def test_a_remark_with_a_verb_of_playing_plays_nothing(text):
    assert not changes_something(home(text, "书房"))


@pytest.mark.parametrize(("text", "intent"), [("别放儿歌了", "HassMediaPause"), ("继续放儿歌", "HassMediaUnpause")])
def test_a_genre_is_no_title_when_it_is_stopped_or_resumed(text, intent):
    result = home(text, "书房")
    assert (result.decision, result.frames[0].intent) == ("act", intent)
