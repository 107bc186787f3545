version: 1
intents:
  water_plant: {does: "给{what}浇水", done: "{what}浇了{result.poured}升。"}
