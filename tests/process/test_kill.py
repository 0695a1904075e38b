"""kill -9 at seeded moments. A kill counts only once the database shows that it cut work short: 50 in all."""

import asyncio
import shutil
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from datetime import date, timedelta
from random import Random

import pytest

from core.model.game import Game, Mode, Move, Outcome
from core.model.people import Address, Platform
from core.play.games.modes.table import TERMS
from core.play.people import administration
from core.play.puzzles.closing import catch_up
from core.rules.variants import Variant
from core.rules.wordle import GridSetup
from core.store.games import games, puzzles
from tests.process.players import DiscordPlayer, TelegramPlayer, announcements_in
from tests.process.seeding import WORD, seed_days
from tests.stages.base import MONDAY_NOON

MID_GAME, MID_RATING, MID_ANNOUNCEMENT_EACH = 18, 18, 7
TRIES_PER_KILL = 5
MISSES = ("TARIE", "MONDE", "SUCRE", "BLANC", "ROUGE")
MONDAY = MONDAY_NOON.date()


def tries(kills):
    yield from range(TRIES_PER_KILL * kills)
    pytest.fail("too few kills landed in the middle of the work")


@asynccontextmanager
async def doomed(bot, random, within=0.01):
    """Started, then killed a moment after the block."""
    await bot.start()
    yield
    await asyncio.sleep(random.uniform(0, within))
    assert await bot.kill() == -9
    assert bot.rows("PRAGMA integrity_check") == [("ok",)]
    assert bot.rows("PRAGMA foreign_key_check") == []
    assert "ERROR" not in bot.log


class Contender:
    """Plays a few misses and the word. What got no answer is sent again, as a person would."""

    def __init__(self, player, misses):
        self.player, self.words, self.answered = player, [*MISSES[:misses], WORD], 0

    @property
    def has_won(self):
        return self.answered == len(self.words)

    async def play(self, answers):
        while not self.has_won:
            word = self.words[self.answered]
            told = await self.player.guess(word)
            # After a restart Telegram delivers old guesses again, so this may be the answer to one of those.
            signs = [f"Encore {5 - self.answered} essais", f"{word} a déjà été joué", "Trouvé en"]
            if not any(sign in told for sign in signs):
                continue
            self.answered += 1
            answers.put_nowait(word)


def stored_words(bot, contenders):
    rows = bot.rows("SELECT user_id, text FROM moves JOIN accounts USING (player_id) ORDER BY number")
    return {each: [text for user, text in rows if user == str(each.player.user.id)] for each in contenders}


async def test_mid_game_no_answered_move_is_lost_and_no_xp_counted_twice(bot_on, discord, telegram, world_at):
    bot, random, guild = bot_on(discord, telegram), Random(1), discord.guild()
    async with world_at(bot.database) as world:
        await seed_days(world, MONDAY, 1)
    everyone, landed = [], 0

    def playing():
        return [each for each in everyone if not each.has_won]

    def has_untold_move():
        """The worst moment: a move is on disk, and its player has not been told."""
        return bot.rows("SELECT count(*) FROM moves")[0][0] > sum(each.answered for each in everyone)

    for number in tries(MID_GAME):
        while len(playing()) < 6:
            name = f"Joueur {len(everyone)}"
            player = (
                TelegramPlayer(telegram, name) if len(everyone) % 2 else DiscordPlayer(discord, name, guild)
            )
            everyone.append(Contender(player, random.randrange(4)))
        # Half of the kills left to chance miss that moment, so every other one waits for it.
        answers, is_aimed = asyncio.Queue(), number % 2
        async with doomed(bot, random, within=0 if is_aimed else 0.01):
            await bot.connected()
            tasks = [asyncio.create_task(each.play(answers)) for each in playing()]
            for _ in range(random.randint(1, 4)):
                await asyncio.wait_for(answers.get(), 30)
            if is_aimed:
                await bot.until(lambda: has_untold_move() or not playing(), "a move")
        for task in tasks:
            task.cancel()
        stored = stored_words(bot, everyone)
        for each in everyone:
            assert stored[each] in (each.words[: each.answered], each.words[: each.answered + 1])
        landed += any(len(stored[each]) > each.answered for each in playing())
        if landed == MID_GAME:
            break
    async with bot:
        await asyncio.gather(*(each.play(asyncio.Queue()) for each in playing()))

    assert stored_words(bot, everyone) == {each: each.words for each in everyone}
    earned = bot.rows(
        """SELECT result, length, amount, (SELECT count(*) FROM xp_awards a WHERE a.player_id = r.player_id)
           FROM results r JOIN streaks USING (player_id) JOIN xp_totals USING (player_id)
           WHERE period = 'all'"""
    )
    # PLAGE is of the easiest tier, which has no bonus.
    assert sorted(earned) == sorted((len(e.words), 1, 50 + 10 * (6 - len(e.words)), 1) for e in everyone)


async def seed_games(world, days, random):
    """Each day, six players finish and two leave their game running."""
    await seed_days(world, MONDAY, days + 1)
    async with world.db.transaction() as tx:
        await tx.run_many("INSERT INTO players (id) VALUES (:id)", [{"id": player} for player in range(1, 9)])
        for day in (MONDAY + timedelta(number) for number in range(days)):
            puzzle, at = await puzzles.on(tx, Variant.WORDLE, day), world.clock.start_of(day)
            for player in range(1, 9):
                game = await games.add(
                    tx, Game(GridSetup(WORD), Mode.DAILY, player, day, at, puzzle_id=puzzle.id)
                )
                for word in [*MISSES[: random.randint(1, 3)], *[WORD] * (player > 2)]:
                    game = await games.add_move(tx, game, Move(player, word, at))
                if player > 2:
                    await TERMS[game.mode].finish(tx, game, Outcome.WON, day)


def first_open_day(bot):
    ((closed,),) = bot.rows("SELECT closed_through FROM instance")
    return date.fromisoformat(closed) + timedelta(1) if closed else MONDAY


async def test_mid_rating_the_outcome_is_that_of_a_bot_never_killed(
    bot_on, telegram, world_at, clock, tmp_path
):
    bot, random, days, landed = bot_on(telegram=telegram), Random(2), 40, 0
    async with world_at(bot.database) as world:
        await seed_games(world, days, random)
    shutil.copy(bot.database, tmp_path / "seeded.db")
    shutil.copy(bot.database, tmp_path / "spared.db")
    clock.go_to(MONDAY_NOON + timedelta(days))
    async with world_at(tmp_path / "spared.db") as world:
        await catch_up(world)

    def is_settled(day):
        return not bot.rows("SELECT 1 FROM games WHERE day = ? AND outcome IS NULL", str(day))

    async def finish_and_compare():
        async with bot:
            await bot.until(lambda: first_open_day(bot) == clock.now().date(), "every day to close")
        with closing(sqlite3.connect(tmp_path / "spared.db")) as spared:
            for table in ("ratings", "rating_history", "verdicts", "results", "xp_totals", "streaks"):
                expected = spared.execute(f"SELECT * FROM {table}").fetchall()
                assert bot.rows(f"SELECT * FROM {table}") == expected != []

    for _ in tries(MID_RATING):
        if (first_open_day(bot) - MONDAY).days >= days - 1:  # the kills came late, on a busy machine
            await finish_and_compare()
            for suffix in ("-wal", "-shm"):
                tmp_path.joinpath(f"motamot.db{suffix}").unlink(missing_ok=True)
            shutil.copy(tmp_path / "seeded.db", bot.database)
        # A day whose games an earlier run had not reached, so that this run is surely at work.
        day = first_open_day(bot) + timedelta(is_settled(first_open_day(bot)))
        async with doomed(bot, random):
            await bot.until(lambda day=day: is_settled(day), "a day to start closing")
        day = first_open_day(bot)
        landed += day < clock.now().date() and is_settled(day)
        if landed == MID_RATING:
            break

    await finish_and_compare()


@pytest.mark.parametrize("platform", [Platform.DISCORD, Platform.TELEGRAM])
async def test_mid_announcement_nothing_is_posted_twice(bot_on, discord, telegram, world_at, clock, platform):
    random, on_discord, count = Random(3), platform is Platform.DISCORD, 20
    bot = bot_on(discord) if on_discord else bot_on(telegram=telegram)
    chats = [discord.guild() if on_discord else telegram.group() for _ in range(count)]
    async with world_at(bot.database) as world:
        await seed_days(world, MONDAY, TRIES_PER_KILL * MID_ANNOUNCEMENT_EACH)
        for chat in chats:
            room = str(chat.channel.id) if on_discord else ""
            await administration.set_announcement(world, Address(platform, str(chat.id), "Amis", room), 0)
    moment, landed, cut_short = MONDAY_NOON, 0, set()

    def posts():
        """How many each chat has had for each word's number."""
        return Counter(
            (str(chat.id), int(text.partition("n°")[2].split()[0].strip("*")))
            for chat in chats
            for text in announcements_in(chat.channel.messages if on_discord else chat.bot_messages)
        )

    def claims(condition):
        query = (
            "SELECT external_id FROM announcements JOIN communities ON id = community_id WHERE day = ? AND "
        )
        number = (moment.date() - MONDAY).days + 1
        return {(chat, number) for (chat,) in bot.rows(query + condition, str(moment.date()))}

    def is_done():
        # Telegram cannot drop a duplicate, so a post that may have gone out is given up.
        return (
            len(claims("message_id IS NOT NULL") | (set() if on_discord else claims("1") & cut_short))
            == count
        )

    for _ in tries(MID_ANNOUNCEMENT_EACH):
        if is_done():  # and only then: a clock that was set back stops every resend
            moment += timedelta(1)
            clock.go_to(moment)
        target, before = posts().total() + random.randint(1, 4), claims("message_id IS NULL")
        async with doomed(bot, random):
            await bot.until(lambda target=target: posts().total() >= target or is_done(), "a few posts")
        cut_short |= claims("message_id IS NULL")
        landed += bool(claims("message_id IS NULL") - before)
        if landed == MID_ANNOUNCEMENT_EACH:
            break
    async with bot:
        await bot.until(is_done, "the other posts")

    owed = {(str(chat.id), number + 1) for chat in chats for number in range((moment - MONDAY_NOON).days + 1)}
    assert set(posts().values()) == {1}
    assert owed - posts().keys() <= (set() if on_discord else cut_short)


@pytest.mark.parametrize("is_confirmed", [False, True])
async def test_mid_reply_each_update_counts_once_and_is_answered(bot_on, telegram, world_at, is_confirmed):
    bot = bot_on(telegram=telegram)
    async with world_at(bot.database) as world:
        await seed_days(world, MONDAY, 1)
    players = [TelegramPlayer(telegram, name) for name in ("Alice", "Bob", "Chloé")]
    chats = [telegram.private(player.user) for player in players]
    async with bot:
        for player in players:
            await player.guess("TARIE")
        await players[0].command("solveur")  # the price
        await telegram.wait_for(lambda: telegram.polling and not telegram.unconfirmed)
        unsent = [telegram.fail("*", "hang", target=chat.id) for chat in chats]
        if not is_confirmed:
            telegram.fail("getUpdates", "hang")
        for player, line in zip(players, ("/solveur", "MONDE", "/aide rating"), strict=True):
            telegram.say(player.user, line)
        await telegram.wait_for(lambda: all(fault.hits for fault in unsent))
        await telegram.wait_for(lambda: is_confirmed != bool(telegram.unconfirmed))
    telegram.heal()
    before = [len(chat.writes) for chat in chats]

    async with bot:
        await telegram.wait_for(lambda: all(len(c.writes) > n for c, n in zip(chats, before, strict=True)))
        assert await bot.stop() == 0

    hint, board, page = ([each.text for each in c.writes[n:]] for c, n in zip(chats, before, strict=True))
    assert ["Indice" in text for text in hint] == ["Encore 4" in text for text in board] == [True]
    assert ["Rating" in text for text in page] == [True]
    assert bot.rows("SELECT taken FROM hints") == [(1,)]
    assert bot.rows("SELECT count(*) FROM moves") == [(4,)]
    assert bot.rows("SELECT * FROM updates WHERE body IS NOT NULL") == []
