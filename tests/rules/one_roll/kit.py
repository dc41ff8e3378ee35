"""Plain warriors for one-roll tests.

A warrior has rank 0, no modifiers, no armour, 60 HP and two attacks. His medium weapon of class
`point` adds 2 against another warrior, so 9 on the dice is a hit by one degree.
"""

from tests.support.bout import Bout

SHIELD = {"off_hand": "watch-shield"}
DAGGER = {"off_hand": "watch-dagger"}

_WARRIOR = {"hp": 60, "attacks": 2, "weapons": ["spike"]}


def weapon(size="medium", kind="point", *, to_hit=0, bonus=0, **keys):
    return {"one-roll": {"size": size, "class": kind, "to_hit": to_hit, "bonus": bonus}, **keys}


def duel(red=(), blue=(), *, arm=None, apart=1, allies=0, pack=(), **encounter):
    """Red, who holds `arm`, is about to act. Then come his allies, and last Blue."""
    weapons = {"spike": weapon(), "arm": arm or weapon()}
    weapons |= {size: weapon(size) for size in ("tiny", "small", "large", "huge")}
    weapons |= {"dart": weapon("small", range=4, thrown=True)}
    reds = [{"fighter": "warrior", "at": [2, 2], "weapons": ["arm"], **dict(red)}]
    reds += [{"fighter": "warrior", "at": [2 + apart + n, 3]} for n in range(allies)]
    blues = [{"fighter": "warrior", "at": [2 + apart, 2], **dict(blue)}]
    pack = {"weapons": weapons, "fighters": {"warrior": _WARRIOR}, **dict(pack)}
    bout = Bout("one-roll", reds, blues, pack=pack, **encounter)
    bout.start_round(*range(allies + 2, 0, -1))
    return bout


def next_round(bout):
    while bout.battle.rotation:
        bout.end_turn()
    bout.start_round(*range(len(bout.fighters), 0, -1))


def damage(bout, *dice, deed="engage"):
    """What Blue takes from one attack with these dice."""
    blue = bout.fighters[-1]
    before = blue.damage_taken
    bout.do(deed, blue, dice)
    return blue.damage_taken - before


def roll_modifier(bout, deed="engage"):
    """All that is added to the dice, read from a double 6 with a medium weapon.

    It cannot see below -1, where a double 6 is held at one degree.
    """
    degrees = damage(bout, 6, 6, 1, 1, deed=deed) / 2 - 2
    return degrees + 10 - 12
