import asyncio

import pytest

from core.play.ratings import forecaster
from core.rating.prediction import Prediction, next_attempt
from core.rules.variants import Variant
from tests.fakes.rated_world import ALICE, BOB, CAROL, DAVE, World, day


@pytest.fixture
async def world(tmp_path):
    async with World.open(tmp_path / "one.db") as world:
        yield world


async def test_a_newcomer_alone_is_expected_to_do_as_the_ghosts_did(world):
    puzzle = await world.daily(0, {})

    assert await world.ratings.predict_daily(ALICE, puzzle) == Prediction(4, 3, 5)


async def test_a_prediction_follows_the_players_baseline_and_those_who_have_finished(world):
    for number in range(5):
        await world.daily(number, {ALICE: 3, BOB: 2})
    puzzle = await world.daily(5, {})
    await world.daily(5, {BOB: 6})

    prediction = await world.ratings.predict_daily(ALICE, puzzle)

    assert prediction.exact == pytest.approx(3 * (5 + 6 / 2) / 6)


async def test_a_prediction_holds_through_the_game_and_after_the_day_closes(world):
    puzzle = await world.daily(0, {})
    first, twin = await asyncio.gather(*(world.ratings.predict_daily(ALICE, puzzle) for _ in range(2)))
    await world.daily(0, {ALICE: 7, BOB: 7, CAROL: 7})
    await world.ratings.close(day(0))

    again = await world.ratings.predict_daily(ALICE, puzzle)

    assert (again, again.exact) == (first, first.exact) == (twin, twin.exact)
    assert (await world.ratings.predict_daily(DAVE, puzzle)).value == 5


async def test_a_daily_words_sample_is_read_until_it_is_full_and_not_after(world, monkeypatch):
    monkeypatch.setattr(forecaster, "LIVE_SAMPLE", 2)
    puzzle = await world.daily(0, {CAROL: 7})
    half = await world.ratings.predict_daily(DAVE, puzzle)
    await world.daily(0, {DAVE: 7})
    full = await world.ratings.predict_daily(ALICE, puzzle)
    await world.daily(0, {ALICE: 1})

    later = await world.ratings.predict_daily(BOB, puzzle)

    assert half.exact < full.exact == later.exact
    assert (await world.ratings.predict_daily(BOB, await world.daily(1, {}))).exact == pytest.approx(4)


async def test_a_first_guess_that_wins_does_not_inform_its_own_prediction(world):
    puzzle = await world.daily(0, {ALICE: 1})

    assert (await world.ratings.predict_daily(ALICE, puzzle)).exact == pytest.approx(4)


async def test_a_hangman_prediction_is_never_better_than_a_flawless_game(world):
    for number in range(5):
        await world.daily(number, {ALICE: 3}, Variant.HANGMAN)
    puzzle = await world.daily(5, {}, Variant.HANGMAN)

    assert (await world.ratings.predict_daily(ALICE, puzzle)).low == 3


async def test_predictions_are_dropped_after_a_week(world):
    for number in (0, 1):
        await world.ratings.predict_daily(ALICE, await world.daily(number, {}))

    await world.ratings.close(day(8))

    assert await world.rows("SELECT day FROM predictions") == [(day(1).isoformat(),)]


async def test_the_first_runner_ever_gets_no_prediction_and_the_second_gets_their_time(world):
    puzzle = await world.course(0, {})
    assert await world.ratings.predict_course(ALICE, puzzle, 1, day(0)) is None
    await world.course(0, {ALICE: [400]})

    assert await world.ratings.predict_course(BOB, puzzle, 1, day(0)) == Prediction(400, 340, 460)


async def test_a_past_course_is_predicted_from_present_form_and_its_final_difficulty(world):
    past = await world.course(0, {player: [300] for player in range(10, 16)})
    for week in (1, 2, 3):
        await world.course(week, {ALICE: [200]})
    await world.ratings.close(day(27))
    await world.run("UPDATE verdicts SET difficulty = 1.2 WHERE puzzle_id = :past", past=past)

    assert (await world.ratings.predict_course(ALICE, past, 1, day(30))).value == 240
    assert (await world.ratings.predict_course(BOB, past, 1, day(30))).value == 360


async def test_a_repeat_is_predicted_with_everyones_ratio_for_that_gap(world):
    puzzle = await world.course(
        0, {ALICE: [400], BOB: [400]} | {player: [300, 240] for player in range(10, 15)}
    )
    await world.ratings.close(day(6))

    assert await world.ratings.predict_course(ALICE, puzzle, 2, day(2)) == next_attempt([400], 0.8)
    assert await world.ratings.predict_course(BOB, puzzle, 2, day(40)) == next_attempt([400], 0.9)


async def test_a_repeat_is_predicted_with_the_players_own_ratio_leaving_out_that_run(world):
    for week, second in enumerate([200, 300, 320]):
        await world.course(week, {ALICE: [400, second]})
    puzzle = await world.course(3, {ALICE: [400, 100]})

    assert await world.ratings.predict_course(ALICE, puzzle, 2, day(22)) == next_attempt([400], 0.75)


async def test_the_prediction_of_a_running_game_follows_a_link(world):
    puzzle = await world.daily(0, {})
    promised = await world.ratings.predict_daily(BOB, puzzle)
    await world.daily(0, {CAROL: 7, DAVE: 7})

    await world.link(ALICE, BOB)

    assert await world.ratings.predict_daily(ALICE, puzzle) == promised


async def test_each_prediction_counts_all_who_have_finished_by_then(world):
    puzzle = await world.daily(0, dict.fromkeys(range(5, 25), 3))
    first = await world.ratings.predict_daily(ALICE, puzzle)
    await world.daily(0, dict.fromkeys(range(25, 31), 7))

    second = await world.ratings.predict_daily(BOB, puzzle)

    assert (first.value, second.value) == (3, 4)


async def test_a_stored_prediction_is_read_back_inside_its_range(world):
    puzzle = await world.daily(0, {})
    await world.ratings.predict_daily(ALICE, puzzle)
    await world.run("UPDATE predictions SET value = 2.9, low = 3, high = 4")

    assert (await world.ratings.predict_daily(ALICE, puzzle)).exact == 3
