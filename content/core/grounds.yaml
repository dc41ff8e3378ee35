# Kinds of ground, from which the maps of quick fights and matches are generated.
grounds:
  pasture:
    description: A hedge with gaps in it, and little else to hide behind.
    rough: 6
    obstacles: 5
    barrier: obstacle
    gaps: 3
  river-crossing:
    description: Slow water with boulders on its banks, and a dry way or two across.
    rough: 8
    walls: 3
    obstacles: 7
    barrier: rough
  ruins:
    description: Broken walls and rubble. Few shots carry far.
    rough: 5
    walls: 15
    obstacles: 5
    barrier: wall
    gaps: 3
  gatehouse:
    description: A wall with one way through, and carts left on either side.
    walls: 4
    obstacles: 8
    clump: 2
    barrier: wall
    gaps: 1
  forest:
    description: Trunks that stop a shot, and thickets that slow a charge.
    rough: 12
    walls: 9
    obstacles: 8
    clump: 1
    barrier: obstacle
    gaps: 3
  marsh:
    description: Firm paths wind between the pools. Shooters love it.
    rough: 30
    obstacles: 6
    clump: 5
    barrier: rough
    gaps: 1
