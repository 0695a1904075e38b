"""The verbs of this feature."""

from typing import Annotated

from bot.chat.arguments import Words
from bot.chat.verb import HEAVY, Verb
from core.play.games.hints import AFTER_PRICE


class Solve(Verb, name="solveur", description="Un indice, ou de l’aide pour une grille jouée ailleurs"):
    cost = HEAVY
    grid: Annotated[str, Words("grille", "Par exemple TARIE=01002, ou _A__ON ers", is_secret=True)] = ""


class TakeHint(Verb, name="hint"):
    cost = HEAVY
    game: int
    hint: int | None = None

    def from_link(self) -> Verb:
        return TakeHint(self.game, AFTER_PRICE)
