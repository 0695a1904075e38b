"""A reply that was meant for the room, and that Discord showed to its asker alone.

It does so for an app that only the player has installed, where they lack Use External Apps.
"""

from dataclasses import replace

import discord

from bot.chat.audience import for_asker_alone
from bot.chat.screen import Notice, Screen
from bot.chat.typography import note, typeset

_OPENING = "🔒 Personne d’autre ne voit ce message"
NOTICE = Notice(
    typeset(
        f"{_OPENING} : les applications externes sont limitées ici. "
        "Un admin peut les autoriser, ou m’ajouter au serveur."
    )
)


def version_of(screen: Screen) -> Screen:
    """The same screen for that one reader: it says so, and is no longer the room's message."""
    alone = for_asker_alone(screen)
    return replace(alone, blocks=[note(NOTICE.text), *alone.blocks])


def is_shown_in(message: discord.Message) -> bool:
    """Whether that message holds such a version. It is told by its first line, which outlives a restart."""
    match message.components:
        case [discord.Container(children=[discord.TextDisplay(content=text), *_])]:
            return message.flags.ephemeral and text.startswith(f"-# {_OPENING}")
        case _:
            return False
