"""The `/solveur` command, and the buttons of advice and hints."""

from typing import Annotated

from bot.chat.arguments import Number, Words
from bot.chat.verb import HEAVY, Verb
from core.solver.wordle.patterns import LENGTHS


class Solve(Verb, name="solveur", description="Un indice, ou de l’aide pour une grille jouée ailleurs"):
    cost = HEAVY
    grid: Annotated[str, Words("grille", "Par exemple TARIE=01002, ou _A__ON ers", is_secret=True)] = ""


class ShowAdvice(Verb, name="advice"):
    """Asks for the same advice again, with or without its figures. Without rows, it asks for openers."""

    cost = HEAVY
    length: Annotated[int, Number("longueur", allowed=LENGTHS, required=True)]
    rows: str = ""  # packed
    first: str = ""  # the letter that some games give
    bits: bool = False


class ShowHint(Verb, name="hint"):
    """Shows the last hint again, or else the next one's price. It never pays."""

    cost = HEAVY
    game: int

    def from_link(self) -> Verb:
        return self


class TakeHint(Verb, name="buy"):
    """Accepts the price shown above its button."""

    cost = HEAVY
    game: int
    number: int
    best_result: int | None = None  # only a rated game has one

    def from_link(self) -> Verb:
        return ShowHint(self.game)
