import asyncio
import re

import pytest

from bot.adapters.terminal.render import lines_of
from bot.chat.sender import NotSentError
from core.model.challenge import Entrant
from core.play.people import administration
from core.store.challenges import entrants
from tests.scenarios.challenges.acts import card, join, latest, play, solve, start
from tests.stages.base import Seen


async def test_no_move_waits_for_the_card_and_a_crowds_edits_are_merged(terminal_stage, monkeypatch):
    stage, edits, unblocked = terminal_stage, [], asyncio.Event()
    challenge = await start(stage.person("Prof"), "volcan")

    async def edit(community, room, message_id, screen):
        edits.append(screen)
        await unblocked.wait()

    monkeypatch.setattr(stage.ticker.senders.by_platform[stage.platform], "edit", edit)
    crowd = [stage.person(f"Élève {number}") for number in range(30)]
    await asyncio.gather(*(play(person, challenge, 1) for person in crowd))
    unblocked.set()
    await stage.tick()

    last = Seen("".join(line.plain for block in edits[-1].blocks for line in lines_of(block, False)))
    assert len(edits) == 2
    assert "30 joueurs" in last
    assert last.text.count("Élève") == 30
    await join(crowd[0], challenge)
    await crowd[0].press("Suivant")
    assert (await crowd[0].press("Suivant")).text.count("Élève") in (10, 11)


async def test_on_telegram_a_card_has_one_edit_under_way_whoever_moves(telegram_stage, monkeypatch):
    stage, edits, unblocked = telegram_stage, [], asyncio.Event()
    challenge = await start(stage.person("Prof"), "volcan")

    async def edit(community, room, message_id, screen):
        edits.append(screen)
        await unblocked.wait()

    monkeypatch.setattr(stage.ticker.senders.by_platform[stage.platform], "edit", edit)
    for number in range(4):
        await play(stage.person(f"Élève {number}"), challenge, 0)

    assert len(edits) == 1
    stage.clock.advance(seconds=5)
    unblocked.set()


async def test_an_edit_that_fails_is_made_at_a_later_tick(telegram_stage, monkeypatch):
    stage = telegram_stage
    challenge = await start(stage.person("Alice"))

    async def fail(*_):
        raise NotSentError("down")

    monkeypatch.setattr(stage.ticker.senders.by_platform[stage.platform], "edit", fail)
    await play(stage.person("Bob"), challenge, 0)
    assert "Bob" not in await card(stage)
    await stage.restart()

    assert "🥇 Bob" in await card(stage)


async def test_a_card_that_was_deleted_can_be_posted_again(telegram_stage):
    stage, alice = telegram_stage, telegram_stage.person("Alice")
    challenge = await start(alice)
    stage.server.delete((await card(stage)).handle)
    await play(alice, challenge, 0)
    stage.clock.advance(seconds=5)
    await stage.tick()
    assert len(stage.server.violations) == 1
    stage.server.violations.clear()

    await alice.press("Résultats")
    await alice.press("Publier dans Amis")

    assert "🥇 Alice" in await card(stage)


async def test_where_the_bot_may_only_reply_chosen_words_still_stay_private(discord_stage):
    teacher = discord_stage.person("Prof")
    await discord_stage.let_bot(send_messages=False)

    told = await teacher.command("defi", mots="volcan")
    assert "que si tu appuies sur « Publier ici »" in told
    assert not told.public
    shown = await teacher.press("Publier")
    assert shown.public
    assert (await latest(discord_stage)).message_id == str(shown.handle.id)
    assert shown.label("Actualiser")
    assert (await teacher.command("defi")).public


async def test_closing_from_a_telegram_group_posts_nothing_and_keeps_the_card_playable(telegram_stage):
    stage, alice = telegram_stage, telegram_stage.person("Alice")
    await start(alice)
    shown, posted = await card(stage), len(stage.channel())

    asked = await alice.press("Clore", on=shown)
    assert "Clore ce défi maintenant" in asked
    assert not asked.public
    assert stage.channel()[-1].buttons == shown.buttons
    stage.clock.advance(seconds=5)

    await alice.press("Oui")

    assert "Défi terminé" in await card(stage)
    assert len(stage.channel()) == posted


async def test_many_places_to_post_in_fold_into_a_menu(telegram_stage):
    teacher = telegram_stage.person("Prof")
    for name in ("6e A", "6e B", "5e A", "5e B"):
        await telegram_stage.person("Prof", name, same_as=teacher).command("classement")
    teacher.screen = await teacher.say("/defi volcan")
    assert not any("6e" in label for label in teacher.screen.buttons)

    await teacher.choose("6e B")

    assert "lancé par Prof" in telegram_stage.channel("6e B")[-1]


async def test_a_challenge_outlives_its_community(terminal_stage):
    stage, zoe = terminal_stage, terminal_stage.person("Zoé", "Ailleurs")
    challenge = await start(stage.person("Alice"))
    await join(zoe, challenge)

    await administration.leave(stage.world, stage.platform, "Amis")

    assert "Ton résultat" in await solve(zoe)
    assert (await latest(stage)).room is None


async def test_a_group_that_gets_a_new_id_has_no_other_message_edited(terminal_stage):
    assert (await start(terminal_stage.person("Alice"))).has_card

    await administration.follow_new_id(terminal_stage.world, terminal_stage.platform, "Amis", "Grands amis")

    assert not (await latest(terminal_stage)).has_card


async def test_a_terminal_numbers_the_buttons_of_a_card_and_of_its_reply_as_one(terminal_stage):
    alice = terminal_stage.person("Alice")
    terminal_stage.ticker.senders.by_platform[terminal_stage.platform] = alice.session

    await start(alice)

    assert "Clore ce défi" in await alice.press("Clore", on=terminal_stage.channel()[-1])


async def test_a_terminal_finds_the_cards_of_its_own_server_again(terminal_stage):
    challenge, bob = await start(terminal_stage.person("Alice")), terminal_stage.person("Bob")

    assert challenge.code not in await terminal_stage.person("Zoé", "Ailleurs").command(
        "defi", mots="mes défis"
    )
    await bob.command("defi", mots="mes défis")
    assert "lancé par Alice" in await bob.press(challenge.code)


async def test_the_menu_asks_which_challenge_before_it_starts_one(terminal_stage):
    alice = terminal_stage.person("Alice")

    menu = await alice.send("duel")

    assert await terminal_stage.world.db.reader.all("SELECT 1 FROM challenges") == []
    five = next(button for row in menu.buttons for button in row if "Cinq mots" in button.label)
    await alice.send(five.id)
    assert len((await latest(terminal_stage)).words) == 5


async def test_a_teacher_sees_what_decides_the_ranks(terminal_stage):
    teacher = terminal_stage.person("Prof")
    challenge = await start(teacher, "volcan séisme cratère")
    await play(terminal_stage.person("Bob"), challenge, 1, 6)

    results = await join(teacher, challenge)

    assert "3 mots de 6 et 7 lettres" in results
    assert "Bob · ✅❌▫️ · 2 essais · " in results
    assert "▫️ pas joué" in results
    assert "🏠 Accueil" in results.buttons


@pytest.mark.parametrize("typed", ["A2BCDEFG", "arc-en-ciel", "if"])
async def test_a_refusal_has_a_way_on(terminal_stage, typed):
    alice = terminal_stage.person("Alice")

    assert "🏠 Accueil" in (await alice.command("defi", mots=typed)).buttons
    assert "Choisis lesquels" in await alice.press("Lancer un défi")


@pytest.mark.parametrize(("size", "named"), [(35, 35), (100, 40)])
async def test_a_card_names_a_whole_class_by_score_within_the_limits(chat_stage, monkeypatch, size, named):
    async def crowd(sql, challenge_id):
        names = (f"Él{number:02}".ljust(32, "_") for number in range(size))
        return [Entrant(n, name, {1: n % 7 or None}, 600 + n) for n, name in enumerate(names)]

    monkeypatch.setattr(entrants, "of_challenge", crowd)
    await start(chat_stage.person("Prof"), "volcan")

    shown = await card(chat_stage)

    assert shown.text.count("Él") == named
    assert shown.text.count("\n2 essais : ") == 1
    assert ("et 60 autres" in shown) == (size > named)


async def test_a_finisher_is_told_the_place_that_the_card_gives_them(terminal_stage):
    people = [terminal_stage.person(name) for name in ("Alice", "Bob", "Carole", "David", "Emma")]
    challenge = await start(people[0], "2")
    await join(terminal_stage.person("Passif"), challenge)

    endings = [
        await play(person, challenge, *misses)
        for person, misses in zip(people, ((1, 1), (6, 0), (0, 1), (1, 1), (3, 3)), strict=True)
    ]

    ranks = [re.search(r"(\d)r?e place sur (\d)", seen.text).groups() for seen in endings[1:]]
    assert ranks == [("2", "2"), ("1", "3"), ("2", "4"), ("4", "5")]
