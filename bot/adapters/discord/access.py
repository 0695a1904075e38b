"""Who reads the room that an interaction comes from, and what the bot may do there."""

import discord


def is_private(interaction: discord.Interaction) -> bool:
    """Whether it is the bot's own inbox. A group DM, or one between two people, has no server either."""
    return interaction.context.dm_channel


def can_see(interaction: discord.Interaction) -> bool:
    """Whether the bot can see the channel.

    A server may have the commands without the bot user, whatever `app_permissions` says.
    """
    if interaction.guild_id is None:
        return is_private(interaction)
    has_bot_user = interaction.client.get_guild(interaction.guild_id) is not None
    return has_bot_user and interaction.app_permissions.view_channel


def can_post(interaction: discord.Interaction) -> bool:
    if interaction.guild_id is None or not can_see(interaction):
        return can_see(interaction)
    allowed, channel = interaction.app_permissions, interaction.channel
    if isinstance(channel, discord.Thread):
        return allowed.send_messages_in_threads and (allowed.manage_threads or not channel.locked)
    return allowed.send_messages
