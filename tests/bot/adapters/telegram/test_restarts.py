"""The bot stops with replies unsent, as if killed. `tests/process/test_kill.py` kills the real process."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.adapters.telegram.connection.journal import Journal
from core.play.games import playing
from testbed.telegram import Button
from tests.fakes.databases import dump, query
from tests.stages.telegram import seen_in


@pytest.fixture
def interrupt(stage, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.service._LAST_REPLIES_SECONDS", 0)

    async def say_then_restart(person, line, chat=None, method="sendPhoto", hours=0):
        chat = chat or person.private
        unsent = stage.server.fail(method, "hang")
        update = stage.server.say(person.user, line, chat).update
        await stage.server.wait_for(lambda: unsent.hits)
        stage.clock.advance(hours=hours)
        await stage.restart()
        if not hours:
            await stage.handled(update)
        return chat.writes[-1]

    return say_then_restart


def bodies(stage):
    with closing(sqlite3.connect(stage.path)) as connection:
        return [body for (body,) in connection.execute("SELECT body FROM updates WHERE body IS NOT NULL")]


@pytest.fixture
def replay(stage, monkeypatch):
    """Stops the bot while its reply to an act hangs. Returns what was stored then, and after the restart."""
    monkeypatch.setattr("bot.adapters.telegram.service._LAST_REPLIES_SECONDS", 0)

    async def act_then_restart(chat, *acts):
        sent = []
        unsent = stage.server.fail("*", "hang", target=chat.id, times=None)
        for act in acts:
            before = stored(stage)
            sent.append(act().update)
            await stage.server.wait_for(lambda: unsent.hits and not stage.server.unconfirmed)
        async with asyncio.timeout(20):
            while stored(stage) == before:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        await stage.stop()
        stopped = stored(stage)
        stage.server.heal()
        stage.clock.advance(minutes=2)
        await stage.restart()
        for update in sent:
            await stage.handled(update)
        return stopped, stored(stage)

    return act_then_restart


def stored(stage):
    """Every row, but for the journal and the messages that show the games."""
    aside = ('"updates"', '"own_boards"', '"handoffs"', '"instance"')
    return [line for line in dump(stage.path) if not any(table in line for table in aside)]


@pytest.mark.parametrize(
    ("earlier", "line"),
    [
        (["/wordle"], "/wordle tarie"),
        (["/wordle"], "tarie"),
        (["/wordle"], "zzzzz"),
        (["/wordle"], "/libre"),
        (["/wordle"], "/defi 3"),
        (["/wordle"], "/defi plage plume"),
        (["/pendu"], "/pendu e"),
        (["/wordle"], "/devine 6"),
    ],
)
async def test_a_request_that_has_counted_changes_nothing_more(stage, replay, earlier, line):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    for each in earlier:
        await alice.say(each)

    stopped, restarted = await replay(alice.private, lambda: stage.server.say(alice.user, line))

    assert restarted == stopped
    assert "redémarré" in alice.private.writes[-1].text


@pytest.mark.parametrize("line", ["/defi 3", "/config annonce"])
async def test_a_groups_request_that_has_counted_changes_nothing_more(stage, interrupt, line):
    admin = stage.person("Admin", admin=True)
    await admin.say("/wordle")
    stage.clock.advance(minutes=1)

    answer = await interrupt(admin, line, admin.group, "sendMessage")

    assert "je ne la rejoue pas" in answer.text
    assert await stage.world.db.reader.value("SELECT count(*) FROM challenges") == line.startswith("/defi")


async def test_a_press_that_has_counted_changes_nothing_more(stage, replay):
    alice = stage.person("Alice")
    page = (await alice.say("/start")).handle

    stopped, restarted = await replay(
        alice.private, lambda: stage.server.press(alice.user, page, data="remind:20")
    )

    assert restarted == stopped
    stage.server.violations.clear()  # the press was answered twice


async def test_a_challenges_word_is_not_played_again_on_the_next(stage, replay):
    alice = stage.person("Alice")
    await alice.tap((await alice.say("/defi 3 mots de 5 lettres")).handle, label="Jouer")
    word = (await alice.game()).answer

    stopped, restarted = await replay(alice.private, lambda: stage.server.say(alice.user, word))

    assert restarted == stopped
    assert (await alice.game()).board.won
    assert await stage.world.db.reader.value("SELECT count(*) FROM moves") == 1


async def test_a_word_that_was_in_no_game_is_not_played_in_the_next(stage, replay):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.say("/wordle plage")

    stopped, restarted = await replay(
        alice.private, *(partial(stage.server.say, alice.user, line) for line in ("plume", "/libre 5"))
    )

    assert restarted == stopped
    assert not (await alice.game()).moves


async def test_a_departure_that_has_counted_does_not_undo_a_return(stage, monkeypatch):
    alice = stage.person("Alice")
    await alice.say("/aide", alice.group)
    await stage.server.wait_for(lambda: stage.server.polling and not stage.server.unconfirmed)
    # As after a kill: nothing more is confirmed, or written on the way out.
    stage.server.fail("getUpdates", "hang", times=None)
    monkeypatch.setattr("bot.adapters.telegram.connection.polling._CONFIRM_SECONDS", 0)
    monkeypatch.setattr(Journal, "write", lambda _: asyncio.sleep(0.01))

    await alice.leave()
    await stage.stop()
    assert query(stage.path, "SELECT departed FROM members") == [(1,)]
    query(stage.path, "UPDATE members SET departed = 0")
    stage.server.heal()
    await stage.restart()
    await stage.person("Bob").say("/aide")

    assert query(stage.path, "SELECT departed FROM members") == [(0,)]


async def test_a_winning_guess_shows_its_board_and_starts_no_second_game(stage, interrupt):
    alice = stage.person("Alice")
    await alice.say("/libre")
    await stage.rig_game(alice, "PLAGE")

    answer = await interrupt(alice, "/libre plage")

    assert "redémarré" in answer.text
    assert "PLAGE" in answer.text
    assert await stage.world.db.reader.value("SELECT count(*) FROM games") == 1


async def test_a_price_that_was_never_shown_is_not_taken_as_accepted(stage, interrupt):
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.say("/wordle tarie")

    answer = await interrupt(alice, "/solveur", method="sendMessage")

    assert "XP" in answer.text
    assert [each.taken for each in (await alice.game()).hints.values()] == [0]


async def test_a_groups_board_catches_up(stage, hangman, interrupt):
    alice = stage.person("Alice")
    board = await hangman(alice, "CHAMPIGNONS")

    assert await interrupt(alice, "/pendu c", alice.group, "editMessageMedia") is board
    assert "C _ _" in seen_in(board)


async def test_a_private_game_is_not_shown_in_a_group(stage, interrupt):
    admin = stage.person("Admin", admin=True)
    await admin.say("/wordle")

    answer = await interrupt(admin, "/config annonce", admin.group, "sendMessage")

    assert "je ne la rejoue pas" in answer.text


async def test_a_guess_cut_short_once_its_game_was_opened_costs_no_try_and_shows_the_board(
    stage, monkeypatch
):
    monkeypatch.setattr("bot.adapters.telegram.service._LAST_REPLIES_SECONDS", 0)
    await stage.rig("PLAGE")
    alice, is_opened = stage.person("Alice"), asyncio.Event()

    async def stall(*_):
        is_opened.set()
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(playing, "attempt", stall)
        update = stage.server.say(alice.user, "/wordle plume").update
        await asyncio.wait_for(is_opened.wait(), 20)
    await stage.restart()
    await stage.handled(update)

    assert not (await alice.game()).moves
    assert "redémarré" in alice.private.writes[-1].text
    assert alice.private.writes[-1].photo


async def test_after_a_day_an_unanswered_update_is_dropped(stage, interrupt):
    alice = stage.person("Alice")
    await alice.say("/wordle")

    await interrupt(alice, "/aide rating", method="sendMessage", hours=25)
    await stage.restart()

    assert len(alice.private.bot_messages) == 1
    assert bodies(stage) == []


async def test_only_the_request_is_kept_and_only_until_it_is_answered(stage, retries, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.connection.journal._WIPE_SECONDS", 0.01)
    alice = stage.person("Alice")
    chatter = stage.server.say(stage.server.user("Bob"), "ma confidence", alice.group)
    stage.server.fail("sendMessage", 429)

    stage.server.say(alice.user, "/config annonce", alice.group, reply_to=chatter)
    await stage.server.wait_for(lambda: not stage.server.unconfirmed)
    (body,) = bodies(stage)
    assert "/config annonce" in body
    assert "confidence" not in body

    retries.may_go.set()
    async with asyncio.timeout(20):
        while bodies(stage):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_guess_is_recorded_in_its_own_commit(stage, retries, monkeypatch):
    for name in ("_GRACE_SECONDS", "_WIPE_SECONDS"):
        monkeypatch.setattr(f"bot.adapters.telegram.connection.journal.{name}", 60)
    await stage.restart()
    await stage.rig("PLAGE")
    alice = stage.person("Alice")
    await alice.say("/wordle")
    stage.server.fail("sendPhoto", 429)

    with monkeypatch.context() as patch:
        patch.delattr(Journal, "write")
        guess = stage.server.say(alice.user, "plume")
        await stage.server.wait_for(lambda: not stage.server.unconfirmed)
        assert ["plume" in body for body in bodies(stage)] == [True]
        retries.may_go.set()
        await stage.handled(guess.update)


async def test_a_code_on_a_copy_button_is_not_kept_with_a_press(stage, retries):
    alice = stage.person("Alice")
    message = (await alice.say("/start")).handle
    message.rows.append([Button("Copier", copies="ABCD-EFGH")])
    stage.server.fail("sendPhoto", 429)

    stage.server.press(alice.user, message, data="wordle")
    await stage.server.wait_for(lambda: not stage.server.unconfirmed)

    assert ["ABCD-EFGH" in body for body in bodies(stage) if "callback_query" in body] == [False]
    retries.may_go.set()
