groups:
  bandit-gang:
    description: Two to stop the cart, and one in the bushes.
    fighters: [{fighter: bandit, count: 2}, poacher]
  wolf-pair:
    description: One shows itself while the other goes round.
    fighters: [{fighter: wolf, count: 2}]
  pike-file:
    description: Two pikes, and a halberd for whatever gets past them.
    fighters: [{fighter: pike-soldier, count: 2}, halberdier]
  boat-crew:
    description: One bench of a longship, glad to stretch its legs.
    fighters: [{fighter: raider, count: 3}, berserker]
  village-levy:
    description: Whoever was nearest when the bell rang.
    fighters: [{fighter: peasant, count: 2}, thresher]
