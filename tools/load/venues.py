"""The same crowd on either platform's loopback server, with no rate limit."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from core.model.people import Account, Address, Platform
from testbed.discord.lean import LeanDiscord
from testbed.harness import PATIENCE, BotProcess, SharedClock
from testbed.launcher import UNPACED
from testbed.telegram import TelegramServer, User
from tools.load.crowd import Member, populate
from tools.load.history import Group

# Sends /wordle with a word, or with none. Returns the wait, and whether the answer has a picture.
Guesser = Callable[[str], Awaitable[tuple[float, bool]]]


class DiscordVenue:
    platform = Platform.DISCORD

    def __init__(self, clock: SharedClock, communities: int, size: int) -> None:
        self._clock = clock
        self.server = LeanDiscord(now=clock.now, keep_files=False)
        members, self.groups = populate(self.server, communities, size)
        self.players: list[Guesser] = [partial(self._guess, member) for member in members]

    def motamot(self, folder: Path) -> BotProcess:
        return BotProcess(folder, self.server, clock=self._clock)

    def is_connected(self) -> bool:
        return self.server.gateway.connected

    def announcements(self) -> int:
        return self.server.calls["send"]

    async def _guess(self, member: Member, word: str) -> tuple[float, bool]:
        answer = await (member.slash("wordle", mot=word) if word else member.slash("wordle"))
        return answer.latency, bool(answer.files)


class TelegramVenue:
    """Its players are members of groups, and play in private."""

    platform = Platform.TELEGRAM

    def __init__(self, clock: SharedClock, communities: int, size: int) -> None:
        self._clock = clock
        self.server = TelegramServer(now=clock.now)
        users = [self.server.user(f"Joueur {number}") for number in range(communities * size)]
        self._chats = [self.server.group(f"Groupe {number}") for number in range(communities)]
        for rank, chat in enumerate(self._chats):
            chat.members.update(user.id for user in users[rank::communities])
        self.groups = [
            Group(
                Address(self.platform, str(chat.id), f"Groupe {rank}", ""),
                [Account(self.platform, str(user.id), user.name) for user in users[rank::communities]],
            )
            for rank, chat in enumerate(self._chats)
        ]
        self.players: list[Guesser] = [partial(self._guess, user) for user in users]

    def motamot(self, folder: Path) -> BotProcess:
        return BotProcess(folder, telegram=self.server, clock=self._clock, settings={UNPACED: "1"})

    def is_connected(self) -> bool:
        return self.server.polling

    def announcements(self) -> int:
        return sum(len(set(chat.writes)) for chat in self._chats)

    async def _guess(self, user: User, word: str) -> tuple[float, bool]:
        coming, start = self.server.next_write(self.server.private(user), PATIENCE), time.perf_counter()
        self.server.say(user, f"/wordle {word}".strip())
        answer = await coming
        return time.perf_counter() - start, answer.photo is not None


Venue = DiscordVenue | TelegramVenue
