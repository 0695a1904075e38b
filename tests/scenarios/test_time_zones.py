"""Day 0 is Monday 4 January. Hours are Paris's: Montréal is 6 behind, Tahiti 11, and Nouméa 10 ahead."""

import pytest

from core.model.people import Account, Platform
from core.play.games import playing
from core.play.people import linking, visitors
from core.rules.variants import Variant


async def community_in(stage, city, name="Amis"):
    admin = stage.person(f"Admin de {name}", name, admin=True)
    return admin, await admin.command("config", action="fuseau", ville=city)


async def test_a_community_plays_by_its_own_midnight(terminal_stage):
    _, panel = await community_in(terminal_stage, "Montréal")
    alice = terminal_stage.person("Alice")
    terminal_stage.clock.go_to(1, 23)  # Tuesday, 17:00 there
    await alice.win_today()
    terminal_stage.clock.go_to(3, 1)  # Wednesday, 19:00 there
    await terminal_stage.tick()

    won = await alice.win_today()

    assert "Montréal (il y est 6 h 00)" in panel
    assert "n° 3" in won
    assert "Série : 2 jours" in won
    assert "Prochain mot à minuit (Montréal), dans 4 h 59" in won


async def test_an_unknown_city_gets_suggestions_to_press(stage):
    admin, asked = await community_in(stage, "Monréal")

    assert "Est-ce l’un de ces fuseaux" in asked
    assert "Montréal (il y est" in await admin.press("Montréal")


async def test_a_players_own_choice_comes_before_their_first_community_which_comes_before_the_others(
    terminal_stage,
):
    await community_in(terminal_stage, "Tahiti")
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    elsewhere = terminal_stage.person("Alice", "Bureau", same_as=alice)

    assert "Tahiti" in await elsewhere.command("options")
    await elsewhere.press("Fuseau")
    assert "La Réunion (il y est" in await elsewhere.press("La Réunion")
    assert "La Réunion" in await alice.command("options")


async def test_going_west_gives_no_second_go_and_reopens_nothing(terminal_stage):
    alice = terminal_stage.person("Alice")
    await community_in(terminal_stage, "Tahiti", "Îles")  # which keeps yesterday open
    await alice.command("wordle")
    terminal_stage.clock.go_to(1, 1)
    await alice.win_today()

    await alice.write("/options fuseau Tahiti")
    again = await alice.command("wordle")

    assert "n° 2" in again
    assert "Trouvé en 1 essai" in again
    assert "demain à minuit" in again


@pytest.mark.parametrize("who", ["player", "community"])
async def test_going_east_over_a_day_keeps_the_streak(terminal_stage, who):
    admin, _ = await community_in(terminal_stage, "Tahiti")
    alice = terminal_stage.person("Alice")
    terminal_stage.clock.go_to(0, 20)
    await alice.win_today()
    terminal_stage.clock.go_to(1, 20)  # Tuesday morning in Tahiti, Wednesday in Nouméa

    await (alice.write("/options fuseau Nouméa") if who == "player" else admin.write("/config fuseau Nouméa"))
    won = await alice.win_today()

    assert "n° 3" in won
    assert "Série : 2 jours" in won


async def test_a_zone_changes_twice_and_then_once_a_week(terminal_stage):
    alice = terminal_stage.person("Alice")
    for city in ("Dakar", "Genève"):
        assert city in await alice.write(f"/options fuseau {city}")

    assert "dans 7 jours" in await alice.write("/options fuseau Dakar")
    terminal_stage.clock.go_to(7, 13)
    assert "Dakar (il y est" in await alice.write("/options fuseau Dakar")


@pytest.mark.parametrize(("has_played", "number"), [(True, 3), (False, 2)])
async def test_linking_takes_the_later_date_of_those_who_have_played(terminal_stage, has_played, number):
    world = terminal_stage.world
    await community_in(terminal_stage, "Tahiti")
    west = terminal_stage.person("Alice")
    await west.win_today()
    terminal_stage.clock.go_to(2, 1)  # still Tuesday for her, and Wednesday for her other account
    east = await visitors.identify(world, Account(Platform.TELEGRAM, "1", "Alice"), None)
    if has_played:
        await playing.attempt_daily(world, east, Variant.HANGMAN, "e")

    linked = await west.write(f"/options {await linking.issue_code(world, east)}")
    won = await west.win_today()

    assert f"Tu en es au {'mercredi 6' if has_played else 'mardi 5'} janvier" in linked
    assert f"n° {number}" in won
    assert "Série : 2 jours" in won


async def test_an_analysis_is_not_published_while_another_zone_can_play_its_word(terminal_stage):
    await community_in(terminal_stage, "Tahiti", "Îles")
    alice = terminal_stage.person("Alice")
    await alice.win_today(misses=1)

    terminal_stage.clock.go_to(1, 10)
    assert "📣 Publier" not in (await alice.command("analyse")).buttons
    terminal_stage.clock.go_to(1, 11)
    assert "📣 Publier" in (await alice.command("analyse")).buttons


async def test_an_abandoned_game_ends_the_streak_even_if_its_day_is_not_closed_yet(terminal_stage):
    await community_in(terminal_stage, "Tahiti", "Îles")
    alice = terminal_stage.person("Alice")
    await terminal_stage.play_days({alice: 0}, 7)
    terminal_stage.clock.go_to(7)
    await alice.command("wordle")
    await alice.write(*terminal_stage.wrong_words((await alice.game()).answer, 1))
    terminal_stage.clock.go_to(8, 1)

    assert "Série : 1 jour" in await alice.win_today()


async def test_erasing_does_not_reopen_a_day_that_is_open_further_west(terminal_stage):
    await community_in(terminal_stage, "Tahiti", "Îles")
    terminal_stage.clock.go_to(1, 1)
    alice = terminal_stage.person("Alice")
    await alice.command("archives", numéro=1)
    await alice.send(f"erase:{(await alice.game()).player_id}")

    assert "avant d’effacer" in await terminal_stage.person("Alice", "Îles").command("wordle")


async def test_a_date_has_the_same_words_everywhere(terminal_stage):
    await community_in(terminal_stage, "Nouméa", "Îles")
    terminal_stage.clock.go_to(0, 15)
    east, home = terminal_stage.person("Zoé", "Îles"), terminal_stage.person("Alice")
    await east.command("initiale")
    terminal_stage.clock.go_to(1)
    await home.command("initiale")

    games = [await east.game(), await home.game()]
    assert [(game.variant, game.day.day, game.answer) for game in games] == [
        (Variant.FIRST_LETTER, 5, games[0].answer)
    ] * 2
