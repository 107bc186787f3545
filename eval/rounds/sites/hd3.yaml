tenant_id: hd3
timezone: Asia/Shanghai
areas:
- {name: 客厅}
- {name: 主卧}
- {name: 儿童房}
- {name: 书房}
- {name: 餐厅}
- {name: 厨房}
- {name: 卫生间}
- {name: 阳台}
- {name: 玄关}
devices:
- id: light.living_main
  name: 客厅吸顶灯
  area: 客厅
  aliases: [客厅大灯]
  state: {state: 'on', brightness: 60}
- id: light.living_floor
  name: 落地灯
  area: 客厅
  state: {state: 'off', brightness: 70}
- id: light.living_strip
  name: 灯带
  area: 客厅
  state: {state: 'on', brightness: 40}
- id: light.master_main
  name: 主卧吸顶灯
  area: 主卧
  state: {state: 'off', brightness: 70}
- id: light.master_bedside
  name: 床头灯
  area: 主卧
  state: {state: 'on', brightness: 30}
- id: light.kids_main
  name: 儿童房吸顶灯
  area: 儿童房
  state: {state: 'off', brightness: 60}
- id: light.kids_desk
  name: 儿童房台灯
  area: 儿童房
  state: {state: 'on', brightness: 70}
- id: light.study_main
  name: 书房吸顶灯
  area: 书房
  state: {state: 'off', brightness: 80}
- id: light.study_desk
  name: 书房台灯
  area: 书房
  state: {state: 'off', brightness: 50}
- id: light.dining
  name: 餐厅吊灯
  area: 餐厅
  state: {state: 'off', brightness: 70}
- id: light.kitchen
  name: 厨房灯
  area: 厨房
  state: {state: 'on', brightness: 100}
- id: light.bath_main
  name: 卫生间灯
  area: 卫生间
  state: {state: 'off'}
- id: light.bath_mirror
  name: 镜前灯
  area: 卫生间
  state: {state: 'off'}
- id: light.balcony
  name: 阳台灯
  area: 阳台
  state: {state: 'on'}
- id: light.entry
  name: 玄关灯
  area: 玄关
  state: {state: 'off'}
- id: climate.living
  name: 客厅空调
  area: 客厅
  state: {state: cool, temperature: 25, current_temperature: 26}
- id: climate.master
  name: 主卧空调
  area: 主卧
  state: {state: 'off', temperature: 24, current_temperature: 22}
- id: climate.study
  name: 书房空调
  area: 书房
  state: {state: 'off', temperature: 24, current_temperature: 23}
- id: cover.living
  name: 客厅窗帘
  area: 客厅
  device_class: curtain
  state: {state: open, current_position: 100}
- id: cover.master
  name: 主卧窗帘
  area: 主卧
  device_class: curtain
  state: {state: open, current_position: 30}
- id: cover.kids
  name: 儿童房窗帘
  area: 儿童房
  device_class: curtain
  state: {state: open, current_position: 100}
- id: fan.living
  name: 落地扇
  area: 客厅
  state: {state: 'off', percentage: 40}
- id: fan.purifier
  name: 小米空气净化器
  area: 客厅
  state: {state: 'on', percentage: 30}
- id: fan.hood
  name: 抽油烟机
  area: 厨房
  aliases: [油烟机]
  state: {state: 'off'}
- id: fan.bath_vent
  name: 排气扇
  area: 卫生间
  state: {state: 'off'}
- id: humidifier.master
  name: 加湿器
  area: 主卧
  state: {state: 'on', humidity: 45}
- id: media_player.tv
  name: 电视
  area: 客厅
  device_class: tv
  state: {state: playing, volume_level: 0.2}
- id: media_player.speaker
  name: 音箱
  area: 书房
  device_class: speaker
  state: {state: playing, volume_level: 0.4}
- id: vacuum.robot
  name: 扫地机器人
  area: 客厅
  aliases: [扫地机]
  state: {state: docked}
- id: lock.front
  name: 入户门锁
  area: 玄关
  state: {state: locked}
- id: valve.gas
  name: 燃气阀
  area: 厨房
  device_class: gas
  aliases: [燃气阀门]
  state: {state: closed}
- id: switch.water_heater
  name: 热水器
  area: 卫生间
  state: {state: 'off'}
- id: switch.study_plug
  name: 书房插座
  area: 书房
  device_class: outlet
  state: {state: 'on'}
- id: switch.towel_rack
  name: 电热毛巾架
  area: 卫生间
  state: {state: 'off'}
- id: switch.fish_pump
  name: 鱼缸水泵
  area: 餐厅
  state: {state: 'on'}
- id: binary_sensor.balcony_window
  name: 阳台窗户
  area: 阳台
  device_class: window
  state: {state: 'on'}
- id: binary_sensor.smoke
  name: 烟雾报警器
  area: 厨房
  device_class: smoke
  state: {state: 'off'}
- id: binary_sensor.leak
  name: 水浸传感器
  area: 卫生间
  device_class: moisture
  state: {state: 'off'}
- {id: scene.movie, name: 观影模式}
- {id: scene.away, name: 离家模式}
