"""A strict Telegram Bot API on loopback, with the people who talk to the bot."""

from testbed.telegram.model import Button, Chat, Entity, Message, Press, Toast, User
from testbed.telegram.people import TelegramServer
from testbed.telegram.server import RateLimits

__all__ = ["Button", "Chat", "Entity", "Message", "Press", "RateLimits", "TelegramServer", "Toast", "User"]
