"""A run in which a word was abandoned is ranked, but no forecast is made from its time."""

import pytest

# Five words, each found at once: 5 s to answer and 10 s of penalty.
QUICK = "Pronostic : 1 min 15 s"


async def start(person, **options):
    await person.command("parcours", **options)
    await person.press("Lancer")


async def run(stage, person, abandoned=0, lost=0, **options):
    """The last screen of a run. Its first words are abandoned or lost, and the others found at once."""
    await start(person, **options)
    words = (await person.game()).setup.words
    if abandoned:
        stage.clock.advance(minutes=5 * abandoned)
        seen = await person.command("parcours")
    for word in words[:lost]:
        for wrong in stage.wrong_words(word, 6):
            await person.write(wrong)
    for word in words[abandoned + lost :]:
        seen = await person.guess(word)
    return seen


async def go_to(stage, day):
    stage.clock.go_to(day)
    await stage.tick()


@pytest.mark.parametrize("abandoned", [1, 5])
@pytest.mark.parametrize("day", [0, 7])
async def test_a_newcomer_is_forecast_from_those_who_went_to_the_end(terminal_stage, abandoned, day):
    alice, bob, carol = map(terminal_stage.person, ("Alice", "Bob", "Carol"))
    await run(terminal_stage, alice, abandoned)
    if day:
        await go_to(terminal_stage, day)

    assert "Pronostic" not in await run(terminal_stage, bob)
    assert QUICK in await run(terminal_stage, carol)


async def test_a_class_that_left_a_course_spoils_neither_the_next_one_nor_its_replay(terminal_stage):
    for number in range(6):
        await start(terminal_stage.person(f"Élève {number}"))
    await run(terminal_stage, terminal_stage.person("Alice"))
    await go_to(terminal_stage, 7)

    assert QUICK in await run(terminal_stage, terminal_stage.person("Bob"))
    assert QUICK in await run(terminal_stage, terminal_stage.person("Carol"), numero=1)


async def test_a_players_next_run_is_forecast_from_their_last_whole_one(terminal_stage):
    alice = terminal_stage.person("Alice")
    await run(terminal_stage, alice)
    await go_to(terminal_stage, 1)
    await run(terminal_stage, alice, abandoned=5)
    await go_to(terminal_stage, 2)

    assert "Pronostic : 1 min 08 s" in await run(terminal_stage, alice)


async def test_after_only_an_abandoned_run_a_player_is_forecast_as_a_newcomer(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await run(terminal_stage, alice, abandoned=5)
    await run(terminal_stage, bob)
    await go_to(terminal_stage, 1)

    assert QUICK in await run(terminal_stage, alice)


async def test_abandoned_first_runs_give_no_baseline_and_no_improvement(terminal_stage):
    alice, bob = terminal_stage.person("Alice"), terminal_stage.person("Bob")
    await run(terminal_stage, bob)
    for monday in (0, 7, 14):
        await run(terminal_stage, alice, abandoned=1)
        await go_to(terminal_stage, monday + 1)
        await run(terminal_stage, alice)
        await go_to(terminal_stage, monday + 7)

    assert QUICK in await run(terminal_stage, alice)
    await go_to(terminal_stage, 22)
    assert "Pronostic : 1 min 08 s" in await run(terminal_stage, alice)


async def test_a_run_with_a_lost_word_was_played_to_the_end_and_counts(terminal_stage):
    await run(terminal_stage, terminal_stage.person("Alice"), lost=1)

    assert "Pronostic : 3 min 30 s" in await run(terminal_stage, terminal_stage.person("Bob"))
