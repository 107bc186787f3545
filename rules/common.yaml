# What every domain shares: groups of roles, the constructions that word order decides, and small talk.
# Files are read in the order of their names, and so are their patterns.

groups:
  # Roles that are never left over.
  ignored: >-
    filler break loose noun unknown misheard doubt correct de le ba let please soft me you give want go to from is have at
    inside now hurry first also again still then once one and it they that there here other ordinal all each rest
    except survey giving_up instead undo extreme fixed vague whole_home yes hold_on
  thing: robot zone task device scene area floor building place
  unknown_word: noun unknown
  asking: q ne whether or what which how_much where how why who what_time how_long
  reference: it they that there other ordinal
  everything: all rest
  every: all rest each
  when: delay time date period sometime time_range
  asking_for: please soft let want hurry now

  # Cutting into clauses. Two different strong actions are two clauses; others, if each has its own things.
  strong_action: stop pause resume cancel clear
  action: strong_action start create look amount
  opener: ba let please give
  adverb: not again first also then hurry now delay time period date sometime to and
  uncut: q whether why who or past if said
  ends_phrase: action each all rest
  # Set off by commas, these join a neighbouring clause.
  fragment: when place building qualifier
  no_fragment: noun unknown yes hold_on

  # Revising a clause. With a new verb, only what is lasting stays; a role replaces the others of a `one_` group.
  verb: strong_action start create set
  telling: ordinal other verb asking look when amount by duration not
  lasting: when except all
  fleeting: giving_up instead doubt misheard conflict correct not is_not le soft past again also reference
  one_amount: amount by up down extreme percent too_much too_little high low
  one_day: date time_range weekdays delay fixed
  one_time: time delay sometime
  # Said twice with different values, these are a conflict.
  single: amount by time date delay duration
  attribute: ""
  setting: ""
  at_home: ""
  subject: ""
  # With one of these, a clause takes no subject or attribute from another.
  self_contained: subject attribute
  far_reaching: if said

  # In a conversation.
  light_verb: create set do
  subject_change: asking look hello thanks goodbye help never_mind not
  likewise: also still and again then amount time color create set
  no_follow_up: ignored asking look hello thanks goodbye never_mind help not no
  refusal: not no is_not correct cancel never_mind hold_on giving_up or
  go_ahead: start do go want soft resume
  beside_yes: yes filler break soft le de please is then loose hurry now that me you it first
  beside_undo: undo ignored cancel past do
  beside_choice: filler break de that one is then soft le want at set please me

# In order of precedence.
blocks:
  condition: if wait after done
  negated: not didnt is_not no excepted
  question: asking can could
  report: past ever said someone habit ago reported
  unsupported: feature weekdays last_for duration
  not_understood: conflict amount by roughly old_duration

patterns:
  # --- Free text, which nothing else may look into
  "broadcast soft|once? said? break? .+:message $": 广播一下吃饭了
  "remind me? soft? break? when* want? ~when|de|cancel|asking|soft|me|le|give|ba|each|set|timer !cancel|asking|when+?:name soft|le* $": 提醒我巡楼
  "remind me? soft? when* ba .+?:name soft|le* $": 提醒我把火关了

  # --- Corrections
  "^ is_not>correct $": 不是，…
  "^ not|no>correct break . ": 不，十五分钟
  "^ is_not>filler ba|let? thing|amount|time|period|duration|verb|de|qualifier|that+>filler is>correct": 不是5号是8号
  "^ is_not>filler ba|let? thing|amount|time|period|duration|verb|de|qualifier|that+>filler break>filler ~correct /": 不是5号任务，取消的是8号任务
  "break is_not>filler thing|amount|time|period|duration|de+>filler $": 是2号，不是3号
  "thing|verb|amount|time|duration le? is_not>correct is? thing|verb|amount|time|duration|period|ba|let": 打开客厅不是卧室的灯
  "hold_on>correct break? is|or|set": 关灯，等等，是书房的
  "^ or>correct .* verb|thing|amount|time .* soft $": 还是开风扇吧
  "correct break? or>filler": 算了还是开着吧
  "^ or>filler ~asking": 还是把净化器关了

  # --- Politeness: a request in the shape of a question
  "break>filler tag": 关灯，好吗
  "verb|soft|bit|le|thing|amount|once|setting|duration|time tag>please q?>filler": 关灯好吗
  "^ you|please|that|now|first|when|look* can|could>please !asking|not|past* q|ne>filler q?>filler $": 能把灯关了吗
  "^ you|please|that|now|first|when* could>please": 能不能关灯
  "can|could>please please|ba|let|again|first !asking|not|past* q|ne?>filler q?>filler $": 灯能帮我关了吗
  "can|could>please !asking|not|past* soft|bit le? thing? q|ne?>filler q?>filler $": 灯能关一下吗
  "please !asking|not|past|look|le|ever|can|state* verb !asking|not|past|look|le|ever|can* q>filler $": 帮我关灯？
  "^ hello+>filler thing|please|ba|let|verb|you|look": 喂，关灯
  "verb .* thanks>filler $": 关灯谢谢

  # --- Questions
  "le|ever|done|state|verb|thing|yes didnt>q ne|soft? $": 关了没
  "le|have|state|can not>q $": 还有电不
  "^ can>yes $": 可以
  "^ is|give>yes de? $": 对
  "not can>filler": 不能

  # --- Levels and steps
  "too high>too_much": 太亮了
  "too low>too_little": 太暗了
  "not_enough>too high>too_little": 不够亮
  "not>filler want|set? loose high>down": 别那么亮
  "set|again|loose|ba|please|let|give de? high>up": 调大
  "set|again|loose|ba|please|let|give de? low>down": 调小
  "high>up bit|amount|gear|soft|to|loose": 亮一点
  "low>down bit|amount|gear|soft|to|loose": 小一点
  "up|down le|soft|loose|bit|attribute* amount>by": 调高两度
  "up|down le|soft|loose|bit|attribute* gear>bit": 调高两档
  "from>filler period?>filler amount|time|weekdays|date>filler set|up|down": 从八点改到九点
  "set|to break>filler amount|time|period|duration": 调到，26度

  # --- Conditions and reports
  "^ after>regularly": 以后每天…
  "^ wait>hold_on $": 等
  "le>if then|again ba|let|verb|go|please": 天黑了就开灯
  "^ me !want|please|let|look|asking|can|now|go|not* verb>reported !soft|please|asking* le|de $": 我把灯关了
  "is someone|me|unknown_word .* verb de>reported $": 是小王关的
  "^ someone>filler ~state|verb|ba|let|said|past|give|want|please|break": 孩子睡了
  "^ someone>filler break": 妈妈，关灯
  "give|let someone>filler": 给宝宝开灯
  "someone>filler want go? unknown_word": 宝宝要睡觉

  # --- Exceptions
  "except .+? excepted>break": 除了卧室以外

intents:
  greeting: {about: "Hello, thanks or goodbye", reads: true, slots: [kind]}
  help: {about: What the assistant can do, reads: true}
  HassNevermind: {about: The user wants nothing more, reads: true}

rules:
  - {intent: greeting, needs: [hello], takes: [q, ne], sets: {kind: hello}, weight: chat, examples: [你好, 早上好啊, 在吗]}
  - {intent: greeting, needs: [thanks], takes: [hello, never_mind, too], sets: {kind: thanks}, weight: chat, examples: [谢谢你啦, 辛苦了]}
  - {intent: greeting, needs: [goodbye], takes: [thanks], sets: {kind: goodbye}, weight: chat, examples: [再见, 拜拜]}
  - {intent: HassNevermind, needs: [never_mind], weight: chat, examples: [没事了]}
  - {intent: help, needs: [help], takes: [asking, look, can, said, hello, do], examples: [你能做什么, 帮助]}
