# Under twin-d8 a medium piece needs a light one beneath it, and a heavy piece a medium one.
armour:
  # Cloth: the light layer
  arming-cap:
    description: A quilted cap that makes iron bearable.
    material: cloth
    covers: [head]
  padded-vest:
    description: Rags and tow, stitched between two shirts.
    material: cloth
    covers: [body]
  heavy-coat:
    description: Thick wool, better against weather than against steel.
    material: cloth
    covers: [body, arms]
  padded-hose:
    description: Quilted from hip to ankle.
    material: cloth
    covers: [legs]
  mittens:
    description: Felted wool. Somebody's mother insisted.
    material: cloth
    covers: [hands]
  foot-wraps:
    description: Sacking and string.
    material: cloth
    covers: [feet]
  furs:
    description: Their first owners had no further use for them.
    material: cloth
    covers: [body, arms, legs]

  # Leather: the light layer
  leather-cap:
    description: Turns a cudgel, on a good day.
    material: leather
    covers: [head]
  jerkin:
    description: Sleeveless hide, worn by anyone who expects trouble.
    material: leather
    covers: [body]
  gambeson:
    description: Twenty layers of linen, worn alone or under mail.
    material: leather
    covers: [body, arms]
  buff-coat:
    description: Oiled oxhide, cut with some style.
    material: leather
    covers: [body, arms]
  leather-leggings:
    description: Proof against brambles and small dogs.
    material: leather
    covers: [legs]
  leathers:
    description: Jack and leggings together, leaving the head bare.
    material: leather
    covers: [body, arms, legs]
  gloves:
    description: Stout enough to fence in, or to throw down.
    material: leather
    covers: [hands]
  boots:
    description: The first thing taken from the fallen.
    material: leather
    covers: [feet]

  # Boiled leather: the medium layer
  boiled-cap:
    description: A hard leather skull, riveted at the seams.
    material: boiled-leather
    covers: [head]
  boiled-cuirass:
    description: Hide hardened until it rings.
    material: boiled-leather
    covers: [body]
  boiled-bracers:
    description: Moulded shells, laced from wrist to shoulder.
    material: boiled-leather
    covers: [arms]
  boiled-greaves:
    description: Stiff guards for thigh and shin.
    material: boiled-leather
    covers: [legs]
  studded-gloves:
    description: Hard scales sewn across the knuckles.
    material: boiled-leather
    covers: [hands]
  studded-boots:
    description: Hard caps to buckle over the toe and instep.
    material: boiled-leather
    covers: [feet]

  # Mail: the medium layer
  mail-coif:
    description: A hood of rings that leaves only the face.
    material: mail
    covers: [head]
  mail-shirt:
    description: Short in the sleeve, and handed down three times.
    material: mail
    covers: [body]
  hauberk:
    description: Thirty thousand rings, each closed with a rivet.
    material: mail
    covers: [body, arms]
    stealth: -10
  mail-chausses:
    description: Stockings of mail, hung from the belt.
    material: mail
    covers: [legs]
  mail-mittens:
    description: Rings on the back and a leather palm.
    material: mail
    covers: [hands]
  mail-shoes:
    description: Rings over the foot, on a leather sole.
    material: mail
    covers: [feet]

  # Plate: the heavy layer
  helmet:
    description: Open at the face, and muffling at the ears.
    material: plate
    covers: [head]
    qualities: [partial]
    perception: -10
  great-helm:
    description: The world, seen through a slot.
    material: plate
    covers: [head]
    qualities: [impenetrable, weakpoints]
    perception: -20
  breastplate:
    description: The dent over the heart is the maker's proof.
    material: plate
    covers: [body]
    qualities: [impenetrable, weakpoints]
    stealth: -10
  plate-arms:
    description: Pauldron, couter and vambrace, sliding on their rivets.
    material: plate
    covers: [arms]
    qualities: [weakpoints]
  plate-legs:
    description: Steel from hip to ankle. Nobody creeps in these.
    material: plate
    covers: [legs]
    qualities: [weakpoints]
    stealth: -10
  gauntlets:
    description: Jointed like a lobster's tail.
    material: plate
    covers: [hands]
  sabatons:
    description: Steel shoes, pointed as fashion demands.
    material: plate
    covers: [feet]

  # What creatures grow for themselves
  pelt:
    description: Thick fur over loose skin.
    material: cloth
    covers: [body]
    natural: true
  thick-hide:
    description: It has turned thorns, teeth and the odd arrow.
    material: leather
    covers: [all]
    natural: true
  chitin:
    description: A glossy shell that stops short of the legs.
    material: boiled-leather
    covers: [head, abdomen]
    natural: true
    percentile: {ap: 2}
  wyvern-scales:
    description: Slates of horn, missing from the wings and tail.
    material: mail
    covers: [head, body]
    natural: true
    percentile: {ap: 3}
