"""The requests for a past day's game or word."""

from datetime import date
from typing import Annotated

from bot.chat.arguments import Choice, Number, Words
from bot.chat.reading.days import day_in
from bot.chat.verb import Verb
from bot.features.presentations import PRESENTATIONS, by_name

GAMES = by_name(daily_word="mot")
_OTHER_NAMES = {word.upper(): name for name, game in GAMES.items() for word in PRESENTATIONS[game].asked_as}
_DAY = Words(
    "numéro",
    "Un jour passé, par exemple 12, hier, lundi ou 25/12",
    recognises=lambda text: day_in(text, date(2000, 1, 1)) is not None,  # whichever day it is
    expected="Je ne reconnais pas ce jour. Par exemple : 12, hier, lundi, 25/12 ou 5 janvier.",
)
_GAME = Choice("jeu", "Le mot du jour, par défaut", values=tuple(GAMES), synonyms=_OTHER_NAMES)


class OpenArchives(Verb, name="archives", description="Jouer un jour passé, hors classement"):
    day: Annotated[str, _DAY] = ""
    game: Annotated[str | None, _GAME] = None


class RevealWord(Verb, name="reveal"):
    """Asks for a daily word that the announcement cannot name yet."""

    number: Annotated[int, Number("numéro", allowed=range(1, 100_000), required=True)]

    def from_link(self) -> Verb:
        return self
