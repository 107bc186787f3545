# What every domain shares: groups of roles, the constructions that word order decides, and small talk.
# Files are read in the order of their names, and so are their patterns.

groups:
  # Roles that are never left over.
  ignored: >-
    filler break loose noun unknown misheard doubt correct de le ba let please soft me you give want go to from is have at
    inside now hurry first also again still then once one and it they that there here other ordinal all each rest
    except tag old unit charging borrowed forbidding supposing anew run_on kept_on level_word ing onto weekend so aside survey giving_up instead undo extreme fixed vague whole_home yes hold_on kept_off unlit ticks_off trailing_off unpaused
    other_rooms sooner postponed strength time_afterwards between_word misgiving timer_kind due_time due_period same_days
  # The kinds of thing that users' packs add.
  own_thing: ""
  thing: own_thing robot zone task device scene todo_list area floor building place
  unknown_word: noun unknown
  # Words that only the model can vouch for.
  unchecked: unknown_word
  # Before a short name, these may be the rest of a full one.
  describing: unknown_word amount high low someone beside_word
  # And these may be that of another name, which the site lacks.
  contrasting: amount high low time period inside
  asking: q ne whether or what which how_much where how why who what_time how_long
  reference: it they that there other ordinal
  everything: all rest
  every: all rest each
  # What narrows things by their live state.
  live_filter: ""
  when: delay time date period sometime time_range
  asking_for: please soft let want hurry now

  # Cutting into clauses. Two different strong actions are two clauses; others, if each has its own things.
  strong_action: stop pause resume cancel clear
  action: up down strong_action start create look amount
  opener: ba let please give
  adverb: not again first also then hurry now delay time period date weekdays sometime to and
  uncut: q whether why who or past if said reported
  # With one of these, a list of times is one question, or part of some free text.
  times_together: than between_word
  ends_phrase: action each all rest
  # Set off by commas, these join a neighbouring clause.
  fragment: duration when place building qualifier
  no_fragment: old due_time due_period at me have noun unknown yes hold_on

  # Finding a command in the middle of talk: what may begin it, what cannot come just before it, and what may come after.
  commanding: verb subject
  opens_command: ba let please hurry first thing attribute subject verb when
  leads_on: mood can could habit than let ba want give me you go then again each is have done de and at from that all except
  # After one of these, only 把 or 请 begins a command.
  of_a_phrase: qualifier thing attribute when amount to
  opens_talk: me someone it there too so hurry have surface period time unknown_word time_range outside
  # Talk holds more than the first of these, and none of the second.
  no_talk: me you someone loose de le soft mood can habit when
  inseparable: if at_the_time feature except excepted delay correct selection forbidding habit let reported regularly weekdays whether which or

  # Revising a clause. With a new verb, only what is lasting stays; a role replaces the others of a `one_` group.
  verb: strong_action start create set
  telling: ordinal other verb asking look when amount by duration not
  lasting: when except all
  fleeting: due_time due_period timer_kind borrowed run_on forbidding giving_up instead doubt misheard conflict correct not is_not le soft past again also reference
  one_amount: amount by up down extreme percent too_much too_little high low
  one_day: date time_range weekdays delay fixed
  one_time: duration time delay sometime
  # Said twice with different values, these are a conflict.
  single: amount by time date delay duration
  attribute: ""
  setting: ""
  at_home: ""
  subject: ""
  # With one of these, a clause takes no subject or attribute from another.
  self_contained: subject attribute
  # A clause with one of these does not merely go on with the one before.
  in_addition: again also then
  own_command: strong_action start
  # After one of these, 去扫大堂 is for the same robot.
  freeing: halting clear
  another_one: one other unit let instead
  # The time in a clause with one of these is not that of the next command.
  keeps_its_time: subject weekdays cancel
  excuse: ""
  # What only an LLM can work out.
  beyond_rules: selection
  # Said before a change with no pause between, these may govern it.
  governing: not didnt someone past habit let
  # Said after a change, these may take it back.
  second_thought: not no is_not hold_on cancel never_mind
  # After another change to the same device, these undo it.
  ending: stop cancel
  # A clause with one of these is not held back by the talk after it.
  halting: stop pause
  # In a remark, these may belong to the command beside it.
  value: amount by excepted
  # Left over, these change nothing, and the model may vouch for them as for an unknown word.
  colour_of_speech: speak_word goodbye bit switch_track look thanks hello too so set back surface left
  # What is said of a thing, and not asked of it.
  opinion: too too_much too_little not_enough
  imperative: please soft hurry
  switching: start stop
  mood: not didnt asking past said someone if
  far_reaching: if
  # Anywhere in an utterance, these make its changes doubtful.
  hearsay: said habit
  # Everyday commands do without these, so with one the model is asked whether it is mere talk.
  chatty: me you loose is have misheard
  free_text: name

  # In a conversation.
  follow_on: also again there and then that
  # With one of these, 都 may be about all of one thing: 把故障都清了.
  all_of_one: clear weekdays clean_mode
  light_verb: create set do
  subject_change: asking look hello thanks goodbye help never_mind not
  mistakable: ""
  likewise: instead also still and again then amount time color create set
  no_follow_up: ignored asking look hello thanks goodbye never_mind help not no
  refusal: not no is_not correct cancel never_mind hold_on giving_up or
  go_ahead: set start do resume
  beside_yes: each also so ing inside to reported set unit anew yes filler break soft de please is then hurry now that me you it go
  beside_undo: undo ignored cancel past do
  beside_choice: filler break de that one is then soft le want at set please me
  # Said alone, these change the last command.
  amending: ""
  beside_amending: set
  # Beside a name, these do not choose it. For a stop, only a denial does not.
  denial_of_choice: is_not not
  no_choice: denial_of_choice didnt past ever someone hold_on
  # Said with a choice, these add to the command.
  beside_a_name: when amount percent
  in_an_answer: beside_a_name verb attribute

# In order of precedence.
blocks:
  condition: at_the_time if wait after done
  negated: not didnt is_not no excepted
  question: asking can could
  report: than past ever said someone habit ago reported
  unsupported: but_on until till_word feature regularly weekdays last_for duration
  not_understood: conflict amount by roughly old_duration

first_patterns:
  "other=另外把>ba": 另外把灯关了
  "set habit=成天>to color": 换成天蓝色
  "^ robot|device dock=回来>reported la_word|le $": 2号回来啦
  "^ !please|want* loose=好像/似乎/貌似/估计/可能/被/又/咋又>reported !le|let|imperative|want|again|asking|first|de|state|trouble|fault|robot_status* verb !imperative|verb|asking|le* le $": 水泵好像停了
  "verb|scene !break|verb|le|soft* thanks=不错/真棒/太棒了/做得好/干得好/干得不错/干得漂亮/做得不错>reported $": 大堂扫得不错
  "verb|scene very>reported yes $": 食堂卫生很好
  "verb yes=没问题>reported $": 4号充电没问题
  "^ thanks=谢谢/谢谢你/谢谢您/感谢/感谢你/多谢>reported thing? clean thing? $": 谢谢5号打扫健身房
  "^ thing|de|surface|fault|loose|attribute* me=我/俺>reported go=来/去 give|thing* verb|lock_word": 大堂我来扫
  "^ thing|de* me at>reported thing|inside* clean|work thing|surface? ne? $": 我在大堂扫地
  "^ is? you verb de>reported thing soft? $": 是你开的空调吧
  "^ unknown_word|state|loose=出去 please=记得>if": 出门记得关灯
  "^ state=到家/回到家>if ~le|break|q|didnt|la_word": 到家开空调
  # With no pause after it, an event may be still to come: "when it is dark", as well as "it is dark".
  "^ !me|past|each|ba|please|verb* noun=天黑/天亮|unknown=睡着/睡醒/醒/修好/熟/晾干|left=到点/到时间 le>le,misgiving !soft|hurry|please|can|is|let* verb !soft|le* $": 天黑了开灯
  "^ !me|past|each|ba|please|verb|le|done|yes+ play? done=完|yes=好 le>le,misgiving !soft|hurry|please|can|let* verb !soft|le* $": 这集完了关电视
  "^ please* said=告诉>let robot|device": 告诉2号停下
  "^ please* and=跟|give=对 robot|device said=说>filler": 跟2号说停下
  "^ no=不好>filler robot|hurry|halting": 不好2号快停
  "verb thing want=不如>correct,doubt verb": 开空调不如开风扇
  "device>filler and>filler device>filler loose=只|first verb device>device,doubt $": 大灯和灯带只开灯带
  "rest>filler de?>filler thing?>filler each|first?>filler excepted>filler": 2号停下其他的不用管
  "halting soft? excepted=别动/不要动/先别动>filler": 2号停下别动
  "halting soft|break* not=别/不要 go|loose+>noun $": 小白停，别过来
  "excepted=别动/不要动/先别动>filler halting soft|all|each* ~rest|thing|soft|all|each": 2号别动停下
  "each>filler is surface|dirty|noun": 走廊全是脚印
  "robot excepted=别动/不要动/先别动>filler halting soft? all": 2号别动停下所有机器人
  "^^ let? robot excepted=别动/不要动>pause le? $$": 小白别动
  "cancel !break|except|verb* / excepted=保留/留着>except thing": 取消5号任务保留6号任务
  "want=希望/想/想要/需要 you|thing|attribute|de* can>filler !break|asking* verb|high|low": 我希望你能把灯关了
  "^ you|please|that|now|first|when|me|then|hurry* can>please please? ba !asking|not|past* not=不>filler $": 能把灯打开不
  "unknown_word|le can>please ba !asking|not|past* not=不|q>filler $": 头疼得厉害能把灯熄了不
  "or=还是>still too": 灯还是太亮
  "^ you? can>please let thing+ not so high|low q>filler $": 你能让灯不那么亮吗
  "ba|set !break|asking* verb|to|color|amount soft|le? how=怎么样/如何>doubt $": 把灯换成蓝色怎么样
  "not|can !break|le* verb la_word>le": 别扫啦
  "verb la_word>soft ma? unknown_word|high|low|me": 风扇关咯冷得很
  "la_word>filler": 关灯啦
  "only_word>filler date|weekdays|amount": 大堂的排班改为只留周二和周四
  "only_word>except": 灯都关了，只留床头灯
  "or_else>if !break* verb|lock_word|let": 有人就开灯，否则关灯
  "or_else>break": 关灯吧不然睡不着
  "ne q>break ba|let|please": 2号愣着呢？让它继续
  "q|ne|ma q+>filler": 灯开着吗？？
  "back|dock|cancel>dock to? base>filler": 回到充电桩
  "go|to|onto base>dock": 让2号去基站
  "back>dock $": 让2号回
  "let it|robot back>dock soft $": 让它回吧
  "^ !ba|please|let* verb done le ma>q": 扫完了嘛
  "done le soft>q,trailing_off": 扫完了吧
  "^ noun+>filler please|you !break* verb|asking|look": 丫丫请关灯
  "only_if>if .* then": 只要没电就回充
  "only_if>if .* break .* then": 只要水退了，3号就继续
  "only_if>filler": 只要送风
  "except .* outer>excepted": 除卧室外
  "outer|after>noun noun|place|device": 外廊
  "time|sometime if|at_the_time>filler": 两点半的时候
  "amount>each loose thing+ each": 两个卫生间都扫
  "wait>filler sometime|delay|how_long": 等过一阵子
  "still>filler not>filler hurry": 还不赶紧回充
  "it>it,unit go|ba": 让它去扫大堂
  "^ ordinal>filler ba|let|please": 最后把灯关了
  "never_mind break>filler correct=当我没说/算了>filler $": 没事了，当我没说
  "look>unknown done": 电视看完了
  "past>filler said|look|verb>filler de>filler that": 刚才说的那个
  "ordinal said|look?>filler de?>filler that|one|there": 最后说的那个
  "thing ne>filler verb|go|let": 四号呢去扫大堂
  "on|off thing done>break le>filler": 关灯完了开风扇
  "thing / hold_on=再看看>look thing": 关电视再看看大门锁没锁
  "amount|duration|time|thing hold_on>correct amount|duration|time|thing": 十分钟等等十五分钟
  "^ verb ma>soft verb>filler": 开嘛开嘛
  "set>filler hello>filler bit>filler break>filler .* time": 改早一点，改成七点半
  "hello>filler bit": 改早一点
  "verb over>done": 清扫完毕
  "^ thing+ on|off hello=早>reported le": 空调关早了
  "over>filler": 2号回充，完毕
  "me self>reported": 我自己去关灯
  "de can>reported verb le": 下午的会取消了
  "^ thing+ self>reported then|again? verb le $": 加湿器自己停了
  "^ self>doubt": 自己把灯关了
  "self>loose": 2号自己回去充电
  "very>too high|low|hurry": 客厅很暗
  "very>loose": 真麻烦
  "thing|here|attribute ever=过>too high|low": 房间过亮
  "^^ !verb|asking|look|break+ task|robot|schedule break>filler please? look once|soft* $$": 进行中的任务，报一遍
  "listen>filler each|also too_little": 听都听不到
  "first verb unknown=一阵/一阵子>filler $": 排班先停用一阵
  "time_range de? ordinal>feature date": 下个月第一个周一
  "low=小|amount=一/二/三/四/五/六/七/八/九>qualifier amount=一/二/三/四/五/六/七/八/九>qualifier de|here|noun|thing": 打开小八房间的灯
  "clean|go someone>place there|that soft|clean* $": 让2号去扫张总那边
  "unknown_word not=莫>noun $": 打开维莫
  "mute till_word>doubt me|you+>filler said|let|look|remind|cancel>filler !break*>filler $": 静音直到我叫你
  "time !break* now then>doubt": 晚上八点扫食堂大堂现在就扫
  "high=热>too_much to ~amount": 热到不行
  "at wait>unknown": 都在等电梯
  "thing de? ne>filler break>filler !thing|break+ q|didnt $": 厨房的呢，还亮着吗
  "^ now? what_time>what_time,survey le|soft* $": 几点了
  "ma>filler": 关灯嘛
  "do>set to amount": 干到20度
  "which|who>selection !break|q+ then|which|who let|go|verb": 哪台闲着就派哪台去
  "^ ba|let? that? battery|robot_status? at? amount>selection de that|each|device|robot|go|verb": 让电量最高的那台去大堂
  "ba not>selection de device each": 把不用的电器都关了
  "de remind please|give? off>cancel soft|le* $": 把八点的提醒关掉
  "remind me? !break|remind* / correct=不对/说错了/哦不/不不": 三点提醒我开会不对四点
  "remind me? ~when !break|remind|when+ / now ba": 十分钟后提醒我关火现在把灯打开
  "remind|shopping me? ~when !break|remind|when+ / when+ remind": 三点提醒我开会五点提醒我接孩子
  "remind=提醒>timer set=提前/提早/推迟/延后 duration": 把提醒推迟十分钟
  "remind soft? me? soft? break? when|weekdays|regularly* want? ~when|weekdays|regularly|de|cancel|asking|soft|me|le|ba|each|timer|remind|clear|break|please|correct !cancel|asking|when|to+?:name soft|le|tag|q* $": 提醒我巡楼
  "remind me? soft? when* ba .+?:name soft|le|q* $": 提醒我把火关了
  "delay|time remind me ~de|name|soft !asking+?:name soft|le* $": 三点提醒我取消食堂的任务
  "^ !let|please|ba|go|verb* clean=保洁|work thanks=辛苦了>reported $": 大堂保洁辛苦了
  "verb .* thanks>filler $": 关灯谢谢
  "duration>break soft>break break delay": 半小时吧，半小时后关灯
  "^ hello+>filler thing|please|ba|let|verb|you|look": 喂关灯
  "running|listen|play>unknown want ~again|hurry|high|low|bit .": 风扇吹得我头疼
  "look>please you? can|could": 请问可以关灯吗
  "^ goodbye>filler verb|ba|please": 晚安熄灯
  "^ duration>doubt inside>filler ba|let|give|verb": 十秒内关灯
  "also set to? so>filler high|low>filler": 餐厅也调到这么亮
  "^ thanks>please thing|you go|verb|ba|let": 辛苦2号去扫大堂
  "have someone ever>unknown": 有客人过
  "first ba !break|asking+ verb le>break again ba|let": 先把故障清了再让它回充
  "hold_on>sometime then|again|ba|let|go|please": 等下把灯关了
  "till_word>to amount": 音量加大直到80
  "till_word>if ~time|date|period|timer": 一直开着直到我回来
  "^ if>please,doubt you can>filler": 如果你能把灯关了就太好了
  "all|each !break* break loose|have|then? thing+ de? then|first? not>excepted want? le? $": 空调全部打开，主卧的不用
  "excepted>set amount": 床头灯保留三成亮度
  "thing|subject de? still? hello>q $": 大堂的排班还在吗
  "hold_on>look thing": 再看看大门锁没锁
  "break resume>break ba|let|switching": 关灯，接着把电视打开
  "^ thing|that|de|subject+ q>filler then|set": 车库那个任务么就取消吧
  "cancel>down amount>by $": 亮度去掉百分之二十
  "device|robot|zone>filler beside_word|ordinal|place>doubt de|that+ device|robot|zone|area": 电视旁边那盏落地灯
  "near_word>doubt device|robot|zone>filler de|that+ device|robot|zone|area": 挨着电视的那盏落地灯
  "beside_word|near_word>noun": 左边的窗帘
  "robot|it go? give>doubt robot>filler go|verb": 让5号替2号去扫大堂
  "thing trouble>excepted break rest": 2号不动，其他都回充
  "all|each !break* break thing+ de? trouble>excepted $": 所有灯都关了，床头灯不动
  "all|each !break* verb le|soft* break? then|loose=只 thing+ de? not>excepted verb|pull|back>filler $": 都暂停，就1号不停
  "all|each !break* verb le|soft* break? thing+ de? first? state=开着/亮着/关着>excepted $": 所有灯都关了，儿童房的先开着
  "all|each !break* verb le|soft* break? unknown=包括>all robot|area|de+>filler $": 全部暂停包括6号
  "clock_word>filler excepted=不变>filler": 排班改成每天，时间不变
  "except=除了>filler thing>filler thing also": 除了2号6号也回充
  "except thing|de+ and=还有>break which|what": 除了客厅还有哪些灯开着
  "thing de is_not>filler thing+>filler de>filler $": 开空调，主卧的不是儿童房的
  "^ asking_for|ba* on|off|lock le|done|yes? thing|de+ after=后/以后/之后>break,doubt": 拉上窗帘后打开电视
  "clean|create|on|off !break* break each? ~when clock_word|is|at|create=安排/排/约|set=定/定在/放在+>time_afterwards when+ start?>filler soft? $$": 打扫会议室，安排在明天上午九点
  "clean !break* break when+ start>time_afterwards $$": 让5号去扫健身房，下午三点开始
  "clean|on|off thing? each is|at|create=安排+>time_afterwards when+ start?>filler $$": 扫大堂再扫食堂都在下午三点
  "attribute said>set amount $": 音量提到30
  "^ you down>not please|give|go": 你少给我动落地灯
  "is someone|you !break* verb !break* de>reported $": 2号是保安按了暂停才停的
  "verb .* break is>correct,doubt verb": 关电视，我是说关音箱
  "time|delay !break|set|de|subject* switching|clean|dock|pause !break|set* break .*? break? ^ set>correct,doubt to|date|period* time|delay|duration soft? $": 十分钟后关灯，改二十分钟吧
  "from>filler amount>filler pull|unknown_word>set to amount": 从八十拉到四十五
  "to loose? left>filler amount": 减到只剩两成
  "at? now de? task_type>filler onto": 在现在的基础上加两度
  "from past>filler stop|pause|unknown_word>resume de zone|noun>filler down?>filler": 从刚才停的地方往下扫
  "de pause>resume clear|cancel>filler loose|le|soft* $": 把2号的暂停解除掉
  "clear|cancel>filler thing de>filler pause>resume": 解除2号的暂停
  "^ that? thing+ if>filler $": 2号的话，让它回充
  "wait>break date|period|time": 等到下午三点关灯
  "correct>correct,doubt thing|verb+>filler break>filler thing|verb": 让3号，呃不是3号，6号回充
  "weekdays .* break?>filler date|weekdays>but_on excepted>filler": 每天四点扫大堂，周日除外
  "except>filler date|weekdays>but_on excepted|outer?>filler break?>filler": 除了周日，每天四点扫大堂
  "too_little !break* / you can|could": 我听不见你能大声点吗
  "can|could !break|asking* verb !break|asking* q / me|it|past|someone|too": 你能把灯关了吗我忘了
  "ba me>filler unknown_word|thing": 把我床边的灯关了
  "set want>filler again?>filler high|low": 变得更亮
  "set>filler to on|off $": 把灯切换到开
  "is>filler verb thing? if>filler le $": 是关灯的时候了
  "what>filler also|each too_little": 什么也看不见
  "too_little you|at|said|speak_word+ what>filler": 听不见你在说什么
  "can>filler go|compare>filler de amount": 调到能达到的最大
  "ever>if amount": 湿度过75就开风扇
  "timer .* at_the_time>filler": 计个四十秒的时
  "amount|time|duration|thing|priority verb|soft* break unknown_word|loose|is+>correct,doubt break unknown_word|is? amount|time|duration|thing|priority $": 调到八十，咳咳，六十

patterns:
  # --- Corrections
  "^ is_not>correct $": 不是，…
  "^ not|no>correct break .": 不，十五分钟
  "^ is_not>filler ba|let? thing|amount|time|period|duration|verb|de|qualifier|that+>filler is>correct": 不是5号是8号
  "^ is_not>correct ba|let? thing|amount|time|period|duration|verb|de|qualifier|reference+>filler break>filler": 不是5号任务，取消的是8号任务
  "rather_than>filler !break+>filler": 七点而不是八点
  "is .+ is_not>filler thing|amount|time|period|duration|de+>filler $": 是2号不是3号
  "break is_not>filler thing|amount|time|period|duration|de+>filler $": 是2号，不是3号
  "thing|verb|amount|time|duration le? is_not>correct,doubt is? thing|verb|amount|time|duration|period|ba|let": 打开客厅不是卧室的灯
  "^ is>correct thing|amount|time|period|duration thing|amount|time|de|soft|that* $": 是3号
  "verb|thing / correct correct": 关灯算了当我没说
  "correct break>filler correct>filler": 不对，是3号
  "correct correct+>filler": 不对不对
  "hold_on>correct break? is|or|set": 关灯，等等，改成开灯
  "verb|thing le? correct>doubt $": 回去充电算了
  "correct is>filler": 不对是4号
  "correct break? or>filler": 算了还是开着吧
  "^ hold_on+>correct,giving_up break first? not|excepted>filler want|verb|not*>filler le?>filler $": 等等，先不用
  "^ or>correct,giving_up ~asking": 还是开风扇吧
  "amount .* break !asking|is|break|amount|thing*>filler or>correct amount soft? $": 音量八十，太吵了还是五十吧
  "^ didnt>correct,giving_up not": 没有啦不用了
  "^ !asking|is+ or>filler !asking+ soft $": 空调还是26度吧

  # --- Politeness: a request in the shape of a question
  "break>filler tag": 关灯，好吗
  "state tag>q": 灯开着好吗
  "tag q>filler": 关灯好不好？
  "^ you|please|that|now|first|when|me|then|hurry* can|could>please !asking|not|past* q|ne>filler q?>filler please|le* $": 能把灯关了吗
  "^ please|hurry* you can>please !asking* $": 你能打开灯
  "please !asking|not|past|look|le|ever|can|state* verb !asking|not|past|look|le|ever|can* q>filler $": 帮我关灯?
  "^ you|please|that|now|first|when|hurry* could>please": 能不能关灯
  "can|could>please please|ba|let|again|first|set|to !asking|not|past* q|ne?>filler q?>filler $": 灯能帮我关了吗
  "can|could>please !asking|not|past* soft|bit le? thing? q|ne?>filler q?>filler $": 灯能关一下吗
  "can>please go|unknown_word? verb !asking|not|past|soft* le soft? $": 灯可以关了

  # --- Questions
  "le|ever|done|state|verb|to|thing|yes|de|loose|ing|someone|robot_status|battery didnt>q ne|soft|loose? $": 关了没
  "verb|done le didnt>q me|someone": 锁了没我忘了
  "le|have|state|can|de|battery|robot_status|done not>q $": 还有电不
  "state thing not>q $": 还亮着灯不
  "is state de le? soft>q $": 是关着的吧
  "^ inside|to>yes $": 中
  "le soft>q q": 灯关了吧?
  "!le|state|done soft q>filler $": 把灯关一下？
  "^ can>yes $": 可以
  "^ is|give>yes de? $": 对
  "^ want>yes de $": 要的
  "and=还有>still have? how_much|which|what|how_long|battery|whether|amount": 还有多少
  "and=还有>still thing+ state|robot_status|didnt|at|task_status": 还有灯亮着吗
  "and>still didnt>whether,survey ~done|clean|do": 我还有没有在走的计时器
  "^ and>also": 还有书房

  # --- Levels and steps
  "too loose? high|up>too_much": 太亮了
  "too loose? low>too_little": 太暗了
  "not>filler want? too>filler too_much>down": 别太亮
  "not>filler want? too>filler too_little>up": 别太暗
  "not_enough>too high>too_little": 不够亮
  "not>filler want? so high>down": 别那么亮
  "not>filler want? so low>up": 别那么暗
  "not>doubt set|play|on>filler so high>down": 音箱别放那么大声
  "not>doubt set|play|on>filler so low>up": 灯别调那么暗
  "want !break* didnt>filler so high>down": 我希望灯没那么亮
  "set|again|ba|please|let|give|up de? high>up": 调大
  "set|again|ba|please|let|give|down de? low>down": 调小
  "up=多>filler down": 多降一点
  "loose high>up inside": 往大里调
  "loose low>down inside": 往暗里调
  "high>up so? bit|amount|gear|to": 亮一点
  "low>down so? bit|amount|gear|to": 小一点
  "^ !too|very|le|asking* high>up loose thanks? $": 落地灯亮些
  "^ !too|very|le|asking* low>down loose thanks? $": 落地灯暗些
  "low>down low|down": 小小一点
  "loose high>up le set": 往亮了整
  "loose low>down le set": 往暗了整
  "not>filler again? let thing|it+ so high>down": 别让灯这么亮
  "not>filler again? let thing|it+ so low>up": 别让灯这么暗
  "than>filler now|past again? high|up>up": 灯比现在亮
  "than>filler now|past again? low|down>down": 灯比现在暗
  "cancel>down amount>by de? attribute": 去掉百分之三十的亮度
  "up|down le|soft|loose|bit|attribute|set* amount=一半/一半儿>doubt": 音量调小一半
  "up|down le|soft|loose|bit|attribute|set* amount>by": 调高两度
  "up|down le|soft|loose|bit|attribute* gear>bit": 调高两档
  "time to>filler period?>filler time>until": 两点半到五点
  "^ !timer|remind* cancel !timer|remind|task*? &period|time period*>due_period time?>due_time !timer|remind* $": 取消下午三点的任务
  "&period|time period*>due_period time?>due_time de !timer|remind* cancel": 下午的任务取消
  "cancel !break* task &period|time period*>due_period time?>due_time de $": 取消食堂的任务下午两点的
  "^ date>sometime ba|again|then? cancel": 明天取消5号任务
  "time|amount>old set to? period? time|amount": 八点改九点
  "let>from period? amount|time|color set": 由红色改为蓝色
  "period?>filler time>old de .* set .* time": 把八点的排程改到九点
  "is|have|left amount>old ~to": 现在是百分之七十
  "each amount>old le": 都二十四度了
  "not>filler color|hvac_mode|amount>old want|set": 不要红色要蓝色
  "from>filler period?>filler amount|time|weekdays|date|color|kelvin|hvac_mode>filler device? set|up|down|to": 从制冷改到制热
  "set|to break>filler amount|time|period|duration": 调到，26度

  # --- For a while
  "on|off|mute|pause|stop|running|play|clean|work|state thing|mode? to>till_word date|period|time": 空调开到十点

  # --- Conditions
  "^ thing|de|me|asking_for* after>regularly then? break? !break* weekdays|regularly|schedule|timed": 以后每天打扫大堂
  "wait>hold_on soft? first? $": 等
  "halting soft|le|break* wait>break !verb|break|asking+ $$": 2号先停下，等人过去
  "wait>if ~break|soft": 等宝宝睡着了
  "compare>if amount|unknown_word": 超过28度
  ". after>if": 天黑以后
  "done le? again>if": 会开完了再扫
  "le|done|battery>if thing|le? then|again ba|let|verb|go|please|thing": 天黑了就开灯
  "clean|work|do done>if thing? le? break then|again": 扫完大堂，再回充
  "amount>if !break|verb+ then ba|let|verb|go|please": 一进门就开灯

  # --- Reports
  "me>reported ~de|thing|here !want|please|let|look|asking|can|now|go|not|le|soft|ba* verb !soft|please|asking|le* le|de $": 灯我顺手关了
  "^ me>reported !want|please|let|look|asking|can|now|go|not|le|soft* verb !soft|please|asking|le* le|de $": 我把灯关了
  "^ me>reported first|now|then|also? verb": 我回来啦
  "^ thing+ is verb de>reported $": 窗帘是拉上的
  "from>past want": 原本打算开灯
  "is me|unknown_word .* verb de>reported $": 是猫关的
  "please someone>doubt ~verb|go|break": 给我妈把灯打开
  "give someone|me>filler": 给宝宝开灯
  "someone>qualifier de? here|thing|noun=房/屋": 奶奶屋里
  "^ unknown_word? ~someone=师傅 someone>said break": 妈妈，关灯

  # --- Descriptions, which hold a verb and ask for nothing
  "^ device|robot still|loose|each* at>aside !break|imperative|ba|let|asking|amount|halting* clean|dock|work|resume !break|imperative|let|once|asking|halting* $": 1号正在大堂扫地
  "^ thing|attribute+ still|loose* at>aside up|down|hvac_mode|swing|go !bit|by|break|imperative|let|asking|halting* $": 空调在制冷
  "^ thing+ verb inside=中>reported $": 2号回充中
  "^ thing+ want=应该>doubt verb+ le $": 2号应该回去充电了
  "^ thing+ on=开>on,doubt too !break* $$": 空调开太久了
  "^ date|now|me|here|whole_home|outside+ is|have|each? amount>amount,doubt le? $": 今天30度
  "^ !break|ba|let|imperative* on|off|set|clean want>reported !break|up|down|high|low|bit|loose|amount|asking|verb|to|le|go+ de $": 窗帘关得严严实实的
  "verb want>reported loose|too dirty": 大堂每天都弄得很脏
  "^ robot when* still want>aside ~halting verb !break* break": 2号待会儿还得扫会议室，先让它回充
  "break robot when* still want>aside work $": 让2号回充，1号还要干活
  "le robot de>reported stop|pause|dock $": 小孩按了小白的暂停

  # --- Exceptions
  "except .+? excepted>break": 除了卧室以外
  "^ excepted>except thing": 别动卧室
  "except dock|robot_status|state|clean|work:place de": 除了充电的其他都停下

# Speech comes without commas. These put one between a command and the reason given for it.
last_patterns:
  "thing !break* verb soft|le* / area de? rest !break* verb": 吸顶灯打开客厅其他的灯关掉
  "verb !break|verb|except* / ba? rest de? thing|de* each|also? asking_for|give* verb !thing* $": 1号回充其余的暂停
  "thing|all|each .* verb soft|le* / then? thing|and|de+ each|first? excepted|not=不用 le|soft? $": 1号停下2号不用管
  "verb all thing / thing de? excepted le|soft? $": 停下所有机器人1号除外
  "halting soft* / not=别/不要/甭/千万别 ~halting|le|soft|break .": 2号停下别撞到人
  "stop=停下/停下来/站住|pause=暂停 soft* / look": 2号停下看看怎么回事
  "robot halting soft / thing at|state|have": 2号停一下会议室在开会
  "halting robot / unknown_word|have|someone !verb|asking|break+ $": 快停2号前面有个孩子
  "someone|unknown_word|robot_status|trouble|stop / stop=快停/快停下/快停住/快停下来 $": 2号前面有人快停
  "why !break* robot_status / let|ba? it? halting soft* $": 2号怎么还在跑停下
  "state ne / hurry|please|ba|it|give* off": 灯还开着呢关掉
  "thing state=开着/亮着 / thing|rest !verb|asking|state* off": 客厅灯开着卧室的关掉
  "^ when|loose* up|down le / thing": 降温了空调调高点
  "unknown_word no / ba": 奶奶耳朵不好把声音调大
  "unknown_word|work ne / ba|thing|attribute !break|asking* verb": 孩子写作业呢灯调亮点
  "unknown_word / first verb": 有人敲门先静个音
  "unknown_word not ing / verb": 这灯晃得我睡不着关了它
  "me habit=喜欢 / play? up|down": 这首歌我喜欢放大声些
  "state thing / please|hurry off": 谁又没关厨房灯给我关上
  "not also|so attribute / ba": 我们不需要这么多光把灯调小
  "^ !ba|imperative|let|give|again|want* up|down by|bit? le>le,doubt by|bit|duration? $": 声音开大了
  "^ date|period+ want? up=升温|down=降温>reported": 今天降温五度
  "^ want|hurry up=升温|down=降温>reported le $": 要降温了
  "correct is? thing|de+ / again|ba|let|and=还有 !break* verb": 开厨房灯不对玄关灯再把电视关了
  "thing at? where|temperature=多少度/几度 ne? / let|ba !break|asking* verb": 1号在哪让它回去充电
  "verb / and=还有 thing also verb": 开始扫地还有净化器也打开
  "ba !break* verb le / now what_time": 把灯关了现在几点
  "verb|amount / thing de? also=也一样 $": 主卧空调调到25度儿童房也一样
  "not=别/不要/不用 on|off / set|mute|up|down": 空调别关调到27度
  "quit le / go? dock+ soft? $": 扫地机别扫了回去充电
  "amount|hvac_mode|speed|next|bit|swing / wind|volume|temperature=温度|swing_mode set|to* amount|speed|up|down|swing|auto": 空调制冷二十六度风速最大
  "robot go|do|clean+ zone / let? robot go|do|verb": 1号去大堂5号去食堂
  "verb thing / shopping": 关电视购物清单加洗衣液
  "verb thing / when+ remind>remind,doubt": 关床头灯明早七点叫我
  "cancel|disable thing|de|schedule+ / date|period* time clean once": 停用大堂的排班今天下午三点扫一次
  "cancel task / date|period* time clean zone $": 取消6号任务明天八点打扫大堂
  "robot halting / date|period* time clean zone $": 2号停下三点扫食堂
  "amount / delay set": 空调先开到22度半小时后调到26度
  "thing hvac_mode / thing hvac_mode $": 客厅空调制冷主卧制热
  "quit le / unknown_word|someone !verb|asking|break+ $": 1号别再扫了旅客要排队
  "^ too too_much|too_little / device !break|asking* verb": 有点冷空调开小点
  "q / thing|ba|please|let": 1号在哪？2号呢
  "verb !break* break? me want listen|pause|clean|play|work>unknown": 把电视静音，我要听唱片
  "verb thing|each? le|soft* / time_range unknown_word": 空调都关掉这个月电费太高了
  "unknown>unknown,doubt ba|let|verb": 争取开空调
  "high|low>qualifier thing": 小会议室
  "robot !and|break|robot|verb|let|ba|except|loose|de|that|each+ / let|ba? robot": 4号电不够5号去扫
  "thing !break|verb* unknown_word|complaint|dirty !break|verb* / ba thing": 食堂的油到处都是把走廊扫一下
  "complaint|too .? le / verb": 太干了打开加湿器
  "thing verb le|soft? / let someone": 门打开让师傅进来
  "verb attribute|thing / let me|someone": 调高音量让我听清
  "noun+>qualifier de? own_thing|zone": 北侧走廊
  "code>qualifier": K9灯带
  "^ thing !break|asking|ba|please|let|me* verb de+>reported $": 灯关的
  "verb thing|de+ / date|period* time again clean": 中午十二点扫食堂晚上七点再扫一次
  "verb !break|delay|sometime|hold_on* / again ba|let|verb|look|please|give": 取消任务再看下电量
  "stop soft|le* / unknown_word !break|verb|asking+ $": 快停下前面有人
  "stop|pause soft|le* / have !break|verb|asking+ $": 先暂停一下有客人
  "ba|please|hurry .* verb le|soft+ / unknown_word|not !asking+ $": 把灯关了吧不看了
  "!verb|break le soft? / ba|please|let|thing|hurry|first|verb|go|you|all|attribute": 我要睡了关灯吧
  "le soft? / me ba": 客人来了我们把灯打开吧
  "verb le / thing please verb": 我收工了台灯可以关了
  "me habit that media / ba": 我爱这首歌把音量调大
  "unknown_word verb le / ba|please|let|thing|hurry|first": 活动结束了把灯关上
  "want|me !break|verb* unknown_word / ba|please|hurry": 我要洗澡把热水器打开
  "complaint|dirty|trouble|high|low / ba|please|hurry|let": 太吵把电视关了
  "me|someone !break|verb|please|want|let|thing+ / please|hurry|you !break* verb": 我们都在请开灯
  "thing .* verb le|soft* / me|someone|too|complaint|so|outside !asking* $": 电视打开我看新闻
  "verb to? bit|amount|by / me|someone|too|complaint ~de": 电视小声一点孩子睡了
  "thing .* verb soft / that what": 音箱换首歌呗这啥呀
  "verb !break|verb|asking* thing|attribute le|soft* / me|someone|too|complaint|so|outside": 关灯我要睡了
  "verb !break|verb|asking* thing|attribute|soft le|soft* / didnt>filler someone": 关上阳台的灯没有人在那里
  "verb !break|verb|asking* thing|attribute le|soft* / it|that is|too|at": 关掉插座它在发烫
  "ba !break|asking* verb to? amount|color|bit|attribute|soft|le* / someone|too|complaint|so": 把灯变紫她喜欢那样
  "ba !break|asking* verb to? amount|color|bit|attribute|soft|le* / that is": 把音箱开到最大这是我最爱的歌
  "^ me|someone at|past unknown_word+ / ba|attribute|device !le|de+ $": 宝宝正在睡觉把声音放低
  "thing .* verb le? soft / unknown_word|want|device|robot": 灯关了吧睡觉

intents:
  greeting: {about: "Hello, thanks or goodbye", reads: true, slots: [kind]}
  help: {about: What the assistant can do, reads: true}
  HassNevermind: {about: The user wants nothing more, reads: true}

rules:
  - {intent: greeting, needs: [hello], takes: [q, ne], sets: {kind: hello}, weight: chat, examples: [你好, 早上好啊, 在吗]}
  - {intent: greeting, needs: [thanks], takes: [hello, never_mind, too], sets: {kind: thanks}, weight: chat, examples: [谢谢你啦, 辛苦了]}
  - {intent: greeting, needs: [goodbye], takes: [thanks], sets: {kind: goodbye}, weight: chat, examples: [再见, 拜拜]}
  - {intent: HassNevermind, needs: [never_mind], weight: chat, examples: [没事了]}
  - {intent: HassNevermind, needs: [giving_up], takes: [correct], weight: chat, examples: [算了, 当我没说]}
  - {intent: help, needs: [help], takes: [asking, look, can, said, hello, do], examples: [你能做什么, 帮助]}
