import pytest

from core.rules.wordle import Grid
from core.solver.coach.analysis import analyse
from core.solver.coach.faults import Habit, Slip, ignored_clues, likeness
from core.solver.coach.position import Form, Pool


@pytest.fixture
def analysis(pools):
    return lambda answer, *guesses: analyse(pools.drawn(answer), Grid(answer, guesses))


def test_a_careless_game_is_told_which_clues_it_ignored(analysis):
    careless = analysis("PLAGE", "TARIE", "TRAIN", "POIRE", "PLATE")

    assert {found.habits[0]: found.times for found in careless.findings()} == {
        Habit.ABSENT: 3,
        Habit.PLACED: 2,
    }
    assert careless.steps[1].verdict.fault.ignored == ((Slip.ABSENT_LETTER, "TRI"), (Slip.LEFT_PLACE, "E"))


@pytest.mark.parametrize(
    ("answer", "before", "guess", "ignored"),
    [
        ("PLAGE", "TARIE", "CABLE", {Slip.SAME_PLACE: "A"}),
        ("PLAGE", "TARIE", "BOULE", {Slip.LEFT_OUT: "A"}),
        ("PLAGE", "ELEVE", "ALLEE", {Slip.TOO_MANY: "E"}),
        ("FERME", "ELEVE", "CORDE", {Slip.TOO_FEW: "E"}),
        ("PLAGE", "TARIE", "GLACE", {}),
    ],
)
def test_each_way_to_ignore_a_clue_names_its_letter(answer, before, guess, ignored):
    assert dict(ignored_clues(Grid(answer, (before,)).rows, guess)) == ignored


def test_a_win_in_one_is_not_reproached_for_its_opener(analysis):
    lucky = analysis("PUZZLE", "PUZZLE")

    assert lucky.steps[0].verdict.fault.habits == (Habit.OPENER,)
    assert lucky.findings() == []


def test_a_trap_comes_with_the_word_that_tests_it_and_that_word_is_praised():
    pool = Pool(["BOULE", "FOULE", "HOULE", "MOULE", "POULE"], ["BFHMZ"])

    def last_finding(guess):
        return analyse(pool, Grid("POULE", ("ZZZZZ", guess, "POULE"))).findings()[-1]

    fall, test = last_finding("BOULE"), last_finding("BFHMZ")

    assert (*fall.habits, likeness(fall.verdict.words_left), fall.verdict.better) == (
        Habit.TRAP,
        "_OULE",
        "BFHMZ",
    )
    assert (test.habits, test.verdict.most_left) == ((), 1)


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("CHATS", Form.PLURAL),
        ("JOYAUX", Form.PLURAL),
        ("VIENT", Form.CONJUGATED),
        ("VERTE", Form.FEMININE),
        ("MATHS", None),  # an answer
        ("TEMPS", None),
        ("VOLER", None),
    ],
)
def test_only_a_word_that_is_never_drawn_has_a_form(pools, word, form):
    assert pools.of_length(len(word)).form_of(word) is form


def test_a_plural_is_a_fault_unless_someone_chose_the_word(pools):
    grid = Grid("LOUPE", ("COUPA", "LOUPS"))

    assert analyse(pools.drawn("LOUPE"), grid).steps[1].verdict.fault.form is Form.PLURAL
    assert pools.chosen("LOUPE").form_of("LOUPS") is None


def test_a_word_that_has_left_the_lists_is_still_analysed_and_the_repr_hides_it(analysis):
    retired = analysis("CHATS", "CHANT", "CHATS")

    assert "CHATS" in retired.steps[1].verdict.words_left
    assert retired.steps[1].verdict.fault is None
    assert "CHATS" not in repr((retired, retired.steps, retired.findings()))


def test_going_through_look_alikes_one_by_one_is_a_trap_even_where_no_test_is_perfect(analysis):
    (finding,) = analysis("HATER", "TARIE", "DATER", "RATER", "GATER", "HATER").findings()

    assert (finding.habits, likeness(finding.verdict.words_left)) == ((Habit.TRAP,), "_ATER")
