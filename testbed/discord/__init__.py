"""Discord's REST API and gateway on loopback, for a bot in its own process."""

from testbed.discord.model import Answer, Button, Channel, Guild, Interaction, Message, Permission, Role, User
from testbed.discord.people import DiscordServer
from testbed.discord.server import RateLimits

__all__ = [
    "Answer",
    "Button",
    "Channel",
    "DiscordServer",
    "Guild",
    "Interaction",
    "Message",
    "Permission",
    "RateLimits",
    "Role",
    "User",
]
