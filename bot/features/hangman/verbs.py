"""The verbs of this feature."""

from typing import Annotated, Literal

from bot.chat.arguments import Choice, Words
from bot.chat.verb import Verb
from core.rules.hangman_levels import Level

_LEVEL = Choice("niveau", "Un niveau, ou « jour » pour le pendu du jour", values=(*Level, "jour"))


class PlayHangman(Verb, name="pendu", description="Un pendu à plusieurs, ou celui du jour en privé"):
    level: Annotated[Level | Literal["jour"] | None, _LEVEL] = None
    attempt: Annotated[str, Words("essai", "Une lettre, ou le mot entier", is_secret=True)] = ""

    @property
    def needs_privacy(self) -> bool:
        return self.level == "jour"
