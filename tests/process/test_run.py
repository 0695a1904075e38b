"""`motamot run` in a process of its own."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest

from core.rules.letters import fold
from core.store.files import backups, recovery
from core.store.files.lock import BotLock
from testbed.discord import DiscordServer
from testbed.harness import PATIENCE, BotProcess
from testbed.telegram import TelegramServer
from tests.process.players import DiscordPlayer, TelegramPlayer
from tests.process.seeding import seed_days
from tests.stages.base import MONDAY_NOON

WRONG_TOKENS = {"DISCORD_TOKEN": "not.the.right-token", "TELEGRAM_TOKEN": "7000000001:not-the-right-token"}


@pytest.fixture
def players(discord, telegram):
    return {"Discord": DiscordPlayer(discord, "Alice"), "Telegram": TelegramPlayer(telegram, "Bob")}


@pytest.fixture
async def two_days_drawn(world_at, tmp_path):
    async with world_at(tmp_path / "motamot.db") as world:
        await seed_days(world, MONDAY_NOON.date(), 2)


async def is_served(player):
    return "Mot du jour n°" in await player.command("wordle")


def todays_word(bot):
    return bot.rows("SELECT word FROM puzzles WHERE variant = 'wordle' ORDER BY day")[-1][0]


async def test_the_installed_command_serves_both_platforms_and_refuses_a_second_bot(tmp_path, forks, lexicon):
    # It runs on the system's clock, so in a zone where midnight is far away.
    settings = {"MOTAMOT_TIMEZONE": f"Etc/GMT{datetime.now(UTC).hour - 12:+}"}
    (tmp_path / "second").mkdir()
    async with DiscordServer() as discord, TelegramServer() as telegram:
        alice, bob = DiscordPlayer(discord, "Alice"), TelegramPlayer(telegram, "Bob")
        bot = BotProcess(tmp_path, discord, telegram, settings=settings)
        same_file = {"MOTAMOT_DB": str(bot.database)}
        second = BotProcess(tmp_path / "second", discord, telegram, forks=forks, settings=same_file)
        async with bot, second.started():
            await bot.logged("Backed up")
            word = todays_word(bot)
            miss = next(other for other in lexicon.answers(len(word)) if other != word)
            for player in (alice, bob):
                assert "Encore 5 essais" in await player.guess(miss)
                assert "Trouvé en 2 essais" in await player.guess(word)
            assert await second.exited() == 2
            assert await bot.stop() == 0

    assert second.log == (
        f"motamot: a bot is already running on {bot.database}; stop it before starting another\n"
    )
    assert (discord.gateway.identifies, telegram.calls["getMe"]) == (1, 1)
    assert discord.violations == telegram.violations == []
    assert {line.split()[2] for line in bot.log.splitlines()} == {"INFO"}
    # Loggers' names and paths may be French words by chance.
    messages = re.sub(r"bot\.\S+|/\S+", "", bot.log)
    assert not {word, miss} & set(re.findall(r"\w+", fold(messages)))
    assert "opens-nothing" not in bot.log


async def test_the_night_is_announced_once_and_commands_are_synced_only_when_changed(
    bot_on, discord, telegram, players, clock
):
    bot = bot_on(discord, telegram)
    async with bot:
        for player in players.values():
            await player.announce_here()
        assert await bot.stop() == 0
    word = todays_word(bot)

    clock.go_to(MONDAY_NOON + timedelta(hours=12, minutes=10))
    for _ in range(2):
        async with bot:
            await bot.logged("Discord: connected")
            for player in players.values():
                await bot.until(lambda p=player: "mardi" in "".join(p.announcements()), "the announcement")
                assert await is_served(player)
            assert await bot.stop() == 0

    for player in players.values():
        (post,) = [text for text in player.announcements() if "mardi" in text]
        assert word in fold(post)
    assert discord.syncs == 1
    discord.commands.clear()
    async with bot:
        assert discord.syncs == 2


@pytest.mark.usefixtures("two_days_drawn")
async def test_sigterm_waits_for_the_replies_under_way(bot_on, discord, telegram, players):
    async with bot_on(discord, telegram) as bot:
        await bot.logged("Backed up")  # or waiting for the first tick would give the replies time
        faults = [discord.fail("callback", 429, retry_after=0.5), telegram.fail("sendPhoto", 429)]
        replies = asyncio.gather(*(player.command("wordle") for player in players.values()))
        await bot.until(lambda: all(fault.hits for fault in faults), "both replies to be put off")

        assert await bot.stop() == 0

    assert all("Mot du jour" in reply for reply in await replies)
    assert not telegram.unconfirmed
    assert bot.log.endswith("Stopped\n")


@pytest.mark.parametrize(("rejected", "other"), [("Discord", "Telegram"), ("Telegram", "Discord")])
async def test_a_rejected_token_is_one_line_and_the_other_platform_goes_on(
    bot_on, discord, telegram, players, rejected, other
):
    setting = f"{rejected.upper()}_TOKEN"
    bot = bot_on(discord, telegram, **{setting: WRONG_TOKENS[setting]})
    await bot.start()

    await bot.logged(f"{rejected} rejected {setting}")
    await bot.logged(f"{other}: connected")

    assert await is_served(players[other])
    assert len([line for line in bot.log.splitlines() if " INFO " not in line]) == 1
    assert "right-token" not in bot.log


async def test_with_no_token_left_it_exits_with_status_2(bot_on, discord, telegram):
    bot = bot_on(discord, telegram, **WRONG_TOKENS)
    await bot.start()

    assert await bot.exited() == 2

    complaints = [line for line in bot.log.splitlines() if " INFO " not in line]
    assert ["copy the token again" in line for line in complaints] == [True, True]
    assert "right-token" not in bot.log


async def test_a_token_revoked_while_the_bot_runs_is_noticed(bot_on, discord, telegram, players):
    async with bot_on(discord, telegram) as bot:
        telegram.token = "7000000001:a-new-one"
        telegram.say(players["Telegram"].user, "/aide")
        await bot.logged("Telegram rejected TELEGRAM_TOKEN")
        assert await is_served(players["Discord"])

        discord.gateway.revoke_token()

        assert await bot.exited() == 2
    assert bot.log.splitlines()[-1].startswith("motamot: Discord rejected DISCORD_TOKEN")
    assert "Traceback" not in bot.log
    assert "opens-nothing" not in bot.log


@pytest.mark.parametrize(("down", "other"), [("Discord", "Telegram"), ("Telegram", "Discord")])
async def test_a_platform_that_is_down_leaves_the_other_playing_and_comes_back(
    bot_on, discord, telegram, players, down, other
):
    server, bot = players[down].server, bot_on(discord, telegram)
    server.fail("*", 503, times=None)
    await bot.start()
    await bot.logged(f"{down} cannot be reached")
    await bot.logged(f"{other}: connected")
    assert await is_served(players[other])
    server.heal()
    await bot.logged(f"{down}: connected")
    assert await is_served(players[down])

    outage = server.fail("*", 503, times=None)
    unanswered = asyncio.create_task(players[down].command("aide"))
    await server.wait_for(lambda: outage.hits, PATIENCE)
    assert await is_served(players[other])
    server.heal()

    await unanswered
    assert await is_served(players[down])
    assert "Traceback" not in bot.log
    assert "opens-nothing" not in bot.log


async def ticked(bot, clock):
    """Until a tick has run at the time that the clock now shows."""

    def is_recent():
        return abs((bot.rows("SELECT ticked_at FROM instance")[0][0] or 0) - clock.now().timestamp()) < 40

    await bot.until(is_recent, "a tick")


async def test_set_back_after_midnight_it_ticks_on_and_keeps_the_new_day(bot_on, telegram, players, clock):
    bob, bot, midnight = players["Telegram"], bot_on(telegram=telegram), MONDAY_NOON + timedelta(hours=12)
    async with bot:
        await bob.announce_here()
        announced = todays_word(bot)
        clock.go_to(midnight - timedelta(seconds=1))
        await bot.until(lambda: "mardi" in "".join(bob.announcements()), "the announcement")

        clock.go_to(midnight - timedelta(hours=1))
        await ticked(bot, clock)
        assert "Trouvé" not in await bob.guess(announced)
        await bot.stop()
    async with bot:
        assert "Trouvé" not in await bob.guess(announced)
        assert "Trouvé en 1 essai" in await bob.guess(todays_word(bot))

    assert bot.rows("SELECT day FROM results") == [("2027-01-05",)]
    assert "".join(bob.announcements()).count("mardi") == 1


async def test_a_year_ahead_and_back_changes_nothing(bot_on, telegram, players, clock):
    bob, bot = players["Telegram"], bot_on(telegram=telegram)
    async with bot:
        await bot.logged("Backed up")
        clock.go_to(MONDAY_NOON + timedelta(365))
        await bot.logged("jumped 365 days ahead")
        assert "n° 1 " in await bob.command("wordle")

        clock.go_to(MONDAY_NOON + timedelta(minutes=5))
        await ticked(bot, clock)
        await bot.stop()
    async with bot:
        assert "Trouvé en 1 essai" in await bob.guess(todays_word(bot))

    assert bot.rows("SELECT day FROM results") == [("2027-01-04",)]
    assert [path.name for path in backups.daily(bot.database)] == ["motamot-2027-01-04.db"]


async def test_started_days_ahead_then_corrected_it_plays_on_until_a_restore(
    bot_on, telegram, players, clock
):
    bob, bot = players["Telegram"], bot_on(telegram=telegram)
    for days in (0, 4):
        clock.go_to(MONDAY_NOON + timedelta(days))
        async with bot:
            await bot.logged("Backed up")

    clock.go_to(MONDAY_NOON + timedelta(minutes=5))
    async with bot:
        await bot.logged("restore the backup that `motamot doctor` names")
        assert "Trouvé en 1 essai" in await bob.guess(todays_word(bot))
    recovery.restore(BotLock(bot.database), backups.daily(bot.database)[0], clock.now().timestamp())
    async with bot:
        await ticked(bot, clock)
        assert "n° 1 " in await bob.command("wordle")

    assert bot.rows("SELECT trouble FROM instance") == [(None,)]


@pytest.mark.usefixtures("two_days_drawn")
async def test_a_backup_from_before_the_announcement_is_restored_without_a_second(
    bot_on, telegram, players, clock
):
    bob, bot = players["Telegram"], bot_on(telegram=telegram)
    async with bot:
        await bob.announce_here()
        assert await bot.stop() == 0
    recovery.back_up(bot.database, saved := bot.database.with_name("saved.db"))
    clock.go_to(MONDAY_NOON + timedelta(1))
    async with bot:
        await bot.until(lambda: "mardi" in "".join(bob.announcements()), "the announcement")
        assert await bot.stop() == 0

    post = bob.group.bot_messages[-1]
    empty_wall = post.photo
    recovery.restore(BotLock(bot.database), saved, clock.now().timestamp())
    async with bot:
        await bot.logged("Closed 2027-01-04")
        # Announcements go out before their edits, so none is still to come after this.
        await bob.command("classement", bob.group)
        await bob.guess(todays_word(bot))
        clock.go_to(MONDAY_NOON + timedelta(1, minutes=5))
        await bot.until(lambda: post.photo != empty_wall, "the post to be edited")

    assert "".join(bob.announcements()).count("mardi") == 1
