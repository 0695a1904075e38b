import asyncio

import pytest

from bot.chat.sender import MaybeSentError, NotSentError
from bot.scheduler import outreach
from tests.process.seeding import WORD, seed_days
from tests.stages.base import MONDAY_NOON


@pytest.fixture(autouse=True)
async def days(stage):
    await seed_days(stage.world, MONDAY_NOON.date(), 3)


async def wins(stage, name):
    await stage.person(name).send("wordle", WORD)


def failing(error):
    async def fail():
        raise error

    return fail


async def test_each_tick_edits_in_the_new_results_although_sending_takes_time(stage):
    async def a_moment():
        stage.clock.advance(seconds=0.3)

    stage.sent.before["Amis"] = a_moment
    await stage.announce_in()
    await stage.tick()

    for minute in (1, 2, 3):
        await wins(stage, f"Joueur {minute}")
        await stage.tick_at(0, 12, minute)
    await stage.tick_at(0, 12, 4)

    assert [(at.minute, text.count("Joueur")) for at, text in stage.sent.edits["Amis"]] == [
        (1, 1),
        (2, 2),
        (3, 3),
    ]


async def test_extra_ticks_make_no_more_than_an_edit_a_minute(stage):
    await stage.announce_in()
    await stage.tick()

    for number in range(8):
        stage.clock.advance(seconds=15)
        await wins(stage, f"Joueur {number}")
        await stage.tick()

    assert [f"{at:%M:%S}" for at, _ in stage.sent.edits["Amis"]] == ["01:00", "02:00"]


async def test_channels_that_hang_or_fail_delay_neither_posts_nor_later_edits(stage, monkeypatch):
    monkeypatch.setattr(outreach, "PATIENCE_SECONDS", 0.01)
    answered, stuck = asyncio.Event(), [f"Lent {number}" for number in range(outreach.AT_ONCE + 1)]
    stage.sent.before = dict.fromkeys(stuck, answered.wait) | {"Cassé": failing(ValueError())}
    stage.sent.drops_duplicates_for = 150
    for community in (*stuck, "Cassé", "Amis"):
        await stage.announce_in(community)

    first_tick = asyncio.create_task(stage.tick())
    await stage.sent.until(lambda: stage.sent.posts["Amis"])
    await wins(stage, "Alice")
    async with asyncio.timeout(20):
        while not stage.sent.edits["Amis"]:
            stage.clock.advance(minutes=1)
            await stage.tick()
    answered.set()
    await first_tick

    assert [len(stage.sent.posts[community]) for community in stuck] == [1] * len(stuck)


async def test_posts_still_waiting_at_midnight_give_way_to_the_new_days(stage, monkeypatch):
    async def until_midnight():
        stage.clock.go_to(1, 0)

    monkeypatch.setattr(outreach, "AT_ONCE", 1)
    stage.sent.before["Lent"] = until_midnight
    await stage.announce_in("Lent")
    await stage.announce_in("Amis")

    await stage.tick_at(0, 23, 59)
    await stage.tick()

    assert ["mardi" in text for _, text in stage.sent.posts["Amis"]] == [True]


async def test_stopping_lets_a_post_under_way_finish_and_leaves_the_rest_for_the_next_start(
    stage, monkeypatch
):
    monkeypatch.setattr(outreach, "AT_ONCE", 1)
    sending, answered = asyncio.Event(), asyncio.Event()

    async def slowly():
        sending.set()
        await answered.wait()

    stage.sent.before["Lent"] = slowly
    await stage.announce_in("Lent")
    await stage.announce_in("Amis")
    async with stage.ticker.running():
        await asyncio.wait_for(sending.wait(), 20)
        answered.set()
    assert list(stage.sent.posts) == ["Lent"]

    await stage.restart()
    await stage.tick()

    assert [len(posts) for posts in stage.sent.posts.values()] == [1, 1]


async def test_a_reminder_comes_once_in_the_evening_to_those_who_asked_and_have_a_streak_at_stake(stage):
    for name in ("Alice", "Déjà joué", "Rien demandé"):
        await wins(stage, name)
    for name in ("Alice", "Déjà joué", "Sans série"):
        await stage.person(name).send("remind:20")
    await stage.tick_at(1, 19, 59)
    await wins(stage, "Déjà joué")

    await stage.tick_at(1, 20)
    await stage.restart()
    await stage.tick_at(1, 20, 1)

    assert list(stage.sent.whispers) == ["Alice"]
    ((at, text),) = stage.sent.whispers["Alice"]
    assert f"{at:%H:%M}" == "20:00"
    assert "série de 1 jour au mot du jour" in text


@pytest.mark.parametrize(("error", "sent_again"), [(NotSentError("down"), 1), (MaybeSentError(), 0)])
async def test_a_reminder_is_sent_again_only_if_it_surely_did_not_arrive(stage, error, sent_again):
    await wins(stage, "Alice")
    await stage.person("Alice").send("remind:20")
    stage.sent.before["Alice"] = failing(error)
    await stage.tick_at(1, 20)

    stage.sent.before.clear()
    await stage.tick_at(1, 20, 1)

    assert len(stage.sent.whispers["Alice"]) == sent_again


async def test_a_reminder_comes_at_the_players_own_hour_and_speaks_of_their_joker(stage):
    alice = stage.person("Alice")
    await alice.send("zone:Montréal")
    await alice.send("remind:7")
    for day in range(7):
        stage.clock.go_to(day)
        await alice.send("wordle")
        await alice.send("wordle", (await alice.game()).answer)

    await stage.tick_at(7, 12, 59)
    await stage.tick_at(7, 13)

    ((at, text),) = stage.sent.whispers["Alice"]
    assert f"{at:%H:%M}" == "13:00"
    assert "te coûtera un joker à minuit" in text


async def test_a_reminder_follows_the_homes_zone_and_waits_for_a_day_that_a_move_west_made_longer(stage):
    await stage.person("Admin", "Québec").send("panel:fuseau::Montréal", admin=True)
    for person in (stage.person("Alice", "Québec"), bob := stage.person("Bob")):
        await person.send("remind:20")
        await person.send("wordle")
        await person.send("wordle", (await person.game()).answer)
    stage.clock.go_to(1, 1)
    await bob.send("zone:Montréal")

    for day, hour in ((1, 2), (1, 20), (2, 2), (2, 3)):
        await stage.tick_at(day, hour)

    sent = {name: [f"{at:%d %H}" for at, _ in each] for name, each in stage.sent.whispers.items()}
    assert sent == {"Alice": ["06 02"], "Bob": ["06 02"]}


@pytest.mark.parametrize("meanwhile", [("wordle", WORD), ("quiet",)])
async def test_a_reminder_that_became_needless_while_its_inbox_opened_is_dropped(stage, meanwhile):
    await wins(stage, "Alice")
    await stage.person("Alice").send("remind:20")
    opened = []

    async def open_inbox(user_id):
        opened.append(await stage.person(user_id).send(*meanwhile))
        return True

    stage.sent.open_inbox = open_inbox
    await stage.tick_at(1, 20)

    assert (len(opened), stage.sent.whispers) == (1, {})
