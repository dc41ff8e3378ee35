"""The d100 test."""

from skirmish.engine.events import Sum, Term


def success_levels(roll: int, target: int) -> int | None:
    """None on a failure."""
    if roll > 5 and (roll > target or roll > 95):
        return None
    return target // 10 - roll // 10 if roll <= target else 0


def stated(terms: tuple[Term, ...]) -> str:
    """A target, with what it is made of."""
    target = Sum(terms)
    plain = not any(value for _, value in terms[1:])
    return str(target) if plain else f"{target.total} ({target})"
