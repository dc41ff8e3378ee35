"""Plain fencers for dice-pool tests.

A fencer has pools of 2, 10 HP and no armour. Red's weapon has attack d8 and damage d6, Blue's
attack d10 and damage d4, so that the dice rolled show whose they are.
"""

from tests.support.bout import Bout

HEAD, LEFT_ARM, LEFT_HAND, RIGHT_ARM, LEFT_LEG = (3, 4), (2, 3), (1, 2), (4, 5), (2, 2)
BARE_HIT = (*HEAD, 1)
ONE_PAIR = (8, 1, 1, 1)  # Red's pool and then Blue's: Red wins one pair
TWO_PAIRS = (8, 8, 1, 1)
SHOOTER = {"weapons": ["bow"]}
SHIELD = {"off_hand": "watch-shield"}

_WEAPONS = {
    "red-blade": {"dice-pool": {"attack": "d8", "damage": "d6"}},
    "blue-blade": {"dice-pool": {"attack": "d10", "damage": "d4"}},
    "bow": {"range": 6, "dice-pool": {"attack": "d12", "damage": "d8"}},
}


def pool(dice):
    return {"dice-pool": {"pool": dice}}


def duel(red=(), blue=(), *, apart=1, allies=0, pack=(), **encounter):
    """Red is about to act, then his allies, then Blue. Returns the bout, Red and Blue."""
    reds = [{"fighter": "fencer", "at": [2, 2], **dict(red)}]
    reds += [{"fighter": "fencer", "at": [2 + apart + n, 3]} for n in range(allies)]
    blues = [{"fighter": "fencer", "at": [2 + apart, 2], "weapons": ["blue-blade"], **dict(blue)}]
    fighters = {"fencer": {"hp": 20, "weapons": ["red-blade"]}}
    pack = {"weapons": _WEAPONS, "fighters": fighters, **dict(pack)}
    bout = Bout("dice-pool", reds, blues, pack=pack, **encounter)
    if "ambush" not in encounter:
        bout.start_round(*range(allies + 2, 0, -1))
    return bout, bout.fighters[0], bout.fighters[-1]


def pass_to_melee(bout):
    while bout.battle.rotation:
        bout.end_turn()


def next_round(bout):
    pass_to_melee(bout)
    bout.start_round(*range(len(bout.fighters), 0, -1))


def exchange(bout, *dice):
    """Red engages Blue, everyone passes, and the exchange is rolled."""
    bout.do("engage", bout.fighters[-1])
    pass_to_melee(bout)
    bout.step(*dice)


def wounds(bout):
    """Those taken so far by Red and by Blue."""
    return bout.fighters[0].damage_taken, bout.fighters[-1].damage_taken
