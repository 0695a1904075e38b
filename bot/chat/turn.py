"""What a handler is given, and how it is tied to its verb."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from bot.chat.request import Request
from bot.chat.screen import Audience, Reply
from bot.chat.sender import Sender
from bot.chat.verb import Verb
from core.model.people import Address, Platform, Visitor
from core.play.world import World
from core.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Turn:
    world: World
    request: Request
    senders: Mapping[Platform, Sender]
    identified: Visitor | None  # none for an anonymous admin, whom only admins' verbs accept

    @property
    def visitor(self) -> Visitor:
        assert self.identified is not None
        return self.identified

    @property
    def address(self) -> Address:
        """Admins' verbs always have one."""
        assert self.request.address is not None
        return self.request.address

    @property
    def audience(self) -> Audience:
        """For what is no secret. A command shows it to the room; a button, which many press, does not."""
        return Audience.ASKER if self.request.is_press else Audience.CHANNEL

    def is_sole_reader(self, audience: Audience) -> bool:
        """Only then may a screen say « tu », or point at the player's own line."""
        request = self.request
        return request.can_whisper and (audience is not Audience.CHANNEL or request.is_private_chat)

    @property
    def accessible(self) -> bool:
        return self.visitor.player.accessible


Handler = Callable[[Turn, Any], Awaitable[Reply | Refusal]]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[type[Verb], Handler] = {}


def handles(handler: H) -> H:
    """Makes it the handler of the verb that its `verb` parameter is annotated with."""
    HANDLERS[get_type_hints(handler)["verb"]] = handler
    return handler
