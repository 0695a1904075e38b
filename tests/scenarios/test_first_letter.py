import re
from datetime import timedelta

from core.rating.discipline import Discipline
from core.rules.variants import DAILY_VARIANTS, Variant

FIRST_LETTER = Variant.FIRST_LETTER


async def test_the_day_is_played_from_the_given_letter_to_the_shared_grid(stage):
    await stage.rig("PLANETE", FIRST_LETTER)
    alice = stage.person("Alice")

    opened = await alice.command("initiale")
    refused = await alice.write("maisons")
    await alice.write("plantes", on=opened)
    await alice.write("poisson")  # the placed letters are a reminder, not a rule
    won = await alice.write("planète")

    assert "Initiale du jour n° 1 · 7 lettres" in opened
    assert "commence par" in opened
    assert "doit commencer par P" in refused
    assert "Trouvé en 3 essais" in won
    assert "🔥 Série : 1 jour" in won
    assert "+80 XP" in await alice.press("Détails")
    await alice.press("Retour")
    await alice.press("Partager")
    assert "Initiale n° 1 · 3/6" in stage.channel()[-1].text.replace("**", "")
    assert "PLAN" not in stage.channel()[-1]
    assert "Alice" in await alice.command("classement", vue="initiale")


async def test_piped_rows_read_like_any_grids_and_the_next_one_reminds(terminal_stage):
    await terminal_stage.rig("PLANETE", FIRST_LETTER)
    alice = terminal_stage.person("Alice")

    assert "\nP _ _ _ _ _ _\n" in await alice.command("initiale")
    assert "PLANTES 🟩🟩🟩🟩🟨🟨⬛\nP L A N _ _ _\n" in await alice.write("plantes")


async def test_it_has_its_own_streak_beside_the_days_word(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    terminal_stage.clock.go_to(1)
    await alice.win_today()
    await alice.command("initiale")

    assert "Série : 1 jour" in await alice.write((await alice.game()).answer)


async def test_it_is_played_freely_in_its_own_lengths(terminal_stage):
    alice = terminal_stage.person("Alice")

    assert "de 6 à 9" in await alice.write("/libre initiale 5")
    assert "Initiale libre · 9 lettres" in await alice.write("/libre initiale 9")
    await alice.write((await alice.game()).answer)
    assert "Initiale libre · 9 lettres" in await alice.press("Rejouer")


async def test_its_calendar_is_what_was_forecast_with_no_repeat_and_no_clash(terminal_stage):
    schedule, today = terminal_stage.world.schedule, terminal_stage.world.clock.today()
    forecast = {
        variant: [drawn.word for _, drawn in await schedule.forecast(today, 40, variant)]
        for variant in DAILY_VARIANTS
    }
    words = forecast[FIRST_LETTER]

    assert [(await schedule.puzzle(FIRST_LETTER, today + timedelta(day))).word for day in (1, 39, 7)] == [
        words[1],
        words[39],
        words[7],
    ]
    assert len(set(words)) == 40
    assert all(len(set(day)) == 3 for day in zip(*forecast.values(), strict=True))
    assert {len(word) for word in words} == {6, 7, 8, 9}
    assert not {word[0] for word in words} & set("KQWXYZ")


async def test_its_results_enter_the_grid_rating(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today()
    await alice.command("initiale")
    await alice.write((await alice.game()).answer)
    terminal_stage.clock.go_to(1)
    await terminal_stage.tick()

    assert (await terminal_stage.world.ratings.standing(1, Discipline.WORDLE)).games == 2


async def test_its_hints_and_its_analysis_keep_to_the_given_letter(terminal_stage):
    await terminal_stage.rig("PLANETE", FIRST_LETTER)
    alice = terminal_stage.person("Alice")
    await alice.command("initiale")

    assert "Joue d’abord un mot en P" in await alice.command("solveur")
    await alice.write("poisson")
    for _ in range(4):  # the price, then three hints
        hint = await alice.command("solveur")
    await alice.write("planete")
    analysis = await alice.command("analyse")

    assert re.search(r"(meilleur coup :|Joue) P", hint.text)
    assert {word[0] for word in re.findall(r"\b[A-ZÀ-Ý]{7}\b", analysis.text)} == {"P"}
