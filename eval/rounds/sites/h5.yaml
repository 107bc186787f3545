tenant_id: h5
timezone: Asia/Shanghai
areas:
- name: 客厅
  aliases: [大厅]
- name: 餐厅
  aliases: [饭厅]
- {name: 厨房}
- {name: 主卧}
- name: 老人房
  aliases: [爷爷奶奶房间]
- name: 儿童房
  aliases: [娃娃房间]
- {name: 书房}
- name: 卫生间
  aliases: [厕所]
- {name: 阳台}
- {name: 玄关}
devices:
- id: light.living_main
  name: 吸顶灯
  area: 客厅
  state: {state: 'on', brightness: 60}
- id: light.living_strip
  name: 灯带
  area: 客厅
  state: {state: 'off', brightness: 60}
- id: light.living_floor
  name: 落地灯
  area: 客厅
  state: {state: 'off', brightness: 60}
- id: light.dining
  name: 吊灯
  area: 餐厅
  state: {state: 'off', brightness: 60}
- id: light.kitchen
  name: 厨房灯
  area: 厨房
  state: {state: 'on', brightness: 60}
- id: light.master_main
  name: 吸顶灯
  area: 主卧
  state: {state: 'off', brightness: 60}
- id: light.master_bed
  name: 床头灯
  area: 主卧
  state: {state: 'off', brightness: 60}
- id: light.elder_main
  name: 吸顶灯
  area: 老人房
  state: {state: 'off', brightness: 60}
- id: light.elder_bed
  name: 床头灯
  area: 老人房
  state: {state: 'off', brightness: 60}
- id: light.kids_main
  name: 吸顶灯
  area: 儿童房
  state: {state: 'off', brightness: 60}
- id: light.kids_desk
  name: 台灯
  area: 儿童房
  state: {state: 'on', brightness: 60}
- id: light.study_desk
  name: 台灯
  area: 书房
  state: {state: 'off', brightness: 60}
- id: light.bath
  name: 镜前灯
  area: 卫生间
  state: {state: 'off', brightness: 60}
- id: light.balcony
  name: 阳台灯
  area: 阳台
  state: {state: 'off', brightness: 60}
- id: light.entry
  name: 玄关灯
  area: 玄关
  state: {state: 'off', brightness: 60}
- id: climate.living
  name: 空调
  area: 客厅
  state: {state: heat, temperature: 24, current_temperature: 19}
- id: climate.master
  name: 空调
  area: 主卧
  state: {state: heat, temperature: 24, current_temperature: 19}
- id: climate.elder
  name: 空调
  area: 老人房
  state: {state: heat, temperature: 24, current_temperature: 19}
- id: climate.kids
  name: 空调
  area: 儿童房
  state: {state: heat, temperature: 24, current_temperature: 19}
- id: cover.living
  name: 窗帘
  area: 客厅
  device_class: curtain
  state: {state: open, current_position: 100}
- id: cover.master
  name: 窗帘
  area: 主卧
  device_class: curtain
  state: {state: open, current_position: 100}
- id: cover.elder
  name: 窗帘
  area: 老人房
  device_class: curtain
  state: {state: open, current_position: 100}
- id: cover.study
  name: 百叶帘
  area: 书房
  device_class: blind
  state: {state: open, current_position: 100}
- id: fan.dining
  name: 吊扇
  area: 餐厅
  state: {state: 'off', percentage: 40}
- id: fan.elder
  name: 落地扇
  area: 老人房
  state: {state: 'off', percentage: 40}
- id: fan.purifier
  name: 空气净化器
  area: 客厅
  state: {state: 'off', percentage: 40}
- id: media_player.living_tv
  name: 电视
  area: 客厅
  device_class: tv
  state: {state: playing, volume_level: 0.3}
- id: media_player.elder_tv
  name: 电视
  area: 老人房
  device_class: tv
  state: {state: playing, volume_level: 0.3}
- id: media_player.speaker
  name: 音箱
  area: 书房
  device_class: speaker
  state: {state: playing, volume_level: 0.3}
- id: vacuum.robot
  name: 扫地机器人
  area: 客厅
  aliases: [扫地机]
  state: {state: docked}
- id: lock.front
  name: 入户门锁
  area: 玄关
  aliases: [大门锁]
  state: {state: locked}
- id: valve.gas
  name: 燃气阀
  area: 厨房
  device_class: gas
  aliases: [煤气阀]
  state: {state: closed}
- id: switch.blanket
  name: 电热毯
  area: 老人房
  state: {state: 'off'}
- id: switch.heater
  name: 热水器
  area: 卫生间
  state: {state: 'off'}
- id: switch.fish
  name: 鱼缸水泵
  area: 客厅
  state: {state: 'on'}
- id: humidifier.kids
  name: 加湿器
  area: 儿童房
  state: {state: 'off'}
- id: binary_sensor.kitchen_window
  name: 厨房窗户
  area: 厨房
  device_class: window
  state: {state: 'off'}
- id: sensor.kids_humidity
  name: 湿度计
  area: 儿童房
  device_class: humidity
  state: {state: '52', unit_of_measurement: '%'}
- {id: scene.movie, name: 观影模式}
- {id: scene.guest, name: 会客模式}
- {id: scene.away, name: 离家模式}
