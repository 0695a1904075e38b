"""The requests to see the others' words, and to agree to it or withdraw."""

from bot.chat.verb import Verb
from bot.features.challenge.verbs import ChallengeCode
from bot.features.paging import PageNumber

THEIR_WORDS = "👀 Leurs mots"  # the label of each button that leads there


class ShowTheirWords(Verb, name="theirs"):
    cost = 2
    game: int  # the player's own daily game
    page: PageNumber = None  # none from the game's screen, which must stay
    community: int | None = None

    def from_link(self) -> Verb:
        return self


class ShowEntrantsWords(Verb, name="entrants"):
    cost = 2
    code: ChallengeCode
    page: PageNumber = None
    number: int | None = None  # of the word

    def from_link(self) -> Verb:
        return self


class ShowConsent(Verb, name="consent"):
    from_options: bool = False  # which it replaces


class SetConsent(Verb, name="agree"):
    """A yes or a no. No link may carry it, since anyone can write one."""

    on: bool = False
