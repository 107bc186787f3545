# Vacuums, mowers, lists, announcements and the weather.
when: areas devices

first_patterns:
  "shopping inside? add|up|create soft|one? .+?:item soft|le* $": 购物清单加苹果
  "^ please|me|want* ba? !please|me|want|ba|shopping|device|set|verb+:item add|up|create to? me? de? shopping": 把苹果加入购物清单
  "^ please|me|want* ba .+?:item add|up|create|set to? me? de? shopping": 把洗衣液加到购物清单
  "done|cancel shopping inside? de? .+?:item soft|le* $": 完成购物清单里的苹果
  "^ please|me|want* ba? .+?:item at|from shopping": 把苹果从购物清单划掉
  "at|from shopping inside? cancel .+?:item soft|le* $": 从购物清单删除咖啡
  "^ ba? unknown_word+:item bought": 苹果买好了
  "^ please|me|want* ba? unknown_word|buy+:item add|up|at|from to? device": 把苹果加到待办清单
  "^ please|me|want* ba .+?:item add|up to? device": 把交电费加到待办清单
  "loose|at|give device inside? add|up|create soft|one? unknown_word|buy|feature+:item $": 往待办清单加苹果
  "done|cancel device inside de? unknown_word|buy|feature+:item $": 删除待办清单里的苹果

intents:
  HassVacuumStart: {about: Start a robot vacuum, targets: [vacuum]}
  HassVacuumReturnToBase: {about: Send a robot vacuum back to its dock, targets: [vacuum]}
  HassVacuumCleanArea: {about: Have the robot vacuum clean one room, slots: [area, name], required: [area]}
  HassLawnMowerStartMowing: {about: Start a lawn mower, targets: [lawn_mower]}
  HassLawnMowerDock: {about: Send a lawn mower back to its dock, targets: [lawn_mower]}
  HassListAddItem: {about: Add an item to a to-do list, slots: [item], required: [item], targets: [todo]}
  HassListCompleteItem: {about: Tick an item off a to-do list, slots: [item], required: [item], targets: [todo]}
  HassListRemoveItem: {about: Remove an item from a to-do list, slots: [item], required: [item], targets: [todo]}
  HassShoppingListAddItem: {about: Add an item to the shopping list, slots: [item], required: [item]}
  HassShoppingListCompleteItem: {about: Tick an item off the shopping list, slots: [item], required: [item]}
  HassBroadcast: {about: Announce a message in every room, slots: [message], required: [message]}
  HassGetWeather: {about: The weather, reads: true, slots: [date], targets: [weather]}

rules:
  - {intent: HassVacuumStart, needs: [device, on|start|clean|work|resume], takes: [start, on, cleaning, resume], examples: [让扫地机器人开始打扫]}
  - {intent: HassVacuumStart, needs: [clean], takes: [start, cleaning], implies: 扫地机, examples: [扫一下地]}
  - {intent: HassVacuumReturnToBase, needs: [dock, device|charging], takes: [device, base, back, quit, stop], implies: 扫地机, examples: [扫地机回去充电]}
  - intent: HassVacuumCleanArea
    needs: [clean, area|place|here]
    takes: [device, area, start, cleaning, create]
    devices: vacuum
    examples: [让扫地机去扫一下厨房, 把书房的地扫一扫]
  - {intent: HassLawnMowerStartMowing, needs: [mow], takes: [device, start, work], implies: 割草机}
  - {intent: HassLawnMowerStartMowing, needs: [device, on|start|work], takes: [start, work]}
  - {intent: HassLawnMowerDock, needs: [stop|dock|off, mow], takes: [device, base], implies: 割草机}
  - {intent: HassLawnMowerDock, needs: [device, stop|dock|off], takes: [base, work]}
  - {intent: HassListAddItem, needs: [item, device, add|up|create]}
  - {intent: HassListCompleteItem, needs: [item, device, done], takes: [mark]}
  - {intent: HassListRemoveItem, needs: [item, device, cancel|clear]}
  - {intent: HassShoppingListAddItem, needs: [shopping, add|up|create|set], takes: [item], examples: [把苹果加入购物清单]}
  - {intent: HassShoppingListCompleteItem, needs: [item, shopping, done|cancel|mark], takes: [mark, done], examples: [完成购物清单里的苹果]}
  - {intent: HassShoppingListCompleteItem, needs: [item, bought], examples: [苹果买好了]}
  - {intent: HassBroadcast, needs: [broadcast], takes: [message, device, said], examples: [广播一下吃饭了]}
  - {intent: HassGetWeather, needs: [weather], weight: remark, takes: [asking, look, device, date, time_range, period, outside, temperature, can, status], implies: 气象站, examples: [今天天气怎么样]}
  - {intent: HassGetWeather, needs: [outside, temperature|wind, asking], takes: [look, date, high, low], implies: 气象站, examples: [外面多少度]}
