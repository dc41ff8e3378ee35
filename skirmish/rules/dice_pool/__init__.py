"""dice-pool: opposed pools, then damage die against armour die."""
