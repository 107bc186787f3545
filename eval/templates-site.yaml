# The home that the sentences drawn from Home Assistant's templates are about.
tenant_id: templates
timezone: Asia/Taipei
floors:
  - {name: 一樓}
  - {name: 二樓}
areas:
  - {name: 客廳, floor: 一樓}
  - {name: 臥室, floor: 二樓}
devices:
  - {id: light.floor, name: 立燈, area: 客廳}
  - {id: light.bedside, name: 床頭燈, area: 臥室}
  - {id: switch.kettle, name: 快煮壺, area: 客廳}
  - {id: switch.bedroom, name: 臥室開關, area: 臥室}
  - {id: fan.ceiling, name: 吊扇, area: 客廳}
  - {id: fan.desk, name: 循環扇, area: 臥室}
  - {id: climate.living, name: 溫控器, area: 客廳}
  - {id: climate.bedroom, name: 臥室冷氣, area: 臥室}
  - {id: cover.living, name: 左側窗簾, area: 客廳, device_class: curtain}
  - {id: cover.bedroom, name: 臥室窗戶, area: 臥室, device_class: window}
  - {id: valve.water, name: 總水閥, area: 客廳}
  - {id: lock.front, name: 前門, area: 客廳}
  - {id: media_player.tv, name: 電視, area: 客廳}
  - {id: media_player.speaker, name: 藍牙喇叭, area: 臥室}
  - {id: vacuum.robot, name: 小灰, area: 客廳}
  - {id: lawn_mower.robot, name: 割草機, area: 客廳}
  - {id: sensor.phone, name: 手機電量, area: 臥室, device_class: battery}
  - {id: binary_sensor.motion, name: 動作感應器, area: 客廳, device_class: motion}
  - {id: input_boolean.guest, name: 訪客開關, area: 客廳}
  - {id: scene.party, name: 派對模式, area: 客廳}
  - {id: script.wake, name: 起床流程, area: 臥室}
  - {id: person.mei, name: 美玲, area: 客廳}
  - {id: todo.chores, name: 家事清單, area: 客廳}
  - {id: weather.taipei, name: 台北, area: 客廳}
