"""percentile: d100 with success levels, armour points and qualities."""
