prices:
  standard:
    description: What fighters and kit cost, where no list is named for the rule system.
    hit_point: 2
    score: 4
    rank: 10
    second_attack: 25
    weapon: 3
    missile_weapon: 6
    shield: 6
    armour: 1
