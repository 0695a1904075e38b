"""The slash commands that Discord knows: sending them, and naming one in a message."""

import hashlib
import json
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import discord
from discord import app_commands

from bot.adapters.discord.markdown import escape
from bot.adapters.discord.wire import Wire
from bot.chat.arguments import BadArgumentError, Flag, Option, assign
from bot.chat.sender import MaybeSentError, NotSentError
from bot.features.catalogue import CATALOGUE
from core.store import instance
from core.store.database import Database
from core.store.errors import StorageError

log = logging.getLogger(__name__)

_SYNC_TIMEOUT_SECONDS = 10
_NAMED = re.compile(r"(?<![\w/])/([a-z]+)\b")


class Commands:
    def __init__(self) -> None:
        self._ids: dict[str, int] = {}

    async def sync(self, tree: app_commands.CommandTree[discord.Client], wire: Wire, db: Database) -> None:
        """They are sent only when they have changed: Discord rations it."""
        payload = [tree.client.application_id, *(command.to_dict(tree) for command in tree.get_commands())]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        try:
            if (known := await instance.discord_commands(db.reader, digest)) is not None:
                self._ids = known
                return
            self._ids = {each.name: each.id for each in await wire.send(tree.sync, _SYNC_TIMEOUT_SECONDS)}
            async with db.transaction() as tx:
                await instance.set_discord_commands(tx, digest, self._ids)
        except (NotSentError, MaybeSentError, StorageError) as error:
            log.warning("Discord: the commands will be sent again later: %s", error)

    def text(self, text: str) -> str:
        """Escaped, with each command that it names made clickable."""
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


def _named(options: Sequence[Option], typed: str) -> Iterator[str]:
    for option, value in zip(options, assign(options, typed), strict=True):
        if value:
            yield f"{option.name}:{True if isinstance(option, Flag) else value}"
