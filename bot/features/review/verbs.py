"""The requests to analyse or share a finished game."""

from bot.chat.verb import HEAVY, Verb
from core.play.games.reviews import Shareable


class Analyse(Verb, name="analyse", description="Talent ou chance ? Ta dernière grille, coup par coup"):
    cost = HEAVY


class ReviewGame(Verb, name="review"):
    cost = HEAVY
    game: int
    details: bool = False
    back: bool = False  # from the details, which it replaces

    def from_link(self) -> Verb:
        return self


class ShareGame(Verb, name="share"):
    cost = 2
    game: int
    what: Shareable
    to: int | None = None  # a community's id
