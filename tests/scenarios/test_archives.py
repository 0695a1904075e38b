import pytest

from core.rules.variants import Variant


async def after_two_days(stage):
    """Bob found PLAGE in two on the first day. Nobody played the second."""
    await stage.rig("PLAGE")
    await stage.person("Bob").win_today(misses=1)
    stage.clock.go_to(2)
    await stage.tick()
    return stage.person("Alice")


async def test_a_missed_day_is_played_unrated_and_ends_on_how_the_others_did(stage):
    alice = await after_two_days(stage)
    await alice.win_today()

    offered = await alice.command("archives")
    await alice.press("Mot n° 1")
    await alice.write("tarie")
    await stage.restart()
    won = await alice.write("plage")

    assert {"Mot n° 2", "Mot n° 1", "Initiale n° 2", "Pendu n° 1"} <= set(offered.buttons)
    assert "Archives · Mot du jour n° 1" in won
    assert "+8 XP" in await alice.press("Détails")
    await alice.press("Retour")
    assert "1 réussite sur 1, avec 2,0 essais en moyenne" in won
    assert "Mot n° 1" not in (await alice.press("Un autre jour")).buttons
    assert await stage.world.db.reader.value("SELECT count(*) FROM results") == 2
    assert "Série : 1 jour" in await alice.command("wordle")


async def test_a_day_is_named_as_people_name_it(terminal_stage):
    alice = await after_two_days(terminal_stage)

    for day in (
        "hier",
        "le mot d’hier",
        "wordle hier",
        "mardi dernier",
        "5 janvier",
        "2027-01-05",
        "n° 2",
        "#2",
    ):
        assert "Archives · Mot du jour n° 2" in await alice.write(f"/archives {day}"), day
    assert "Pendu du jour n° 1" in await alice.write("/archives avant-hier pendu")
    assert "commencent le 4 janvier 2027" in await alice.write("/archives 25/12")
    for day in ("demain", "aujourd’hui", "10 janvier", "1/1/2030"):
        assert "pas encore passé" in await alice.write(f"/archives {day}"), day
    assert "Je ne reconnais pas ce jour" in await alice.write("/archives 31/02")


@pytest.mark.parametrize("number", [3, 4, 99_999])
async def test_today_and_the_future_get_one_and_the_same_refusal(terminal_stage, number):
    alice = await after_two_days(terminal_stage)

    refused = await alice.write(f"/archives {number}")

    assert (
        refused.text == "Ce jour n’est pas encore passé dans ton fuseau. Les archives vont du n° 1 au n° 2.\n"
    )


async def test_a_day_already_played_shows_that_board_and_pays_nothing_more(terminal_stage):
    alice = await after_two_days(terminal_stage)
    await alice.write("/archives 1")
    await alice.write("plage")

    assert "Tu avais joué ce jour-là" in await terminal_stage.person("Bob").write("/archives 1")
    assert "PLAGE 🟩🟩🟩🟩🟩" in await alice.write("/archives n°1")
    assert await terminal_stage.world.db.reader.value("SELECT count(*) FROM xp_awards") == 2


async def test_a_day_that_was_only_opened_can_still_be_played_and_outlasts_midnight(terminal_stage):
    await terminal_stage.rig("VOITURE", Variant.HANGMAN)
    alice = terminal_stage.person("Alice")
    await alice.write("/pendu jour")
    terminal_stage.clock.go_to(1)

    await alice.write("/archives 1 pendu")
    await alice.write("e")
    assert "VOITURE" not in await alice.write("/pendu jour")
    terminal_stage.clock.go_to(3)
    await terminal_stage.tick()
    await alice.write("/archives pendu 1")

    assert "Gagné" in await alice.write("voiture")
