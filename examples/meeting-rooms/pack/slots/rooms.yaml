slots:
  room_id: {type: thing, kind: meeting_room}
  people: {type: number, range: [1, 30]}

kinds:
  - {kind: meeting_room, words: 会议室 会议厅}

words:
  book: 订 预(订|定)
  in_use: 有人[在](用|订) 占用 空不空
  tea: (送|上)[点|壶]茶[水]

values:
  - {role: people, read: number, cue: 人位, pattern: '(?P<number><whole>)(?:个?人|位)', examples: {八个人: 8}}
