"""Discord's events, turned into requests."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands, ui

from bot.adapters.discord import access
from bot.adapters.discord.boards import BoardMessages
from bot.adapters.discord.replies import Exchange, respond
from bot.adapters.discord.sender import DiscordSender
from bot.adapters.discord.slash import slash_command
from bot.adapters.discord.wire import Wire
from bot.adapters.repeats import Repeats
from bot.adapters.shared_boards import SharedBoards
from bot.chat import notices
from bot.chat.request import Call, Request, clean_name
from bot.chat.router import Router
from bot.chat.screen import ASK, UNFOLD
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.verb import Verb
from bot.features.admin.screens import welcome
from bot.features.catalogue import CATALOGUE
from core.model.people import Account, Address, Platform
from core.play.people import administration
from core.store import instance
from core.store.errors import StorageError

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 5
_MOST_ANSWERING = 2000
_EXPIRY_SECONDS = 15 * 60  # after which an interaction cannot be answered
_SYNC_TIMEOUT_SECONDS = 10
_SYNC_AGAIN_SECONDS = 300
# The bot is ready after this long with no new server. One that comes later is announced to at the next tick.
_SERVERS_LISTED_SECONDS = 0.2
# An interaction is seconds old at most. A wider gap is between two clocks, and ours is the one that counts.
_OLDEST_INTERACTION_SECONDS = 15


class DiscordBot(discord.AutoShardedClient):
    def __init__(self, router: Router) -> None:
        self._wire = Wire()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=_SERVERS_LISTED_SECONDS,
            http_trace=self._wire.trace,
        )
        self.sender = DiscordSender(self, self._wire)
        self.tree = app_commands.CommandTree(self)
        for verb in CATALOGUE.commands:
            self.tree.add_command(slash_command(verb, self._answer))
        self._router = router
        self._world = router.world
        self._boards = SharedBoards(router.world)
        self._messages = BoardMessages(self._wire)
        self._repeats = Repeats()
        self._answering: set[asyncio.Task[Any] | None] = set()

    async def setup_hook(self) -> None:
        await self._sync_commands()

    async def keep_commands_synced(self) -> None:
        """For ever. A refusal must not keep the bot offline: the commands that Discord has still work."""
        while True:
            await asyncio.sleep(_SYNC_AGAIN_SECONDS)
            await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Commands are sent only when they have changed: Discord rations it."""
        payload = [self.application_id, *(command.to_dict(self.tree) for command in self.tree.get_commands())]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        try:
            if digest != await instance.discord_commands(self._world.db.reader):
                await self._wire.send(self.tree.sync, _SYNC_TIMEOUT_SECONDS)
                async with self._world.db.transaction() as tx:
                    await instance.set_discord_commands(tx, digest)
        except (NotSentError, MaybeSentError, StorageError) as error:
            log.warning("Discord: the commands will be sent again later: %s", error)

    async def drain(self) -> None:
        """`close` does not wait for replies under way, and more may start meanwhile."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while tasks := set(filter(None, self._answering)):
                    await asyncio.wait(tasks)

    async def on_ready(self) -> None:
        log.info("Discord: connected as %s; servers: %d", self.user, len(self.guilds))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons, menus and forms. Slash commands come through the tree."""
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.modal_submit:
            await self._answer(interaction, Call.of(data["custom_id"], _typed_in(data)))
        elif interaction.type is discord.InteractionType.component and data["custom_id"].startswith(ASK):
            form = _form(data["custom_id"].removeprefix(ASK))
            await self._once(interaction, lambda: respond(lambda: interaction.response.send_modal(form)))
        elif interaction.type is discord.InteractionType.component and data["custom_id"].startswith(UNFOLD):
            await self._answer(interaction, Call.of(data["values"][0]))
        elif interaction.type is discord.InteractionType.component and "values" in data:
            # The role that has the server's own id is @everyone.
            role = next((each for each in data["values"] if each != str(interaction.guild_id)), "")
            await self._answer(interaction, _filled(data["custom_id"], role))
        elif interaction.type is discord.InteractionType.component:
            await self._answer(interaction, Call.of(data["custom_id"]))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next(
            (each for each in channels if guild.me and each.permissions_for(guild.me).send_messages), None
        )
        if channel is None:
            return
        address = Address(Platform.DISCORD, str(guild.id), clean_name(guild.name), str(channel.id))
        if community := await administration.join(self._world, address):
            with suppress(NotSentError, MaybeSentError):
                await self.sender.post(community, address.room, welcome(), f"welcome.{community.id}")

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, and leaves the settings alone."""
        await administration.leave(self._world, Platform.DISCORD, str(guild.id))

    async def _answer(self, interaction: discord.Interaction, call: Call) -> None:
        exchange = Exchange(interaction, self._boards, self._messages)
        request = self._request(interaction, call)
        if len(self._answering) < _MOST_ANSWERING:
            await self._once(interaction, lambda: exchange.answer(self._router.handle(request)))
        else:
            refusal = notices.slow_down(repeated=False, conceal=False)
            await self._once(interaction, lambda: exchange.tell(refusal.text))

    async def _once(self, interaction: discord.Interaction, answer: Callable[[], Awaitable[object]]) -> None:
        if self._repeats.is_repeat(interaction.id):
            return
        self._answering.add(task := asyncio.current_task())
        try:
            with self._wire.replies.sending():
                async with asyncio.timeout(_EXPIRY_SECONDS):
                    await answer()
        except (NotSentError, MaybeSentError, TimeoutError) as error:
            log.warning("Discord: could not answer: %s", str(error) or type(error).__name__)
        finally:
            self._answering.discard(task)

    def _request(self, interaction: discord.Interaction, call: Call) -> Request:
        async def is_admin() -> bool:
            return interaction.permissions.manage_guild or interaction.permissions.administrator

        async def can_post() -> bool:
            return access.can_post(interaction)

        account = Account(
            Platform.DISCORD, str(interaction.user.id), clean_name(interaction.user.display_name)
        )
        address = None
        if interaction.guild_id:
            name = clean_name(interaction.guild.name) if interaction.guild and interaction.guild.name else ""
            address = Address(Platform.DISCORD, str(interaction.guild_id), name, str(interaction.channel_id))
        now, sent_at = self._world.clock.now(), interaction.created_at.timestamp()
        return Request(
            call,
            account,
            address,
            sent_at if 0 <= now - sent_at < _OLDEST_INTERACTION_SECONDS else now,
            is_admin,
            can_post=can_post,
            is_press=interaction.type is discord.InteractionType.component,
            is_private_chat=access.is_private(interaction),
        )


def _filled(action: str, last: str) -> Call:
    """An id leaves out the empty fields at its end, so the last one is found by counting."""
    call = Call.of(action)
    verb = CATALOGUE.verbs.get(call.verb)
    before = len(verb.options) - 1 if verb else 0
    return Call(call.verb, (*(*call.arguments, *[""] * before)[:before], last))


def _form(action: str) -> ui.Modal:
    title, question = CATALOGUE.verbs.get(Call.of(action).verb, Verb).form
    form = ui.Modal(title=title, custom_id=action, timeout=None)
    form.add_item(ui.Label(text=question, component=ui.TextInput(custom_id="text", max_length=40)))
    # Like a view: routed by its id, and not kept in memory.
    form.stop()
    return form


def _typed_in(form: dict[str, Any]) -> str:
    """The one field's value, inside its label or, from older clients, its row."""
    (holder,) = form["components"]
    return str((holder.get("component") or holder["components"][0])["value"])
