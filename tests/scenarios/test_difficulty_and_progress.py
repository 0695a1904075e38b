"""What players are told of how hard a word is, and of how they are getting on."""

import pytest

from core.rules.variants import Variant


async def test_a_word_of_plain_letters_that_is_hard_to_find_is_not_called_easy(terminal_stage):
    await terminal_stage.rig("THEME")
    alice = terminal_stage.person("Alice")

    lost = await alice.win_today(misses=6)
    details = await alice.press("Détails")

    assert "dur à trouver" in lost
    assert "Facile" not in lost
    assert "essais en moyenne" in details
    assert "Score des lettres : 27 sur 100 · 🌱 Facile" in details


async def test_nothing_of_it_is_said_during_the_game_or_in_a_shared_grid(terminal_stage):
    await terminal_stage.rig("THEME")
    alice = terminal_stage.person("Alice")

    playing = await alice.command("wordle", mot="tarie")
    await alice.write("theme")
    shared = await alice.press("Partager")

    assert not [seen for seen in (playing, shared) if "dur à" in seen]


@pytest.mark.parametrize(("misses", "told"), [(1, "Plutôt facile à trouver"), (5, "Très dur à trouver")])
async def test_people_outweigh_the_ghosts(terminal_stage, misses, told):
    await terminal_stage.hurry()
    await terminal_stage.rig("COEUR")

    seen = [await terminal_stage.person(f"Joueur {number}").win_today(misses) for number in range(8)]

    assert told not in seen[0]
    assert told in seen[-1]


async def test_games_left_unfinished_do_not_make_a_word_hard(terminal_stage):
    await terminal_stage.rig("COEUR")
    for number in range(6):
        await terminal_stage.person(f"Joueur {number}").command("wordle", mot="tarie")
    terminal_stage.clock.go_to(1)
    await terminal_stage.tick()
    alice = terminal_stage.person("Alice")

    await alice.command("archives", numero=1)

    assert "De difficulté moyenne" in await alice.write("coeur")


async def test_the_first_letter_grid_has_a_difficulty_but_no_score(terminal_stage):
    await terminal_stage.rig("MAISON", Variant.FIRST_LETTER)
    alice = terminal_stage.person("Alice")

    assert "Plutôt facile à trouver" in await alice.command("initiale", mot="maison")
    assert "Score des lettres" not in await alice.press("Détails")


async def test_a_weak_and_steady_player_is_not_shown_to_fall_nor_given_the_lowest_rank(terminal_stage):
    await terminal_stage.hurry()
    alice = terminal_stage.person("Alice")
    await terminal_stage.play_days({alice: 5}, days=10)

    profile = await alice.command("profil")

    assert "Progression : stable" in profile
    assert "Rang : Argent" in profile
    assert "Compétence" in await alice.press("Détails")
