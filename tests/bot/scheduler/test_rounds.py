"""Scheduled rounds: posted once, on time, and only where they are wanted."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.chat.sender import MaybeSentError, NotSentError
from core.model.people import Failure
from core.play.games import rounds
from core.store.files import sent
from core.store.games import games
from tests.bot.scheduler.conftest import words_of


async def schedule(stage, *hours):
    for hour in hours:
        await stage.person("Admin").send(f"rounds::{hour}", admin=True)


async def panel(stage):
    return words_of(await stage.person("Admin").send("config", admin=True))


async def latest(stage):
    reader = stage.world.db.reader
    return await games.load(reader, await reader.value("SELECT max(id) FROM games"))


def posted(stage):
    return [
        (at.day, at.hour, at.minute, words.split("! ")[1].split()[0])
        for at, words in stage.sent.posts["Amis"]
    ]


def failing(stage, error):
    async def fail_once():
        del stage.sent.before["Amis"]
        raise error

    stage.sent.before["Amis"] = fail_once


async def test_grids_and_hangmen_take_turns_at_the_communitys_hours(stage):
    await stage.person("Admin").send("panel:fuseau::Montréal", admin=True)
    await schedule(stage, 12, 20)

    for day, hour, minute in (
        (0, 12, 0),
        (0, 17, 59),
        (0, 18, 0),
        (0, 18, 1),
        (0, 20, 0),
        (1, 2, 0),
        (1, 18, 40),
    ):
        await stage.tick_at(day, hour, minute)

    assert posted(stage) == [(4, 18, 0, "Grille"), (5, 2, 0, "Pendu"), (5, 18, 40, "Grille")]


async def test_a_round_is_posted_once_whatever_the_ticks_restarts_and_settings(stage):
    await schedule(stage, 20)
    stage.clock.go_to(0, 20)

    await asyncio.gather(stage.tick(), stage.tick())
    await stage.restart()
    await stage.person("Admin").send("rounds:retirer", admin=True)
    await schedule(stage, 19, 20)
    await stage.tick_at(0, 20, 30)
    await stage.tick_at(0, 19, 30)

    assert len(posted(stage)) == 1


@pytest.mark.parametrize(
    ("error", "remembers", "minutes"),
    [
        (NotSentError("down"), 0, [1]),
        (MaybeSentError("no answer"), 0, []),
        (RuntimeError("killed"), 0, []),
        (MaybeSentError("no answer"), 150, [1]),
    ],
)
async def test_a_failed_post_is_sent_again_only_if_it_cannot_double(stage, error, remembers, minutes):
    stage.sent.drops_duplicates_for = remembers
    await schedule(stage, 20)
    failing(stage, error)

    for minute in range(4):
        await stage.tick_at(0, 20, minute)
        await stage.restart()

    assert [minute for _, _, minute, _ in posted(stage)] == minutes
    assert (await latest(stage)).id == 1


async def test_of_two_claims_at_once_only_one_gets_the_round(stage):
    await schedule(stage, 20)
    stage.clock.go_to(0, 20)
    (community,) = await rounds.due(stage.world, stage.platform, 0)

    claims = await asyncio.gather(*(rounds.claim(stage.world, community, 0) for _ in range(2)))

    assert sum(claim is not None for claim in claims) == 1


async def test_a_resend_that_fails_does_not_forget_that_the_first_may_have_arrived(stage):
    stage.sent.drops_duplicates_for = 150
    await schedule(stage, 20)

    for minute, error in enumerate([MaybeSentError("no answer"), NotSentError("down")]):
        failing(stage, error)
        await stage.tick_at(0, 20, minute)
        assert stage.sent.before == {}
    await stage.tick_at(0, 20, 3)

    assert posted(stage) == []


async def test_a_restored_backup_does_not_post_the_round_again(stage, tmp_path):
    await schedule(stage, 20)
    with closing(sqlite3.connect(stage.path)) as db:
        db.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
    await stage.tick_at(0, 20)

    sent.carry_over(stage.path, tmp_path / "backup.db")
    stage.path = tmp_path / "backup.db"
    await stage.restart()
    await stage.tick_at(0, 20, 5)

    assert len(posted(stage)) == 1


async def test_a_round_waits_for_the_game_under_way_and_not_past_its_hour(stage):
    alice = stage.person("Alice")
    await schedule(stage, 20, 22)
    stage.clock.go_to(0, 19, 15)
    await alice.send("pendu")
    game = await alice.game()
    await alice.send(f"move:{game.id}:W")

    for hour, minute in ((20, 0), (20, 59), (21, 30), (22, 0)):
        await stage.tick_at(0, hour, minute)
    await alice.send(f"move:{game.id}:{game.answer}")
    await stage.tick_at(0, 22, 1)

    assert posted(stage) == [(4, 22, 1, "Grille")]


async def test_a_forgotten_game_gives_way_and_its_word_is_told(stage):
    await schedule(stage, 20)
    await stage.tick_at(0, 20)
    forgotten = await latest(stage)
    await stage.person("Alice").send(f"move:{forgotten.id}:{stage.wrong_words(forgotten.answer, 1)[0]}")

    await stage.tick_at(1, 20)

    assert stage.lexicon.entry(forgotten.answer).spelling.upper() in stage.sent.posts["Amis"][-1][1]
    assert (await games.load(stage.world.db.reader, forgotten.id)).outcome == "abandoned"


async def test_rounds_pause_after_four_ignored_in_a_row_until_an_admin_resumes_them(stage):
    await schedule(stage, 20)

    for day in range(10):
        await stage.tick_at(day, 20)
        if day == 2:
            game = await latest(stage)
            await stage.person("Alice").send(f"move:{game.id}:{game.answer}")

    assert len(posted(stage)) == 3 + 4
    assert "en pause : personne n’a joué aux 4 dernières" in await panel(stage)
    await stage.person("Admin").send("rounds:ici", admin=True)
    for day in range(10, 16):
        await stage.tick_at(day, 20)
    assert len(posted(stage)) == 3 + 4 + 4


async def test_a_room_that_is_lost_pauses_them(stage):
    await schedule(stage, 20)
    failing(stage, NotSentError("gone", Failure.GONE))

    await stage.tick_at(0, 20)
    await stage.tick_at(1, 20)

    assert posted(stage) == []
    assert "en pause : je ne pouvais plus les publier" in await panel(stage)


async def test_the_first_comer_leaves_a_round_to_the_others_but_can_finish_it_alone(stage):
    alice = stage.person("Alice")
    await schedule(stage, 20)
    await stage.tick_at(0, 20)
    game, played = await latest(stage), []

    for minute in (0, 5, 29, 30):
        stage.clock.go_to(0, 20, minute)
        for word in stage.wrong_words(game.answer, 20)[len((await latest(stage)).moves) :]:
            stage.clock.advance(seconds=2)
            await alice.send(f"move:{game.id}:{word}")
        played.append(len((await latest(stage)).moves))
        if minute == 5:
            assert "Pour arrêter" in (await alice.send(f"stop:{game.id}")).text

    assert played == [2, 6, 6, 20]


async def test_the_panel_counts_each_weeks_players_once(stage):
    alice, bob, carol = (stage.person(name) for name in ("Alice", "Bob", "Carol"))

    async def play(person, action):
        await person.send(action)
        game = await person.game()
        word = stage.wrong_words(game.answer, 2)[len(game.moves)] if game.room else game.answer
        await person.send(f"move:{game.id}:{word}")

    for person, action in ((alice, "wordle"), (alice, "libre"), (bob, "libre::salon"), (carol, "libre")):
        await play(person, action)
    await play(stage.person("Dan", "Ailleurs"), "wordle")
    stage.clock.go_to(7, 0, 5)
    await carol.send("wordle")
    for person in (alice, bob):
        await play(person, "libre::salon")

    assert "2 joueurs cette semaine, 3 la semaine dernière" in await panel(stage)
