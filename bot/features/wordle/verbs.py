"""The verbs of this feature."""

from typing import Annotated

from bot.chat.arguments import Flag, Number, Words
from bot.chat.verb import Verb

Guess = Annotated[str, Words("mot", "Ton essai", is_secret=True)]
# Any length of any grid. Each variant then takes only its own.
FREE_LENGTH = Number("longueur", "Le nombre de lettres", allowed=range(5, 10))


class PlayDailyWord(Verb, name="wordle", description="Le mot du jour, à trouver en six essais"):
    word: Guess = ""


class PlayFreeGrid(Verb, name="libre", description="Une grille hors classement, en solo ou à plusieurs"):
    length: Annotated[int | None, FREE_LENGTH] = None
    shared: Annotated[bool, Flag("salon", "Une seule grille pour tout le salon", elsewhere="groupe")] = False
    word: Guess = ""
    first_letter: Annotated[bool, Flag("initiale", "La première lettre est donnée")] = False

    @property
    def needs_privacy(self) -> bool:
        return not self.shared
