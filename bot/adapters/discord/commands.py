"""The slash commands that Discord knows: sending them, and naming one in a message."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.adapters.discord.markdown import escape
from bot.adapters.discord.wire import Wire
from bot.chat.arguments import BadArgumentError, Flag, Option, assign
from bot.chat.sender import MaybeSentError, NotSentError
from bot.features.catalogue import CATALOGUE

log = logging.getLogger(__name__)

_SYNC_TIMEOUT_SECONDS = 10
_PLAIN_FIELDS = (
    *("name", "type", "description", "default_member_permissions", "required", "autocomplete", "value"),
    *("min_value", "max_value", "min_length", "max_length"),
)
_NAMED = re.compile(r"(?<![\w/])/([a-z]+)\b")


class Commands:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    async def sync(self, tree: app_commands.CommandTree[discord.Client], wire: Wire) -> None:
        """Sends the commands if Discord's differ, since it rations that. A failure is not fatal."""
        try:
            application = await wire.send(tree.client.application_info, _SYNC_TIMEOUT_SECONDS)
            _offer_installs(tree, application)
            # Not `tree.fetch_commands`, which misreads a command's contexts and kinds of install.
            fetch = partial(tree.client.http.get_global_commands, application.id)
            found = await wire.send(fetch, _SYNC_TIMEOUT_SECONDS)
            self._ids = {each["name"]: int(each["id"]) for each in found}
            if _by_name(found) != _by_name(command.to_dict(tree) for command in tree.get_commands()):
                self._ids = {each.name: each.id for each in await wire.send(tree.sync, _SYNC_TIMEOUT_SECONDS)}
                log.info("Discord: sent %d commands", len(self._ids))
        except (NotSentError, MaybeSentError) as error:
            log.warning("Discord: the commands will be checked again later: %s", error)

    def text(self, text: str) -> str:
        """The text escaped, with each command that it names made clickable."""
        parts = enumerate(_NAMED.split(text))
        return "".join(self._mention(part) if number % 2 else escape(part) for number, part in parts)

    def code(self, text: str) -> str:
        """A command is written as it is typed elsewhere. Here its options have names."""
        name, _, rest = text.partition(" ")
        if not (name.startswith("/") and (verb := CATALOGUE.typed_command(name[1:]))):
            return f"`{text}`"
        with suppress(BadArgumentError):
            rest = " ".join(_named(verb.options, rest))
        return self._mention(verb.name) + (f" `{rest}`" if rest else "")

    def _mention(self, name: str) -> str:
        return f"</{name}:{self._ids[name]}>" if name in self._ids else f"/{name}"


def _offer_installs(tree: app_commands.CommandTree[discord.Client], application: discord.AppInfo) -> None:
    """Offers only the kinds of install that the application has, or Discord refuses every command."""
    for_users = application.user_integration_config is not None
    for_servers = application.guild_integration_config is not None or not for_users
    for command in tree.get_commands():
        # A player who installs the app for themselves can play anywhere. Settings need the bot in a server.
        command.allowed_installs = app_commands.AppInstallationType(
            guild=for_servers, user=for_users and not (command.guild_only and for_servers)
        )


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {command["name"]: _comparable(command) for command in commands}


def _comparable(declared: Mapping[str, Any]) -> object:
    """What we set of a command, an option or a choice. Discord adds ids, and leaves defaults out."""
    return (
        [str(declared.get(key) or "") for key in _PLAIN_FIELDS],
        [sorted(declared.get(key) or ()) for key in ("contexts", "integration_types")],
        [list(map(_comparable, declared.get(key) or ())) for key in ("options", "choices")],
    )


def _named(options: Sequence[Option], typed: str) -> Iterator[str]:
    for option, value in zip(options, assign(options, typed), strict=True):
        if value:
            yield f"{option.name}:{True if isinstance(option, Flag) else value}"
