names:
  which: {device: 哪个设备, light: 哪盏灯, climate: 哪台空调, fan: 哪一台, cover: 哪一个, media_player: 哪台设备, lock: 哪把锁}
  counted: {device: 个设备, light: 盏灯, climate: 台空调, fan: 台设备, cover: 个设备, media_player: 台设备, lock: 把锁}
  slot: {brightness: 亮度, temperature: 温度, percentage: 风速, position: 开合程度, volume_level: 音量, humidity: 湿度}
  direction: {up: 高, down: 低}
  color: {red: 红色, orange: 橙色, yellow: 黄色, green: 绿色, cyan: 青色, blue: 蓝色, purple: 紫色, pink: 粉色, white: 白色,
          black: 黑色, brown: 棕色, gold: 金色, gray: 灰色, turquoise: 青绿色, magenta: 品红色, warm white: 暖白色}
  hvac_mode: {cool: 制冷, heat: 制热, dry: 除湿, fan_only: 送风, auto: 自动}
  fan_mode: {low: 低风, medium: 中风, high: 高风, auto: 自动风}
  swing_mode: {on: 扫风, off: 不扫风, vertical: 上下扫风, horizontal: 左右扫风}
  # A device's state is looked up under domain_class, then under its domain, then under `state`.
  state:
    on: 开着
    off: 关着
    open: 开着
    closed: 关着
    opening: 正在打开
    closing: 正在关闭
    locked: 已上锁
    unlocked: 没有上锁
    locking: 正在上锁
    unlocking: 正在开锁
    jammed: 卡住了
    playing: 正在播放
    buffering: 正在缓冲
    paused: 暂停着
    idle: 空闲
    standby: 在待机
    cleaning: 正在清扫
    mowing: 正在割草
    returning: 正在回充电座
    docked: 在充电座上
    error: 有故障
    home: 在家
    not_home: 不在家
    unavailable: 离线了
    unknown: 状态不明
  climate: {cool: 正在制冷, heat: 正在制热, dry: 正在除湿, fan_only: 正在送风, auto: 开着自动模式, heat_cool: 开着自动模式}
  binary_sensor: {on: 已触发, off: 没有触发}
  binary_sensor_window: &opening {on: 开着, off: 关着}
  binary_sensor_door: *opening
  binary_sensor_garage_door: *opening
  binary_sensor_opening: *opening
  binary_sensor_smoke: &alarm {on: 正在报警, off: 没有报警}
  binary_sensor_gas: *alarm
  binary_sensor_carbon_monoxide: *alarm
  binary_sensor_moisture: {on: 检测到漏水, off: 没有漏水}
  binary_sensor_motion: &presence {on: 检测到有人, off: 没检测到人}
  binary_sensor_occupancy: *presence
  binary_sensor_presence: *presence
  binary_sensor_battery: {on: 电量低, off: 电量正常}
  weather: {sunny: 晴, clear-night: 晴, cloudy: 阴, partlycloudy: 多云, rainy: 有雨, pouring: 下大雨, snowy: 有雪, snowy-rainy: 雨夹雪,
            fog: 有雾, hail: 有冰雹, lightning: 有雷电, lightning-rainy: 有雷雨, windy: 有风, windy-variant: 多云有风, exceptional: 天气异常}

examples: ["打开{light}", "把{climate}调到26度"]

intents:
  HassTurnOn:
    does: 打开{what}
    done: "{what}已打开。"
    under_way: "{what}正在打开。"
    already: "{what}本来就开着。"
    cases:
      - {when: {domain: lock}, does: "锁上{what}", done: "{what}已锁好。", under_way: "{what}正在上锁。", already: "{what}本来就锁着。"}
      - {when: {domain: [scene, script]}, does: "启动{what}", done: "已启动{what}。", notes: {unverified: []}}
      - {when: {domain: [button, input_button]}, does: "按下{what}", done: "已按下{what}。", notes: {unverified: []}}
      - {when: {domain: light, outcome: done}, suggest: ["把{what}调暗一点", "关闭{what}"]}
      - {when: {device_class: [curtain]}, done: "{what}已拉开。", under_way: "{what}正在拉开。"}
      - {when: {domain: climate}, done: ["{what}已打开，{after.condition}[，设定{after.temperature}度]。"]}
  HassTurnOff:
    does: 关闭{what}
    done: "{what}已关闭。"
    under_way: "{what}正在关闭。"
    already: "{what}本来就关着。"
    cases:
      - {when: {device_class: [curtain]}, done: "{what}已拉上。", under_way: "{what}正在拉上。"}
      - {when: {domain: lock}, does: "把{what}解锁", done: "{what}已解锁。", under_way: "{what}正在解锁。", already: "{what}本来就没锁。"}

  HassLightSet:
    does: "把{what}调到[{color}][色温{temperature}K][亮度{brightness}%]"
    done: ["{what}已调成{color}[，亮度{brightness}%]。", "{what}的色温已调到{temperature}K[，亮度{brightness}%]。"]
    ask:
      brightness: 亮度要调到多少？
      color: 要调成什么颜色？
      temperature: 色温要调到多少？
    cases:
      - when: {direction: up}
        does: ["把{what}调亮{brightness_step}%", "把{what}调亮一点"]
        done: &brightness ["{what}已调成{color}，亮度{after.brightness}%。", "{what}的色温已调到{temperature}K，亮度{after.brightness}%。", "{what}的亮度已调到{after.brightness}%。", "已{does}。"]
        already: "{what}已经是最亮了。"
        notes: {at_limit: []}
      - when: {direction: down}
        does: ["把{what}调暗{brightness_step}%", "把{what}调暗一点"]
        done: *brightness
        already: "{what}已经是最暗了。"
        notes: {at_limit: []}
      - {when: {color: [null], temperature: [null]}, does: ["把{what}的亮度调到{brightness}%", "调{what}"], done: *brightness}

  HassSetPosition:
    does: ["把{what}开到{position}%", "调{what}"]
    done: "{what}已开到{after.current_position}%。"
    under_way: "{what}正在调到{position}%。"
    ask: {position: 要开到百分之多少？}
  HassStopMoving: {does: "让{what}停下", done: "{what}已停下[，停在{after.current_position}%]。", already: "{what}本来就没在动。"}

  HassClimateSetTemperature:
    does: ["把{what}调到{temperature}度", "把{what}调{direction}{temperature_step}度", "把{what}调{direction}一点", "调{what}"]
    done: "{what}已调到{after.temperature}度。"
    already: "{what}本来就是{before.temperature}度。"
    ask: {temperature: 要调到多少度？}
    cases:
      - when: {after.state: "off"}
        done: "{what}已设为{after.temperature}度，不过{it}现在关着。"
        already: "{what}本来就设在{before.temperature}度，不过{it}现在关着。"
        suggest: ["打开{what}"]
  set_climate_mode:
    does: "把{what}调成[{hvac_mode}][{fan_mode}][{swing_mode}]"
    done: "{what}已调成[{hvac_mode}][{fan_mode}][{swing_mode}]。"
    already: "{what}本来就是[{hvac_mode}][{fan_mode}][{swing_mode}]。"
    cases:
      - {when: {after.state: "off"}, done: "{what}已设为[{fan_mode}][{swing_mode}]，不过{it}现在关着。", suggest: ["打开{what}"]}
    ask: {hvac_mode: 要制冷、制热、除湿还是送风？}
  HassClimateGetTemperature:
    does: 查看[{what}的]温度
    row:
      - "{area}现在{current_temperature}度"
      - "{what}测到的室温是{current_temperature}度"
      - "{what}没有报告室温"
    nothing: "[{area}]没有能测温度的设备。"
    cases:
      - {when: {domain: sensor, power: "on"}, row: ["{area}现在{condition}度", "{what}是{condition}度"]}
  HassFanSetSpeed:
    does: ["把{what}的风速调到{percentage}%", "把{what}的风速调{direction}[{percentage_step}%]", "调{what}的风速"]
    done: "{what}的风速已调到{after.percentage}%。"
    already: "{what}的风速本来就是{before.percentage}%。"
    ask: {percentage: 风速要调到多少？}
  HassHumidifierSetpoint:
    does: ["把{what}的湿度设为{humidity}%", "调{what}的湿度"]
    done: "{what}的湿度已设为{after.humidity}%。"
    ask: {humidity: 湿度要设为多少？}

  HassGetState:
    does: 查看{what}的状态
    row: "{what}{condition}"
    nothing: 没有找到这样的设备。
    cases:
      - {when: {size: one}, answer: "{rows}。"}
      - when: {size: [few, many]}
        cases:
          - {when: {state: [null], size: few}, answer: "{rows}。"}
          - {when: {state: [null], match: none}, answer: "有{all}。"}
          - {when: {state: [null]}, answer: "有{all}，其中{matching}开着。"}
          - {when: {match: all}, answer: "{known}都{asked}。[{unread}读不到状态。]"}
          - {when: {match: some}, answer: "{matching}{asked}[，{others}{opposite}]。[{unread}读不到状态。]"}
          - {when: {match: none}, answer: ["{known}都{opposite}。[{unread}读不到状态。]", "{known}都不是。[{unread}读不到状态。]"]}
      - {when: {power: [null]}, row: ["{what}{condition}", "{what}状态不明"]}
      - {when: {domain: sensor}, row: "{what}是{condition}[{unit_of_measurement}]"}
      - {when: {domain: todo}, row: ["{what}上有{items}", "{what}上有{condition}项"]}
      - {when: {domain: [scene, script]}, row: "{what}可以启动"}
      - {when: {domain: weather}, row: "现在{condition}[，{temperature}度]"}
      - {when: {domain: lock, state: unlocked}, suggest: ["锁上{what}"]}
      - when: {domain: climate}
        row: "{what}{condition}[，设定{temperature}度][，室温{current_temperature}度]"
      - when: {power: "on"}
        row: "{what}{condition}[《{media_title}》][，亮度{brightness}%][，风速{percentage}%][，音量{volume_level}%][，开合度{current_position}%]"
      - {when: {power: "on", domain: &switched [light, fan, switch, climate, cover, media_player, humidifier]}, suggest: ["关闭{what}"]}
      - {when: {power: "off", domain: *switched}, suggest: ["打开{what}"]}
  HassGetWeather:
    does: 查天气
    row: "现在{condition}[，气温{temperature}度][，湿度{humidity}%]"
    nothing: 这里没有天气信息。
    unavailable: 这里没有天气信息。
    cases:
      - {when: {domain: weather}, unavailable: "只能查现在的天气，查不了{date}的。"}

  HassSetVolume:
    does: ["把{what}的音量调到{volume_level}%", "调{what}的音量"]
    done: &volume "{what}的音量已调到{after.volume_level}%。"
    already: &same_volume "{what}的音量已经是{before.volume_level}%了。"
    ask: {volume_level: 音量要调到多少？}
  HassSetVolumeRelative:
    does: ["把{what}的音量调{direction}[{volume_step}%]", "调{what}的音量"]
    done: *volume
    already: *same_volume
    ask: {volume_step: 音量要调大还是调小？}
  HassMediaPause: {does: "暂停{what}", done: "{what}已暂停。", already: "{what}本来就没在播放。", suggest: ["{what}继续播放"]}
  HassMediaUnpause: {does: "让{what}继续播放", done: "{what}继续播放了。", already: "{what}本来就在播放。"}
  HassMediaNext: {does: "让{what}播放下一个", done: ["{what}已切到下一个：{after.media_title}。", "已{does}。"], notes: {unverified: []}}
  HassMediaPrevious: {does: "让{what}播放上一个", done: ["{what}已切到上一个：{after.media_title}。", "已{does}。"], notes: {unverified: []}}
  HassMediaPlayerMute: {does: "把{what}静音", done: "{what}已静音。", already: "{what}本来就是静音。"}
  HassMediaPlayerUnmute: {does: "取消{what}的静音", done: "{what}恢复声音了。", already: "{what}本来就没静音。"}
  HassMediaSearchAndPlay:
    does: "[用{what}]播放[“{search_query}”]"
    done: "{what}开始播放“{after.media_title}”了。"
    ask: {search_query: 想听什么？}
    cases:
      - {when: {cause: not_found}, failed: "没有搜到“{search_query}”。"}

  HassVacuumStart: {does: "让{what}开始清扫", done: "{what}开始清扫了。", already: "{what}已经在清扫了。"}
  HassVacuumReturnToBase: &dock
    does: 让{what}回去充电
    done: "{what}已经回到充电座了。"
    under_way: "{what}正在回充电座。"
    already: "{what}本来就{before.condition}。"
  HassVacuumCleanArea: {does: "[让{what}]清扫[{area}]", done: "{what}开始清扫{area}了。", ask: {area: 要清扫哪个房间？}}
  HassLawnMowerStartMowing: {does: "让{what}开始割草", done: "{what}开始割草了。", already: "{what}已经在割草了。"}
  HassLawnMowerDock: *dock

  HassListAddItem: {does: "把[“{item}”]加到{what}", ask: {item: 要加什么？}, notes: {unverified: []}}
  HassListCompleteItem:
    does: "把{what}里的[“{item}”]标为完成"
    ask: {item: 哪一项完成了？}
    notes: {unverified: []}
    cases: &no_item
      - {when: {cause: not_found}, failed: "清单里没有“{item}”。"}
  HassListRemoveItem: {does: "从{what}里删掉[“{item}”]", ask: {item: 要删掉哪一项？}, notes: {unverified: []}, cases: *no_item}
  HassShoppingListAddItem: {does: "把[“{item}”]加到购物清单", unavailable: 这里没有购物清单。, ask: {item: 要买什么？}, notes: {unverified: []}}
  HassShoppingListCompleteItem:
    does: "把购物清单里的[“{item}”]勾掉"
    ask: {item: 哪一样买好了？}
    notes: {unverified: []}
    cases: *no_item
  HassBroadcast: {does: "广播[“{message}”]", ask: {message: 要广播什么？}, notes: {unverified: []}}
