"""An entry that has been read, but not yet merged with its `like` or built."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from skirmish.packs.faults import Place

# In place of a value that was reported already, so that one slip gives one fault.
BROKEN = object()


class Typed(NamedTuple):
    value: Any  # None removes what `like` would give
    place: Place


@dataclass(slots=True)
class Draft:
    place: Place
    keys: dict[str, Typed] = field(default_factory=dict)

    @classmethod
    def broken(cls, place: Place, keys: Iterable[str]) -> "Draft":
        """For an entry that could not be read at all."""
        return cls(place, dict.fromkeys(keys, Typed(BROKEN, place)))

    def __contains__(self, key: str) -> bool:
        """Whether the key was given, well or badly."""
        return key in self.keys and self.keys[key].value is not None

    def get(self, key: str, default: Any = None) -> Any:
        value = self.keys[key].value if key in self.keys else None
        return default if value is None or value is BROKEN else value

    def is_spoiled(self, key: str) -> bool:
        """Whether its value, or any item of it, could not be read."""
        value = self.keys[key].value if key in self.keys else None
        return value is BROKEN or (
            isinstance(value, list) and any(one.value is BROKEN for one in value)
        )

    def items(self, key: str) -> list[Typed]:
        """A list's good items."""
        return [item for item in self.get(key, ()) if item.value is not BROKEN]

    def values(self, key: str) -> tuple[Any, ...]:
        return tuple(item.value for item in self.items(key))

    def inner(self, key: str) -> "Draft":
        draft: Draft = self.get(key, Draft(self.place_of(key)))
        return draft

    def given(self, *keys: str) -> dict[str, Any]:
        """The good values of these keys, or of all."""
        return {key: value for key in keys or self.keys if (value := self.get(key)) is not None}

    def place_of(self, key: str) -> Place:
        return self.keys[key].place if key in self.keys else self.place

    def without(self, *keys: str) -> "Draft":
        return Draft(self.place, {key: kept for key, kept in self.keys.items() if key not in keys})

    def over(self, base: "Draft") -> "Draft":
        """Maps merge, and everything else replaces."""
        keys = dict(base.keys)
        for key, typed in self.keys.items():
            under = base.get(key)
            if isinstance(typed.value, Draft) and isinstance(under, Draft):
                typed = Typed(typed.value.over(under), typed.place)
            keys[key] = typed
        return Draft(self.place, keys)
