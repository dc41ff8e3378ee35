"""one-roll: 2d6, and the margin is the damage."""
