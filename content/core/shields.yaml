shields:
  buckler:
    description: A steel fist, worn on the belt about town.
    kind: buckler
  small-shield:
    description: Hide over wicker, light enough to run with.
    kind: small
  round-shield:
    description: Limewood boards and an iron boss.
    kind: round
  kite-shield:
    description: Covers shoulder to shin, with room for a coat of arms.
    kind: kite
  tower-shield:
    description: A door that you bring with you.
    kind: tower
