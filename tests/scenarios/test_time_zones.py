"""Day 0 is Monday 4 January. Hours are Paris's: Montréal is 6 behind, Tahiti 11, and Nouméa 10 ahead."""

import re

import pytest

from core.model.people import Account, Platform
from core.play.people import linking, visitors
from core.rating.discipline import Discipline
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


async def test_a_game_cut_short_by_the_communitys_move_is_not_lost_and_ones_own_move_waits_for_it(
    terminal_stage,
):
    alice = terminal_stage.person("Alice")
    terminal_stage.clock.go_to(0, 20)
    await terminal_stage.rig("PLAGE")
    await alice.command("wordle", mot="tarie")

    assert "Termine d’abord" in await alice.write("/options fuseau Nouméa")
    await community_in(terminal_stage, "Nouméa")
    won = await alice.write("plage")
    terminal_stage.clock.go_to(2)
    await terminal_stage.tick()

    assert "Archives · Mot du jour n° 1" in won
    assert "Journée écourtée" in won
    assert await terminal_stage.world.db.reader.value("SELECT count(*) FROM results") == 0


async def test_a_zone_changes_twice_and_then_once_a_week(terminal_stage):
    alice = terminal_stage.person("Alice")
    for city in ("Dakar", "Genève"):
        assert city in await alice.write(f"/options fuseau {city}")

    assert "dans 7 jours" in await alice.write("/options fuseau Dakar")
    terminal_stage.clock.go_to(7, 13)
    assert "Dakar (il y est" in await alice.write("/options fuseau Dakar")


async def test_linking_takes_the_later_date_and_keeps_the_streak(terminal_stage):
    await community_in(terminal_stage, "Tahiti")
    west = terminal_stage.person("Alice")
    await west.win_today()
    terminal_stage.clock.go_to(2, 1)  # still Tuesday for her, and Wednesday for her other account
    east = await visitors.identify(terminal_stage.world, Account(Platform.TELEGRAM, "1", "Alice"), None)
    await west.command("options")
    await west.press("Mon compte")
    code = re.search(r"/options (\S+-\S+)", (await west.press("Lier un compte")).text)[1]

    assert await linking.redeem_code(terminal_stage.world, east, code) is None
    won = await west.win_today()

    assert "n° 3" in won
    assert "Série : 2 jours" in won


async def test_yesterdays_word_waits_for_the_last_member_and_the_rating_for_the_last_zone(chat_stage):
    await chat_stage.rig("PLAGE")
    await chat_stage.person("Admin", admin=True).command("config", action="annonce")
    await community_in(chat_stage, "Tahiti", "Îles")
    alice, bob = chat_stage.person("Alice"), chat_stage.person("Bob")
    await bob.command("options")
    await bob.press("Fuseau")
    await bob.press("Montréal")
    await alice.win_today()

    async def announcement_at(hour):
        chat_stage.clock.go_to(1, hour)
        await chat_stage.tick()
        (post,) = [seen for seen in chat_stage.channel() if "Motamot · mardi" in seen]
        return post, await chat_stage.world.ratings.standing(
            (await alice.game()).player_id, Discipline.WORDLE
        )

    early, unrated = await announcement_at(0)
    refused = await bob.command("archives", numéro=1)
    later, still_unrated = await announcement_at(6)
    _, rated = await announcement_at(11)

    assert "PLAGE" not in early
    assert "se joue encore" in early
    assert "pas encore passé" in refused
    assert "PLAGE" in later
    assert (unrated, still_unrated, rated.games) == (None, None, 1)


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
