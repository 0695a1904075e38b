"""The requests that carry a typed line which no game has claimed yet."""

from bot.chat.verb import Verb


class PlayText(Verb, name="text"):
    text: str


class OfferWord(Verb, name="offer"):
    """Carries a word that was sent to no game, so that one can be offered for it."""

    text: str = ""
