from dataclasses import replace
from datetime import date, timedelta

from core.rules.streak import Streak, merged

FIRST = date(2027, 1, 4)


def day(number):
    return FIRST + timedelta(number)


def played(days, streak=None):
    """One sign a day: won, lost, or not played."""
    streak = streak or Streak()
    for number, sign in enumerate(days):
        streak = streak if sign == "." else streak.after(day(number), sign == "W")
    return streak


def test_every_seventh_win_earns_a_joker_up_to_two():
    streaks = [played("W" * wins) for wins in (6, 7, 8, 14, 21)]

    assert [(each.jokers, each.earned) for each in streaks] == [
        (0, False),
        (1, True),
        (1, False),
        (2, True),
        (2, False),
    ]


def test_a_missed_day_spends_one_and_keeps_the_streak_without_adding_to_it():
    streak = played("WWWWWWW.W")

    assert (streak.length, streak.jokers, streak.spent) == (8, 0, 1)
    assert [played("W" * 14).on(day(13 + later)) for later in (1, 2, 3, 4)] == [14, 14, 14, 0]


def test_more_missed_days_than_jokers_end_it_and_so_does_a_loss():
    assert played("WWWWWWW..W") == Streak(1, 7, day(9))
    assert played("WWWWWWWL").length == 0
    assert played("WWWWWWWL....W").jokers == 1


def test_an_excused_day_costs_no_joker():
    streak = replace(played("WWWWWWW"), excused=1).after(day(8), won=True)

    assert (streak.length, streak.jokers, streak.excused) == (8, 1, 0)


def test_linking_keeps_a_streak_that_lives_on_an_excused_day_but_not_one_that_a_loss_ended():
    excused = replace(played("WW"), excused=1).after(day(3), won=True)
    days = [(day(0), True), (day(1), True), (day(3), True)]

    assert merged([excused, Streak()], days, day(3)).length == 3
    assert merged([excused, Streak()], [days[0], (day(1), False), days[2]], day(3)).length == 1


def test_an_excused_day_that_is_played_does_not_stand_in_for_a_missed_one():
    streak = replace(played("WWWWWWW"), excused=1, excused_through=day(8)).after(day(8), won=True)

    assert (streak.length, streak.jokers) == (8, 0)
