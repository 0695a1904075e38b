"""The requests that all games on one word share: playing, stopping, resuming and showing one."""

from typing import Annotated

from bot.chat.arguments import Words
from bot.chat.verb import HEAVY, Verb
from core.rules.variants import Variant

Guess = Annotated[str, Words("mot", "Ton essai", is_secret=True)]


class PlayMove(Verb, name="move"):
    is_public = True  # a private game is refused by its mode
    game: int
    text: str = ""


class PlayToday(Verb, name="today"):
    """A move that is known to be for the day's game."""

    variant: Variant
    text: str = ""


class StopGame(Verb, name="stop"):
    is_public = True
    game: int


class ResumeGame(Verb, name="resume"):
    game: int


class ShowGame(Verb, name="game"):
    """Asks for the board of a game that is over."""

    game: int
    details: bool = False

    def from_link(self) -> Verb:
        return self


class PlayInPrivate(Verb, name="inbox"):
    cost = HEAVY  # it takes from the rate limit that announcements need
    game: int
