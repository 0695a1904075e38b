"""Discord's events, turned into requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands, ui

from bot.adapters.discord import requests
from bot.adapters.discord.boards import BoardMessages
from bot.adapters.discord.commands import Commands
from bot.adapters.discord.direct_messages import DirectMessages
from bot.adapters.discord.replies import Exchange, respond
from bot.adapters.discord.sender import DiscordSender
from bot.adapters.discord.slash import slash_command
from bot.adapters.discord.whispers import Whispers
from bot.adapters.discord.wire import Wire
from bot.adapters.own_boards import OwnBoards
from bot.adapters.repeats import Repeats
from bot.adapters.shared_boards import SharedBoards
from bot.chat import notices
from bot.chat.request import Call, clean_name
from bot.chat.router import Router
from bot.chat.screen import ASK, UNFOLD
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.verb import Verb
from bot.features.admin.screens import welcome
from bot.features.catalogue import CATALOGUE
from core.model.people import Address, Platform
from core.play.people import administration

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 5
_MOST_ANSWERING = 2000
_EXPIRY_SECONDS = 15 * 60  # after which an interaction cannot be answered
_SYNC_AGAIN_SECONDS = 300
# The bot is ready after this long with no new server. One that comes later is announced to at the next tick.
_SERVERS_LISTED_SECONDS = 0.2


class DiscordBot(discord.AutoShardedClient):
    def __init__(self, router: Router) -> None:
        self._wire = Wire()
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=_SERVERS_LISTED_SECONDS,
            http_trace=self._wire.trace,
        )
        self._commands = Commands()
        self._inbox = DirectMessages(self._wire, self._commands, OwnBoards(router.world, Platform.DISCORD))
        whispers = Whispers(self, self._wire, self._inbox, router.world)
        self.sender = DiscordSender(self, self._wire, self._commands, whispers)
        self.tree = app_commands.CommandTree[discord.Client](self)
        for verb in CATALOGUE.commands:
            self.tree.add_command(slash_command(verb, self._answer))
        self._router = router
        self._world = router.world
        self._boards = SharedBoards(router.world)
        self._messages = BoardMessages(self._wire)
        self._repeats = Repeats()
        self._answering: set[asyncio.Task[Any] | None] = set()

    async def setup_hook(self) -> None:
        await self._commands.sync(self.tree, self._wire)

    async def keep_commands_synced(self) -> None:
        """Syncs for ever: a sync may be refused, and any program with the token can wipe the commands."""
        while True:
            await asyncio.sleep(_SYNC_AGAIN_SECONDS)
            await self._commands.sync(self.tree, self._wire)

    async def drain(self) -> None:
        """Waits for the replies under way, and any that start meanwhile. `close` does not."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while tasks := set(filter(None, self._answering)):
                    await asyncio.wait(tasks)

    async def on_ready(self) -> None:
        log.info("Discord: connected as %s; servers: %d", self.user, len(self.guilds))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answers buttons, menus and forms. Slash commands come through the tree."""
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.modal_submit:
            await self._answer(interaction, Call.of(data["custom_id"], _typed_in(data)))
        elif interaction.type is discord.InteractionType.component and data["custom_id"].startswith(ASK):
            form = _form(data["custom_id"].removeprefix(ASK))
            await self._once(interaction.id, lambda: respond(lambda: interaction.response.send_modal(form)))
        elif interaction.type is discord.InteractionType.component and data["custom_id"].startswith(UNFOLD):
            await self._answer(interaction, Call.of(data["values"][0]))
        elif interaction.type is discord.InteractionType.component and "values" in data:
            # The role that has the server's own id is @everyone.
            role = next((each for each in data["values"] if each != str(interaction.guild_id)), "")
            await self._answer(interaction, _filled(data["custom_id"], role))
        elif interaction.type is discord.InteractionType.component:
            await self._answer(interaction, Call.of(data["custom_id"]))

    async def on_message(self, message: discord.Message) -> None:
        """Answers a line typed in the bot's own DMs, the only messages that it is sent."""
        channel, text = message.channel, message.content
        if not isinstance(channel, discord.DMChannel) or message.author.bot or not text.strip():
            return
        request = requests.of_message(message, self._world.clock.now())

        async def answer() -> None:
            await self._inbox.answer(channel, str(message.author.id), await self._router.handle(request))

        if len(self._answering) < _MOST_ANSWERING:
            await self._once(message.id, answer)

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
        """Notes that a server removed the bot. An outage is another event, and changes nothing."""
        await administration.leave(self._world, Platform.DISCORD, str(guild.id))

    async def _answer(self, interaction: discord.Interaction, call: Call) -> None:
        exchange = Exchange(interaction, self._commands, self._boards, self._messages, self._inbox)
        request = requests.of_interaction(interaction, call, self._world.clock.now())
        if len(self._answering) < _MOST_ANSWERING:
            await self._once(interaction.id, lambda: exchange.answer(self._router.handle(request)))
        else:
            refusal = notices.slow_down(repeated=False, conceal=False)
            await self._once(interaction.id, lambda: exchange.tell(refusal))

    async def _once(self, event_id: int, answer: Callable[[], Awaitable[object]]) -> None:
        if self._repeats.is_repeat(event_id):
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


def _filled(action: str, last: str) -> Call:
    """The action's call with its last field filled. An id leaves out the empty fields at its end."""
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
