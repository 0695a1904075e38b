"""Lists that take several pages."""

from collections.abc import Callable
from typing import Annotated

from bot.chat.arguments import Number
from bot.chat.screen import Button
from bot.chat.verb import Verb

CHOICES_SHOWN = 12  # buttons that each name a player or a community

PageNumber = Annotated[int | None, Number("page", allowed=range(1, 10**6))]


def pager(page: int, pages: int, turn_to: Callable[[int], Verb]) -> list[Button]:
    steps = (("◀ Précédent", page - 1), ("Suivant ▶", page + 1))
    return [Button(label, turn_to(to)) for label, to in steps if 1 <= to <= pages]
