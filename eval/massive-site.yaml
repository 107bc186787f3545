# Where MASSIVE's commands for lights, sockets, volume and cleaning are heard: in the 客厅 of this flat.
tenant_id: massive
areas:
  - {name: 客厅, aliases: [大厅]}
  - {name: 卧室}
  - {name: 厨房}
  - {name: 浴室}
devices:
  - {id: light.living_room, name: 客厅灯, area: 客厅, state: {state: "on", brightness: 60}}
  - {id: light.bedroom, name: 卧室灯, area: 卧室, state: {state: "on", brightness: 60}}
  - {id: light.kitchen, name: 厨房灯, area: 厨房, state: {state: "off"}}
  - {id: light.bathroom, name: 浴室灯, area: 浴室, state: {state: "off"}}
  - {id: switch.socket, name: 智能插座, area: 客厅, device_class: outlet, state: {state: "on"}}
  - {id: media_player.speaker, name: 音箱, area: 客厅, device_class: speaker, state: {state: playing, volume_level: 0.4}}
  - {id: vacuum.robot, name: 扫地机器人, area: 客厅, state: {state: docked}}
