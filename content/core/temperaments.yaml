# How the veteran and the champion weigh things for a fighter. Weights are per cent.
temperaments:
  reckless:
    description: Charges at once, never minds the odds, and never runs.
    caution: 0
    patience: 0
    nerve: 10
  wary:
    description: Lets you come to it, guards often, and is the first to run.
    caution: 250
    patience: 4
    nerve: -2
  cruel:
    description: Goes round the strong to get at the wounded and the frail.
    patience: 1
    cruelty: 150
    nerve: -1
  loyal:
    description: Keeps beside its friends, and strikes whoever presses them.
    loyalty: 100
    nerve: 2
