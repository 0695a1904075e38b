import asyncio
import itertools
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from core.play.ratings import nightly
from core.rating.discipline import Discipline
from core.rating.observed import Label
from core.rating.ranks import Rank
from core.rating.standing import Standing
from core.rules.variants import Variant
from core.store.ratings import forecasts, published
from tests.fakes.rated_world import ALICE, BOB, CAROL, DAVE, World, day

WORDLE = Discipline.WORDLE


@pytest.fixture
async def world(tmp_path):
    async with World.open(tmp_path / "one.db") as world:
        yield world


async def test_a_word_is_rated_when_its_day_closes_and_not_before(world):
    await world.daily(0, {ALICE: 3, BOB: 5})
    await world.daily(1, {ALICE: 7})
    assert await world.ratings.standing(ALICE, WORDLE) is None

    await world.ratings.close(day(0))

    alice, bob = [await world.ratings.standing(player, WORDLE) for player in (ALICE, BOB)]
    assert (alice.games, bob.games) == (1, 1)
    assert alice.rating > 500 > bob.rating
    assert await world.ratings.standing(ALICE, Discipline.HANGMAN) is None


async def test_a_course_counts_for_wordle_when_its_week_closes(world):
    await world.course(0, {ALICE: [300], BOB: [400]})

    await world.ratings.close(day(5))
    assert await world.ratings.standing(ALICE, WORDLE) is None
    await world.ratings.close(day(6))

    (entry,) = (await world.ratings.explain(ALICE, WORDLE)).first.entries
    assert (entry.variant, entry.day, entry.result, entry.percentile) == (
        Variant.COURSE,
        day(0),
        300,
        2.5 / 4,
    )


async def test_only_the_first_seven_runs_of_an_open_course_are_ranked(world):
    await world.course(0, {ALICE: [300, 290, 280, 270, 260, 250, 100, 50]})
    await world.course(0, {BOB: [50]}, first_day=9)

    await world.ratings.close(day(9))

    explanation = await world.ratings.explain(ALICE, WORDLE)
    assert [each.entries[0].result for each in (explanation.first, explanation.best)] == [300, 190]
    assert await world.ratings.standing(BOB, WORDLE) is None


async def test_the_explanation_adds_up_to_the_published_rating(world):
    await world.season(days=15)
    await world.close_each(range(15))

    explanation = await world.ratings.explain(ALICE, WORDLE)

    scores = []
    for portfolio in (explanation.first, explanation.best):
        total = sum(entry.percentile * entry.weight * entry.decay for entry in portfolio.entries)
        scores.append((total + portfolio.prior_total) / (portfolio.mass + portfolio.prior_mass))
    standing = await world.ratings.standing(ALICE, WORDLE)
    assert len(portfolio.entries) == standing.games
    assert 750 * scores[0] + 250 * scores[1] == pytest.approx(standing.rating)


async def test_closing_again_changes_nothing(world):
    await world.season(days=8)
    await world.close_each(range(8))
    before = await world.derived()

    await world.close_each([7, 3, 7])

    assert await world.derived() == before


async def test_a_rebuild_gives_the_same_numbers_as_closing_day_by_day(world, monkeypatch):
    monkeypatch.setattr(nightly, "DAILY_HISTORY", timedelta(days=10))
    await world.season(days=24)
    await world.close_each(range(24))
    before = await world.derived()
    await world.run("UPDATE verdicts SET difficulty = 3")
    await world.run("UPDATE ratings SET rating = 0")

    assert await world.ratings.rebuild() == day(23)

    assert await world.derived() == before
    assert all(before.values())


async def test_a_close_stopped_in_any_transaction_shows_all_or_nothing_and_can_be_repeated(
    world, monkeypatch
):
    monkeypatch.setattr(nightly, "BATCH", 2)
    await world.season(days=7, attendance=1)
    await world.ratings.close(day(6))
    expected = await world.derived()
    transaction = world.db.transaction

    @asynccontextmanager
    async def dying():
        async with transaction() as tx:
            yield tx
            if next(countdown) == 0:
                raise asyncio.CancelledError

    for survived in itertools.count():
        await world.wipe()
        await world.ratings.close(day(5))
        countdown = itertools.count(survived, -1)
        with monkeypatch.context() as patch:
            patch.setattr(world.db, "transaction", dying)
            try:
                await world.ratings.close(day(6))
                break
            except asyncio.CancelledError:
                published_games = await world.rows("SELECT DISTINCT discipline, games FROM ratings")
                assert len(published_games) == len(Discipline)
        await world.ratings.close(day(6))
        assert await world.derived() == expected
    assert survived >= 8


async def test_a_move_is_reported_for_one_day_only(world):
    await world.daily(0, {ALICE: 5})
    await world.daily(1, {ALICE: 2})
    moves = []

    for number in range(3):
        await world.ratings.close(day(number))
        moves += await world.rows("SELECT previous_rating, rating, previous_games FROM ratings")

    first, second = moves[0][1], moves[1][1]
    assert first < second
    assert moves == [(None, first, 0), (first, second, 1), (second, second, 2)]


async def test_old_history_keeps_the_last_point_of_each_week(world):
    for number in (0, 2, 7, 8, 100, 101):
        await world.daily(number, {ALICE: 3} if number != 2 else {BOB: 4})
        await world.ratings.close(day(number))

    alice, bob = [await world.ratings.history(player, WORDLE) for player in (ALICE, BOB)]

    assert [point.day for point in alice] == [day(2), day(8), day(100), day(101)]
    assert [point.day for point in bob] == [day(2), day(101)]
    assert alice[-1].rating == (await world.ratings.standing(ALICE, WORDLE)).rating


async def test_a_result_recorded_after_its_day_closed_counts_from_the_next_close(world):
    await world.daily(1, {BOB: 4})
    await world.ratings.close(day(1))
    await world.daily(0, {ALICE: 3})
    await world.daily(1, {ALICE: 3})
    await world.daily(2, {BOB: 4})

    await world.ratings.close(day(2))

    assert [point.day for point in await world.ratings.history(BOB, WORDLE)] == [day(1), day(2)]
    assert (await world.ratings.standing(ALICE, WORDLE)).games == 2


async def test_a_word_without_ghosts_is_still_rated(world):
    puzzle = await world.daily(0, {ALICE: 6, BOB: 7})
    await world.run("UPDATE puzzles SET ghosts = NULL, ghosts_typical = NULL")

    await world.ratings.close(day(0))

    observed = await forecasts.final_difficulty(world.db.reader, puzzle)
    assert (observed.difficulty, observed.samples, observed.label) == (6.5 / 4, 2, Label.TRES_DIFFICILE)


async def test_a_deleted_player_stays_a_rival_but_has_no_rating_even_after_a_rebuild(world):
    await world.season(days=6)
    await world.close_each(range(6))
    before = await world.ratings.standing(ALICE, WORDLE)

    await world.forget(BOB)

    assert not await world.traces_of(BOB)
    await world.ratings.rebuild()
    assert not await world.traces_of(BOB)
    assert await world.ratings.standing(ALICE, WORDLE) == before


async def test_deleted_players_do_not_make_up_the_thirty_that_ranks_by_share_need(world):
    await world.run("UPDATE players SET anonymous = 1 WHERE id != :kept", kept=ALICE)
    for number in range(10):
        await world.daily(number, dict.fromkeys(range(1, 31), 4))

    await world.ratings.close(day(9))

    assert (await world.ratings.standing(ALICE, WORDLE)).rank is Rank.OR


async def test_the_draft_of_a_killed_close_is_not_published_with_the_next(world):
    async with world.db.transaction() as tx:
        await published.draft(tx, [Standing(BOB, 900, None, None, 1, day(0))])
    await world.daily(0, {ALICE: 3})

    await world.ratings.close(day(0))

    assert await world.rows("SELECT player_id FROM ratings") == [(ALICE,)]


async def play_on_two_accounts(world):
    for number in range(12):
        await world.daily(number, {ALICE if number % 2 else BOB: 3, CAROL: 4})


async def test_linking_rates_the_games_of_both_accounts_at_once(world):
    await play_on_two_accounts(world)
    await world.daily(0, {ALICE: 6}, Variant.HANGMAN)
    await world.daily(0, {BOB: 3}, Variant.HANGMAN)
    await world.close_each(range(12))

    await world.link(ALICE, BOB)

    standing = await world.ratings.standing(ALICE, WORDLE)
    assert (standing.games, standing.rank) == (12, Rank.PLATINE)
    assert (await world.ratings.explain(ALICE, WORDLE)).rating == pytest.approx(standing.rating)
    assert len(await world.ratings.history(ALICE, WORDLE)) == 12
    assert (await world.ratings.standing(ALICE, Discipline.HANGMAN)).games == 1
    assert not await world.traces_of(BOB)


async def test_a_link_and_a_deletion_made_during_a_close_are_not_undone_by_it(world, monkeypatch):
    await play_on_two_accounts(world)
    await world.daily(11, {DAVE: 4})
    await world.close_each(range(11))
    write_draft = nightly._write_draft

    async def interleaved(db, standings):
        await world.link(ALICE, BOB)
        await world.forget(DAVE)
        await write_draft(db, standings)

    monkeypatch.setattr(nightly, "_write_draft", interleaved)
    await world.ratings.close(day(11))

    assert (await world.ratings.standing(ALICE, WORDLE)).games == 12
    assert not await world.traces_of(BOB)
    assert not await world.traces_of(DAVE)
