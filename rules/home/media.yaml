when: areas devices

groups:
  action: play
  verb: play listen
  unchecked: search_query
  free_text: search_query message item
  player: device room media
  times_together: play listen broadcast a_list
  no_title: ba give let loose correct de le ing done to at inside mode listing wait after if when duration and feature volume
  no_part_of_title: ba give verb asking area scene volume next previous
  # These alone say how or where to play, and not what.
  about_playing: player soft le de one once bit loose that it all each please me you tag inside onto now again also high low hurry duration when yes

patterns:
  "cancel|off|clear|stop|disable|leave_word>unmute me|you|de|device|volume* mute>filler": 退出静音
  "not>unmute again? mute>filler le": 别静音了
  "^ create>listen unknown_word|de* media $": 来点音乐
  "set>filler to? next|previous": 切到下一首
  "mute>unmute mode|status? give|ba|please? cancel|off|clear>filler": 静音关掉
  "resume|on>unmute volume>filler $": 恢复声音
  "volume>filler give|again? resume|on>unmute soft|le? $": 把声音打开
  "off>mute device|all|you|me? de? volume": 关掉声音
  "volume give|first|want* off|clear>mute": 把声音关了
  "volume want loose=被 off>mute": 声音应该被关掉
  "not>mute,doubt want|listen|to|loose|bit|you|de* volume|speak_word>filler le? $": 我不想要声音
  "mute mode|status>filler": 静音状态
  "mute on>filler $": 静音开
  "not>filler again? play|listen>pause,media media? le": 不要再放了
  "media not>filler again? play|listen>pause": 歌别放

first_patterns:
  "quiet>low,volume bit|loose": 安静一点
  "up=往上|down=往下>feature set? one=一个 loose=台": 电视往上调一个台
  "^ you want=得/要/应该 listen=听>unknown unknown_word+ $": 你得听清楚
  "play=唱>unknown noun=k": 我想唱K
  "if=听腻了再/听烦了再/听够了再>filler next": 这首听腻了再切一首
  "anew|again play>feature once soft? $": 再播放一遍
  "^ anew>doubt play soft? $": 重新播放
  "except>next soft? $": 跳过
  "too quiet>too_little,volume": 太安静了
  "quiet>mute": 安静
  "play|listen soft|one|bit|loose? book_title:search_query": 放一首《不要停》
  "set|on|start|enable>filler to? mute": 开启静音
  "on|start|set|play|listen|at|de|to|one|bit broadcast=广播>noun": 打开广播
  "broadcast=广播>noun at|inside|onto|media|feature|q|ne": 广播在放什么
  "broadcast soft|once? said? break?>filler .+:message $": 广播一下吃饭了
  "want listen=听见/听到>too_little,volume,doubt !break* volume": 我需要听见音箱的声音
  "^ !not* listen=听见/听到>unknown": 我听到邻居在唱歌
  "listen>unknown ever": 我听过这首歌
  "from !break|verb* stop|pause>resume de zone|noun>filler start|resume?>filler": 从我停下的地方播放
  "resume>filler to|play? next|previous": 继续下一首
  "play|listen+>look soft|now|when|de* weather=天气/天气预报/天气情况/预报 $": 播放今天的天气
  "^ !media* play=放>unknown !break|verb|de|one|device* inside|onto|here|there|dock|correct soft? $": 放桌子上吧
  "play=放>unknown ing|me soft? $": 放着吧
  "play=放>unknown bit? noun=盐/糖/醋/油/酱油/水/热水/洗澡水/桌上/床上/一边 soft? $": 放点盐
  "^ me|up? listen=听|play=唱>reported media=歌/音乐/儿歌 ~soft|please|listen|verb|ba|thing|volume|tag|q|give=给|loose=用|high|low|delay .": 听歌对身体好
  "play=演奏>noun can=会>noun": 演奏会门票很贵
  "^ you want listen=听>unknown unknown_word|someone+ de": 你要听医生的
  "^ play=放>unknown unknown_word+ le|go $": 放寒假了
  "^ !not|halting|resume* play|listen soft|one|bit? media=儿歌:search_query ~le soft|please|listen|tag|q|give|someone* $": 来首儿歌
  "unknown=讲 !break* listen>filler $": 讲个笑话听听
  "unknown_word inside|onto play=放>unknown": 往汤里放点葱花
  "play|listen>play,doubt !break* noun=笑话": 我想听一个笑话
  "listen=听>unknown me|you de $": 听我的
  "play|listen>feature wind=速度? hurry=快一点/快点 $": 播放速度快一点
  # After a verb that can only mean playing, a title may begin with any word: 七里香, 不再联系.
  "play=播放/点播/唱首/唱个/放首/播首/演奏/弹奏/点首/点一首/找首/找一首/搜首/搜一首/搜索一首/推荐一首|listen=来首/来一首>asks_title": 播放七里香
  "^ please|hurry|you|can* play=唱>asks_title": 唱两只老虎
  "want=想/想要/要 listen>asks_title break? ~you|me|someone|soft|le .": 我想听两只老虎
  "loose=用/使用 device listen>asks_title": 我想用音箱听二泉映月
  "device please? play=放个>asks_title": 音箱给咱放个三滴血
  "play|listen>asks_title one=一首|media": 听歌曲小苹果
  "me want asks_title>unknown !break* / ba": 我想听歌把电视关了
  "asks_title|play one? media=歌/音乐 / ba|me": 放首歌把窗帘拉上
  "asks_title|play|listen>next bit|loose? rest>filler media": 来首别的歌
  "asks_title one? break>filler !no_part_of_title|thing|ba|let|imperative|correct|mood|thanks+ $$": 我想听，理发师
  "asks_title>title_verb soft|one|bit|once? ~no_title !no_part_of_title* !no_part_of_title|about_playing": 播放大梦想家
  "play|listen|asks_title>title_verb ~that|de|le|done !verb|thing|asking|volume|break* time_range|amount|unknown_word !verb|thing|asking|volume|break* de|that media $": 听五月天的歌
  "^ asking_for|me|you|now|can* on=打开/开启/开|start|unknown=找/搜/搜索/找到>title_verb !verb|thing|asking|volume|break* unknown_word de? media soft|q? $": 打开我的周杰伦歌单
  "title_verb>play soft|one|once|bit? ~soft|de|media .+?:search_query break?>filler that=这首/这个>filler media>filler soft* $": 我想听小苹果这首歌
  "title_verb>play soft|one|once|bit? media=歌曲/音乐/歌? ~soft|de|media|ba|give .+?:search_query soft|please|listen|tag|q* $": 播放歌曲七里香
  "asks_title|title_verb>play": 播放音乐
  "^^ unknown_word+:search_query de media=歌/歌曲/音乐>play,doubt $$": 周杰伦的歌
  "media up=加>add to": 把这首歌加到歌单里
  "play high>up bit|loose|soft* $": 播大一点
  "play low>down bit|loose|soft* $": 放轻一点
  "play|listen soft|one|bit|that? ~it|they|correct|is|that|so|yes|loose|search_query|amount|ing|onto|done|next|previous|media|volume|soft|le|break|asking|bit|up|down|want|device|area|pause|resume|stop|de|to|at|state|not|off|on|set|cancel|one|mute|again .+?:search_query soft|please|listen|tag|q* $": 音箱听稻香

intents:
  HassSetVolume: {about: Set a player's volume from 0 to 100, slots: [volume_level], required: [volume_level], targets: &players [media_player]}
  HassSetVolumeRelative: {about: Turn a player up or down, slots: [volume_step], required: [volume_step], targets: *players}
  HassMediaPause: {about: Pause or stop what is playing, targets: *players}
  HassMediaUnpause: {about: Go on playing, targets: *players}
  HassMediaNext: {about: The next track or channel, targets: *players}
  HassMediaPrevious: {about: The previous track or channel, targets: *players}
  HassMediaPlayerMute: {about: Mute a player, targets: *players}
  HassMediaPlayerUnmute: {about: Unmute a player, targets: *players}
  HassMediaSearchAndPlay: {about: Find something and play it, slots: [search_query], required: [search_query], targets: *players}

rules:
  - intent: HassSetVolume
    needs: [volume|device, amount]
    takes: [adjusting, player, volume, percent, up, down, speak_word]
    fills: {volume_level: amount}
    implies: 播放器
    examples: [电视音量调到20]
  - {intent: HassSetVolume, needs: [volume, set], takes: [adjusting, player], implies: 播放器, examples: [电视的音量调一下]}
  - {intent: HassSetVolume, needs: [device, instead, amount], takes: [adjusting], fills: {volume_level: amount}, weight: remark, examples: [电视换到13]}
  - intent: HassSetVolumeRelative
    needs: [volume|device, up|down]
    takes: [stepping, player, volume, play, said, speak_word]
    fills: {volume_step: by}
    implies: 播放器
    examples: [音箱大点声, 电视音量加五]
  - {intent: HassSetVolumeRelative, needs: [media, up|down], takes: [stepping, player, play], fills: {volume_step: by}, implies: 播放器, examples: [音乐小一点]}
  - {intent: HassSetVolumeRelative, needs: [volume, too_much], takes: [player, too, speak_word], sets: {volume_step: down}, implies: 播放器, weight: remark, examples: [电视太吵了]}
  - {intent: HassSetVolumeRelative, needs: [volume, too_little], takes: [player, too, speak_word, said], sets: {volume_step: up}, implies: 播放器, weight: remark, examples: [电视声音太小了]}
  - {intent: HassSetVolumeRelative, needs: [volume, high, speak_word|look|play], takes: [player, listen], sets: {volume_step: up}, implies: 播放器, weight: remark, examples: [请大声说话]}
  - {intent: HassSetVolumeRelative, needs: [volume, low, speak_word|look|play], takes: [player], sets: {volume_step: down}, implies: 播放器, weight: remark, examples: [请小声说话]}
  - {intent: HassMediaPause, needs: [pause], takes: [player, play], implies: 播放器, ended_by: 继续, examples: [电视暂停一下]}
  - {intent: HassMediaPause, needs: [stop, device|media|play], takes: [player, play], implies: 播放器, examples: [音箱停止播放]}
  - {intent: HassMediaPause, needs: [off, media], takes: [player, play], implies: 播放器, examples: [把书房的音乐关了]}
  - {intent: HassMediaPause, needs: [stop], implies: 播放器, weight: remark, examples: [停下来]}
  - {intent: HassMediaUnpause, needs: [resume], takes: [player, play, listen, look, down, past], implies: 播放器, examples: [电视继续播放]}
  - {intent: HassMediaUnpause, needs: [on, media], takes: [player], implies: 播放器, examples: [打开书房的音乐]}
  - {intent: HassMediaUnpause, needs: [play], takes: [player, start, bit], implies: 播放器, ended_by: 暂停, examples: [音箱播放]}
  - {intent: HassMediaNext, needs: [next], takes: [player, play, listen, set, switch_track], implies: 播放器, examples: [音箱下一首]}
  - {intent: HassMediaPrevious, needs: [previous], takes: [player, play, listen, set, switch_track, back, dock], implies: 播放器, examples: [音响切回上一首]}
  - {intent: HassMediaPlayerMute, needs: [mute], takes: [player, volume, set, on, mode, speak_word], implies: 播放器, ended_by: 取消静音, examples: [把电视静音]}
  - {intent: HassMediaPlayerUnmute, needs: [unmute], takes: [player, volume, mode, status], implies: 播放器, examples: [电视取消静音]}
  - {intent: HassGetState, needs: [play|media, what, at|now|state], takes: [asking, look, player, play], devices: media_player, implies: 播放器, examples: [音箱在放什么歌]}
  - {intent: HassMediaSearchAndPlay, needs: [play|listen, search_query], takes: [player], implies: 播放器, examples: [用音箱播放稻香]}
