version: 1
when: plant
intents:
  water_plant: {about: Water a plant, slots: [plant_id, litres], required: [plant_id]}
rules:
  - {intent: water_plant, needs: [water], takes: [plant, plants, litres], examples: [给兰花浇两升]}
