"""What a group must not see, set aside in memory until its player opens the private chat."""

from dataclasses import dataclass

from cachetools import TTLCache
from telegram import Chat

from bot.chat.screen import Screen
from core.model.clock import Clock

# The action of the link that fetches a screen. No verb has this name.
ASIDE = "aside"

_REMEMBERED, _SECONDS = 1000, 600


@dataclass(frozen=True, slots=True)
class Aside:
    """The answer to a press, and where the press was."""

    screen: Screen
    group: Chat
    topic: int | None

    def offers(self, action: str) -> bool:
        buttons = [
            each for row in self.screen.buttons for button in row for each in (button, *button.choices)
        ]
        return action in [each.verb.action for each in buttons] + [
            key.verb.action for key in self.screen.keys
        ]


class Asides:
    def __init__(self, clock: Clock) -> None:
        self.words: TTLCache[int, str] = TTLCache(_REMEMBERED, _SECONDS, clock.now)
        self.screens: TTLCache[int, Aside] = TTLCache(_REMEMBERED, _SECONDS, clock.now)
