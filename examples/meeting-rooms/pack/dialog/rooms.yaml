examples: [哪些会议室有人用, 订明天下午三点的会议室]

names:
  abilities: {meeting_room: 预订会议室}
  which: {meeting_room: 哪间会议室}
  counted: {meeting_room: 间会议室}
  slot: {people: 人数}
  use: {free: 空着, booked: 有人订了}

intents:
  book_room:
    does: "预订{what}[，{date}{time}][，{people}人]"
    ask: {room_id: 订哪间会议室？, time: 几点开始？}
    done: "{what}订好了，{date}{time}[，{people}人]。"
    cases:
      - {when: {cause: busy}, failed: "{what}已经有人订了。"}
  cancel_booking: {does: "取消{what}的预订"}
  send_tea: {does: "给{what}送茶", done: "已经通知前台给{what}送茶。"}
  query_room: {does: "查看{what}", row: "{what}{use}"}
