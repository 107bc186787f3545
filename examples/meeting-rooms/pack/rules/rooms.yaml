when: meeting_room

groups:
  a_room: meeting_room meeting_rooms

patterns:
  "cancel .* book>booking": 取消黄山厅的预订
  "de book>booking .* cancel": 把黄山厅的预订取消

intents:
  book_room:
    about: Book a meeting room for a time
    slots: [room_id, date, time, people]
    required: [room_id, time]
  cancel_booking:
    about: Cancel a meeting room's booking
    slots: [room_id]
    required: [room_id]
    confirm: [{}]
  send_tea:
    about: Have tea brought to a meeting room
    slots: [room_id]
    required: [room_id]
  query_room:
    about: Whether meeting rooms are free
    reads: true
    slots: [room_id]

rules:
  - intent: book_room
    needs: [book]
    takes: [a_room, date, time, period, people]
    examples: [订黄山厅, 明天下午三点的泰山厅帮我订一下, 预订一间八个人的会议室]
    counter_examples: [别订黄山厅]
  - intent: cancel_booking
    needs: [cancel, booking|a_room]
    takes: [booking, a_room]
    examples: [取消黄山厅的预订, 把泰山厅退了]
  - intent: send_tea
    needs: [tea]
    takes: [a_room]
    examples: [给黄山厅送茶]
  - intent: query_room
    needs: [in_use]
    takes: [a_room, asking, look]
    examples: [黄山厅有人用吗, 查一下哪些会议室有人订]
