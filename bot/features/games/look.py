"""The two halves of a game's screen: what its variant shows, and what its mode adds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from bot.chat import notices
from bot.chat.screen import Audience, Block, Button, Copy, Key, Name, Notice, Span, Text
from bot.chat.turn import Turn
from bot.features.games.verbs import PlayInPrivate, ShowGame
from bot.features.presentation import Presentation
from bot.features.solver.verbs import ShowHint
from core.model.game import AnyGame, Game, Mode, S_co
from core.model.people import Platform
from core.play.games.reports import Report
from core.rules.marks import Letterless, Mark
from core.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Frame:
    name: str
    lines: Sequence[Text]  # after the variant's own
    buttons: Sequence[Sequence[Button]]
    after_word: str = ""  # on the line that reveals it
    audience: Audience = Audience.PLAYER
    spelling: str = ""  # of a word that someone chose, where the lexicon has another or none
    copy: Copy | None = None
    state: Text | None = None  # said instead of the variant's progress or verdict


class Look(ABC, Generic[S_co]):
    """How a game is shown: there is one subclass for grids, and one for hangmen."""

    one_miss: str  # with its article
    counted_in: tuple[str, int]  # the unit of a result, and the result at which there are none of it

    def __init__(self, presentation: Presentation) -> None:
        self.presentation = presentation

    def is_hard(self, game: Game[S_co]) -> bool:
        return False

    def on_the_wall(self, marks: Letterless) -> Sequence[Sequence[Mark]]:
        """A finished game's rows in the announcement's picture."""
        return marks

    @abstractmethod
    def picture(self, report: Report[S_co], accessible: bool, refused: str) -> list[Block]: ...

    @abstractmethod
    def progress(self, report: Report[S_co], accessible: bool) -> list[Text]: ...

    @abstractmethod
    def verdict(self, report: Report[S_co]) -> Text: ...

    @abstractmethod
    def last_move(self, report: Report[S_co]) -> Text:
        """The line that says who has just played in a shared game."""

    @abstractmethod
    def move_buttons(self, game: Game[S_co]) -> list[Button]: ...

    def keys(self, game: Game[S_co]) -> list[Key]:
        return []

    def review_buttons(self, game: Game[S_co]) -> list[Button]:
        return []

    @abstractmethod
    def replay_buttons(self, game: Game[S_co]) -> list[Button]: ...

    @abstractmethod
    def toast(self, game: Game[S_co]) -> str: ...

    def pattern(self, game: Game[S_co]) -> str:
        """The word so far, in a variant where every reply repeats it."""
        return ""

    def refusal(self, game: Game[S_co], refused: Refusal) -> Notice:
        return replace(self.notice(game, refused), pattern=self.pattern(game))

    def notice(self, game: Game[S_co], refused: Refusal) -> Notice:
        return notices.refusal(refused)

    @abstractmethod
    def score(self, result: float) -> str:
        """A rated result, as a leaderboard shows it."""


def hint_button(game: AnyGame) -> Button:
    return Button("💡 Indice", ShowHint(game.id))


def mover(report: Report[Any], player_id: int) -> Span:
    return Name(report.names[player_id]) if player_id in report.names else "Quelqu’un"


def stopped(report: Report[Any]) -> str:
    if report.game.mode is not Mode.CHALLENGE:
        return "Partie arrêtée."
    return "Mot non trouvé." if report.is_past_deadline else "Mot passé."


def details_button(game: AnyGame) -> Button:
    return Button("Détails", ShowGame(game.id, details=True))


def in_private(turn: Turn, game: AnyGame) -> list[list[Button]]:
    """The button that takes a game to the bot's inbox on Discord, where words are typed without a form."""
    takes_forms = (
        turn.visitor.player.account.platform is Platform.DISCORD and not turn.request.is_private_chat
    )
    return [[Button("💬 Jouer en privé", PlayInPrivate(game.id))]] if takes_forms else []
