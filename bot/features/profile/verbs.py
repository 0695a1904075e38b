"""The `/profil` command, and the buttons of a profile."""

from typing import Annotated

from bot.chat.arguments import Words
from bot.chat.verb import HEAVY, Verb
from bot.features.paging import PageNumber
from core.rating.discipline import Discipline


class ShowProfile(Verb, name="profil", description="Rang, série et statistiques d’un joueur"):
    is_public, cost = True, HEAVY
    who: Annotated[str, Words("joueur", "Un autre membre", is_member=True)] = ""


class PickPlayer(Verb, name="player"):
    is_public, cost = True, HEAVY
    player: int


class ShowDetails(Verb, name="details"):
    is_public = True
    player: int


class ExplainRating(Verb, name="why"):
    is_public, cost = True, 2
    player: int
    discipline: Discipline
    page: PageNumber = None  # of the sums; none for the reasons in words
