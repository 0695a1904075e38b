"""What a handler is given."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.chat.request import Request
from bot.chat.sender import Sender
from core.model.people import Platform, Visitor
from core.play.world import World


@dataclass(frozen=True, slots=True)
class Turn:
    world: World
    visitor: Visitor
    request: Request
    senders: Mapping[Platform, Sender]

    @property
    def accessible(self) -> bool:
        return self.visitor.player.accessible
