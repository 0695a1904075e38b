import re

import pytest

from bot.features.course.verbs import ShowRunSide
from core.rules.variants import Variant


async def set_off(person, **options):
    await person.command("parcours", **options)
    await person.press("Lancer")
    return (await person.game()).setup.words


async def run_it(person, **options):
    for word in await set_off(person, **options):
        seen = await person.write(word)
    return seen


async def test_a_run_is_timed_with_its_penalties_and_ranked(stage):
    alice = stage.person("Alice")
    words = await set_off(alice)
    await alice.write(stage.wrong_words(words[0], 1)[0])

    second = await alice.write(words[0])
    await stage.restart()
    for word in words[1:]:
        ending = await alice.write(word)

    assert "mot 2 sur 5" in second
    assert f"✅ {words[0]} 2 essais, 30 s" in second
    assert "Passage n° 1 : 1 min 30 s" in ending
    assert "✅ BÉRET 1 essai" in ending
    assert "XP" not in ending
    assert "+25 XP" in await alice.press("Détails")
    assert "Passage n° 1 : 1 min 30 s" in await alice.press("Retour")
    assert not ending.public
    assert "Alice · 1 min 30 s" in await alice.command("classement", vue="parcours")


async def test_the_first_run_is_the_same_for_all_and_a_repeat_waits_for_tomorrow(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    ending = await run_it(alice)
    first = (await alice.game()).setup.words
    assert await set_off(bob) == first
    assert not any("Lancer" in label for label in ending.buttons)
    assert "Un seul passage par jour" in (await alice.send("run:1")).text

    terminal_stage.clock.go_to(1)
    terminal_stage.seconds_per_action = 1
    repeat = await run_it(alice)

    pool = (
        await terminal_stage.world.schedule.puzzle(Variant.COURSE, terminal_stage.world.clock.today())
    ).word.split()
    assert len(set(pool)) == 20
    assert first != (await alice.game()).setup.words
    assert set((await alice.game()).setup.words) < set(pool)
    assert "Premier passage : 1 min 15 s · Record : 55 s" in repeat
    assert re.search(r"Pronostic : 1 min 08 s \(de .+ à .+\). Tu as mis 13 s de moins", repeat.text)
    assert "55 s (1er passage : 1 min 15 s)" in await alice.command("classement", vue="parcours")


async def test_a_guess_for_an_abandoned_word_is_not_played_on_the_next(terminal_stage):
    alice = terminal_stage.person("Alice")
    words = await set_off(alice)
    terminal_stage.clock.advance(seconds=300)

    told = await alice.write(words[1])

    assert "n’a pas été joué" in told
    assert f"❌ {words[0]} abandonné, 5 min 00 s" in told
    assert "mot 2 sur 5" in told


async def test_a_run_left_for_good_is_recorded_when_the_day_closes(terminal_stage):
    alice = terminal_stage.person("Alice")
    await set_off(alice)
    terminal_stage.clock.go_to(1)
    await terminal_stage.tick()

    assert "Alice · 25 min 00 s" in await alice.command("classement", vue="parcours")


async def test_a_run_left_halfway_is_ranked_once_its_time_has_run_out(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await alice.write((await set_off(alice))[0])
    await set_off(bob)
    onlooker = terminal_stage.person("Chloé")
    terminal_stage.clock.advance(minutes=15)
    assert "Personne" in await onlooker.command("classement", vue="parcours")

    terminal_stage.clock.advance(minutes=11)

    ranked = await onlooker.command("classement", vue="parcours")
    assert "🥇 Alice · 20 min 15 s\n2. Bob · 25 min 00 s" in ranked


async def test_the_details_are_those_of_the_run_that_was_pressed(terminal_stage):
    alice = terminal_stage.person("Alice")
    await run_it(alice)
    first = await alice.game()
    terminal_stage.clock.go_to(1)
    await run_it(alice)

    assert r"passage n°\xa01" in repr(await alice.send(ShowRunSide(first.id, details=True).action))
    back = repr(await alice.send(ShowRunSide(first.id).action))
    assert r"Passage n°\xa01" in back
    assert "Reviens demain" in back
    assert "assage" not in repr(await terminal_stage.person("Bob").send(ShowRunSide(first.id).action))


@pytest.mark.parametrize("day", [5, 6])
async def test_a_run_goes_on_past_midnight_and_is_rated(terminal_stage, day):
    alice = terminal_stage.person("Alice")
    terminal_stage.clock.go_to(day, 23, 59)
    words = await set_off(alice)
    terminal_stage.clock.advance(minutes=1)
    await terminal_stage.tick()

    assert "mot 2 sur 5" in await alice.write(words[0])
    for word in words[1:]:
        await alice.write(word)
    terminal_stage.clock.go_to(7, 0, 2)
    await terminal_stage.tick()
    standing = await terminal_stage.world.ratings.standing((await alice.game()).player_id, Variant.WORDLE)
    assert standing.games == 1


async def test_a_past_course_stays_open_but_unrated(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await run_it(alice)
    terminal_stage.clock.go_to(7)
    await terminal_stage.tick()

    ending = await run_it(bob, numéro=1)
    terminal_stage.clock.go_to(14)
    await terminal_stage.tick()

    assert "hors classement" in ending
    assert "Pronostic" in ending
    ratings = terminal_stage.world.ratings
    assert await ratings.standing((await alice.game()).player_id, Variant.WORDLE)
    assert await ratings.standing((await bob.game()).player_id, Variant.WORDLE) is None
    assert "le dernier est le n° 3" in await bob.command("parcours", numéro=4)
    assert "Parcours n° 3" in await bob.press("Parcours")


async def test_there_is_no_help_during_a_run(terminal_stage):
    alice = terminal_stage.person("Alice")
    await set_off(alice)

    assert "Pas d’indice" in await alice.command("solveur")
    assert "mot 1 sur 5" in await alice.press("Revenir à la partie")
    assert "Termine d’abord" in await alice.command("solveur", grille="tarie=01002")
    terminal_stage.clock.advance(minutes=25)
    assert "mots possibles" in await alice.command("solveur", grille="tarie=01002")


async def test_the_clock_is_not_said_to_run_once_it_has_run_out(terminal_stage):
    alice = terminal_stage.person("Alice")
    await set_off(alice)
    terminal_stage.clock.advance(minutes=24)
    assert "le chrono tourne" in await alice.command("solveur")
    terminal_stage.clock.advance(minutes=1)

    assert "Meilleures ouvertures" in await alice.command("solveur")


async def test_a_run_ends_half_an_hour_after_its_week(terminal_stage):
    alice = terminal_stage.person("Alice")
    terminal_stage.clock.go_to(6, 23, 59)
    words = await set_off(alice)
    slow = [*terminal_stage.wrong_words(words[0], 5), words[0], *terminal_stage.wrong_words(words[1], 2)]
    for word in slow[:-1]:
        terminal_stage.clock.advance(minutes=4)
        assert "pénalités comprises" in await alice.write(word)
    terminal_stage.clock.advance(minutes=4)

    assert "Le temps était écoulé" in await alice.write(slow[-1])


async def test_a_past_course_holds_up_no_help_and_is_not_cut_at_midnight(terminal_stage):
    alice = terminal_stage.person("Alice")
    await terminal_stage.tick()
    terminal_stage.clock.go_to(13, 23, 59)
    words = await set_off(alice, numéro=1)
    assert "mots possibles" in await alice.command("solveur", grille="sorti=00000")
    terminal_stage.clock.go_to(14, 0, 0)
    await terminal_stage.tick()

    assert "mot 2 sur 5" in await alice.write(words[0])


async def test_only_the_first_seven_runs_are_ranked(terminal_stage):
    alice = terminal_stage.person("Alice")
    await run_it(alice)
    async with terminal_stage.world.db.transaction() as tx:
        for attempt, seconds in ((7, 50), (8, 40)):
            await tx.run(
                """INSERT INTO results (puzzle_id, player_id, attempt, day, result, won, ended_at)
                   SELECT puzzle_id, player_id, :attempt, day, :seconds, won, ended_at
                   FROM results WHERE attempt = 1""",
                attempt=attempt,
                seconds=seconds,
            )

    assert "Alice · 50 s" in await alice.command("classement", vue="parcours")


async def test_the_forecast_waits_for_the_end_and_does_not_scold(terminal_stage):
    await run_it(terminal_stage.person("Alice"))
    bob = terminal_stage.person("Bob")
    terminal_stage.seconds_per_action = 30

    *running, ending = [await bob.write(word) for word in await set_off(bob)]

    assert not any("Pronostic" in seen for seen in running)
    assert "Pronostic : 1 min 15 s" in ending
    assert "Tu as mis" not in ending


async def test_a_finished_run_is_shared_once_with_its_times_and_no_letter(stage):
    alice = stage.person("Alice")
    first, lost, _, *others = await set_off(alice)
    assert "pas pour toi" in (await alice.send(f"share:{(await alice.game()).id}:grid")).text
    for word in (*stage.wrong_words(first, 1), first, *stage.wrong_words(lost, 6)):
        await alice.write(word)
    stage.clock.advance(seconds=295)
    await alice.command("parcours")
    for word in others:
        ending = await alice.write(word)

    await alice.press("Partager", on=ending)

    shared = stage.channel()[-1]
    assert shared.text.splitlines()[:4] == [
        "Alice · Parcours n° 1 · 8 min 30 s",
        "⬛🟩 30 s",
        "⬛⬛⬛⬛⬛⬛❌ 2 min 30 s",
        "⌛ 5 min 00 s",
    ]
    assert not re.search("[A-Z]{5}", shared.text)
    assert "déjà partagé" in await alice.press("Partager", on=ending)
    assert "pas pour toi" in (await alice.send(f"share:{(await alice.game()).id}:analysis")).text


@pytest.mark.parametrize(
    ("typed", "cause", "shown"),
    [
        ("zarbu", "pas dans mon dictionnaire", "ZARBU"),
        ("été", "Il faut 5 lettres", "ETE"),
        ("pl4ge", "seul mot", ""),
    ],
)
async def test_a_refused_word_shows_on_the_board_and_costs_nothing(terminal_stage, typed, cause, shown):
    alice = terminal_stage.person("Alice")
    await set_off(alice)
    game = await alice.game()

    board = await alice.send(f"lap:{game.id}", typed)

    _, tiles, told, _ = board.blocks
    assert (board.in_place, board.board_of, tiles.refused) == (True, game.id, shown)
    assert cause in "".join(told.spans)
    assert any("Signaler" in button.label for row in board.buttons for button in row) is (typed == "zarbu")
    assert not (await alice.game()).moves


@pytest.mark.parametrize(("day", "first_open"), [(1, 2), (6, 6)])
async def test_a_run_across_midnight_keeps_only_a_sunday_open(terminal_stage, day, first_open):
    stage = terminal_stage
    stage.clock.go_to(day, 23, 58)
    await set_off(stage.person("Alice"))

    stage.clock.go_to(day + 1, 0, 1)

    assert (await stage.world.open_days.first()).weekday() == first_open
