# The lists for the four systems are printed by `benchmarks/prices.py fit`.
prices:
  standard:
    description: What fighters and kit cost, where no list is named for the rule system.
    budgets: [100, 250, 400]
    fighter: 5
    hit_point: 2
    strength: 4
    constitution: 2
    agility: 4
    rank: 8
    missile_rank: 3
    second_attack: 25
    gigantic: 30
    weapon: 3
    heft: 4
    reach: 3
    two_hands: 1
    missile_weapon: 5
    shield: 6
    light_armour: 1
    medium_armour: 2
    heavy_armour: 3
    trunk: 3
    spare: 50
  twin-d8:
    like: standard
    description: Fitted to simulated fights under this system.
    fighter: 23
    hit_point: 3
    strength: 8
    constitution: 11
    agility: 1
    rank: 3
    missile_rank: 4
    second_attack: 23
    gigantic: 62
    weapon: 5
    heft: 3
    reach: 3
    missile_weapon: 5
    shield: 2
    light_armour: 1
    medium_armour: 1
    heavy_armour: 1
    trunk: 1
    spare: 27
  dice-pool:
    like: standard
    description: Fitted to simulated fights under this system.
    fighter: -33
    hit_point: 3
    strength: 1
    constitution: 0
    agility: 1
    rank: 20
    missile_rank: 1
    second_attack: 1
    gigantic: 15
    weapon: 1
    heft: 2
    reach: 31
    missile_weapon: 0
    shield: 24
    light_armour: 2
    medium_armour: 1
    heavy_armour: 3
    trunk: 1
    spare: 74
  percentile:
    like: standard
    description: Fitted to simulated fights under this system.
    fighter: 8
    hit_point: 2
    strength: 6
    constitution: 2
    agility: 1
    rank: 17
    missile_rank: 4
    second_attack: 33
    gigantic: 38
    weapon: 1
    heft: 2
    reach: 0
    missile_weapon: 0
    shield: 5
    light_armour: 1
    medium_armour: 5
    heavy_armour: 3
    trunk: 2
    spare: 34
  one-roll:
    like: standard
    description: Fitted to simulated fights under this system.
    fighter: -13
    hit_point: 3
    strength: 2
    constitution: 2
    agility: 18
    rank: 16
    missile_rank: 4
    second_attack: 8
    gigantic: 86
    weapon: 5
    heft: 1
    reach: 1
    missile_weapon: 0
    shield: 18
    light_armour: 1
    medium_armour: 3
    heavy_armour: 1
    trunk: 4
    spare: 99
