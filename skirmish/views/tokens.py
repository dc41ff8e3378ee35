"""The one or two letters that stand for each fighter on the map."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from string import ascii_lowercase, digits

from rich.cells import cell_len

from skirmish.engine.battle import Battle


def tokens(battle: Battle) -> tuple[str, ...]:
    """No two are alike. Odd sides are in capitals, so that they show without colour."""
    return _tokens(tuple((one.name, one.side) for one in battle.combatants))


@lru_cache(maxsize=8)
def _tokens(fighters: tuple[tuple[str, int], ...]) -> tuple[str, ...]:
    taken: dict[str, str] = {}
    for name, side in fighters:
        token = next(one for one in _candidates(name) if one not in taken and _fits(one))
        taken[token] = token if side % 2 else token.upper()
    return tuple(taken.values())


def _fits(token: str) -> bool:
    return 0 < cell_len(token) == cell_len(token.upper()) <= 2


def _candidates(name: str) -> Iterator[str]:
    letters = [letter for letter in name.lower() if letter.isalpha()] or ["x"]
    number = name.rpartition(" ")[2]
    if number.isascii() and number.isdigit():
        yield from (letter + number for letter in letters)
        yield letters[0] + number[-1]
    else:
        yield letters[0]
        yield from (letters[0] + letter for letter in letters[1:])
    yield from map("".join, product([letters[0], *ascii_lowercase], ascii_lowercase + digits))
