"""What a handler is given, and how it is tied to its verb."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar, get_type_hints

from bot.chat.last_screen import LastScreen
from bot.chat.request import Request
from bot.chat.screen import Reply
from bot.chat.sender import Sender
from bot.chat.verb import Verb
from core.model.people import Address, Platform, Visitor
from core.play.world import World
from core.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Turn:
    """One request as its handler sees it: who asks, and all that it may use to answer."""

    world: World
    request: Request
    senders: Mapping[Platform, Sender]
    identified: Visitor | None  # none for an anonymous admin, whom only admins' verbs accept
    last_screen: LastScreen
    is_overtaken: bool  # an earlier word brought up a board while this request waited

    @property
    def visitor(self) -> Visitor:
        assert self.identified is not None
        return self.identified

    @property
    def address(self) -> Address:
        """The room that the request came from. Admins' verbs always have one."""
        assert self.request.address is not None
        return self.request.address

    @property
    def accessible(self) -> bool:
        return self.visitor.player.accessible


Handler = Callable[[Turn, Any], Awaitable[Reply | Refusal]]
H = TypeVar("H", bound=Handler)


class _Handlers(dict[type[Verb], Handler]):
    """Each verb's handler. It is in the `handlers.py` beside the verb, which loads when first needed."""

    def __missing__(self, verb: type[Verb]) -> Handler:
        import_module(f"{verb.__module__.removesuffix('.verbs')}.handlers")
        if verb not in self:
            raise KeyError(verb)
        return self[verb]


HANDLERS = _Handlers()


def handles(handler: H) -> H:
    """Registers a function as the handler of the verb that its `verb` parameter is annotated with."""
    HANDLERS[get_type_hints(handler)["verb"]] = handler
    return handler
