"""What a handoff keeps for its player, held in memory until they open the private chat."""

from dataclasses import dataclass, replace

from cachetools import TTLCache
from telegram import Chat

from bot.chat.request import Call
from bot.chat.screen import Handoff, Reply, Screen
from bot.features.catalogue import CATALOGUE
from core.model.clock import Clock

# These start the action of a link that fetches what was kept. No verb's name does.
_SCREEN, _CALL = "screen/", "call/"
_REMEMBERED, _SECONDS = 1000, 600


@dataclass(frozen=True, slots=True)
class Aside:
    """The answer to a press in a group, and where the press was."""

    screen: Screen
    group: Chat
    topic: int | None


class Asides:
    def __init__(self, clock: Clock) -> None:
        self._calls: TTLCache[int, Call] = TTLCache(_REMEMBERED, _SECONDS, clock.now)
        self.screens: TTLCache[int, Aside] = TTLCache(_REMEMBERED, _SECONDS, clock.now)

    def keep(self, reply: Reply, user_id: int, group: Chat, topic: int | None) -> Reply:
        """Holds what a handoff keeps, and returns the handoff with the action that fetches it."""
        if not isinstance(reply, Handoff) or reply.kept is None:
            return reply
        if isinstance(reply.kept, Screen):
            self.screens[user_id] = Aside(reply.kept, group, topic)
            return replace(reply, action=_SCREEN + reply.action)
        self._calls[user_id] = Call.of(reply.kept.action)
        return replace(reply, action=_CALL + reply.action)

    def follow_link(self, user_id: int, action: str) -> Screen | Call:
        """What was kept for that player under a link's action, or else the call that the link may make."""
        if action.startswith(_SCREEN) and (aside := self.screens.get(user_id)):
            return aside.screen
        if action.startswith(_CALL) and (call := self._calls.get(user_id)):
            return call
        return CATALOGUE.linked_call(fallback_of(action))


def fallback_of(action: str) -> str:
    """What an action asks for when nothing was kept under it."""
    return action.removeprefix(_SCREEN).removeprefix(_CALL)
