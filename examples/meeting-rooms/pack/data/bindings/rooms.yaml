failure: {when: {error: TAKEN}, code: error, causes: {TAKEN: busy}}
calls:
  query_room: {tool: status, arguments: {room: room_id}, result: rooms}
  book_room:
    tool: book
    arguments: {room: room_id, day: date, start: time, people: people}
    read_back: query_room
    expect: {use: booked, day: $date, start: $time}
  cancel_booking: {tool: release, arguments: {room: room_id}, read_back: query_room, expect: {use: free}}
  send_tea: {tool: tea, arguments: {room: room_id}}
