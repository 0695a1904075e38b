"""The verbs of this feature."""

from typing import Annotated

from bot.chat.arguments import Flag, Number, Words
from bot.chat.verb import Verb
from core.play.games.variants.wordle import WordlePlay

Guess = Annotated[str, Words("mot", "Ton essai", is_secret=True)]


class PlayDailyWord(Verb, name="wordle", description="Le mot du jour, à trouver en six essais"):
    word: Guess = ""


class PlayFreeGrid(Verb, name="libre", description="Une grille hors Rating, en solo ou avec le salon"):
    length: Annotated[int | None, Number("longueur", "Le nombre de lettres", allowed=WordlePlay.lengths)] = (
        None
    )
    shared: Annotated[bool, Flag("salon", "Une seule grille pour tout le salon")] = False
    word: Guess = ""

    @property
    def needs_privacy(self) -> bool:
        return not self.shared
