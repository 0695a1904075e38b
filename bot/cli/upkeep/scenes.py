"""The messages of `motamot rehearse`: what the bot shows a room where made-up people play for two days."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.chat.request import Call, Request
from bot.chat.router import Router
from bot.chat.screen import Screen
from bot.chat.sender import Senders
from bot.chat.verb import Verb
from bot.features.admin.screens import welcome
from bot.features.announcement import screens as announcement
from bot.features.catalogue import CATALOGUE
from bot.features.challenge.verbs import AskChallenge
from bot.features.free_grid.verbs import PlayFreeGrid
from bot.features.games.verbs import PlayMove
from bot.features.hangman.verbs import PlayHangman
from bot.features.profile.verbs import ShowProfile
from bot.features.rankings.verbs import ShowRanking
from bot.features.review.verbs import ShareGame
from bot.features.wordle.verbs import PlayDailyWord
from core.lexicon.lexicon import Lexicon
from core.model.people import Account, Address, Community
from core.play.announcing import bulletins
from core.play.games.reviews import Shareable
from core.play.people import administration
from core.play.puzzles import closing
from core.play.world import World, open_world
from core.rules.variants import Variant
from core.store.files.lock import BotLock
from core.store.games import numbering

# A past day and a seed of its own, with no overrides: no word here comes from a real calendar.
_FIRST_NOON = datetime(2026, 1, 13, 11, tzinfo=UTC).timestamp()
_SEED = 0
# A press on one of these boards reaches the running bot, where its id must name nobody's game.
_PAST_EVERY_GAME = 10**12
_DAY, _SECONDS_TO_THINK = 86400, 20
_PLAYERS = ("Camille", "Dominique", "Éloïse")


class Scene(NamedTuple):
    name: str
    first: Screen
    then: Screen  # what it is edited into


@dataclass(slots=True)
class _Time:
    now: float = _FIRST_NOON


class Cast:
    def __init__(self, world: World, time: _Time) -> None:
        self.world = world
        self._time = time
        self._router = Router(world, Senders(), CATALOGUE)

    async def play(self, room: Address) -> tuple[Community, list[Scene]]:
        world = self.world
        community = await administration.join(world, room)
        assert community

        async def ask(verb: Verb, player: str = _PLAYERS[0]) -> Screen:
            self._time.now += _SECONDS_TO_THINK
            account = Account(room.platform, player, player)
            reply = await self._router.handle(
                Request(Call.of(verb.action), account, room, self._time.now, _no)
            )
            assert isinstance(reply, Screen)
            return reply

        async def win_today() -> Screen:
            """Each player takes one more try than the one before. Returns the last one's board."""
            word = (await world.schedule.puzzle(Variant.WORDLE, world.clock.today())).word
            misses = [each for each in world.lexicon.answers(len(word)) if each != word]
            for tries, player in enumerate(_PLAYERS, 1):
                for guess in (*misses[:tries], word):
                    board = await ask(PlayDailyWord(guess), player)
            return board

        async def announced() -> Screen:
            news = await bulletins.bulletin(world, community, world.clock.today())
            return announcement.screen(news, community)

        async def moved(name: str, opening: Verb, move: str | None = None) -> Scene:
            board = await ask(opening)
            assert board.live
            move = move or next(key.label for key in board.keys if not key.used)
            return Scene(name, board, await ask(PlayMove(board.live.game_id, move)))

        morning = await announced()
        game_id = (await win_today()).board_of
        assert game_id
        self._time.now += _DAY
        await closing.catch_up(world)
        await win_today()
        scenes = [
            Scene("announcement", morning, await announced()),
            await moved("shared hangman", PlayHangman()),
            await moved("shared grid", PlayFreeGrid(5, shared=True), "PLAGE"),
        ]
        stills = {
            "welcome": welcome(),
            "challenge card": await ask(AskChallenge()),
            "shared result": await ask(ShareGame(game_id, Shareable.GRID, community.id), _PLAYERS[-1]),
            "analysis": await ask(ShareGame(game_id, Shareable.ANALYSIS, community.id), _PLAYERS[-1]),
            "leaderboard": await ask(ShowRanking()),
            "profile": await ask(ShowProfile()),
        }
        return community, scenes + [Scene(name, screen, screen) for name, screen in stills.items()]


@asynccontextmanager
async def scratch_cast() -> AsyncIterator[Cast]:
    time = _Time()
    with TemporaryDirectory() as folder:
        lock = BotLock(Path(folder) / "rehearsal.db")
        async with open_world(lock, Lexicon(), now=lambda: time.now, rng=Random(_SEED)) as world:
            async with world.db.transaction() as tx:
                await numbering.start_after(tx, _PAST_EVERY_GAME)
            yield Cast(world, time)


async def _no() -> bool:
    return False
