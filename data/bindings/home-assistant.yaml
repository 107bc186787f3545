# Home Assistant's MCP server. A server that lists these tools without their prefix is found too.
# `id` is always one entity id: given a looser target, Home Assistant switches the whole house.
version: 1
adapter: home-assistant
calls:
  get_state: {tool: homeassistant__GetLiveContext, reads: true, arguments: {name: id}, result: result}

  HassTurnOn: {tool: intent__HassTurnOn, arguments: {name: id}}
  HassTurnOff: {tool: intent__HassTurnOff, arguments: {name: id}}
  HassSetPosition: {tool: intent__HassSetPosition, arguments: {name: id, position: position}}
  HassStopMoving: {tool: intent__HassStopMoving, arguments: {name: id}}
  HassLightSet:
    tool: light__HassLightSet
    arguments: {name: id, brightness: brightness, color: color, temperature: temperature}
  HassFanSetSpeed: {tool: fan__HassFanSetSpeed, arguments: {name: id, percentage: percentage}}
  HassHumidifierSetpoint: {tool: humidifier__HassHumidifierSetpoint, arguments: {name: id, humidity: humidity}}
  HassClimateSetTemperature: {tool: climate__HassClimateSetTemperature, arguments: {name: id, temperature: temperature}}

  # For what has no tool of its own, such as a climate mode. Where it is not listed, the WebSocket API serves.
  call_action:
    tool: homeassistant__call_action
    arguments: {action: action, target: target, data: data}
    values:  # what makers call each of our modes, the likeliest first
      hvac_mode:
        auto: [auto, heat_cool]
      fan_mode:
        low: [low, on_low, 低, 低风, 低速]
        medium: [medium, middle, mid, on_medium, 中, 中风, 中速]
        high: [high, on_high, 高, 高风, 高速]
        auto: [auto, 自动]
      swing_mode:
        "on": ["on", both, auto, vertical, horizontal]
        "off": ["off", stop, 关闭]
        vertical: [vertical, 上下]
        horizontal: [horizontal, 左右]

  HassMediaPause: {tool: media_player__HassMediaPause, arguments: {name: id}}
  HassMediaUnpause: {tool: media_player__HassMediaUnpause, arguments: {name: id}}
  HassMediaNext: {tool: media_player__HassMediaNext, arguments: {name: id}}
  HassMediaPrevious: {tool: media_player__HassMediaPrevious, arguments: {name: id}}
  HassMediaPlayerMute: {tool: media_player__HassMediaPlayerMute, arguments: {name: id}}
  HassMediaPlayerUnmute: {tool: media_player__HassMediaPlayerUnmute, arguments: {name: id}}
  HassSetVolume: {tool: media_player__HassSetVolume, arguments: {name: id, volume_level: volume_level}}
  HassSetVolumeRelative: {tool: media_player__HassSetVolumeRelative, arguments: {name: id, volume_step: volume_step}}
  search_media:
    tool: media_player__search_media
    reads: true
    arguments: {player_name: id, search_query: search_query}
    result: results
  HassMediaSearchAndPlay:
    tool: media_player__play_media
    arguments: {player_name: id, media_content_id: media_content_id, media_content_type: media_content_type}

  HassVacuumStart: {tool: vacuum__HassVacuumStart, arguments: {name: id}}
  HassVacuumReturnToBase: {tool: vacuum__HassVacuumReturnToBase, arguments: {name: id}}
  HassVacuumCleanArea: {tool: vacuum__HassVacuumCleanArea, arguments: {name: id, area: area}}
  HassLawnMowerStartMowing: {tool: lawn_mower__HassLawnMowerStartMowing, arguments: {name: id}}
  HassLawnMowerDock: {tool: lawn_mower__HassLawnMowerDock, arguments: {name: id}}

  HassListAddItem: &add {tool: todo__HassListAddItem, arguments: {name: id, item: item}}
  HassListCompleteItem: &complete {tool: todo__HassListCompleteItem, arguments: {name: id, item: item}}
  HassListRemoveItem: {tool: todo__HassListRemoveItem, arguments: {name: id, item: item}}
  HassShoppingListAddItem: *add
  HassShoppingListCompleteItem: *complete
  list_items: {tool: todo__get_items, reads: true, arguments: {todo_list: name}, result: items, fields: {item: summary}}

  HassBroadcast:
    - {tool: assist_satellite__broadcast, arguments: {message: message, area: area}}
    - {tool: HassBroadcast, when: {area: [null]}, arguments: {message: message}}

  # Only the simulator has this. A real Home Assistant's site is read over its WebSocket API.
  get_site: {tool: simulator__get_site, reads: true}
