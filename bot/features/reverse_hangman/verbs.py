"""The `/devine` command, and the buttons that answer the bot's questions."""

from typing import Annotated

from bot.chat.arguments import Number
from bot.chat.verb import Verb
from core.solver.hangman.reverse import LENGTHS


class PlayReverse(Verb, name="devine", description="Pense à un mot : à moi de le deviner"):
    length: Annotated[int | None, Number("longueur", "Le nombre de lettres de ton mot", allowed=LENGTHS)] = (
        None
    )


class TellPlaces(Verb, name="tell"):
    game: int
    answered: int  # how many answers the screen showed
    text: str


class PickPlace(Verb, name="tick"):
    game: int
    answered: int
    place: Annotated[int, Number("place", allowed=range(1, LENGTHS.stop), required=True)]
    is_ticked: bool


class UndoAnswer(Verb, name="undo"):
    game: int
    answered: int
