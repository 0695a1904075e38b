"""Who is asking, and where, as Discord tells it."""

from datetime import datetime

import discord

from bot.adapters.discord import access
from bot.chat.request import Call, Request, Typed, clean_name
from core.model.people import Account, Address, Platform

# An event is seconds old at most. A wider gap is between two clocks, and ours is the one that counts.
_OLDEST_EVENT_SECONDS = 15
# Discord names neither of these communities to an app that only a player has installed.
_A_SERVER, _A_CONVERSATION = "Un serveur", "Entre amis"


def of_interaction(interaction: discord.Interaction, call: Call, now: float) -> Request:
    async def is_admin() -> bool:
        return interaction.permissions.manage_guild or interaction.permissions.administrator

    async def can_post() -> bool:
        return access.can_post(interaction)

    return Request(
        call,
        _account(interaction.user),
        _address(interaction),
        _sent_at(interaction.created_at, now),
        is_admin,
        can_post=can_post,
        is_press=interaction.type is discord.InteractionType.component,
        is_private_chat=access.is_private(interaction),
    )


def of_message(message: discord.Message, now: float) -> Request:
    async def is_admin() -> bool:
        return False

    sent_at = _sent_at(message.created_at, now)
    return Request(
        Typed(message.content), _account(message.author), None, sent_at, is_admin, is_private_chat=True
    )


def _account(user: discord.User | discord.Member) -> Account:
    return Account(Platform.DISCORD, str(user.id), clean_name(user.display_name))


def _address(interaction: discord.Interaction) -> Address | None:
    """The room of an interaction, if any. People's own DM is a community too, with one room."""
    room = str(interaction.channel_id)
    if interaction.guild_id:
        name = interaction.guild.name if interaction.guild else ""
        unnamed = (
            _A_SERVER if interaction.is_user_integration() and not interaction.is_guild_integration() else ""
        )
        return Address(
            Platform.DISCORD, str(interaction.guild_id), clean_name(name) if name else unnamed, room
        )
    if access.is_private(interaction):
        return None
    return Address(
        Platform.DISCORD,
        room,
        clean_name(getattr(interaction.channel, "name", None) or _A_CONVERSATION),
        room,
    )


def _sent_at(created: datetime, now: float) -> float:
    return created.timestamp() if 0 <= now - created.timestamp() < _OLDEST_EVENT_SECONDS else now
