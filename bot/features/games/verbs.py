"""The verbs of this feature."""

from bot.chat.verb import Verb
from core.rules.variants import Variant


class PlayText(Verb, name="text"):
    text: str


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
