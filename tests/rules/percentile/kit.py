"""Plain soldiers for percentile tests.

A soldier has WS 45, BS 45, Ag 30, SB 3, TB 3, 30 HP, no armour and two attacks. His blade does
SB+2 and his gun 5, so a hit on another soldier with either does the d10 + 2.
"""

from tests.support.bout import Bout

# Attack rolls that hit at 45, and are no criticals.
HEAD_0_SL, BODY_1_SL, ARM_4_SL = 41, 36, 3
MASTER = {"percentile": {"ws": 85, "bs": 85}}
WIGMAR = {"fighter": "wigmar"}
SHIELD = {"off_hand": "watch-shield"}

_SOLDIER = {"melee": 2, "missile": 2, "hp": 30, "attacks": 2, "weapons": ["blade"]}
_ARMOUR = {
    "solid-plate": {"material": "plate", "covers": ["all"], "qualities": ["impenetrable"]},
    "shell": {"material": "plate", "covers": ["body"], "natural": True},
    "shirt": {"material": "cloth", "covers": ["all"]},
}


def duel(red=(), blue=(), *, qualities=(), gun=None, apart=1, allies=0, pack=(), **encounter):
    """Red is about to act, then his allies, then Blue. With `gun`, Red holds one with those keys.

    `qualities` are those of Red's weapon. Returns the bout, Red and Blue.
    """
    qualities = list(qualities)
    weapons = {
        "blade": {"percentile": {"damage": "SB+2"}},
        "red-blade": {"percentile": {"damage": "SB+2", "qualities": qualities}},
        "gun": {"range": 6, "percentile": {"damage": 5, "qualities": qualities}, **(gun or {})},
    }
    held = {"weapons": ["red-blade"] if gun is None else ["gun", "blade"]}
    reds = [{"fighter": "soldier", "at": [2, 2], **held, **dict(red)}]
    reds += [{"fighter": "soldier", "at": [2 + apart + n, 3]} for n in range(-1, allies - 1)]
    blues = [{"fighter": "soldier", "at": [2 + apart, 2], **dict(blue)}]
    pack = {"weapons": weapons, "armour": _ARMOUR, "fighters": {"soldier": _SOLDIER}, **dict(pack)}
    bout = Bout("percentile", reds, blues, pack=pack, **encounter)
    if "ambush" not in encounter:
        bout.start_round(*range(allies + 2, 0, -1))
    return bout, bout.fighters[0], bout.fighters[-1]


def next_round(bout):
    """Everyone still to act passes, and they go in the same order again."""
    while bout.battle.rotation:
        bout.end_turn()
    bout.start_round(*range(len(bout.fighters), 0, -1))


def damage(bout, *dice, answers=(), deed="engage"):
    """What Blue takes from one attack with these dice."""
    blue = bout.fighters[-1]
    before = blue.damage_taken
    bout.do(deed, blue, dice, answers)
    return blue.damage_taken - before


def shot_damage(bout, *dice, answers=()):
    return damage(bout, *dice, answers=answers, deed="shoot")


def assert_target(bout, target, deed="engage"):
    """Spends two attacks: one that just misses, and one that just hits and is no critical."""
    assert damage(bout, target + 1, deed=deed) == 0
    assert damage(bout, target, 10, deed=deed) > 0


def protection(bout, fighter, name):
    names = [part.name for part in fighter.parts]
    return bout.battle.system.protection(fighter, names.index(name))


def ap(bout, fighter, name):
    return protection(bout, fighter, name).value


def injuries(fighter):
    return [(fighter.parts[part].name, grade.value) for part, grade in fighter.injuries]


def offered(bout):
    """What the defender could have chosen in the last step, declining aside."""
    return {option.key for question in bout.asked for option in question.options} - {"decline"}
