"""The sentences of dice-pool."""

from skirmish.engine.events import Line

POOL = Line("dice-pool.pool", "{roll} {who}: {pool}")
WON = Line("dice-pool.won", "{who} wins the exchange, {won} to {lost}.")
EVEN = Line("dice-pool.even", "Neither wins more pairs: nothing comes of it.")
HELD_BACK = Line("dice-pool.held-back", "{reason}, {who} deals {hits}.")
WOUND = Line("dice-pool.wound", "{location} {part}: {damage} against {guards}. {wounds}.")
STOPPED = Line("dice-pool.stopped", "{location} {part}: {damage} against {guards}. Stopped.")
BARE = Line("dice-pool.bare", "{location} {part}: {damage} against nothing. {wounds}.")
