"""Rows that no string of letters could have produced, whatever the word list."""

from collections import Counter
from collections.abc import Sequence

from core.rules.wordle import Mark, Row


def contradiction(rows: Sequence[Row]) -> tuple[int, ...]:
    """The numbers, from 1, of a minimal set of rows that cannot all be true. Empty if they all can."""
    if _possible(rows):
        return ()
    for number, row in enumerate(rows, start=1):
        if not _possible([row]):
            return (number,)
    guilty = dict(enumerate(rows, start=1))
    for number in reversed(list(guilty)):
        if not _possible([row for other, row in guilty.items() if other != number]):
            del guilty[number]
    return tuple(guilty)


def _possible(rows: Sequence[Row]) -> bool:
    if not rows:
        return True
    placed: dict[int, str] = {}
    barred: set[tuple[int, str]] = set()
    at_least: Counter[str] = Counter()
    at_most: list[tuple[str, int]] = []
    for row in rows:
        found = Counter(
            letter for letter, seen in zip(row.word, row.marks, strict=True) if seen is not Mark.ABSENT
        )
        at_least |= found
        spent = set()
        for place, (letter, seen) in enumerate(zip(row.word, row.marks, strict=True)):
            if seen is Mark.PLACED:
                if placed.setdefault(place, letter) != letter:
                    return False
                continue
            barred.add((place, letter))
            if seen is Mark.ABSENT:
                spent.add(letter)
                at_most.append((letter, found[letter]))
            elif letter in spent:
                # Yellows are given from left to right, so none can follow a grey of the same letter.
                return False
    known = Counter(placed.values())
    if barred & placed.items() or any(
        max(at_least[letter], known[letter]) > most for letter, most in at_most
    ):
        return False
    free = [place for place in range(len(rows[0].word)) if place not in placed]
    homes = [
        [place for place in free if (place, letter) not in barred] for letter in (at_least - known).elements()
    ]
    return _all_housed(homes)


def _all_housed(homes: Sequence[Sequence[int]]) -> bool:
    """Can each letter have one of its places to itself? A bipartite matching, by augmenting paths."""
    tenants: dict[int, int] = {}

    def house(letter: int, visited: set[int]) -> bool:
        for place in homes[letter]:
            if place not in visited:
                visited.add(place)
                if place not in tenants or house(tenants[place], visited):
                    tenants[place] = letter
                    return True
        return False

    return all(house(letter, set()) for letter in range(len(homes)))
