version: 1
slots:
  plant_id: {type: thing, kind: plant}
  litres: {type: number, range: [1, 5]}
kinds:
  - {kind: plant, words: 盆栽}
words:
  water: 浇[水]
values:
  - {role: litres, read: number, cue: 升, pattern: '(?P<number><whole>)升', examples: {两升: 2}}
