# The attacks with the most ways to fall: the largest pools, every success level, eight parts.
weapons:
  everything:
    twin-d8: {class: normal}
    dice-pool: {attack: d12, damage: d12}
    percentile: {damage: SB+2, qualities: [impale, hack, penetrating]}
    one-roll: {size: medium, class: edge}
  plain-sword:
    twin-d8: {class: normal}
    dice-pool: {attack: d8, damage: d6}
    percentile: {damage: SB+2}
    one-roll: {size: medium, class: edge}
shields:
  wall: {kind: tower}
armour:
  under: {material: leather, covers: all}
  cap: {material: mail, covers: head, qualities: [partial]}
  bracers: {material: boiled-leather, covers: [arms, claws]}
  shell: {material: plate, covers: body, qualities: [impenetrable]}
bodies:
  eightfold:
    parts:
      - {name: head, role: vital}
      - {name: tail, role: other}
      - {name: left wing, role: other}
      - {name: right wing, role: other}
      - {name: claws, role: arm}
      - {name: forelegs, role: leg}
      - {name: hindlegs, role: leg}
      - {name: body, role: vital}
fighters:
  regular: {melee: 2, weapons: plain-sword, off_hand: wall, armour: under}
  paragon:
    melee: 5
    talents: fighter
    weapons: everything
    off_hand: wall
    armour: [under, bracers, cap, shell]
    twin-d8: {melee: 10}
    dice-pool: {pool: 6}
    percentile: {ws: 85}
  eight-parts: {like: paragon, body: eightfold}
encounters:
  surrounded:
    rules: {minimum_wound: true}
    map: |
      222
      212
      222
    sides:
      - fighters: [{fighter: paragon, initiative: d12}]
      - fighters: [{fighter: eight-parts, count: 8, initiative: d4}]
