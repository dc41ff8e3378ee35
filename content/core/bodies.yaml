# Parts run from the hardest shot to the easiest. In a diagram, {n} shows the armour layers on
# part n and [n] its number; keep the cell to the left of [n] free for a wound mark.
bodies:
  quadruped:
    description: Four legs and a mouthful of teeth.
    parts:
      - {name: head, role: vital}
      - {name: forelegs, role: leg}
      - {name: hindlegs, role: leg}
      - {name: body, role: vital}
    diagram: |2
         /\/\ [1]
       _/{1} \_________  /
      <__,     {4} [4] \/
          \   ______   |
           {2}      \{3}
           | |       / /
          (_(_|     (_(_
           [2]       [3]
  spider:
    description: Mostly legs, seen from above.
    parts:
      - {name: head, role: vital}
      - {name: left legs, role: leg}
      - {name: right legs, role: leg}
      - {name: abdomen, role: vital}
    diagram: |2
        __     [1]     __
       /  \   \o o/   /  \
      / /\ \__({1})__/ /\ \
       / {2}__/   \__{3} \
      / /  / ( {4} ) \  \ \
       /  /  ( [4] )  \  \
         /    \___/    \
         [2]         [3]
  serpent:
    description: A head, a tail and a great deal in between.
    parts:
      - {name: head, role: vital}
      - {name: tail, role: other}
      - {name: coils, role: vital}
    diagram: |2
           ____  [1]
       >--<{1} \
           `--\ \     [2]
           ___/ /___    /|
          ( {3} [3] )  {2}
         (___________)_/ /
        (_______________/
  wyvern:
    description: Two legs, two wings and a sting. Each part that it loses takes an attack with it.
    parts:
      - {name: head, role: vital}
      - {name: legs, role: leg}
      - {name: wings, role: other}
      - {name: tail, role: other}
      - {name: body, role: vital}
    diagram: |2
       [1]    /\/\/\ [3]
       __/,  / {3} /   <-.
      <{1}\ /_____/   [4] )
       ^^\ V       \__{4}/
          \ {5} [5]  ___/
           \________/
            /{2}\ [2]
          ^^^   ^^^
