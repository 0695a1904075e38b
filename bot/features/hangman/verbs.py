"""The `/pendu` command, and the buttons that open a level."""

from typing import Annotated, Final, Literal

from bot.chat.arguments import Choice, Words
from bot.chat.verb import Verb
from core.rules.hangman_levels import Level

DAILY: Final = "jour"

Choosable = Annotated[
    Level | Literal["jour"] | None,
    Choice("niveau", "Un niveau, ou « jour » pour le pendu du jour", values=(*Level, DAILY)),
]


class PlayHangman(Verb, name="pendu", description="Un pendu à plusieurs, ou celui du jour en privé"):
    level: Choosable = None
    attempt: Annotated[str, Words("essai", "Une lettre, ou le mot entier", is_secret=True)] = ""

    @property
    def needs_privacy(self) -> bool:
        """Whether it must be answered in private.

        Alone, JOUR may be a guess on the room's board, which only the handler can tell.
        """
        return self.level == DAILY and bool(self.attempt)


class OpenHangman(Verb, name="level"):
    """Opens a level. Unlike `/pendu` with a level, it is never mistaken for a guess."""

    is_public = True
    level: Choosable = None
