"""The requests about the weekly course and its runs."""

from typing import Annotated

from bot.chat.arguments import Number
from bot.chat.verb import Verb


class ShowCourse(Verb, name="parcours", description="Les cinq mots de la semaine, contre la montre"):
    number: Annotated[int | None, Number("numéro", "Un parcours passé", allowed=range(1, 100_000))] = None


class ShowRunSide(Verb, name="lapside"):
    """Asks for a run's result or its details, in place of the other."""

    game: int
    details: bool = False


class StartRun(Verb, name="run"):
    course: int


class GuessInRun(Verb, name="lap"):
    game: int
    text: str = ""
