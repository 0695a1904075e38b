"""Lists that take several pages."""

import math
from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

from bot.chat.arguments import Number
from bot.chat.screen import Button
from bot.chat.verb import Verb

T = TypeVar("T")

CHOICES_SHOWN = 12  # buttons that each name a player or a community

PageNumber = Annotated[int | None, Number("page", allowed=range(1, 10**6))]


def pager(page: int, pages: int, verb_for_page: Callable[[int], Verb]) -> list[Button]:
    steps = (("◀ Précédent", page - 1), ("Suivant ▶", page + 1))
    return [Button(label, verb_for_page(to)) for label, to in steps if 1 <= to <= pages]


def page_of_choices(
    choices: Sequence[T], page: int, verb_for_page: Callable[[int], Verb]
) -> tuple[Sequence[T], list[Button]]:
    """The choices on that page, or on the last, and the buttons that lead to its neighbours."""
    pages = max(1, math.ceil(len(choices) / CHOICES_SHOWN))
    page = min(page, pages)
    return choices[(page - 1) * CHOICES_SHOWN :][:CHOICES_SHOWN], pager(page, pages, verb_for_page)
