from random import Random

import pytest

from core.rules.wordle import Grid
from core.solver.coach.faults import Habit
from core.solver.coach.report import PlayedGrid, Strength, report
from core.solver.coach.training import fresh_position, invites
from tools.simulate.players import Person, Planted, play


@pytest.fixture
def games(lexicon, pools):
    def played(player, count, length=5):
        random = Random(0)
        grids = [play(player, Grid(word), random) for word in random.sample(lexicon.answers(length), count)]
        return [
            PlayedGrid(pools.drawn(grid.answer), grid, len(grid.guesses) + (not grid.won)) for grid in grids
        ]

    return played


@pytest.fixture
def flawless(pools):
    return lambda grid, random: pools.drawn(grid.answer).positions(grid)[-1].best[0]


@pytest.mark.parametrize("habit", Habit)
def test_a_planted_habit_is_named_with_an_example_that_shows_it(lexicon, games, flawless, habit):
    played = games(Planted(lexicon, flawless, habit, 1 if habit is Habit.TRAP else 0.5), 20)

    weakness = report(played).weakness

    index, rows = weakness.occasions[0]
    assert weakness.habit is habit
    assert habit in weakness.example.fault.habits
    assert weakness.example.guess == played[index].grid.guesses[rows]


def test_a_flawless_player_has_strengths_and_no_habit_even_after_one_slip(games, flawless, pools):
    slip = PlayedGrid(pools.of_length(5), Grid("PLAGE", ("TARIE", "PLATE", "PLAGE")), 3)

    found = report([*games(flawless, 19), slip])

    assert found.weakness is None
    assert [strength for strength, _, _ in found.strengths] == [Strength.CLUES, Strength.OPENERS]


def test_the_trend_follows_the_play_and_not_the_length_of_the_words(lexicon, games, flawless):
    careless, careful = games(Person(lexicon, slips=0.5), 12), games(flawless, 12)

    assert report([*careless, *careful]).trend < -0.5
    assert report([*careful, *careless]).trend > 0.5
    assert report([*careful, *games(flawless, 12, length=7)]).trend == 0
    assert report(careful[:9]).trend is None


@pytest.mark.parametrize("habit", Habit)
def test_a_fresh_position_invites_the_habit_and_holds_no_secret(pools, habit):
    pool = pools.of_length(5)
    secrets = set(pool.answers[::2])

    grid = fresh_position(pool, habit, secrets, Random(0))

    assert invites(pool.positions(grid)[-1], habit)
    assert not grid.over
    assert secrets.isdisjoint((grid.answer, *grid.guesses))
