# A side is beaten at `beaten_at` per cent of its vigour. Each of its fighters must then roll
# `holds_on` with 2d6 at the start of every round.
morale:
  standard:
    description: A side that has lost half wavers, and seldom lasts three rounds more.
    beaten_at: 45
    holds_on: 8
    leader_in: 1
    leader_out: -2
  brittle:
    description: For a mob, which runs at the first real loss.
    like: standard
    beaten_at: 65
    holds_on: 9
