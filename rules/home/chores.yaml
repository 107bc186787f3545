# Vacuums, mowers, lists, announcements and the weather.
when: areas devices

groups:
  a_list: todo_list shopping
  adding: add up create
  striking: done mark cancel clear bought
  around_list: me de listing inside onto that please give soft
  # An item may hold any word, but does not begin with one of these.
  no_item: give inside onto mood can asking_for break le de a_list
  # Nor is one struck off that holds one of these: they say when, whether or which.
  not_struck: mood can habit wait when want hurry then every except excepted ordinal

first_patterns:
  "a_list around_list* adding . !break|ba* / correct=不对|again adding|unknown_word|timer|remind|switching": 购物清单加牛奶再加面包
  "a_list around_list* adding unknown_word+ / ba !break|verb+ striking|verb": 购物清单加香蕉把苹果划掉
  "shopping around_list* adding unknown_word+ / on|off thing": 购物清单加酱油打开厨房灯
  "^ !break|ba|mood|me|a_list|whole_home+?:item hurry|loose|want*>filler didnt=没/没有>filler le>filler break>filler please? add to? a_list around_list* $": 洗衣液快没了，记到购物单上
  "^ unknown_word+ hurry|loose* didnt le / a_list": 纸巾没了购物清单加上纸巾
  "shopping !break* break? correct break? adding>add,shopping ~no_item unknown_word+:item soft? $": 购物清单加可乐，不对，加雪碧
  "a_list listing>filler": 购物清单列表加苹果
  "add|up=加|create=添加 to|at? me? de? listing=清单>shopping,doubt": 把鸡蛋加到清单里
  "^ asking_for|me|de|at* listing=清单>shopping,doubt inside|onto* adding": 清单里加上鸡蛋
  "a_list adding done>reported": 家务清单加完了
  "a_list around_list* adding>add,doubt !break+ le|mood|too|whole_home .": 购物清单加洗衣液家里没了吧
  "a_list inside|onto|please|give|me|again|still|want* adding onto|soft|one|also* break?>filler ~didnt|not|le|de|at|onto|done|task_status|yes|ever|one|soft !asking+?:item soft|le* $": 购物清单加苹果
  "a_list around_list* ~no_item|striking !not_struck+?:item give|it|please|past|set|to* striking to|striking|soft|le* $": 购物清单上的苹果可以打勾了
  "^ asking_for|me|you|can|could* ba ~a_list|mood .+?:item also? adding|set|play to|at? around_list* a_list": 把洗衣液加到购物清单
  "^ asking_for|me|you* ~no_item|ba|add|up|create=添加|me|you|at !no_item|ba+?:item break? also|please* adding|set|play to|at? around_list* a_list": 苹果加入购物清单
  "^ asking_for|me|you|can|could* adding one? ~no_item|one .+?:item to around_list* a_list": 添加苹果到购物清单
  "^ asking_for|me|you|can|could* ba? ~no_item|ba|me|you|at|from !mood|ba+?:item at|from around_list* a_list around_list* striking": 把苹果从购物清单划掉
  "striking around_list* a_list around_list* ~no_item !not_struck+?:item soft|le* $": 完成购物清单里的苹果
  "a_list around_list* striking striking? ~no_item !not_struck+?:item soft|le* $": 从购物清单删除咖啡
  "item past>doubt striking": 购物清单上的苹果已经划掉了
  "item done>done,doubt le": 购物清单上的牛奶喝完了
  "^ ba? unknown_word|surface+:item bought": 苹果买好了
  "shopping !break* break again|and|also* adding>add,shopping one|loose? ~no_item|item !attribute|device+?:item soft|le* $": 购物清单加牛奶，再加面包
  "shopping !break* adding item break and=还有>add,shopping,again ~no_item !verb|asking+?:item soft|le* $": 购物清单加鸡蛋，还有西红柿
  "item bought break>filler !break* a_list": 鸡蛋买到了，在购物清单上打个勾
  "quit>filler dock|back": 扫地机收工回基站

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
  - {intent: HassVacuumStart, needs: [device, on|start|clean|work|resume], takes: [start, on, cleaning, resume], ended_by: 回充, examples: [让扫地机器人开始打扫]}
  - {intent: HassVacuumStart, needs: [clean], takes: [start, cleaning, floor], implies: 扫地机, ended_by: 回充, examples: [扫一下地, 打扫一楼]}
  - {intent: HassVacuumReturnToBase, needs: [dock, device|charging], takes: [device, base, back, quit, stop], implies: 扫地机, examples: [扫地机回去充电]}
  - intent: HassVacuumCleanArea
    needs: [clean, area|place|here]
    takes: &one_room [device, area, start, cleaning, create]
    devices: vacuum
    examples: [让扫地机去扫一下厨房, 把书房的地扫一扫]
  - {intent: HassVacuumCleanArea, needs: [clean, device, here], takes: *one_room, devices: vacuum, examples: [让扫地机打扫这里]}
  - {intent: HassLawnMowerStartMowing, needs: [mow], takes: [device, start, work, create], implies: 割草机}
  - {intent: HassLawnMowerStartMowing, needs: [device, on|start|work], takes: [start, work]}
  - {intent: HassLawnMowerDock, needs: [stop|dock|off, mow], takes: [device, base], implies: 割草机}
  - {intent: HassLawnMowerDock, needs: [device, stop|dock|off|quit], takes: [base, work, robot_status]}
  - {intent: HassListAddItem, needs: [device, adding|set], takes: [item, play]}
  - {intent: HassListCompleteItem, needs: [item, device, done|mark|bought], takes: [striking, set]}
  - {intent: HassListCompleteItem, needs: [item, device, cancel, ticks_off]}
  - {intent: HassListRemoveItem, needs: [item, device, cancel|clear]}
  - {intent: HassShoppingListAddItem, needs: [shopping, adding|set], takes: [item, play], examples: [把苹果加入购物清单]}
  - {intent: HassShoppingListCompleteItem, needs: [item, shopping, striking], takes: [set], examples: [完成购物清单里的苹果]}
  - {intent: HassShoppingListCompleteItem, needs: [item, bought], examples: [苹果买好了]}
  - {intent: HassBroadcast, needs: [broadcast], takes: [message, device, said], examples: [广播一下吃饭了]}
  - {intent: HassGetWeather, needs: [weather], weight: remark, takes: [asking, look, device, date, time_range, period, outside, temperature, can, status], implies: 气象站, forward: true, examples: [今天天气怎么样]}
  - {intent: HassGetWeather, needs: [outside, temperature|wind, asking], takes: [look, date, high, low], implies: 气象站, examples: [外面多少度]}
  - {intent: HassGetWeather, needs: [weather, how|q|whether], takes: [asking, look, date, time_range, period, outside, can], implies: 气象站, forward: true, examples: [外面天气怎么样]}
  - {intent: HassGetWeather, needs: [date|time_range, temperature|wind, asking], takes: [look, period, high, low, can, extreme, amount, not], implies: 气象站, forward: true, examples: [明天最高多少度]}
  - {intent: HassGetWeather, needs: [device, how], takes: [look, date, time_range, period, outside], forward: true}
  - {intent: HassGetWeather, needs: [device], takes: [asking, look, date, time_range, period, status], weight: remark, examples: [本地天气怎么样]}
