import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.chat.flood import BURST
from bot.features.catalogue import CATALOGUE
from bot.features.hangman.verbs import PlayHangman

SECRETS = ["/wordle plage", "/pendu jour plage", "/libre plage", "/solveur PLAGE=22222", "/options PLAGE"]


@contextmanager
def locked(stage):
    stage.expects_errors = True
    with closing(sqlite3.connect(stage.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def shows_the_word(group):
    return any("plage" in str(message.wire()).lower() for message in group.messages.values())


async def test_a_secret_is_deleted_without_waiting_for_a_locked_database(stage, monkeypatch):
    monkeypatch.setattr("core.play.world.BUSY_SECONDS", 30)
    await stage.restart()
    people = [stage.person(f"Joueur {number}") for number in range(len(SECRETS))]
    group = people[0].group

    with locked(stage):
        said = [stage.server.say(each.user, line, group) for each, line in zip(people, SECRETS, strict=True)]
        await stage.server.wait_for(lambda: all(message.deleted for message in said))
        assert group.bot_messages == []

    for message in said:
        await stage.handled(message.update)
    assert not shows_the_word(group)


@pytest.mark.parametrize("rank", ["administrator", "member"])
@pytest.mark.parametrize("line", ["/wordle plage", "/pendu plage"])
async def test_a_failure_to_save_never_quotes_a_guess(staged, monkeypatch, rank, line):
    monkeypatch.setattr("core.play.world.BUSY_SECONDS", 0.01)
    async with staged("telegram") as stage:
        alice = stage.person("Alice")
        alice.group.bot_status = rank

        with locked(stage):
            told = await alice.say(line, alice.group)

        assert "rien enregistrer" in told
        assert ("reste visible" in told) == (rank == "member")
        assert told.handle.reply_to is None
        assert shows_the_word(alice.group) == (rank == "member") == bool(stage.server.violations)
        stage.server.violations.clear()


@pytest.mark.parametrize(
    "line",
    ["/wordle plage" + " !" * 1100, "/libre 99 plage", "/wordel@motamot_bot plage", "/pendu plage"],
    ids=["too long", "bad argument", "unknown command", "no game running"],
)
async def test_a_refused_guess_is_deleted(stage, line):
    alice = stage.person("Alice")

    assert await alice.say(line, alice.group)

    assert not shows_the_word(alice.group)


async def test_a_guess_that_meets_a_bug_is_deleted(stage, monkeypatch):
    async def broken(turn, verb):
        raise ZeroDivisionError

    monkeypatch.setitem(CATALOGUE.handlers, PlayHangman, broken)
    stage.expects_errors = True
    alice = stage.person("Alice")

    assert "Oups" in await alice.say("/pendu plage", alice.group)
    assert not shows_the_word(alice.group)


async def test_what_is_no_secret_stays_and_is_quoted(stage, hangman, refusals):
    alice = stage.person("Alice")
    board = await hangman(alice, "CHAMPIGNONS")
    await alice.say("/pendu c", alice.group)

    assert "C a déjà été joué" in await alice.say("/pendu c", alice.group)
    assert alice.group.bot_messages == [board]
    for line in ("/pendu 4", "/libre 99"):
        assert (await alice.say(line, alice.group)).handle.reply_to.text == line
    for _ in range(BURST):
        await alice.say("c", alice.group, reply_to=board)

    assert stage.server.calls["deleteMessage"] == 0
    assert {"not modified" in each for each in refusals()} == {True}  # the same refusal, again and again
