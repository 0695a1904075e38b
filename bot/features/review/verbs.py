"""The requests to analyse or share a finished game, and to train."""

from typing import Annotated

from bot.chat.arguments import Flag, Words
from bot.chat.verb import HEAVY, Verb
from core.play.games.reviews import Shareable


class Analyse(Verb, name="analyse", description="Ta dernière grille expliquée, ou ton bilan pour progresser"):
    cost = HEAVY
    report: Annotated[
        bool, Flag("bilan", "Ton niveau et ce qui te coûte le plus, sur tes dernières grilles")
    ] = False
    words: Annotated[str, Words("mots", "Une grille jouée ailleurs : TARIE SOUPE POULE", is_secret=True)] = ""


class Train(Verb, name="train"):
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
