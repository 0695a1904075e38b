"""Erasing one's data gives no second go at a challenge, and resets no limit."""

import pytest

from bot.chat.screen import Screen
from core.model.challenge import Origin
from core.model.people import Account, Platform
from core.play.challenges import joining, limits, starting
from core.play.challenges.words import ListedWord
from core.play.games import free_play
from core.play.people import administration, linking, privacy, visitors
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from tests.scenarios.challenges.acts import erase, join, play, start

ELSEWHERE = Account(Platform.TELEGRAM, "1", "Alice")


@pytest.fixture
def stage(terminal_stage):
    return terminal_stage


async def traces(stage):
    await stage.tick()
    return await stage.world.db.reader.value("SELECT count(*) FROM traces")


@pytest.mark.parametrize("misses", [[], [6]])
async def test_a_challenge_that_was_entered_stays_closed_to_them(stage, misses):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    challenge, other = await start(bob, "2"), await start(bob)
    await join(alice, challenge)
    for count in misses:
        await play(alice, challenge, count)

    for _ in range(2):
        await erase(alice)
        assert "avant d’effacer" in await join(alice, challenge)
    assert "Jouer" not in str((await alice.send(f"scores:{challenge.code}")).buttons)
    assert "Ton résultat" in await play(alice, other, 0)

    await bob.send(f"close:{challenge.code}:on")
    assert await traces(stage) == 0


async def test_it_stays_closed_to_an_account_that_was_linked_in_between(stage):
    alice, world = stage.person("Alice"), stage.world
    challenge = await start(stage.person("Bob"))
    await play(alice, challenge, 6)
    await erase(alice)
    code = await linking.issue_code(world, await visitors.identify(world, ELSEWHERE, None))
    assert "liés" in await alice.write(f"/options {code}")

    for _ in range(2):
        there = await visitors.identify(world, ELSEWHERE, None)
        assert await joining.join(world, there, challenge) == Refusal(Reason.PUZZLE_SPENT)
        await erase(alice)


async def test_the_days_challenges_still_count_until_midnight(stage, monkeypatch):
    monkeypatch.setattr(limits, "MOST_A_DAY", 3)
    alice = stage.person("Alice")
    for words in ("1 heure", "volcan", "1 heure"):
        await start(alice, words)
        await erase(alice)

    assert "aujourd’hui, c’est le maximum" in await alice.command("defi", mots="2")
    stage.clock.go_to(1, 0)
    assert await traces(stage) == 0
    assert "maximum" not in await alice.command("defi", mots="2")


async def test_challenges_that_go_on_without_their_author_still_count_as_open(stage, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN", 2)
    alice = stage.person("Alice")
    await start(alice, "2 jours")
    await start(alice, "volcan")

    await erase(alice)

    assert "maximum" not in await alice.command("defi", mots="7 jours")
    assert "défis ouverts" in await alice.command("defi", mots="2")
    stage.clock.go_to(3)
    assert "maximum" not in await alice.command("defi", mots="2")


@pytest.mark.parametrize(
    ("line", "most", "refusal"),
    [
        ("/defi A2BCDEFG", limits.WRONG_CODES_AN_HOUR, "Trop de codes"),
        ("/options BUCA-RES7", linking.ATTEMPTS_PER_HOUR, "Trop de"),
    ],
)
async def test_wrong_codes_still_count_for_their_hour(stage, line, most, refusal):
    alice = stage.person("Alice")
    for _ in range(most):
        assert refusal not in await alice.write(line)

    await erase(alice)

    assert refusal in await alice.write(line)
    stage.clock.advance(hours=1)
    assert await traces(stage) == 0
    assert refusal not in await alice.write(line)


async def test_the_days_free_games_still_count(stage, monkeypatch):
    monkeypatch.setattr(free_play, "GAMES_A_DAY", 2)
    world = stage.world

    async def open_then_erase(variant=Variant.WORDLE):
        visitor = await visitors.identify(world, ELSEWHERE, None)
        opened = await free_play.open_game(world, visitor, variant, None, None, "")
        await privacy.delete(world, visitor)
        return not isinstance(opened, Refusal)

    assert [await open_then_erase() for _ in range(3)] == [True, True, False]
    assert await open_then_erase(Variant.HANGMAN)
    stage.clock.go_to(1)
    assert await open_then_erase()


async def test_nothing_on_the_last_screen_stores_the_player_again_nor_does_a_second_press(chat_stage):
    alice = chat_stage.person("Alice")
    await alice.win_today()
    confirm = f"erase:{(await alice.game()).player_id}"

    for _ in range(2):
        told = await alice.send(confirm)
        assert await chat_stage.world.db.reader.all("SELECT * FROM accounts") == []
        assert ("effacées" in str(told), list(told.buttons)) == (True, [])


@pytest.mark.parametrize("line", ["/libre", "/options rappel 9", "/defi volcan"])
async def test_an_old_confirmation_erases_nothing_that_came_after(stage, line):
    alice = stage.person("Alice")
    await alice.win_today()
    confirm = f"erase:{(await alice.game()).player_id}"
    await alice.send(confirm)
    await alice.write(line)

    assert "effacées" not in str(await alice.send(confirm))
    assert await stage.world.db.reader.value("SELECT count(*) FROM accounts") == 1


async def remove(stage, person, on=":on"):
    await person.command("wordle")
    await stage.person("Admin").send(f"remove:{(await person.game()).player_id}{on}", admin=True)


async def test_a_removal_outlasts_erasures_until_an_admin_ends_it(stage):
    troll = stage.person("Troll")
    await remove(stage, troll)

    for _ in range(2):
        await erase(troll)
        assert "Un admin t’a retiré" in await troll.command("pendu")
    assert "Un admin" not in await stage.person("Troll", community="Autres").command("pendu")

    await remove(stage, troll, on="")
    await erase(troll)
    assert "Un admin" not in await troll.command("pendu")


@pytest.mark.parametrize("has_bot_left", [False, True])
async def test_a_removal_is_forgotten_after_a_year_or_with_its_community(stage, has_bot_left):
    troll = stage.person("Troll")
    await remove(stage, troll)
    await erase(troll)

    if has_bot_left:
        await administration.leave(stage.world, stage.platform, "Amis")
    else:
        stage.clock.advance(days=366)
    await privacy.drop_expired(stage.world)

    assert "Un admin" not in await troll.command("pendu")


async def test_a_removed_member_publishes_no_challenge_there(stage):
    troll = stage.person("Troll")
    await remove(stage, troll)
    account = Account(stage.platform, troll.user_id, troll.name)
    in_private = await visitors.identify(stage.world, account, None)
    listed = [ListedWord("plage", "")]
    own = await starting.on_words(stage.world, in_private, Origin.CHOSEN, Variant.WORDLE, listed, 3600)

    assert "Un admin t’a retiré" in await troll.command("defi")
    assert not isinstance(await troll.send(f"card:{own.challenge.code}:1"), Screen)
