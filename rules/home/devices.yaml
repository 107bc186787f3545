# Switching, setting and asking about devices. Intents and slots are Home Assistant's.
when: areas devices

groups:
  strong_action: on off set lock unlock mute unmute next previous
  verb: up down
  telling: setting state attribute
  attribute: brightness volume wind temperature colour_temperature
  mistakable: temperature colour_temperature
  self_contained: color kelvin hvac_mode
  value: color kelvin hvac_mode
  colour_of_speech: complaint pull outside weather
  ending: off
  switching: on off enable disable
  at_home: device attribute on off
  lasting: attribute
  fragment: brightness volume wind colour colour_temperature position
  # One clause may ask for two of these at once: 开制冷26度.
  setting: on amount percent temperature hvac_mode speed wind swing swing_mode color kelvin brightness mode auto
  one_colour: color kelvin
  describing: color mute
  one_attribute: attribute
  single: color hvac_mode
  room: area floor place
  adjusting: set bit room device
  stepping: up down by percent adjusting too too_much too_little
  complaint: too_much too_little too

first_patterns:
  # The act may be what is complained of.
  "^ on device too>too,misgiving too_much=刺眼/晃眼/晃眼睛/吵/耀眼|high=亮 le? $": 开灯太刺眼了
  "^ off device=灯 me|too>me,misgiving too_little|low=黑/暗|unknown=害怕/怕 le? $": 关灯我看不见
  "^ still=还>doubt on|off thing+ $": 还开电视
  "^ color=红/绿/黄>reported device=灯 le $": 绿灯了
  "^ thing+ off=断了>off,doubt $": 燃气断了
  "^ loose=出去>reported ~thing|ba|please|imperative running|hvac_mode": 出去吹吹风
  "^ thing|attribute+ loose=一直>reported up|down": 温度一直降
  "^ me at>reported scene": 我在观影
  "^ me scene>scene,doubt $": 我观影
  "device=窗帘/帘子/纱帘/遮光帘/百叶窗/卷帘 amount=拉满>amount,doubt": 把窗帘拉满
  "device=台灯/落地灯/吊灯 down=放低|up=抬高>feature": 台灯放低一点
  "^ wind=速度>wind,doubt set|up|down": 速度调到1.5
  "device=电视/音箱/音响|media low=慢>feature bit play": 电视慢点放
  "media=视频 up=放大|down=缩小>feature $": 视频放大
  "device=电视 set=切到/切成/转到>set,instead amount $": 电视切到10
  "color|kelvin>qualifier de? device=灯 please|give? off le|soft* $": 把黄灯关了
  "^ thing+ loose=一直|yes=好>reported running $": 排气扇一直响
  "^ thing+ not=不>trouble running>filler le? $": 音箱不响了
  "^ thing+ running yes? le>reported $": 电饭煲响了
  "color device noun=效果>filler": 粉红色灯光效果
  "device de noun=阴影/音调>colour": 灯的阴影改成粉红色
  "volume noun=屏蔽>mute": 把声音屏蔽掉
  "unknown=打>set up|down|high|low": 空调打高点
  "device enable=重启>feature": 电视重启一下
  "enable=重启>feature soft? area|de* device": 重启电视
  "except thing+ !break* scene>feature": 除了书房开启睡眠模式
  "area area=门口>doubt": 扫一下厨房门口
  "^ except area+ de>each,doubt device=灯/空调/窗帘/风扇 each": 除了主卧的空调都关掉
  "loose=只>doubt clean=拖/拖地/吸尘": 扫地机只拖地
  "^ on=打开>set amount device=窗帘/空调/冷气 $": 打开一半窗帘
  "^ on=打开>on,doubt amount|low|high device $": 打开65电视
  "now excepted=开着吧>state=on,q $": 加湿器现在开着吧
  "low=黑/黑暗 !break* break? hurry|ba|device+ set=弄/整/搞>filler high=亮>on $": 院子里黑，把灯弄亮
  "down|low inside? clean=收一收>filler": 往暗里收一收
  "too high|too_much le? break? clean=收一收>down,doubt": 灯太刺眼了收一收
  "amount swing_mode=左右/上下>filler ~swing|running|clean|wind": 空调调到26度左右
  "up=多>how_much high|running=响|hurry=快 le|ne? $": 落地灯现在多亮
  "^ thing|de+ unlock>state=unlocked le q|didnt $": 大门解锁了吗
  "device=门锁|lock|lock_word le? state=没锁>state=locked,q $": 门锁没锁
  "device onto didnt>q $": 门锁上没有
  "on|high=亮>state=on le which": 家里开了几台空调
  "let=由>from amount up|down to": 亮度由60%降到30%
  "^ duration>delay off all? thing|de|and+ soft|tag? $": 十分钟关电视
  "^ timer>filler duration>delay on|off thing": 倒计时十分钟关电视
  "on|unlock device lock_word>doubt $": 打开入户门锁
  "on|off device and amount>device $": 打开台灯和2
  "loose=用 color|colour unknown=代替/替换/取代>set color|colour>old": 用红色代替蓝色
  "device and device !break* verb le|soft* break? area de>doubt $": 把灯和空调都关了，主卧的
  "date=今天>filler area|here|whole_home|inside+ temperature": 今天客厅温度怎么样
  "device running=转>feature go=过去/过来": 风扇转过来
  "^ thing+ loose|each? off=灭/熄火>off,doubt le $": 灯灭了
  "loose=很/真/挺|too|yes=好>reported hvac_mode=干燥|color le? $": 客厅很干燥
  "device|running|each is=是/的是>doubt hvac_mode|color de? $": 空调吹的是冷风
  "^ have>doubt hvac_mode $": 有冷风
  "hvac_mode too>reported": 空调制冷很慢
  "^ thing+ set=变 color le>doubt $": 灯带变红了
  "^ swing=摆>swing,doubt": 摆一下
  "amount>noun loose=块": 落地灯八十块
  "device set to? amount loose=台/套>feature": 电视调到五台
  "amount=半 loose=个>filler device": 打开半个窗帘
  "on|off|ba amount>doubt loose=盏/个/台": 开两盏灯
  "off one=一盏/一个>one,doubt device=灯 soft|le* $": 关一盏灯
  "device=灯 on|off one=一盏/一个>one,doubt soft|le* $": 客厅的灯关一个
  "off|pull>set,doubt ~amount=一半/一半儿/半/对半 amount": 窗帘关上百分之三十
  "again|up=多 on>set,doubt amount $": 窗帘再开百分之十
  "off device loose=用>on,doubt device": 关大灯用落地灯
  "^ asking_for|ba* wind=吸力|temperature=水温>feature set|up|down|high|low|on": 水温调到三十五度
  "wind=风|device=风扇/电扇/电风扇 up=往上/抬高|down=往下>feature bit=一点/点? $": 空调风往上一点
  "device=空调 de? wind=风 up=往上|down=往下>feature set|running bit? $": 空调风往下调
  "device=电视/音箱/音响|media low=慢|down=放慢|hurry=快一点/快点>feature bit|play? $": 视频慢一点
  "set=修改/更改|create=新建/添加/创建/新增>feature one|loose? scene": 修改观影模式
  "scene set=改/修改>feature soft? $": 把睡眠模式改一下
  "^ asking_for* clean=清理/清洗/洗/擦/清洁>unknown soft? device de? unknown_word? $": 清理一下扫地机
  "ba device clean=清理/清洗/洗/擦/清洁>unknown soft|le* $": 把扫地机洗一下
  "^ device want clean=清理/清洗/洗/擦>unknown le? $": 扫地机该清理了
  "^ go|area* clean=洗/洗洗/洗一洗/擦/擦擦/擦一擦/整理>clean,doubt soft? $": 去卫生间洗一下
  "^ area clean yes=好 le>reported $": 厨房拖好了
  "not>filler let thing|de+ again|resume? running=开着了/亮着了>off": 别让灯亮着了
  "not=不想/不希望>filler let thing|de+ again|resume?>filler state=开着/亮着>off,doubt $": 我不想让灯继续开着
  "colour no=不好>filler look>filler": 灯的颜色不好看换一个
  "set=换 amount>one loose=种": 换一种颜色
  "not>filler ba thing|de+ on|set>filler so high>down": 别把灯开这么亮
  "on|set running=响>up,volume bit|loose $": 喇叭开响些
  "on=升起/转上>up device|de* volume|brightness": 升起音量
  "volume|brightness|level_word on=升上去/升起来>up": 把音量升上去
  "set>filler thing|attribute|de* to>filler on|off|mute status|mode?>filler $": 把灯设为关闭状态
  "ba !break|verb* give|please state=拉着>on $": 把灯给我拉着
  "not>filler loose=同>filler de? device de? colour>colour,instead": 给我一个不同的灯光颜色
  "^ !me* device on look>filler $": 电视打开看看
  "me want at device onto look>play unknown_word": 我想在电视上看琅琊榜
  "on|off|de|ba|device|area wait>@灯 ~unknown_word|someone|me|to": 开等
  "de|on|off|ba|unlock|all|which lock_word>@门锁": 大门的锁
  "device lock_word>@门锁 give|please? on|off|unlock|state|lock": 把大门锁打开
  "^ lock_word>@门锁 on|off|unlock|state|lock|is|whether": 锁开着吗
  "colour_temperature please|give? set? to? amount>kelvin": 色温调到三千
  "me want look>unknown loose|soft? device": 我要看电视
  "lock_word>lock": 锁门
  "set=调 hurry=快一点/快点/快些/快>up,wind": 风扇再调快一点
  "device again|give|please* set=弄/整/搞 hurry=快一点/快点/快些/快>up,wind": 风扇弄快一点
  "running>filler hurry>up": 吊扇转快一点
  "running>filler mute": 电视转静音
  "on>set also $": 儿童房的也开这么多
  "device amount>qualifier on|off": 台灯5打开
  "running>set up|down|high|low": 转小声一点
  "on go? running+>filler": 打开来吹
  "let .* is>filler on|off|lock status>filler": 让灯处于开启状态
  "someone>@家人 each|have? state": 有人在家吗
  "^ who>@家人 state": 谁在家
  "on|off|mute|running sometime>doubt $": 电视静音一会儿
  "mute sometime>doubt q|tag": 你能静音一会吗
  "look=显示/展示>set color ~le|is|then": 显示红色
  "start|enable>set !break|asking* color|colour $": 启用红色
  "^ here|area inside? low>too_little $": 这里暗
  "swing|hvac_mode feature>mode": 扫风功能
  "volume|brightness clean>down,doubt": 声音收一收
  "leave_at>set loose? amount": 床头灯留百分之十
  "all|each !break* break leave_at>except thing": 所有灯都关了，留床头灯
  "leave_at>unknown": 窗帘留条缝
  "set>filler please? on|off": 给它整开
  "last_for>set at amount": 湿度维持在六十
  "attribute !break|device* lower_word>down": 把声音降下来
  "lower_word>down you|me|de|device* attribute": 降下你的音量
  "let thing+ emit>set color|kelvin": 让灯带发绿光
  "emit>unknown": 灯在发烫
  "color de?>filler brightness>filler $": 调成黄色的光
  "lower_word>off,drawn": 把幕布放下来
  "stop>off again|give|loose|that|area|de* device de? on>filler le? $": 停止给插座供电
  "again state>up,brightness bit": 再亮着点
  "so|too running>high,volume": 别那么响
  "please|set|to|on red_light>color=red": 换成红灯
  "unknown_word not>qualifier device": 维莫插座
  "so brightness>high $": 别那么光
  "look>look,survey now? state de device": 列出开着的灯
  "clear|cancel>unlock !break|verb* lock>filler": 解除大门的锁定
  "brightness|volume|device=光线/照明/灯光 de? swing_mode>level_word": 音量水平
  "on|off device de? battery>filler": 切断插座的电
  "rest>filler colour|color|mode": 换个别的颜色
  "not>filler also|loose>filler de? colour>colour,instead": 换个不同的颜色
  "device .* me>filler loose?>filler habit>filler de? colour|color": 把灯改成我喜欢的颜色
  "^ amount>qualifier device": 352净化器

patterns:
  "on>set want>filler again?>filler high|low|up|down": 开得更亮
  "state status>why $": 开着干啥
  "lock dock>filler": 锁回去
  "pull>filler on|off": 拉拉开
  "still>survey device state q": 还有灯开着吗
  "not>off,doubt want|again|loose|that|they* device le|soft* $": 不要灯
  "on>set to|bit|loose? amount|gear|speed|kelvin|up|down|high|low ~noun": 开到26度
  "off>set low|down ~unknown_word": 把灯关小
  "on|off>set bit": 开一点
  "on|off|pull|running|play>set attribute? to amount|gear|speed": 拉到一半
  "pull|off>set amount": 窗帘拉一半
  "set high>up": 开大
  "set low>down": 开小
  "set>filler up|down": 调高
  "device running|want|again* hurry>up bit? $": 风扇快一点
  "running>high,volume bit": 响一点
  "high>up bit": 响一点
  "device first? not>filler want? le>off soft? $": 风扇不用了
  "not>filler again? running>off $": 别开着了
  "not>filler again? running|state>off le": 别吹了
  "not>filler again? swing>swing,off le|soft? $": 不要扫风了
  "on>state=on le|de|loose|status? thing* q|or": 灯开了吗
  "device .* stop>state=off le q": 风扇停了吗
  "off>state=off le|de|loose|to|status? thing* q|or": 灯关了吗
  "lock>state=locked le|de? thing* q|or": 大门上锁了吗
  "whether|which|what|look !ba|please* on>state=on le|de|status": 是不是打开的
  "whether|which|what|look !ba|please* off>state=off le|de|status": 是不是关了
  "is|whether|which .* lock>state=locked": 是不是锁上了
  "whether past? on>state=on": 有没有打开
  "whether past? off>state=off": 有没有关
  "whether>state=on,q at running|work|start|high": 有没有在转
  "state>status de? or state|on|off>status": 开着还是关着
  "high=亮>state=on le|loose? q": 灯亮了吗
  "is high>state=on de q|ne? $": 几盏灯是亮的
  "at running|work|start|play>state=on": 在转吗
  "me want? go loose? area>unknown": 我要去卧室
  "device de? noun+>feature": 关掉电视的画中画
  "device verb to? unknown_word+>feature mode": 空调开干衣模式
  "device verb to? scene>feature": 空调开睡眠模式
  "device on|set to? unknown_word>doubt": 空调开睡袋
  "device de? scene>feature": 空调的睡眠模式
  "on|off|ba not>qualifier unknown_word+>qualifier de device": 打开不存在的设备
  "noun+>qualifier de? device": 打开沙发的灯
  "^ noun+:device on=打开|off=关掉/关闭/关上 break ba|again|then|also|thing": 灯笼打开，再把灯关掉
  "unknown+>qualifier de device": 打开睡觉的灯
  "device on|off unknown_word>doubt soft|le? $": 大门关牢吧
  "on|off|start soft? unknown_word+:device soft|le? $": 打开钢琴
  "ba unknown_word+:device give? on|off": 把钢琴打开
  "^ unknown_word+:device give|please? on|off soft|le": 钢琴关一下

intents:
  HassTurnOn:
    about: Switch on, open a cover or valve, lock a lock, or activate a scene
    targets: &switchable [light, switch, fan, cover, climate, media_player, humidifier, water_heater, valve, lock, scene, script, input_boolean, siren, vacuum]
    confirm: &risky_to_open
      - {device_class: [garage, gate, gas], domain: [cover, valve]}
      - {domain: [cover, valve, switch], called: [车库门, 院门, 燃气阀, 煤气, 天然气, 瓦斯]}
  HassTurnOff:
    about: Switch off, close a cover or valve, or unlock a lock
    targets: *switchable
    confirm: [{domain: lock}]
  HassLightSet:
    about: Set the brightness (0 to 100), colour or colour temperature (kelvin) of lights
    slots: [brightness, brightness_step, color, temperature]
    required: [brightness|brightness_step|color|temperature]
    ranges: {temperature: [1000, 10000]}
    targets: [light]
  HassSetPosition:
    about: Open a cover or valve to a position, from 0 (closed) to 100
    slots: [position]
    required: [position]
    targets: [cover, valve]
    confirm:
      - {device_class: [garage, gate, gas], position_above: 0}
      - {called: [车库门, 院门, 燃气阀, 煤气, 天然气, 瓦斯], position_above: 0}
  HassStopMoving: {about: Stop a cover or valve where it is, targets: [cover, valve], immediate: [{}]}
  HassClimateSetTemperature:
    about: Set or step an air conditioner's temperature, in Celsius
    slots: [temperature, temperature_step]
    required: [temperature|temperature_step]
    targets: [climate]
  set_climate_mode:
    about: Set an air conditioner's mode, fan speed or swing
    slots: [hvac_mode, fan_mode, swing_mode]
    required: [hvac_mode|fan_mode|swing_mode]
    targets: [climate]
  HassFanSetSpeed:
    about: Set or step a fan's speed, in percent
    slots: [percentage, percentage_step]
    required: [percentage|percentage_step]
    targets: [fan]
  HassHumidifierSetpoint: {about: Set a humidifier's target in percent, slots: [humidity], required: [humidity], targets: [humidifier]}
  HassClimateGetTemperature: {about: How warm a room is, reads: true, targets: [climate, sensor]}
  HassGetState:
    about: The state of devices, or which there are
    reads: true
    slots: [state]
    targets: [light, switch, fan, cover, climate, media_player, humidifier, water_heater, valve, lock, vacuum, lawn_mower, sensor, binary_sensor, person, todo, input_boolean, siren]

rules:
  # --- On and off
  - intent: HassTurnOn
    needs: [on|start|enable]
    takes: [device, room, on, start, work, state, lamp]
    ended_by: 关闭
    devices: &powered light switch fan cover climate media_player humidifier water_heater valve input_boolean siren
    examples: [打开客厅的灯, 启动电饭煲, 加湿器开起来]
    counter_examples: [我今天特别开心, 别开灯]
  - intent: HassTurnOff
    needs: [off]
    takes: [device, room, state]
    ended_by: 打开
    devices: *powered
    examples: [把厨房灯关了, 关电视]
  - intent: HassTurnOff
    needs: [device, stop|disable|quit]
    takes: [work, running, start]
    devices: light switch fan climate humidifier water_heater input_boolean siren
    examples: [把排气扇停了]
  - {intent: HassTurnOn, needs: [device, kept_on, please], takes: [state], devices: *powered, examples: [热水器帮我开着]}
  - {intent: HassTurnOn, needs: [unlit, brightness, too_little], takes: [room, too], implies: 灯, devices: light switch, weight: remark, examples: [厨房太黑了]}
  # A state that is wished for, or complained of.
  - {intent: HassTurnOn, needs: [device, kept_on, want|let|set], takes: [state], devices: *powered, weight: remark, examples: [我希望落地灯是亮着的]}
  - {intent: HassTurnOff, needs: [device, kept_off, want|let|set], takes: [state], devices: *powered, weight: remark, examples: [电视应该关着]}
  - {intent: HassTurnOff, needs: [device, kept_on, not], takes: [state], devices: *powered, weight: remark, examples: [落地灯没必要亮着]}
  - {intent: HassTurnOn, needs: [on, lamp], takes: [device, room], implies: 灯, devices: light switch, examples: [厨房亮灯]}
  - {intent: HassTurnOff, needs: [off, lamp], takes: [device, room], implies: 灯, devices: light switch, examples: [主卧熄灯]}
  - {intent: HassTurnOn, needs: [device, work|running], takes: [start], devices: switch fan climate humidifier, ended_by: 关闭, examples: [让加湿器工作起来]}
  - {intent: HassTurnOn, needs: [on, drawn], takes: [device, room], implies: 窗帘, devices: cover, examples: [拉开卧室的窗帘]}
  - {intent: HassTurnOff, needs: [off, drawn], takes: [device, room], implies: 窗帘, devices: cover, examples: [把客厅窗帘拉上]}
  - {intent: HassTurnOff, needs: [device, pull], devices: cover, weight: remark, examples: [拉一下客厅窗帘]}
  - {intent: HassTurnOff, needs: [device, dock], devices: cover, weight: remark, examples: [遮阳棚收回来]}
  - {intent: HassTurnOn, needs: [lock], takes: [device, room, off], implies: 门锁, devices: lock, examples: [把大门锁上, 锁门]}
  - {intent: HassTurnOn, needs: [device, off], devices: lock, examples: [把大门关好]}
  # In 把门锁上 and 门锁了吗, the 锁 of the name is the verb as well.
  - {intent: HassTurnOn, needs: [device, onto], devices: lock, examples: [把门锁上]}
  - {intent: HassTurnOn, needs: [device, ba, le|yes|soft], devices: lock, examples: [把门锁了]}
  - {intent: HassGetState, needs: [device, le|ing|onto|yes|ever, q|whether], takes: [look, state], sets: {state: locked}, devices: lock, examples: [门锁了吗]}
  - {intent: HassTurnOff, needs: [unlock], takes: [device, room, on], implies: 门锁, devices: lock, examples: [入户门解锁]}
  - {intent: HassTurnOff, needs: [device, on], devices: lock, examples: [把门锁打开]}
  - intent: HassTurnOn
    needs: [device]
    takes: [on, start, enable, set, mode, create, switch_track]
    devices: scene script
    examples: [观影模式, 切换到睡眠模式]
  - {intent: HassTurnOff, needs: [device, pause], devices: switch fan climate humidifier, examples: [让排气扇歇会儿]}
  - {intent: HassTurnOff, needs: [device, off|stop|pause|quit], takes: [cleaning], devices: vacuum, examples: [让扫地机停下]}
  - {intent: HassStopMoving, needs: [device, stop|pause], takes: [urgent, set], examples: [客厅窗帘停一下]}

  # --- Lights
  - intent: HassLightSet
    needs: [brightness|color|kelvin|colour|colour_temperature, amount|color|kelvin]
    takes: &lighting [adjusting, brightness, percent, colour, colour_temperature, on, up, down, high, create, mode]
    fills: &light_levels {brightness: amount, color: color, temperature: kelvin}
    implies: 灯
    examples: [落地灯亮度调到50, 灯带换成蓝色, 筒灯色温调到4000K]
  - intent: HassLightSet
    needs: [color|kelvin, brightness, up|down]
    takes: [stepping, colour, colour_temperature, create, mode]
    fills: {color: color, temperature: kelvin, brightness_step: by}
    implies: 灯
    examples: [落地灯调成暖光暗一点]
  - {intent: HassLightSet, needs: [brightness|colour|colour_temperature, set|instead], takes: [adjusting, brightness, colour], implies: 灯, examples: [把落地灯的亮度调一下]}
  - {intent: HassLightSet, needs: [device, set], takes: [adjusting], examples: [把落地灯调一下]}
  - {intent: HassLightSet, needs: [device, amount], takes: *lighting, fills: *light_levels, examples: [床头灯调到百分之三十]}
  - intent: HassLightSet
    needs: [brightness|device, up|down]
    takes: [stepping, brightness, device]
    fills: {brightness_step: by}
    implies: 灯
    examples: [把床头灯调暗一点, 落地灯亮度降低百分之二十]
  - {intent: HassLightSet, needs: [brightness, too_much], takes: [adjusting, too], sets: {brightness_step: down}, implies: 灯, weight: remark, examples: [床头灯太亮了]}
  - {intent: HassLightSet, needs: [brightness, too_little], takes: [adjusting, too], sets: {brightness_step: up}, implies: 灯, weight: remark, examples: [床头灯不够亮]}
  - {intent: HassLightSet, needs: [device, temperature, up], takes: [adjusting, colour, colour_temperature], sets: {temperature: 2700}, weight: remark, examples: [落地灯调暖一点]}
  - {intent: HassLightSet, needs: [device, temperature, down], takes: [adjusting, colour, colour_temperature], sets: {temperature: 6500}, weight: remark, examples: [落地灯调冷一点]}

  # --- Covers and fans
  - intent: HassSetPosition
    needs: [device|position, amount|position]
    takes: [adjusting, percent, position, location, trouble, drawn, up, down, stop]
    fills: {position: amount}
    implies: 窗帘
    examples: [客厅窗帘开到60%, 主卧窗帘拉开一半]
  - intent: HassFanSetSpeed
    needs: [device|wind, amount|gear|speed]
    takes: [adjusting, percent, wind, mode, on, up, down]
    fills: {percentage: amount}
    implies: 风扇
    examples: [电风扇风速调到80%]
  - {intent: HassFanSetSpeed, needs: [device, wind, set], takes: [adjusting], examples: [电风扇的风速调一下]}
  - intent: HassFanSetSpeed
    needs: [device|wind, up|down]
    takes: [stepping, wind, device, running, mode]
    fills: {percentage_step: by}
    implies: 风扇
    examples: [净化器的风量调小些]
  - {intent: HassHumidifierSetpoint, needs: [device, amount], takes: [adjusting, percent], fills: {humidity: amount}}

  # --- Climate
  - intent: HassClimateSetTemperature
    needs: [temperature|device, amount]
    takes: [adjusting, temperature, device, up, down, create]
    fills: {temperature: amount}
    implies: 空调
    examples: [客厅空调调到26度, 卧室空调二十六度五]
  - {intent: HassClimateSetTemperature, needs: [temperature, set], takes: [adjusting], implies: 空调, examples: [客厅空调温度设置成]}
  # 空调开大点 is colder or warmer, by its mode, so it is asked about.
  - {intent: HassClimateSetTemperature, needs: [device, up|down, strength], takes: [adjusting, complaint], examples: [客厅空调开大点]}
  - intent: HassClimateSetTemperature
    needs: [temperature|device, up|down]
    takes: [up, down, by, adjusting, temperature, complaint]
    fills: {temperature_step: by}
    implies: 空调
    examples: [客厅空调降两度, 宝宝房的空调调低一些]
  - {intent: HassClimateSetTemperature, needs: [temperature, too_much], takes: [adjusting, too], sets: {temperature_step: down}, implies: 空调, weight: remark, examples: [客厅太热了]}
  - {intent: HassClimateSetTemperature, needs: [temperature, too_little], takes: [adjusting, too], sets: {temperature_step: up}, implies: 空调, weight: remark, examples: [客厅空调温度太低了]}
  - intent: set_climate_mode
    needs: [hvac_mode]
    takes: [adjusting, mode, on, start, create, running, wind]
    fills: {fan_mode: speed}
    implies: 空调
    examples: [客厅空调开制冷]
  - {intent: set_climate_mode, needs: [device, auto], takes: [adjusting, mode, on], sets: {hvac_mode: auto}, examples: [客厅空调调成自动模式]}
  - {intent: set_climate_mode, needs: [device, wind, auto], takes: [adjusting, mode, on], sets: {fan_mode: auto}, examples: [客厅空调风速调成自动]}
  - intent: set_climate_mode
    needs: [device, speed]
    takes: [adjusting, create, wind, mode, on, running]
    fills: {fan_mode: speed}
    examples: [儿童房空调风速调到低档]
  - {intent: set_climate_mode, needs: [device, wind, extreme], takes: [adjusting, amount, mode], fills: {fan_mode: extreme}, examples: [客厅空调风开到最大]}
  - {intent: set_climate_mode, needs: [device, wind, up|high], takes: [adjusting, running], sets: {fan_mode: high}, examples: [客厅空调风大一点]}
  - {intent: set_climate_mode, needs: [device, wind, down|low], takes: [adjusting, running], sets: {fan_mode: low}, examples: [客厅空调风速调低]}
  - intent: set_climate_mode
    needs: [swing|swing_mode]
    takes: [adjusting, swing, swing_mode, mode, on, start, enable, wind, running, clean]
    sets: {swing_mode: on}
    implies: 空调
    examples: [客厅空调左右摆风]
  - intent: set_climate_mode
    needs: [swing, off|stop|cancel]
    takes: [adjusting, mode]
    ignores: [swing_mode]
    sets: {swing_mode: off}
    implies: 空调
    examples: [客厅空调不要扫风了]

  # --- Questions
  - intent: HassClimateGetTemperature
    needs: [temperature, asking|look|room|here|device]
    takes: [asking, look, room, device, on, not, status]
    devices: climate
    implies: 温控器
    examples: [客厅现在多少度, 儿童房室温]
  - {intent: HassClimateGetTemperature, needs: [temperature, asking], takes: [look, room, device, set, high, low, not], devices: climate, implies: 温控器, examples: [客厅空调设的多少度]}
  - intent: HassGetState
    needs: [device, asking|look|status|listing|battery]
    takes: [q, ne, whether, or, what, which, how_much, where, how, look, status, listing, state, room, location, position, left, battery, brightness, volume, wind, mode, colour, fault, robot_status, work, dock, done, didnt, past, drawn, high, low, percent, play, clean, mute, running]
    examples: [厨房灯开着吗, 家里有哪些空调, 客厅湿度多少]
    counter_examples: [灯泡在哪买]
  - {intent: HassGetState, needs: [device, temperature, asking|look], takes: [asking, look], devices: sensor switch water_heater}
  - {intent: HassGetState, needs: [volume, how_much], takes: [look, room], implies: 播放器, devices: media_player, examples: [书房音量多大]}
  - {intent: HassGetState, needs: [device, state, ne], takes: [look], weight: remark, examples: [厨房灯还亮着呢]}
  - {intent: HassGetState, needs: [device], takes: [state, battery, location], devices: sensor binary_sensor person, weight: remark, examples: [客厅湿度]}
  - {intent: HassGetState, needs: [state, which|what], takes: [asking, look, room], implies: 设备, examples: [还有什么开着]}
