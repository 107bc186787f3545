tenant_id: office
things:
  meeting_room:
    - {id: huangshan, name: 黄山厅}
    - {id: taishan, name: 泰山厅, aliases: [大会议室]}
    - {id: east, name: 东区洽谈室}
    - {id: west, name: 西区洽谈室}
