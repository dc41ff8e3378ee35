"""Sources of dice: seeded, recorded, scripted and enumerating."""
