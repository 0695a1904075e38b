"""The `/classement` command, and the buttons of a leaderboard."""

from dataclasses import replace
from typing import Annotated

from bot.chat.arguments import Choice
from bot.chat.verb import Verb
from bot.features.paging import PageNumber
from bot.features.rankings.views import VIEWS
from core.rules.letters import fold

_SYNONYMS = {word: view.name for view in VIEWS.values() for word in (fold(view.title), *view.synonyms)}
_VIEW = Choice("vue", "Le classement à afficher", values=tuple(VIEWS), synonyms=_SYNONYMS)


class ShowRanking(Verb, name="classement", description="Les classements de la communauté"):
    is_public, cost = True, 2
    view: Annotated[str | None, _VIEW] = None


class ListCommunities(Verb, name="communities"):
    view: Annotated[str | None, _VIEW] = None
    page: PageNumber = None


class ShowPage(Verb, name="page"):
    is_public, cost = True, 2
    community: int
    view: Annotated[str | None, _VIEW] = None
    page: PageNumber = None

    def from_link(self) -> Verb:
        return self


class ListViews(Verb, name="views"):
    """Asks for the views that the menu leaves out. `view` is the one to go back to."""

    is_public = True
    community: int
    view: Annotated[str | None, _VIEW] = None


class FindOwnRank(Verb, name="place"):
    is_public, cost = True, 2
    community: int
    view: Annotated[str, replace(_VIEW, required=True)]
