slots:
  name: {type: text}
  area: {type: text}
  state: {type: text}
  brightness: {type: number, range: [0, 100]}
  brightness_step: {type: step, range: [-100, 100]}
  color: {type: text}
  temperature: {type: number, range: [10, 35]}
  temperature_step: {type: step, range: [-15, 15]}
  percentage: {type: number, range: [0, 100]}
  percentage_step: {type: step, range: [-100, 100]}
  position: {type: number, range: [0, 100]}
  humidity: {type: number, range: [0, 100]}
  volume_level: {type: number, range: [0, 100]}
  volume_step: {type: step, range: [-100, 100]}
  hvac_mode: {type: choice, values: [cool, heat, dry, fan_only, auto]}
  fan_mode: {type: choice, values: [low, medium, high, auto]}
  swing_mode: {type: choice, values: [on, off, vertical, horizontal]}
  search_query: {type: text}
  item: {type: text}
  message: {type: text}

# The first kind that is plural and covers a device is what 卧室的也关了 means after that device.
kinds:
  - {words: "灯 电灯 灯光 照明[灯] 灯具 灯灯 光线 灯泡 灯管 灯火 光源 照明(设备|系统) light lights lamp", domains: light, ending: 灯 灯带 灯开关 灯光 照明, plural: true}
  - {words: "窗帘[子] 帘子 帘 窗帘布", domains: cover, classes: curtain blind shade shutter, called: 帘 百叶, unless: garage gate door 门, plural: true}
  - {words: 百叶窗 百叶窗户 百叶帘 百叶, domains: cover, classes: blind shutter, called: 百叶, plural: true}
  - {words: 纱帘 窗纱, domains: cover, called: 纱}
  - {words: "遮(阳|雨)(棚|篷|蓬) 雨(棚|篷)", domains: cover, classes: awning, called: 棚 篷}
  - {words: 窗 窗户 窗子, domains: cover binary_sensor, classes: window, called: 窗, unless: 帘 curtain blind shade, plural: true}
  - {words: 门窗, domains: cover binary_sensor lock, classes: window door garage, called: 窗 门, unless: 帘 curtain blind shade, plural: true}
  - {words: "空调 冷气[机] 空调机 空气调节器 冷暖气 ac", domains: climate, unless: 热水器 浴霸, last_resort: 地暖 暖气 壁挂炉 取暖, plural: true}
  - {words: 暖气 供暖 采暖, domains: climate switch, called: 暖气 地暖 壁挂炉 取暖 采暖, plural: true}
  - {words: 温控器 恒温器 温控, domains: climate}
  - {words: "风扇 电[风]扇 扇子", domains: fan, ending: 扇, unless: 净化 清净 烟机 新风 加湿 除湿 浴霸, last_resort: 排气 换气 排风 抽风, plural: true}
  - {words: (排|换)(气|风)扇 抽风机 排风 排风机, domains: fan switch, called: 排气 换气 排风 抽风}
  - {words: "[空气]净化(器|机) [空气]清净机 空净", domains: fan switch humidifier, called: 净化 清净}
  - {words: "[抽|吸]油烟机 烟机", domains: fan switch, called: 烟机}
  - {words: 加湿(器|机), domains: humidifier switch fan, classes: humidifier, called: 加湿}
  - {words: (除|抽)湿(器|机), domains: humidifier switch fan, classes: dehumidifier, called: 除湿 抽湿}
  - {words: "[电|燃气]热水器", domains: water_heater switch, called: 热水器}
  - {words: 电热毯 电褥子, domains: switch, called: 电热毯 电褥子}
  - {words: 电饭(煲|锅) 电锅 饭煲 电子锅, domains: switch, called: 电饭 电锅 电子锅}
  - {words: "电视[机] tv", domains: media_player switch, classes: tv, called: 电视 tv, unless: 灯, last_resort: 插座 盒 投影}
  - {words: 音(箱|响) 喇叭 扬声器 speaker, domains: media_player, classes: speaker receiver, called: 音箱 音响 喇叭 homepod sonos}
  - {words: "投影[仪|机]", domains: media_player switch, classes: projector, called: 投影, unless: 幕}
  - {words: "[媒体]播放器 媒体", domains: media_player, vague: true}
  - {words: "扫地(机|机器人|僧|的) 扫拖(机|机器人|一体机) 吸尘(器|机|机器人) 拖地(机|机器人) [清洁]机器人 真空[吸尘器|清洁器] 清(扫|洁)(器|机) 扫地(器|宝) roomba", domains: vacuum}
  - {words: (割|除|剪)草(机|机器人), domains: lawn_mower}
  - {words: "门锁 (智能|电子|指纹|密码)[门]锁", domains: lock}
  - {words: 门 房门 家门, domains: lock cover binary_sensor, classes: door garage gate, called: 门 锁, unless: 窗 铃 帘子, last_resort: 车库 卷帘 磁 传感器}
  - {words: 大门 (入户|防盗|前|正)门, domains: lock, unless: 后门 卧 房门 柜}
  - {words: "车库[的][卷帘]门", domains: cover, classes: garage, called: 车库}
  - {words: "阀[门]", domains: valve}
  - {words: "(燃|煤|天然)气[总][阀|阀门|开关] 瓦斯[阀|阀门|开关] 气阀", domains: valve, classes: gas, called: 燃气 煤气 天然气 瓦斯}
  - {words: 水阀 水闸 水龙头, domains: valve, classes: water, called: 水}
  - {words: "[智能|电源]插(座|头|口|孔) 插(排|板|苏) 排插 (插|接|拖)线板 墙插 延长线 电插座 套接字 plug socket", domains: switch, classes: outlet, called: 插, plural: true}
  - {words: 开关, domains: switch, plural: true, vague: true}
  - {words: 电源, domains: switch, classes: outlet, called: 电源 插, vague: true}
  - {words: "设备 电器 家电", domains: light switch fan climate media_player humidifier, unless: 冰箱 路由, plural: true, vague: true}
  - {words: 传感器 感应器 探测器, domains: sensor binary_sensor, vague: true}
  - {words: 温度计, domains: sensor, classes: temperature, called: 温度}
  - {words: "[相对]湿度[计]", domains: sensor humidifier, classes: humidity, called: 湿, last_resort: 器 机}
  - {words: 空气质量 pm2.5, domains: sensor, classes: pm25 aqi, called: pm 空气}
  - {words: 家里人 家人, domains: person, plural: true}
  - {words: "待办[事项][清单|列表] 代办[事项|清单] todo[list]", domains: todo, unless: 购物 采购}
  - {words: 气象站, domains: weather}

words:
  on: >-
    开 打开 开(启|开|起|起来|上|机|通|一开) 点(开|上|着) (摁|按|扭|拧|捻|启)开 (接|打)通 通(电|上电) 上电 供电 送电 on turnon (烧|转|吹|喷)(上|起来) 亮一下 撑开 走起 点起来 敞开 打着 插上 来电 唤醒 open switchon poweron 开(埋|返|翻) 开个机 通(个|上|下)电 送上电 恢复(供电|电源|通电) 接上电[源] 点燃 燃起 合闸 通上 (摁|按)亮 (整|搞|弄)起来
  off: >-
    关 关(闭|掉|上|机|了它|起来|一关|好|住|严|严实|死|紧|脱|断|关) 闭[掉] 熄[灭|掉] 灭[掉] 断(电|掉) 切断 切掉 掐[掉|断] off turnoff (摁|按)(掉|灭) 熄火 拔掉 闩 拉闸 断了 拧(死|紧|上) 歇了 close shut shutdown switchoff poweroff (关|闩|熄)埋 断(个|下)电 下电 (停止|中断|切断)(供电|通电|送电) 取消激活 杀(掉|死) 扑灭 弄(灭|熄) 切电 断一下电 关特 (关|闭)(球|毬)[了] 关(到底|到头) 关煞 可以歇[着]了
  on drawn: (拉|掀|撩|展|张|卷|扯)开 (掀|撩|卷|升)(起|起来) (升|摇)上去 卷上去 拉上去 伸出[去|来] (支|撑)(起|起来) 支开 摇开 推开
  lower_word: 降下[来] 放下[来]
  leave_at: 留
  emit: 发 发出 放出
  off drawn: (拽|扯)上 拉(上|死|严|严实|拢|好|起来|下|下来|紧) 合(上|拢|起来) 闭合 落下[来] 遮(上|住) 掩上 拉埋 撂下[来] 摇下[来] 挡上 拢上 扯拢 (遮|挡)(严|严实|死) (降|落|放)到底
  on lamp: 来(个|点)(灯|光|亮) 亮灯 掌灯 点灯 上灯 要有光 照亮 点亮 亮(起|上|起来)
  off lamp: 熄灯 灭灯 拉灯 闭灯
  pull: 拉
  lock: 锁(上|好|住|死|牢|一锁|定|起来|紧|严|严实) 上锁 反锁 落锁 上个锁
  lock_word: 锁
  unlock: 解锁 开锁 解开 解除锁定 解 (开|解)(个|一下|下)锁
  excepted: (开|关|亮|留)着(吧|就行|就好)
  state=on kept_on: 开着 亮着 通着电 开住
  state=off kept_off: 关着 灭着 熄着
  state=on: (开启|打开)(中|着) 开起的 (没|未|忘|忘了|忘记)关[掉|上|好] 运行着 转着 启动着 在开 敞着 拉开着 开到起
  state=off: 关闭(中|着) 闭着 (没|未)(开|打开|亮) 黑着 拉着 合着
  state=locked: 锁着 已(上锁|锁) (上锁|锁定)状态
  state=unlocked: (没|未|忘了|忘)[上]锁[好|上] 已解锁 解锁状态
  state=on q: 开(没|不)开[着] 亮(没|不)亮[着] 有没有开[着] 检测到[有]人 (还|一直)(开|亮)着吧
  state=off q: 关(没|不)关[上|好] 有关[上|好|了]吗
  state=locked q: 锁没锁[上|好]
  state=家: 在家 到家 回到家
  state=家 q: 在不在家 在没在家
  whole_home survey: 家[里|中|里面|里头] 我家 咱家 房子[里]

  brightness: 亮度 明亮[程]度 明暗 光[亮|度] 光照 流明 瓦数 光(照度|强) 照度
  high brightness: 亮 明亮 亮堂 光亮些
  low brightness: 暗 昏暗 朦胧 柔 柔和 暗淡 昏 幽暗 阴暗 黯淡 暗沉
  up brightness: (增|加|打|提)亮 brighter brighten
  down brightness: dim dimmer
  amount=100 brightness: 最亮 全亮 最最[最]亮 能多亮就多亮 有多亮(开|调)多亮
  amount=1 brightness: 最暗
  too_much brightness: 刺眼 晃眼[睛] 扎眼 亮瞎 晃(瞎|得慌|人) 闪瞎 耀眼 刺目 伤眼[睛]
  low brightness unlit: 黑 黑暗
  too_little brightness: 看不(清|见|清楚)
  too_little brightness unlit: 黑(乎乎|漆漆|灯瞎火|咕隆咚|黢黢|不溜秋) 黑得[很|慌] [一片]漆黑 摸[着]黑 伸手不见五指 乌漆(嘛|麻|抹)黑
  colour: 颜色 色彩 色 色调 光色 色泽 色系 配色 色光 (深|浅|彩|亮|淡)色 气氛 氛围 温馨 浪漫 色相
  colour_temperature: 色温 颜色温度
  kelvin=1900: "[蜡]烛光"
  kelvin=2700: 暖(白|光|色|黄)[光|色|调]
  kelvin=4000: 冷白[光|色] (自然|中性)(光|白)
  kelvin=6500: 日光[色] 正白[光] 冷(光|色)[调]
  color=red: "red [大|深|浅|玫]红[色|光] 猩红[色] 酒红[色]"
  color=orange: (橙|橘|桔)[黄|红][色|光]
  color=yellow: "yellow [淡|浅|金]黄[色|光] 金色 琥珀色"
  color=green: "green [深|浅|草|翠|薄荷]绿[色|光] 墨绿[色]"
  color=cyan: 青色
  color=blue: "blue [深|浅|天|湖|淡]蓝[色|光] (海|宝|藏|蔚)蓝[色] 靛(蓝|青)[色]"
  color=purple: "purple [深|浅|淡]紫[色|光] 紫罗兰[色] 薰衣草色 (品|洋)红[色]"
  color=pink: 粉[红][色|光] 桃红[色]
  color=white: "white [纯]白(色|光) 白的"
  color=black: 黑色
  color=brown: (棕|咖啡|褐)色
  color=turquoise: 青绿色 绿松石色

  temperature: 温度 室温 度数 摄氏度 度 冷热 水温
  temperature how_much: (几|多少|有多少|有几)[摄氏]度 有多(热|冷|暖和|凉) (热|冷)不(热|冷) 多(热|冷)
  high temperature: 热 暖 暖和 热乎 温暖
  low temperature: 冷 凉 凉(快|爽)
  up temperature: 升温 加温 升(个|点|一下)温
  down temperature: 降温 降(个|点|一下)温
  hvac_mode=cool: (改|换|切|调|转)(成|到|为)冷气 制冷 冷风 冷房 致冷 至冷 (放|吹)冷(气|风)
  hvac_mode=heat: (改|换|切|调|转)(成|到|为)暖气 制热 暖风 热风 加热 暖房 制暖 (放|吹)(暖|热)(气|风)
  hvac_mode=dry: 除湿 抽湿 去湿 干燥 抽抽湿 除(除|个|一下)湿
  hvac_mode=fan_only: 送风 通风 [只]吹风 自然风
  auto: 自动[档|挡]
  mode: 模式 档位 挡位 档 挡 场景 情景 脚本 (运行|工作|运转)模式
  wind: 风 风(速|量|力|档) 转速 速度 吸力 出风
  speed=low: (低|小|弱)(档|挡|速) 微风 低风[速|量|档] 小风 弱风 柔风
  speed=medium: 中(档|挡|速|等|风) 中风(速|量) 适中 中间档 中间(那|的)[一](档|挡)
  speed=high: (高|大|强)(档|挡|速) 高风[速|量|档] 大风 强风 强(劲|力)
  swing: 扫风 摆风 摇头 摆(动|头|叶) 摇摆 摆 转头
  swing_mode=vertical: 上下 垂直 纵向
  swing_mode=vertical swing: 上下(扫|摆)(风|动)
  swing_mode=horizontal: 左右 水平 横向
  level_word: 百分比 等级 级别 大小 功率 强度 档次 设定值 程度 级数 数值 值 大小程度
  position: 开(度|合度) 开合 幅度
  running: 吹 转 烧 响 喷 (开|亮)着了

  volume: 音量 声(音|量) 声 声儿 伴音 音频 噪音 动静 响度 嗓(音|门) 声(响|浪|调) 分贝 话音 volume 体积
  high volume: 大声 响亮 洪亮
  low volume: 小声 轻声 低声 轻柔 细声 悄声
  quiet: 安静 寂静 肃静
  too_much volume: 吵 吵(死|死了|死人|人|得慌) 震耳朵 闹腾 闹得慌
  too_little volume: 听不(清|见|到|清楚) 听不(着|真|大清)
  mute: 静个音 静音 消音 禁音 mute 哑掉 无声 闭嘴 (别|不要|不许|停止)[再](出声|说话|发声|讲话|吵|作声|吭声|吱声)[了] 沉默 噤声 静下来 静(掉|默|声) 噤音 (别|不要|不许|停止)[再]发出[任何](声音|声响|响声|噪音|动静) 闭上你的嘴 [保持]缄默 收声 屏蔽声音 变哑
  # As likely said to a person.
  mute doubt: 嘘 (闭上|住)(嘴|口) (别|不要|不许)[再](说|讲|念|唠叨|叨叨|啰嗦)了 (别|不要)[再](跟|和)我(说|讲)话[了]
  play doubt: 放个
  unmute: unmute 出声 取消静音 恢复(发声|出声) 解除静音
  speak_word: 说话 讲话 回答 回应 再(说|讲)一(遍|次)
  leave_word: 退出
  play: 放 播 播放 唱 play 放送 点播 演奏 弹奏 (播|唱)个 (放|播|唱)(首|会儿) (点|找|搜|搜索|推荐)[一]首
  listen: 听 听听 收听 来[一]首 来一(段|曲) 安排一首 整一首 听(见|到) 来段 来听[听]
  media: 音乐 歌 歌曲 曲子 曲目 节目 视频 歌儿 片子 剧 专辑 播放(清单|列表) 歌单 播客 bgm 儿歌
  next: 下一(首|曲|集|台|个频道|个节目|个台|段|首歌) 下(首|曲|集)[歌] 切歌 跳过去 换[一](首|曲|个台|首歌|个歌|个频道) 换(歌|台|个歌) 切[一](首|首歌) 跳过(这|这一)首[歌] next 后一首 下一(个曲目|曲目|个项目|条|支|个视频) 跳过[这|这一|当前](集|曲|歌|首歌曲|曲目|歌曲) skip
  previous: 上一(首|曲|集|台|个频道|个节目|个台|段|首歌) 上(首|曲|集)[歌] 前一(首|曲|集) 刚才那首[歌] (倒|退|切)回[去]一首 previous (上|前)一(个曲目|曲目|个项目|个视频) (播|放|切|调|换)回[到](上|前)一(首|曲|集) 前面那(首|一首)[歌]
  next vague: 下一个 换一个
  previous vague: 上一个
  switch_track: 切 切回 跳到 跳回 退回 倒回 跳

  mow: (割|除|剪|修剪)草[坪] 割草草坪 修剪草坪 (推|打|修)草[坪] [把]草(推|剪|割|修)一(推|剪|割|修|下)
  shopping: (购物|采购|采买|买菜|待购|待买|超市|杂货|杂物)(清单|单|单子|列表|车) shoppinglist
  bought: 买(好|到|完|过)了 已经买了 买了 已(买|购|购买)[到|好] 已经买(好|到)了 买齐了
  add: 加(入|进) 添加(到|进) 放(进|入) 写(上|到|进|入) 记(上|到|下|在|进) 列(入|进) add 添(上|进|入|到) 录(进|到) 塞(进|到) 记录(到|在) 补充 记一(笔|下) 记进去 (添|写|记)个 记一哈 记下来 写(一个|一条|一下|在) 塞
  mark: 标记[为|成] 标为 勾选 打勾 标(示|注|成)[为|成] 勾(上|起来) 打(个勾|钩|上勾) 划(去|了) (标记|标示|标|设)(为|成)已完成 可以(打勾|划掉|勾掉)了 勾(成|为)[已]完成
  cancel ticks_off: 划掉 勾掉
  buy: 买 购买
  broadcast: 广播 通知(大家|所有人|全家|家里人) 告诉(大家|所有人|全家) 喊话 跟大家说 喊大家 叫大家 传个话 (向|对|跟|给)(全屋|全家|大家|所有人)(播报|广播|宣布)
  weather: 天气[预报] 气温 下(雨|雪) 降雨 带伞 刮风 台风 晴天 阴天 雾霾 变天 雨 预报 气候 天(晴|阴|好不好|怎么样) 晴(朗|空) 放晴 多云 阴雨 (暴|雷阵|阵|雷)雨 (暴|降)雪 (有|起|大)雾 冰雹 打雷 (霜|上)冻 紫外线[指数] 出太阳 降水 温差 沙尘暴 寒潮 (穿衣|洗车|运动|空气)指数 天气(报告|情况|状况)
  outside: 外(面|头|边) 室外 户外 屋外

  # Things and places that homes have. Said on a site without one, each is an unknown name.
  device: >-
    (台|吊|壁|筒|射|夜|顶|主|大|地|廊|彩|串)灯 (吸顶|落地|床头|氛围|镜前|小夜|阅读|感应|水晶|轨道|橱柜)灯 灯(带|条) (吊|壁|台|塔)扇 (落地|循环)扇 (遮光|遮阳|罗马|门)帘 (嵌|崁)灯 卷帘[门] 天窗 晾衣(架|机|杆) 幕布 地暖 新风[机|系统] 浴霸 (取|电)暖器 暖风机 壁挂炉 (电)热水壶 [烧]水壶
    (洗碗|烘碗|烘衣|洗衣|烘干|干衣|饮水|咖啡|豆浆|面包|破壁|榨汁|打印|跑步|游戏|香薰|收音|净水|制冰|投食|喂食)(机|器) 冰(箱|柜) 烤箱 蒸箱 微波炉 电磁炉 (燃气|煤气)灶 空气炸锅 [电]压力锅 消毒柜 电脑 路由器 机顶盒 摄像头 监控 门铃 马桶 浴缸 按摩椅 鱼缸 水泵 喷泉 蚊香[液] 灭蚊(器|灯) 壁炉 后门 院门 保险(柜|箱) 报警器 枝形吊灯 (圣诞|节日|门廊|庭院|户外|室外|花园)灯 充电器 [黑胶]唱(机|片机)
  place: >-
    客厅 起居室 卧(室|房) (主|次|客)卧[室] 主人房 (儿童|婴儿|老人|保姆|客|书|琴|茶|洗衣|阳光|健身|机|库|病|药|厨)房 (衣帽|储物|杂物|洗衣|设备|茶水|卫生|洗手|电梯|楼梯|淋浴|工具|配电)间 (影音|储藏|地下|棋牌|娱乐|工作|办公|会议|休息|接待|更衣|母婴|吸烟|浴|茶|画|教|档案|实验|手术|候诊|监控|活动|游戏)室
    阳台 露台 天台 屋顶 楼顶 顶楼 阁楼 玄关 门(口|厅|廊) 走(廊|道) 过道 楼(道|梯) 餐厅 饭厅 食堂 厕所 (主|客|公)卫 车库 停车场 花园 院子 (庭|前|后)院 [游]泳池 酒窖 大(堂|厅) 前台 仓库 操场 广场 球场 篮球场 草坪 电梯[厅] (宴会|报告|展|咖啡|多功能)厅 图书馆 超市 车间 中庭 楼(上|下) 隔壁 (入|出)口 (媒体|影视|放映|家庭|音乐|阅读|瑜伽|钢琴|电竞|保姆|储物|洗衣|日光)室 (前|后)廊
  feature: 功能 字幕 画质 分辨率 信号源 频道 童锁 预约功能 (睡眠|节能|省电|强力|夜间|夜灯|护眼|阅读|儿童|游戏|舒适|eco|勿扰|蓝牙|保温|煮粥|快煮)模式 自清洁 辅热 电辅热 负离子 水量 屏显 显示屏 指示灯 蓝牙 wifi 滤(芯|网) 密码 指纹 倍速 快(进|退) 投屏 弹幕 单曲循环 随机播放 保温 风向 渐变 闪烁 (提示|按键|开机|提醒)音 语音(播报|提示) 广告 自动更新 出厂设置 固件 地图 缓存 历史记录 显示灯 面板 hdmi (改|调|变|换)回(原来|刚才|之前)[的](温度|亮度|音量|颜色|风速|位置)

synonyms:
  - 吸顶灯 顶灯
  - 小夜灯 夜灯
  - 灯带 灯条
  - 卧室 主卧 卧房 睡房 主卧室 主人房
  - 客厅 起居室 大厅
  - 儿童房 小孩房 孩子房间 孩子的房间 宝宝房
  - 玄关 门口 门厅 进门
  - 花园 院子 庭院 院儿 院里
  - 厨房 灶房 灶间
  - 睡眠 睡觉 晚安 就寝
  - 观影 影院 电影 看电影
  - 离家 出门 外出
  - 回家 到家 归家

lists:
  mobile_domains: vacuum

tables:
  # A word that also covers a name, though not the other way round.
  broader: {次卧: 卧室, 客卧: 卧室, 主卫: 卫生间, 客卫: 卫生间, 公卫: 卫生间, 次卫: 卫生间}
  # What people call a live state, to pick a device by it: 开着的那个.
  live_states: {open: on, opening: on, closed: off, playing: on, cool: on, heat: on, dry: on, fan_only: on, auto: on, heat_cool: on}
  # What a state is called for devices that are not on or off.
  states:
    cover: {on: open, off: closed, locked: closed, unlocked: open}
    window: {on: open, off: closed}
    valve: {on: open, off: closed}
    lock: {on: unlocked, off: locked}
