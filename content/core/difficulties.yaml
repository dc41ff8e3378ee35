difficulties:
  easy: {description: You should win., chance: 85}
  fair: {description: The odds are a little with you., chance: 60}
  hard: {description: The odds are a little against you., chance: 40}
  desperate: {description: You should lose., chance: 20}
