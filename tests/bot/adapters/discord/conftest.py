"""discord.py against the loopback server, which has the deadlines, limits and faults that simcord lacks."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import discord
import pytest
from discord.gateway import DiscordWebSocket

from bot.adapters.discord import client, replies
from bot.adapters.discord.service import DiscordService
from core.model.people import Platform
from testbed import loopback
from testbed.discord import DiscordServer, Permission, RateLimits
from tests.process.players import announcements_in
from tests.stages.base import Stage


class LoopbackStage(Stage):
    platform = Platform.DISCORD

    async def __aenter__(self):
        self.server = DiscordServer(
            now=lambda: datetime.fromtimestamp(self.clock(), UTC), limits=RateLimits()
        )
        await self._far_end.enter_async_context(self.server)
        self.guild, self.other_guild = self.server.guild("Amis"), self.server.guild("Bureau")
        self.room, self.alice = self.guild.channel, self.server.user("Alice")
        return await super().__aenter__()

    async def __aexit__(self, *_):
        await self._process.aclose()
        await self._far_end.aclose()

    async def connect(self):
        stopping = asyncio.Event()
        self.service = DiscordService(self.server.token, self.server.api_url, self.server.gateway_url)
        serving = asyncio.create_task(self.service.serve(self.router, stopping))
        self._process.push_async_callback(asyncio.wait_for, serving, 20)
        self._process.callback(stopping.set)
        await self.until(lambda: self.ticker.senders.by_platform)
        await self.heard_everything()

    @property
    def sender(self):
        return self.ticker.senders.by_platform[self.platform]

    @property
    def community(self):
        """As much of it as a sender reads."""
        return SimpleNamespace(external_id=str(self.guild.id))

    def answer_with(self, screen):
        """Returns the requests that the router gets from then on."""
        requests = []

        async def handle(request):
            requests.append(request)
            return screen

        self.router.handle = handle
        return requests

    async def until(self, holds):
        async with asyncio.timeout(loopback.PATIENCE):
            while not holds():  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    async def heard_everything(self):
        """Events come in order, so one more that is answered comes after the others."""
        await self.server.slash(self.alice, self.server.dm(self.alice), "mot")

    def slash(self, command, **options):
        return self.server.slash(self.alice, self.room, command, options)

    def configure(self, guild, **options):
        return self.server.slash(
            self.alice, guild.channel, "config", options, permissions=Permission.MANAGE_GUILD
        )

    async def announce_in(self, *guilds):
        for guild in guilds:
            await self.configure(guild, action="annonce")

    def announcements(self, guild):
        return announcements_in(guild.channel.messages)

    def rows(self, query):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(query).fetchall()

    async def hangman(self, word):
        """The channel's board, on that word."""
        board = (await self.slash("pendu")).message
        async with self.world.db.transaction() as tx:
            setup = "json_replace(setup, '$.word', :word, '$.given', '', '$.lives', 6)"
            await tx.run(f"UPDATE games SET setup = {setup}", word=word)
        return board

    def key(self, board, letter, user=None):
        return self.server.press(user or self.server.user(f"Joueur {letter}"), board, f"move:1:{letter}")


@pytest.fixture
async def stage(tmp_path, lexicon, monkeypatch, caplog):
    # The service points the whole library at the server; this puts it back.
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(client, "_SERVERS_LISTED_SECONDS", 0.01)
    async with LoopbackStage(tmp_path / "motamot.db", lexicon) as stage:
        yield stage
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def slow_handler(stage, monkeypatch):
    """From then on, a request is handled only once Discord has been told to wait."""

    async def answer(send):
        monkeypatch.setattr(replies, "DEFER_AFTER_SECONDS", 0)
        may_go_on, handle = asyncio.Event(), stage.router.handle

        async def handle_later(request):
            await may_go_on.wait()
            return await handle(request)

        monkeypatch.setattr(stage.router, "handle", handle_later)
        interaction = send()
        await stage.server.wait_for(lambda: interaction.acknowledged_after is not None)
        may_go_on.set()
        return await interaction

    return answer
