"""What to fix in the developer portal, as far as the API shows it."""

from collections.abc import Iterator
from types import MappingProxyType

import discord

# By the names that the portal gives them.
_NEEDED = MappingProxyType(
    {
        "View Channels": discord.Permissions(view_channel=True),
        "Send Messages": discord.Permissions(send_messages=True),
        "Send Messages in Threads": discord.Permissions(send_messages_in_threads=True),
        "Attach Files": discord.Permissions(attach_files=True),
    }
)


def things_to_fix(application: discord.AppInfo) -> Iterator[str]:
    for_servers, for_users = application.guild_integration_config, application.user_integration_config
    if for_servers and not for_users:
        yield "Installation tab: tick User Install, so that players can take the games to any server or DM"
    if for_users and not for_servers:
        yield "Installation tab: tick Guild Install, or no server can add the bot"
    if application.bot_require_code_grant:
        yield "Bot tab: turn off Requires OAuth2 Code Grant, or no link can add the bot"
    link = (for_servers.oauth2_install_params if for_servers else None) or application.install_params
    # With no default link, or a custom one, there is nothing that can be checked.
    if link is None or application.custom_install_url:
        return
    if "bot" not in link.scopes:
        yield "Installation tab: add the bot scope to Guild Install, or Add App brings no bot that can post"
    missing = [name for name, needed in _NEEDED.items() if not needed <= link.permissions]
    if missing and not link.permissions.administrator:
        yield f"Installation tab: add these permissions to Guild Install: {', '.join(missing)}"
