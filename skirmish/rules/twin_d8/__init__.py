"""twin-d8: one roll of two d8 gives hit, damage and location."""
