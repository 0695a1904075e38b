"""A command that names no game plays in the one that the player means."""

import pytest

from core.rules.variants import Variant
from core.store.games import games


async def two_hangmen(stage, rooms_word="FROMAGE"):
    """Bob starts the room's, then Alice opens the day's, which is VOITURE."""
    await stage.rig("VOITURE", Variant.HANGMAN)
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await bob.command("pendu")
    await stage.rig_game(bob, rooms_word)
    await alice.command("pendu", niveau="jour")
    return alice, bob


async def tries(person):
    return (await person.game()).board.tries


@pytest.mark.parametrize("platform", ["discord", "terminal"])
async def test_during_the_days_hangman_a_guess_goes_to_it(staged, platform):
    async with staged(platform) as stage:
        alice, bob = await two_hangmen(stage, "MAISON")

        replies = [await alice.command("pendu", essai=text) for text in ("e", "maison", "voiture", "voiture")]

        assert await tries(alice) == ("E", "VOITURE")
        assert await tries(bob) == ()
        assert not any(reply.public for reply in replies)


async def test_the_days_hangman_takes_the_guess_where_the_room_has_none(terminal_stage):
    await terminal_stage.rig("VOITURE", Variant.HANGMAN)
    alice = terminal_stage.person("Alice")
    await alice.command("pendu", niveau="jour")
    await alice.command("wordle")

    assert "Gagné" in await alice.command("pendu", essai="voiture")


async def test_back_on_the_rooms_board_a_word_that_fits_both_is_asked_about(discord_stage):
    alice, bob = await two_hangmen(discord_stage)
    await alice.command("pendu")
    await alice.command("pendu", essai="z")

    asked = await alice.command("pendu", essai="voiture")

    assert not asked.public
    assert "Gagné" in await alice.press("Mon pendu")
    assert await tries(bob) == ("Z",)


async def test_a_word_that_fits_only_one_board_goes_to_it(terminal_stage):
    alice, bob = await two_hangmen(terminal_stage, "MAISON")
    await alice.command("pendu")

    await alice.command("pendu", essai="jardin")
    await alice.command("pendu", essai="voiture")

    assert (await tries(bob), await tries(alice)) == (("JARDIN",), ("VOITURE",))


async def test_a_guess_just_after_midnight_does_not_fall_on_the_rooms_board(terminal_stage):
    terminal_stage.clock.go_to(0, 23, 58)
    alice, bob = await two_hangmen(terminal_stage)
    terminal_stage.clock.go_to(1, 0, 0)

    assert "Minuit est passé" in await alice.command("pendu", essai="voiture")
    assert await tries(bob) == ()


async def test_in_a_telegram_group_the_days_word_is_neither_played_nor_left(telegram_stage):
    alice, bob = await two_hangmen(telegram_stage)
    daily = await alice.game()

    for line in ("/pendu voitures", "/pendu voiture", "/pendu z", "/pendu voiture"):
        await alice.say(line, alice.group)
    assert (await games.load(telegram_stage.world.db.reader, daily.id)).moves == ()
    await alice.say("/pendu jour voiture")
    await alice.say("/pendu voiture", alice.group)

    assert await tries(bob) == ("Z",)
    left = [message.text.lower() for message in alice.group.messages.values()]
    assert "/pendu z" in left
    assert not [text for text in left if "voiture" in text]


async def test_libre_plays_on_the_rooms_grid_for_whoever_is_in_it(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.command("libre", salon=True)

    assert "Grille commune" in await alice.command("libre", mot="vexez")
    assert "Partie libre" in await bob.command("libre", mot="vexez")
    assert "Partie libre" in await alice.command("libre", longueur=5, mot="vexez")
    assert "Partie libre" in await alice.command("libre", mot="boucs")


async def test_a_word_of_the_wrong_length_does_not_replace_an_open_grid(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("libre", longueur=6)
    opened = await alice.game()

    assert "Il faut 6 lettres" in await alice.command("libre", mot="plage")
    assert await alice.game() == opened


async def test_libre_plays_on_the_first_letter_grid_that_is_open(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("libre", initiale=True)
    opened = await alice.game()

    await alice.command("libre", mot=opened.answer)

    played = await alice.game()
    assert (played.id, played.board.won) == (opened.id, True)
