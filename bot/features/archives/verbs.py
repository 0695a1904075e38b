"""The requests for a past day's game or word."""

from dataclasses import replace
from typing import Annotated

from bot.chat.arguments import Choice, Number
from bot.chat.verb import Verb
from bot.features.presentations import by_name

GAMES = by_name(daily_word="mot")
_NUMBER = Number("numéro", "Le numéro d’un jour passé", allowed=range(1, 100_000))
_GAME = Choice("jeu", "Le mot du jour, par défaut", values=tuple(GAMES), synonyms={"WORDLE": "mot"})


class OpenArchives(Verb, name="archives", description="Jouer un jour passé, hors classement"):
    number: Annotated[int | None, _NUMBER] = None
    game: Annotated[str | None, _GAME] = None


class PlayYesterday(Verb, name="yesterday"):
    def from_link(self) -> Verb:
        return self


class RevealWord(Verb, name="reveal"):
    """Asks for a daily word that the announcement cannot name yet."""

    number: Annotated[int, replace(_NUMBER, required=True)]

    def from_link(self) -> Verb:
        return self
