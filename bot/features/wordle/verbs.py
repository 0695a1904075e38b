"""The `/wordle` command."""

from bot.chat.verb import Verb
from bot.features.games.verbs import Guess


class PlayDailyWord(Verb, name="wordle", description="Le mot du jour, à trouver en six essais"):
    word: Guess = ""
