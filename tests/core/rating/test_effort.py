import pytest

from core.rating.effort import Effort, Grade, effort_of


def test_the_ghosts_decide_until_people_outnumber_them():
    ghosts = [3] * 200

    assert effort_of(ghosts, []) == Effort(3)
    assert effort_of(ghosts, [5] * 12) == Effort(4)
    assert effort_of(ghosts, [5] * 200).grade is Grade.VERY_HARD


def test_hints_make_no_result_worse_than_a_loss():
    assert effort_of([4], [9]) == effort_of([4], [7])


@pytest.mark.parametrize(
    ("guesses", "grade"),
    [(3.14, Grade.EASY), (3.16, Grade.MIDDLING), (3.8, Grade.HARD), (4.4, Grade.VERY_HARD)],
)
def test_the_grade_follows_the_figure_as_it_is_shown(guesses, grade):
    assert Effort(guesses).grade is grade
