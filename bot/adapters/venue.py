"""Where `motamot rehearse` posts."""

from dataclasses import dataclass

from bot.chat.sender import Sender
from core.model.people import Address


@dataclass(frozen=True, slots=True)
class Venue:
    sender: Sender
    address: Address
    refusals: list[str]  # the platform's reasons as they come, even those that the sender works around
