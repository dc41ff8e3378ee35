name: Findings
description: The duels behind findings.md. The two sides of each differ in the one thing under test.

armour:
  full-leather: {material: leather, covers: [all]}
  full-mail: {material: mail, covers: [all]}
  full-plate: {material: plate, covers: [all]}

fighters:
  novice: {weapons: [sword]}
  swordsman: {like: novice, melee: 2}
  in-leather: {like: swordsman, armour: [full-leather]}
  in-mail: {like: swordsman, armour: [full-leather, full-mail]}
  in-plate: {like: swordsman, armour: [full-leather, full-mail, full-plate]}
  strongman: {like: in-leather, strength: 16, melee: 1}
  always-parries: {like: in-leather, orders: {parry: always}}
  never-parries: {like: in-leather, orders: {parry: never}}
  hasty: {missile: 2, armour: [full-leather], orders: {hurry: always}}
  careful: {like: hasty, orders: {hurry: never}}

encounters:
  strength-v-skill:
    ruleset: one-roll
    sides:
      - {name: Strength, fighters: [strongman]}
      - {name: Skill, fighters: [{fighter: in-leather, melee: 3}]}

  pays-v-never:
    sides:
      - {name: When it pays, fighters: [in-leather]}
      - {name: Never, fighters: [never-parries]}
  pays-v-always:
    sides:
      - {name: When it pays, fighters: [in-leather]}
      - {name: Always, fighters: [always-parries]}
  always-v-never:
    sides:
      - {name: Always, fighters: [always-parries]}
      - {name: Never, fighters: [never-parries]}

  light-layer:
    sides:
      - {name: Leather, fighters: [in-leather]}
      - {name: Nothing, fighters: [swordsman]}
  medium-layer:
    sides:
      - {name: Mail, fighters: [in-mail]}
      - {name: Leather, fighters: [in-leather]}
  heavy-layer:
    sides:
      - {name: Plate, fighters: [in-plate]}
      - {name: Mail, fighters: [in-mail]}

  hurried-crossbow:
    ruleset: percentile
    sides:
      - {name: Hasty, fighters: [{fighter: hasty, weapons: [crossbow, sword]}]}
      - {name: Careful, fighters: [{fighter: careful, weapons: [crossbow, sword]}]}
  hurried-heavy-crossbow:
    ruleset: percentile
    sides:
      - {name: Hasty, fighters: [{fighter: hasty, weapons: [heavy-crossbow, sword]}]}
      - {name: Careful, fighters: [{fighter: careful, weapons: [heavy-crossbow, sword]}]}
  hurried-handgun:
    ruleset: percentile
    sides:
      - {name: Hasty, fighters: [{fighter: hasty, weapons: [handgun, sword]}]}
      - {name: Careful, fighters: [{fighter: careful, weapons: [handgun, sword]}]}
  hurried-rifle:
    ruleset: percentile
    sides:
      - {name: Hasty, fighters: [{fighter: hasty, weapons: [rifle, sword]}]}
      - {name: Careful, fighters: [{fighter: careful, weapons: [rifle, sword]}]}
