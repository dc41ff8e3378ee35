# Within a stage, more pay means more danger. `tuning` comes from benchmarks/campaign.py.
campaigns:
  before-the-snow:
    name: Before the Snow
    description: A black knight has shut the pass at Carrow, and the valley's grain is on the other side. Six fights, from harvest to first snow.
    band: The Ragged Company
    ruleset: twin-d8
    rules: {minimum_wound: true}
    morale: standard
    max_rounds: 20
    purse: 380
    names: [Agnes, Bertil, Col, Dunstan, Edda, Fulk, Gisla, Hob, Isolde, Jory, Kit, Lambert, Maud,
            Ned, Osric, Petra, Quill, Rafe, Sibyl, Tam, Ursula, Vidal, Wat, Yvo, Zelda]
    recruits: [militiaman, footman, halberdier, hunter, bravo, sergeant, archer, crossbowman]
    armour: [leather-cap, gambeson, padded-hose, mail-shirt, mail-coif, hauberk, breastplate, helmet]
    weapons: [round-shield, kite-shield, sword, mace, warhammer, battle-axe, halberd, greatsword,
              longbow, crossbow]
    terms:
      hit_point: 1
      flesh_wound: 4
      serious_injury: 20
      dent: 3
      quiver: 6
      fitting: 12
      ransom: 25
      forfeit: 20
      rest: 50
      resale: 50
      hirelings: 3
      lesson_at: 2
    lessons:
      - {name: Swordplay, description: Up before the others to cut at a post., melee: 1, times: 2}
      - {name: Marksmanship, description: The camp eats more rook than it would like., missile: 1, times: 2}
      - {name: Grit, description: Has been hit before and did not think much of it., hp: 4, times: 2}
      - {name: Brawn, description: Carries the cooking pot and the cook., strength: 3}
      - {name: Footwork, description: Is no longer where the blow was aimed., agility: 3, speed: 1}
    tuning:
      twin-d8: {enemy_hp: 112, band_hp: 175, pay: 130}
      dice-pool: {enemy_hp: 92}
      percentile: {enemy_hp: 87, band_hp: 140, pay: 120}
      one-roll: {enemy_hp: 140}
    victory: The first wagons came over Carrow with snow on their covers. Nobody starved in the valley that winter, and nobody in the band paid for a drink.
    ruin: The snow came, and the pass stayed shut. In the valley they ate the seed corn, and spoke of the band less often than it deserved.

    stages:
      - name: Harvest
        description: Nobody has heard of you. The reeve of Nether Wick has work for people of that kind.
        contracts:
          - name: The Tithe Barn
            description: Three deserters have moved into the barn, and are eating the parson's tenth.
            pay: 50
            map: |
              ......#####.
              .1..o.#..2#.
              .1.......2..
              .1.......2..
              .1..o.#...#.
              ......#####.
            enemy: {name: Deserters, fighters: [{fighter: bandit, count: 3, temperament: loyal}]}
            won: The parson counted the sacks twice, and paid once.
            lost: The deserters stayed until the barn was empty.
          - name: Wolves at the Fold
            description: Keep the shepherd alive until the dogs come. The wolves know which of you is the shepherd.
            pay: 60
            map: |
              2...~....o..
              ....oo.o....
              ....1..1...2
              ....1..1...2
              ....o.oo....
              2.o.....~~..
            objective: {goal: protect, rounds: 5}
            allies: [{fighter: shepherd, ward: yes, at: [6, 3], hp: 12}]
            enemy: {name: Wolves, fighters: [{fighter: wolf, count: 4, temperament: cruel}]}
            won: The shepherd paid in coin, and apologised for the smell of it.
            lost: The flock was found in the spring, here and there.
          - name: The Toll Bridge
            description: Somebody has put a pole across the bridge and a hat on the pole. Take the owner of the hat.
            pay: 80
            experience: 2
            map: |
              .....~~..o..
              .1.o.~~....2
              .1........2.
              .1........2.
              .1.o.~~.o..2
              .....~~.....
            objective: {goal: take-leader}
            enemy:
              name: Toll-takers
              fighters:
                - {fighter: outlaw-chief, leader: yes, at: [11, 3]}
                - {fighter: bandit, count: 2, temperament: loyal}
                - poacher
            won: The hat went into the river, and the village crossed for nothing.
            lost: The toll went up the next morning.
          - name: Quarter Day
            description: The drovers have been paid. Hold the middle of the taproom until they notice that they are losing.
            pay: 60
            map: |
              ###########
              #1..o..o.2#
              #1.......2#
              #1.......2#
              #1.o...o.2#
              ###########
            objective: {goal: hold, from: [5, 3], to: [7, 4], rounds: 3}
            enemy: {name: Drovers, fighters: [{fighter: drover, count: 4, temperament: reckless}]}
            won: The landlady took the broken stools out of the fee.
            lost: The inn has a new door now, and a new landlady.

      - name: The Drove Road
        description: North, with the last of the cattle. Everyone on this road is running from Carrow or preying on those who are.
        contracts:
          - name: Poachers' Wood
            description: The warrener wants his wood back. The present tenants shoot from cover, and will not come out to you.
            pay: 60
            map: |
              ..#...~..#..
              .1...#..o.2.
              .1.o......2.
              .1....#.o.2.
              .1.#..~...2.
              ......~~.#..
            enemy:
              name: Poachers
              fighters: [{fighter: poacher, count: 3, temperament: wary}, bandit]
            won: There was venison that night, and nobody asked whose.
            lost: The band came out of the wood with more arrows than it took in.
          - name: The Friar's Box
            description: A friar is carrying a saint's finger to Ludwell, and has told everybody. Expect to be surprised.
            pay: 80
            ambush: enemy
            map: |
              #.2..##..2.#
              .~o~....~o~.
              ....1.1.....
              ....1.1....2
              .~~o...~~o..
              #.2..##....#
            objective: {goal: protect, rounds: 5}
            allies: [{fighter: friar, ward: yes, at: [6, 3]}]
            enemy:
              name: Footpads
              fighters:
                - {fighter: cutpurse, count: 2, temperament: cruel}
                - {fighter: bandit, count: 2}
            won: The finger reached Ludwell, as did all ten of the friar's.
            lost: The finger has since been sold in three towns.
          - name: The Barricade
            description: Carts are chained across the road. Get two of the band beyond them, and the drove will follow.
            pay: 75
            map: |
              ......o.....
              .1....o2....
              .1.~...2....
              .1....o.2...
              .1.~...2....
              ......o.2...
            objective: {goal: break-through, from: [12, 1], to: [12, 6], count: 2}
            max_rounds: 8
            enemy:
              name: Road gang
              fighters: [{fighter: pike-soldier, count: 2, temperament: loyal}, {fighter: bandit, count: 2}, poacher]
            won: Two hundred head of cattle went through the gap, and widened it.
            lost: The drove went round by the moor, and arrived thinner.
          - name: The Bear of Hagg End
            description: It has had four cows and a tax collector. The reward is for the cows. Wolves follow it for the scraps.
            pay: 105
            experience: 2
            map: |
              ##...~..####
              .1..o.....2#
              .1.......2.#
              .1..~.o...2#
              .1..~~...###
              ###.....####
            enemy:
              name: Beasts
              fighters:
                - {fighter: bear, at: [10, 3], hp: 28, attacks: 2, temperament: reckless}
                - {fighter: wolf, count: 3, temperament: cruel}
            won: The skin would have fetched more with fewer holes in it.
            lost: The bear went back to sleep, having eaten well.

      - name: The Fens
        description: Longships have come up the river to sell the black knight what they steal on the way.
        contracts:
          - name: The Eel Sheds
            description: Three raiders were left to guard the plunder, and have found the beer. You will see them first.
            pay: 70
            ambush: band
            map: |
              ~~....##.~~~
              .1..o.....2~
              .1.....o.2.~
              .1..~.....2~
              .1..~~##..~~
              ~~..~~~~.~~~
            enemy: {name: Boat guard, fighters: [{fighter: raider, count: 3, temperament: wary}]}
            won: Most of the plunder was eels.
            lost: They were not as drunk as they looked.
          - name: The Sluice
            description: Hold the sluice for three rounds and the longship is aground. The rest of its crew is on the way.
            pay: 95
            map: |
              ~~~~~..~~~~~
              .1.~....~.2.
              .1........2.
              .1........2.
              .1.~....~.2.
              ~~~~~..~~~~~
            objective: {goal: hold, from: [6, 3], to: [7, 4], rounds: 3}
            enemy:
              name: Raiders
              fighters: [{fighter: raider, count: 3}, {fighter: raider, count: 2, arrives: 3}]
            won: The longship is still there. Herons nest in it.
            lost: The longship went out on the tide, low in the water.
          - name: The Causeway
            description: Carry word to Ludwell. One dry road crosses the marsh, and two of you must reach the end of it.
            pay: 90
            map: |
              ..~~~~~~~~..
              .1~~~o~~~~..
              .1......2...
              .1.....22...
              .1~~~~~o~2..
              ..~~~~~~~~..
            objective: {goal: break-through, from: [12, 2], to: [12, 5], count: 2}
            max_rounds: 8
            enemy:
              name: Pickets
              fighters: [{fighter: pike-soldier, count: 2, temperament: loyal}, raider, crossbowman]
            won: Ludwell shut its gates with an hour to spare.
            lost: Ludwell had the news from the raiders themselves.
          - name: Ulf the Unwashed
            description: Their captain has offered to fight any four people in the county. He has brought friends to watch.
            pay: 125
            experience: 2
            map: |
              ~~~......~~~
              ~1...o....2~
              .1.......2..
              .1.......2..
              ~1....o...2~
              ~~~......~~~
            objective: {goal: take-leader}
            enemy:
              name: Ulf's crew
              fighters:
                - {fighter: berserker, name: Ulf, leader: yes, hp: 22, temperament: reckless}
                - {fighter: raider, count: 3, temperament: loyal}
            won: His crew made a song about it, in which there were forty of you.
            lost: Ulf has raised his offer to five.

      - name: Ludwell
        description: The last town before the hills. Half of the council is in Carrow's pay, and the other half is hiring.
        contracts:
          - name: The Thieves' Kitchen
            description: Clear a cellar of people who would rather stab someone already hurt. They do not stay to lose.
            pay: 75
            morale: brittle
            map: |
              ###########
              #1..#..o.2#
              #1.......2#
              #1..o..#.2#
              #1..#...22#
              ###########
            enemy:
              name: Thieves
              fighters: [{fighter: cutpurse, count: 3, temperament: cruel}, {fighter: bandit, count: 2}]
            won: The watch arrived in time to take the credit.
            lost: The band got out with its lives, and none of its buttons.
          - name: The Witness
            description: A blacksmith knows who forged Carrow's gate, and who paid. Keep him breathing until the court sits.
            pay: 105
            map: |
              ####..##..2.
              #...1.....2.
              #..1...o..2.
              #..1......2.
              #...1..o....
              ####..##..2.
            objective: {goal: protect, rounds: 5}
            allies: [{fighter: blacksmith, ward: yes, at: [2, 3], hp: 18}]
            enemy:
              name: Hired blades
              fighters:
                - {fighter: bravo, count: 2, temperament: cruel}
                - crossbowman
                - {fighter: cutpurse, arrives: 3, at: [5, 1], temperament: cruel}
            won: He spoke for an hour, and three aldermen left by the window.
            lost: The court found that nothing had happened.
          - name: The Granary Door
            description: Carrow's men mean to burn what grain is left. If they hold the doorway for two rounds, it is alight.
            pay: 100
            map: |
              ####...o....
              #..#1.....2.
              #...1.....2.
              #...1..o..2.
              #..#1.....2.
              ####...o..2.
            enemy:
              name: Fire-raisers
              objective: {goal: hold, from: [2, 2], to: [4, 5], rounds: 2}
              fighters: [{fighter: footman, count: 3}, {fighter: bandit, count: 2, temperament: reckless}]
            won: The bread that winter tasted only slightly of smoke.
            lost: They saw the glow from Carrow, and drank to it.
          - name: The Paymaster
            description: He comes down on Fridays with the bribes, and an escort that is paid on time. You may keep the bag.
            pay: 145
            experience: 2
            map: |
              ##..##..##..
              .1.......2..
              .1..o...2.2.
              .1......2.2.
              .1...o...2..
              ##..##..##..
            objective: {goal: take-leader}
            enemy:
              name: The escort
              fighters:
                - {fighter: outlaw-chief, name: Paymaster, leader: yes, at: [11, 3], temperament: wary}
                - {fighter: halberdier, count: 2, temperament: loyal}
                - {fighter: footman, count: 2, temperament: loyal}
            won: The bag had a list in it, which was worth more than the coin.
            lost: The bribes were paid as usual.

      - name: The Foothills
        description: Frost in the mornings. What you do not mend or buy after this, you will go without at the gate.
        contracts:
          - name: The Kennels
            description: Carrow's dogs would hear you coming a mile off. Deal with them, and with the man who feeds them.
            pay: 80
            map: |
              ...~..oooooo
              .1.......2.o
              .1..o...2.2o
              .1......2..o
              .1.~.....2.o
              ...~~.oooooo
            enemy:
              name: The kennels
              fighters:
                - {fighter: hunter, name: Kennelman, leader: yes}
                - {fighter: war-dog, count: 4, temperament: reckless}
            won: One of the dogs followed the band for a week, at a distance.
            lost: The barking was heard at Carrow, and understood.
          - name: The Beacon
            description: Hold the hilltop for three rounds and douse the fire. The crossbows up there have a fine view of you.
            pay: 115
            map: |
              ....~~.o....
              .1..~....2..
              .1.o~...2.2.
              .1..~...2.2.
              .1.o~.......
              ....~~.o....
            objective: {goal: hold, from: [8, 3], to: [10, 4], rounds: 3}
            enemy:
              name: The watch
              fighters:
                - {fighter: footman, count: 3, temperament: loyal}
                - {fighter: crossbowman, count: 2, temperament: wary}
            won: No fire showed that night, and Carrow slept well.
            lost: The beacon burned until dawn.
          - name: The Goat Path
            description: A smuggler will pay to learn whether the high path is open. Get three across, and it is.
            pay: 110
            map: |
              ####..###...
              .1..~..#.2..
              .1.#...2....
              .1...#.2.o..
              .1.~...#2.2.
              ###..####...
            objective: {goal: break-through, from: [12, 1], to: [12, 6], count: 3}
            max_rounds: 10
            enemy:
              name: Outpost
              fighters: [{fighter: halberdier, count: 2}, {fighter: footman, count: 2}, crossbowman]
            won: The smuggler paid, and took the low road anyway.
            lost: The path is open to goats.
          - name: The Free Company
            description: Carrow has hired professionals. Ludwell will pay their whole wage to anyone who stops them arriving.
            pay: 165
            experience: 2
            map: |
              ..o....~~...
              .1....o...2.
              .1.......2..
              .1..~....2..
              .1..~.o...2.
              ...##.....2.
            enemy:
              name: Free Company
              fighters:
                - {fighter: mercenary, leader: yes, temperament: reckless}
                - {fighter: halberdier, count: 3}
                - {fighter: crossbowman, count: 2}
            won: The survivors asked whether you were hiring.
            lost: They reached Carrow on time, and sent in a bill for you.

      - name: Carrow
        description: The first flakes are falling. There is one piece of work left, and nobody is paying for it.
        contracts:
          - name: Carrow Gate
            description: He waits behind his guard, with no device on his shield. When he falls, the rest will open the gate.
            notes: Edges slide off plate. Bring a hammer, or bring everyone to him at once.
            max_rounds: 30
            map: |
              ...~....####.
              .1...o..#..2.
              .1......2....
              .1..~...2.2..
              .1......2....
              .1...o..#..2.
              ...~....####.
            objective: {goal: take-leader}
            enemy:
              name: Carrow
              fighters:
                - {fighter: black-knight, leader: yes, at: [12, 4], hp: 20, temperament: wary}
                - {fighter: footman, count: 2, temperament: loyal}
                - {fighter: halberdier, temperament: loyal}
                - {fighter: crossbowman, at: [12, 2], temperament: wary}
            won: The gate opened. Nobody ever learnt his name.
            lost: The gate did not open.
