version: 1
calls:
  water_plant: {tool: water, arguments: {plant: plant_id, litres: litres}}
