"""The `/initiale` command."""

from bot.chat.verb import Verb
from bot.features.games.verbs import Guess


class PlayFirstLetter(
    Verb, name="initiale", description="Un mot du jour plus long, dont la première lettre est donnée"
):
    word: Guess = ""
