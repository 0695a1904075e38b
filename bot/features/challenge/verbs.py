"""The requests about challenges. A button carries a challenge's code, since an id could be guessed."""

from typing import TYPE_CHECKING, Annotated

from bot.chat.arguments import Choice, Words
from bot.chat.verb import HEAVY, Verb
from bot.features.challenge import settings
from bot.features.paging import PageNumber
from core.rules.variants import Variant

if TYPE_CHECKING:
    from bot.features.challenge.reading import Wanted

_WORDS = Words("mots", "Un nombre de mots à tirer, tes propres mots, ou le code d’un défi", is_secret=True)
_GAME = Choice("jeu", "Une grille, sauf si tu choisis autre chose", values=tuple(settings.GAMES))
_DURATION = Choice(
    "durée",
    "Un jour, sauf si tu en veux plus",
    values=("1 jour", "2 jours", "3 jours", "1 semaine", "2 semaines"),
)

ChallengeCode = Annotated[str, Words("code")]


class AskChallenge(Verb, name="defi", description="Les mêmes mots pour tout le monde : qui fera le mieux ?"):
    """`/defi`. Its options accept any line: a refusal would leave the words in a group for all to read."""

    cost, reads_own_line = 2, True
    text: Annotated[str, _WORDS] = ""
    game: Annotated[str | None, _GAME] = None
    duration: Annotated[str | None, _DURATION] = None

    @property
    def wanted(self) -> "Wanted":
        from bot.features.challenge import reading  # its patterns are slow to compile

        return reading.read(self.text, self.game, self.duration)

    @property
    def needs_privacy(self) -> bool:
        return bool(settings.code_in(self.text) or settings.asks_for_list(self.text) or self.wanted.is_a_list)

    def without_secrets(self) -> Verb:
        if settings.code_in(self.text) or settings.asks_for_list(self.text) or not self.wanted.is_a_list:
            return self
        return ChooseWords(self.wanted.variant, self.wanted.seconds)

    def from_link(self) -> Verb:
        """What a link may ask: to join a challenge, and never to start one."""
        code = settings.code_in(self.text)
        return AskChallenge(code) if code else ListChallenges()


class PickChallenge(Verb, name="duel"):
    def from_link(self) -> Verb:
        return self


class ChooseWords(Verb, name="riddle"):
    variant: Variant | None = None
    seconds: int | None = None

    def from_link(self) -> Verb:
        return self


class ListChallenges(Verb, name="challenges"):
    page: PageNumber = None

    def from_link(self) -> Verb:
        return self


class ShowDraft(Verb, name="draft"):
    """A draft stays as it was read. What its author changes is carried from button to button."""

    code: ChallengeCode
    variant: Variant
    seconds: int
    without: int = 0  # a bit for each word of the draft to leave out
    mastered: int = 0  # the same, for those that a class need not play again


class ConfirmWords(Verb, name="confirm"):
    code: ChallengeCode
    variant: Variant
    seconds: int
    without: int = 0


class ReuseWords(Verb, name="reuse"):
    cost = 2
    code: ChallengeCode


class Dare(Verb, name="dare"):
    cost = 2
    game: int


class Rematch(Verb, name="rematch"):
    is_public, cost = True, 2
    code: ChallengeCode


class PostCard(Verb, name="card"):
    cost = 2
    code: ChallengeCode
    to: int  # a community's id


class ShowCard(Verb, name="refresh"):
    is_public = True
    code: ChallengeCode


class ShowScores(Verb, name="scores"):
    code: ChallengeCode
    page: PageNumber = None

    def from_link(self) -> Verb:
        return self


class ShowScoresByWord(Verb, name="byword"):
    code: ChallengeCode


class DownloadScores(Verb, name="csv"):
    cost = HEAVY
    code: ChallengeCode


class CloseChallenge(Verb, name="close"):
    is_public = True
    code: ChallengeCode
    confirmed: bool = False
