"""The bot's own DM with a player, where they simply type."""

from contextlib import suppress
from functools import partial

import discord

from bot.adapters.discord.commands import Commands
from bot.adapters.discord.render import line, render
from bot.adapters.discord.wire import Wire
from bot.adapters.own_boards import OwnBoards
from bot.chat.screen import Notice, Reply, Screen, Text
from bot.chat.sender import MaybeSentError, NotSentError

_TIMEOUT_SECONDS = 25

_Channel = discord.DMChannel | discord.PartialMessageable


class DirectMessages:
    def __init__(self, wire: Wire, commands: Commands, boards: OwnBoards) -> None:
        self._wire = wire
        self._commands = commands
        self._boards = boards

    async def answer(self, channel: discord.DMChannel, user_id: str, reply: Reply) -> None:
        if isinstance(reply, Screen):
            await self.show(channel, user_id, reply)
        elif isinstance(reply, Notice) and not reply.optional:
            text = line(Text(reply.spans), self._commands)
            await self._wire.send(partial(channel.send, text), _TIMEOUT_SECONDS)

    async def show(self, channel: _Channel, user_id: str, screen: Screen) -> None:
        async def send() -> str:
            shown = await render(screen, True, self._commands, in_inbox=True)
            return str((await self._wire.send(lambda: channel.send(**shown.as_post()), _TIMEOUT_SECONDS)).id)

        if screen.board_of:
            await self._boards.show(user_id, screen.board_of, send, partial(self._delete, channel))
        else:
            await send()

    async def adopt(self, interaction: discord.Interaction, game_id: int, message_id: int) -> None:
        """Makes a board that answered an interaction take the place of the one before."""

        async def already_sent() -> str:
            return str(message_id)

        channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        await self._boards.show(
            str(interaction.user.id), game_id, already_sent, partial(self._delete, channel)
        )

    async def _delete(self, channel: _Channel, message_id: str) -> None:
        with suppress(NotSentError, MaybeSentError):
            await self._wire.send(channel.get_partial_message(int(message_id)).delete, _TIMEOUT_SECONDS)
