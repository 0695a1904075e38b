"""« Leurs mots »: who sees whose guesses."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.request import Call
from bot.chat.screen import Handoff, Notice, Screen
from bot.features.catalogue import CATALOGUE
from bot.features.presentations import PRESENTATIONS
from core.model.people import Account, Platform
from core.play.people import linking, their_words, visitors
from core.rules.variants import DAILY_VARIANTS, Variant
from tests.scenarios.challenges import acts
from tests.scenarios.test_accounts import account
from tests.scenarios.test_reach import in_private

NOT_COVERED, UNFINISHED, ALONE = "commencées après ton oui", "jusqu’au bout", "personne d’autre"


@pytest.fixture
async def friends(terminal_stage):
    """Alice and Bob have said yes, and today's word is PLAGE."""
    return await agreeing(terminal_stage, "Alice", "Bob")


async def agreeing(stage, *names):
    await stage.hurry()
    await stage.rig("PLAGE")
    people = [stage.person(name) for name in names]
    for person in people:
        await person.send("agree:on")
    return people


async def play(person, *words):
    """Today's word. It returns the id of the button that shows the others' words."""
    await person.command("wordle")
    for word in words:
        await person.guess(word)
    return f"theirs:{(await person.game()).id}"


async def told(person, action):
    """All that the reply says, with its picture's description."""
    person.stage.clock.advance(seconds=10)
    return str(await person.send(action)).replace("\\xa0", " ")


async def player_id(person):
    return (await person.game()).player_id


async def test_a_player_is_asked_and_sees_the_others_from_their_next_game_on(stage):
    (alice,), bob = await agreeing(stage, "Alice"), stage.person("Bob")
    alices = await play(alice, "TARIE", "PLAGE")
    await play(bob, "MONDE", "PLAGE")

    asked = await bob.press("Leurs mots")
    assert "toutes tes communautés" in " ".join(asked.text.split())
    assert "TARIE" not in asked
    assert "prochaine partie" in " ".join((await bob.press("Oui")).text.split())
    assert NOT_COVERED in await told(bob, f"theirs:{(await bob.game()).id}")
    assert ALONE in await told(alice, alices)

    stage.clock.go_to(1)
    await stage.rig("SUITE")
    await play(alice, "TARIE", "SUITE")
    await play(bob, "MONDE", "SUITE")
    shown = await bob.press("Leurs mots")
    assert ("Alice · 2/6" in shown, "TARIE" in shown, "MONDE" in shown) == (True, True, False)
    assert not shown.public
    assert not any("TARIE" in each for each in stage.channel())

    await bob.press("Mon choix")
    await bob.press("Ne plus montrer")
    assert ALONE in " ".join((await alice.press("Leurs mots")).text.split())


@pytest.mark.parametrize("variant", DAILY_VARIANTS)
async def test_every_daily_game_has_them(terminal_stage, variant):
    await terminal_stage.hurry()
    for person in (terminal_stage.person("Alice"), terminal_stage.person("Bob")):
        await person.send("agree:on")
        await person.send(PRESENTATIONS[variant].button.verb.action)
        await person.guess(word := (await person.game()).answer)

    shown = await person.press("Leurs mots")

    assert ("Alice" in shown, word in shown) == (True, True)


async def test_the_options_turn_it_on_and_off(terminal_stage):
    alice = terminal_stage.person("Alice")
    assert "⬜ Leurs mots" in await account(alice)
    await alice.press("Leurs mots")
    await alice.press("Oui")
    assert "✅ Leurs mots" in await alice.press("Mon compte")
    await alice.press("Leurs mots")
    await alice.press("Ne plus montrer")
    assert "⬜ Leurs mots" in await alice.press("Mon compte")


async def test_nobody_is_shown_without_a_yes_or_before_the_end_of_their_game(friends):
    alice, bob = friends
    silent = await play(chloe := alice.stage.person("Chloé"), "MONDE", "PLAGE")
    await play(bob, "TARIE")

    assert ALONE in await told(alice, await play(alice, "PLAGE"))
    assert "Oui, je montre" in await told(chloe, silent)


@pytest.mark.parametrize("words", [(), ("MONDE",)])
async def test_nothing_is_shown_to_someone_who_is_still_playing_whatever_id_they_send(friends, words):
    alice, bob = friends
    alices, bobs = await play(alice, "TARIE", "PLAGE"), await play(bob, *words)
    await bob.command("libre")
    await bob.guess((free := await bob.game()).answer)

    assert UNFINISHED in await told(bob, bobs)
    for forged in (alices, f"theirs:{free.id}", "theirs:999"):
        assert "pas pour toi" in await told(bob, forged)


async def test_a_game_that_was_only_opened_shows_nothing_and_nor_does_its_archive(friends):
    alice, bob = friends
    await play(alice, "TARIE", "PLAGE")
    opened = await play(bob)
    alice.stage.clock.go_to(1)
    await alice.stage.tick()

    assert isinstance(await bob.send(opened), Notice)
    await bob.command("archives", numéro=1)
    await bob.guess("PLAGE")
    assert isinstance(await bob.send(f"theirs:{(await bob.game()).id}"), Notice)


async def test_a_game_that_runs_past_midnight_shows_its_own_word_once_it_is_over(friends):
    (alice, bob), stage = friends, friends[0].stage
    await play(alice, "TARIE", "PLAGE")
    stage.clock.go_to(0, 23, 55)
    late = await play(bob, "MONDE")
    stage.clock.go_to(1, 0, 5)
    await stage.rig("SUITE")
    await play(alice, "SUITE")

    assert UNFINISHED in await told(bob, late)
    await bob.send(late.replace("theirs", "move"), "PLAGE")
    shown = await told(bob, late)
    assert ("TARIE, PLAGE" in shown, "SUITE" in shown) == (True, False)


async def test_a_member_who_is_a_day_ahead_shows_only_the_same_word(friends):
    (alice, bob), stage = friends, friends[0].stage
    await alice.send("zone", "Nouméa")
    await play(alice, "TARIE", "PLAGE")
    stage.clock.go_to(0, 20)
    await alice.win_today()
    tomorrows = (await alice.game()).answer

    shown = await told(bob, await play(bob, "PLAGE"))

    assert ("TARIE" in shown, "1 grille" in shown) == (True, True)
    assert tomorrows not in shown


@pytest.mark.parametrize(("before", "is_shown"), [((), True), (("TARIE",), False)])
async def test_a_game_begins_at_its_first_guess(friends, before, is_shown):
    alice, chloe = friends[0], friends[0].stage.person("Chloé")
    await play(chloe, *before)
    await chloe.send("agree:on")
    await chloe.guess("PLAGE")

    assert ("Chloé" in await told(alice, await play(alice, "PLAGE"))) == is_shown


@pytest.mark.parametrize("seconds", [5, -600])
async def test_a_second_yes_changes_nothing_but_one_after_a_no_starts_afresh(friends, seconds):
    alice, bob = friends
    alices, bobs = await play(alice, "PLAGE"), await play(bob, "TARIE", "PLAGE")
    await told(bob, "agree:on")
    assert "TARIE" in await told(alice, alices)

    await bob.send("agree")
    assert "Oui, je montre" in await told(bob, bobs)
    bob.stage.clock.advance(seconds=seconds)
    await bob.send("agree:on")

    assert ALONE in await told(alice, alices)
    assert NOT_COVERED in await told(bob, bobs)


@pytest.mark.parametrize("how", ["leaves the server", "leaves the rankings", "is removed"])
async def test_a_member_who_no_longer_counts_neither_sees_nor_is_seen(discord_stage, how):
    alice, bob = await agreeing(discord_stage, "Alice", "Bob")
    alices, bobs = await play(alice, "MONDE", "PLAGE"), await play(bob, "TARIE", "PLAGE")
    assert "MONDE" in str(await in_private(bob, Call.of(bobs)))

    if how == "leaves the server":
        await bob.leave()
    else:
        await (
            alice.send(f"remove:{await player_id(bob)}:on", admin=True)
            if how == "is removed"
            else bob.send("listed:1")
        )
        assert "réservés aux membres" in await told(bob, bobs)

    for action in (bobs, f"{bobs}:1:1"):
        assert "réservés aux membres" in str(await in_private(bob, Call.of(action)))
    assert ALONE in await told(alice, alices)


async def test_each_community_is_shown_apart_and_only_to_its_members(friends):
    (alice, bob), stage = friends, friends[0].stage
    zoe = stage.person("Zoé", "Bureau")
    await zoe.send("agree:on")
    await play(zoe, "MONDE", "PLAGE")
    await play(bob, "TARIE", "PLAGE")
    alices = await play(alice, "PLAGE")
    assert "réservés aux membres" in await told(alice, f"{alices}:1:2")

    await stage.person("Alice", "Bureau").command("classement")
    here, there = await alice.press("Leurs mots"), await alice.choose("Bureau")

    assert [("TARIE" in each, "MONDE" in each) for each in (here, there)] == [(True, False), (False, True)]


async def test_a_telegram_group_is_shown_nothing_and_no_link_says_yes(telegram_stage):
    alice, bob = await agreeing(telegram_stage, "Alice", "Bob")
    await play(alice, "TARIE", "PLAGE")
    bobs = await play(bob, "PLAGE")

    for action in (bobs, "agree:on", "consent", "entrants:A2BCDEFG"):
        assert isinstance(await bob.send(action, can_whisper=False), Handoff)
    assert CATALOGUE.linked_call("agree:on") == Call("start")
    assert "TARIE" in str(await bob.send(CATALOGUE.linked_call(bobs).verb, *Call.of(bobs).arguments))


async def test_a_withheld_word_is_hidden_even_when_spelt_in_a_hangman(friends):
    (alice, bob), stage = friends, friends[0].stage
    await stage.rig("MAISON", Variant.HANGMAN)
    await play(alice, "MERDE", "PLAGE")
    grid = await told(bob, await play(bob, "PLAGE"))
    for person, moves in ((alice, ["A", *"CON", "MAISON"]), (bob, ["MAISON"])):
        await person.command("pendu", niveau="jour")
        for move in moves:
            await person.guess(move)

    assert ("MERDE" in grid, "•••••, PLAGE" in grid) == (False, True)
    assert "A•••, MAISON" in await told(bob, f"theirs:{(await bob.game()).id}")


async def test_a_crowd_is_shown_best_first_on_pages_that_fit_a_phone(telegram_stage):
    stage = telegram_stage
    reader, *crowd = await agreeing(stage, "Alice", *(f"Membre {number:02}" for number in range(11)))
    for number, person in enumerate(crowd):
        stage.clock.advance(seconds=1)
        await person.send("wordle", "TARIE" if number < 2 else "PLAGE")
        await person.send("wordle", "PLAGE")
    await play(reader, "PLAGE")

    first, last = await reader.press("Leurs mots"), await reader.press("Suivant")

    assert ("11 grilles · page 1/2" in first, first.said.count("1/6")) == (True, 9)
    assert (last.handle, last.said.count("Membre"), "Membre 00" in last) == (first.handle, 2, True)
    assert Image.open(BytesIO(first.picture)).width == 720


@pytest.mark.parametrize("kept", [0, 1])
@pytest.mark.parametrize("other_said_yes", ["never", "before", "after"])
async def test_linking_takes_a_yes_from_both_accounts_and_the_later_one(friends, kept, other_said_yes):
    (alice, bob), world = friends, friends[0].stage.world
    both = [
        await visitors.identify(world, Account(platform, "Bob", "Bob"), None)
        for platform in (Platform.TERMINAL, Platform.DISCORD)
    ]
    if other_said_yes == "before":
        await their_words.set_consent(world, both[1], agrees=True)
    alices, _ = await play(alice, "PLAGE"), await play(bob, "TARIE", "PLAGE")
    if other_said_yes == "after":
        await their_words.set_consent(world, both[1], agrees=True)

    await linking.redeem_code(world, both[1 - kept], await linking.issue_code(world, both[kept]))

    assert ("TARIE" in await told(alice, alices)) == (other_said_yes == "before")
    assert ("✅ Leurs mots" in await account(bob)) == (other_said_yes != "never")


async def test_the_yes_is_exported_and_erased(friends):
    alice, bob = friends
    alices, _ = await play(alice, "PLAGE"), await play(bob, "TARIE", "PLAGE")
    exported = (await bob.send("export")).blocks[-1].content

    await acts.erase(bob)

    assert json.loads(exported)["options"][0]["shows_words_since"] == "2027-01-04T11:00:00Z"
    assert ALONE in await told(alice, alices)
    assert "⬜ Leurs mots" in await account(bob)


# Challenges


@pytest.fixture
async def challenge(friends):
    """Chloé chose VOLCAN and ORANGE. Alice tried the second word on the first, and found both."""
    alice, chloe = friends[0], friends[0].stage.person("Chloé")
    await chloe.send("agree:on")
    started = await acts.start(chloe, "volcan orange")
    for word in ("ORANGE", "VOLCAN", "MAISON", "ORANGE"):
        await acts.join(alice, started)
        await alice.guess(word)
    return started


async def test_a_challenge_shows_its_words_only_after_the_last(friends, challenge):
    bob, action = friends[1], f"entrants:{challenge.code}"
    assert UNFINISHED in await told(bob, action)
    assert UNFINISHED in await told(bob.stage.person("Chloé"), action)
    await acts.join(bob, challenge)
    assert not any("Leurs mots" in label for label in (await bob.guess("VOLCAN")).buttons)
    for forged in (action, f"{action}:1:1", f"{action}:1:2"):
        assert UNFINISHED in await told(bob, forged)
    assert "pas pour toi" in await told(bob, f"theirs:{(await bob.game()).id - 1}")

    await acts.play(bob, challenge, 0)
    first, second = await bob.press("Leurs mots"), await bob.choose("2. ORANGE")

    assert ("Alice · 2/6" in first, "MAISON" in first, "MAISON" in second) == (True, False, True)
    await bob.press("Résultats")
    assert "Alice · 2/6" in await bob.press("Leurs mots")


async def test_passing_a_word_or_waiting_for_the_end_shows_nothing_of_it(friends, challenge):
    bob, action = friends[1], f"entrants:{challenge.code}"
    await acts.join(bob, challenge)
    await bob.press("Passer")
    await acts.join(bob, challenge)
    await bob.guess("JARDIN")
    await bob.stage.person("Chloé").send(f"close:{challenge.code}:on")

    assert NOT_COVERED in await told(bob, f"{action}:1:1")
    assert "MAISON" in await told(bob, action)


async def test_a_challenge_is_reciprocal_and_open_to_any_entrant_but_a_removed_member(friends, challenge):
    (alice, bob), action = friends, f"entrants:{challenge.code}"
    zoe, late = alice.stage.person("Zoé", "Bureau"), alice.stage.person("Yann")
    await zoe.send("agree:on")
    for person in (bob, zoe, late):
        await acts.play(person, challenge, 0, 0)
    await alice.send(f"remove:{await player_id(bob)}:on", admin=True)

    assert "Oui, je montre" in await told(late, action)
    await late.send("agree:on")
    assert NOT_COVERED in await told(late, action)
    assert isinstance(await bob.send(action), Notice)
    assert isinstance(await zoe.send(action), Screen)
    shown = await told(alice, action)
    assert [name in shown for name in ("Zoé", "Bob", "Yann")] == [True, False, False]


async def test_the_longest_challenge_has_every_word_in_its_menu(chat_stage):
    alice, bob = await agreeing(chat_stage, "Alice", "Bob")
    started = await acts.start(alice, "20")
    for person, count in ((alice, 20), (bob, 1)):
        for word in started.words[:count]:
            chat_stage.clock.advance(seconds=10)
            await person.send(f"defi:{started.code}")
            await person.send(f"move:{(await person.game()).id}", word)
    await acts.join(alice, started)

    assert "Bob · 1/6" in await alice.press("Leurs mots")
    assert ALONE in await alice.choose(f"20. {started.spellings[-1]}")
