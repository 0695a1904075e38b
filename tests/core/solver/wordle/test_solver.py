from functools import cache
from pathlib import Path
from random import Random

import pytest

from core.rules.wordle import Mark, Row, hard_mode_breach, mark
from core.solver.wordle.autoplay import play_all
from core.solver.wordle.search import Search
from core.solver.wordle.solver import BUDGET, Solver, WordLists

ENGLISH = Path(__file__).parents[3] / "fixtures" / "english"
ANSWERS, GUESSES = ((ENGLISH / name).read_text().split() for name in ("answers.txt", "guesses.txt"))
RHYMES = ["BOULE", "FOULE", "HOULE", "MOULE", "POULE"]


@pytest.fixture(scope="module")
def english():
    return Solver(WordLists(ANSWERS, GUESSES))


def rows_for(answer, *guesses):
    return [Row(guess, mark(guess, answer)) for guess in guesses]


def test_from_salet_it_reaches_the_proven_optimum(english):
    games = dict(play_all(english, opener="SALET"))

    assert {answer: rows[-1].word for answer, rows in games.items()} == {word: word for word in ANSWERS}
    assert sum(map(len, games.values())) == 7920
    assert max(map(len, games.values())) == 5


def test_in_hard_mode_it_keeps_the_rule_and_never_loses(english):
    games = [rows for _, rows in play_all(english, hard=True, opener="SALET")]

    assert not any(hard_mode_breach(rows[:turn], row.word) for rows in games for turn, row in enumerate(rows))
    assert 8122 <= sum(map(len, games)) <= 8130
    assert max(map(len, games)) == 6


@pytest.mark.parametrize("ending", ["ER", "CH", "LY"])
def test_on_small_lists_it_matches_an_exhaustive_search(ending):
    random = Random(0)
    answers = random.sample([word for word in ANSWERS if word.endswith(ending)], 14)
    words = answers + random.sample(GUESSES, 12)

    @cache
    def fewest(candidates):
        totals = []
        for guess in words:
            groups = {}
            for answer in candidates - {guess}:
                groups.setdefault(mark(guess, answer), set()).add(answer)
            if candidates not in groups.values():
                totals.append(len(candidates) + sum(fewest(frozenset(group)) for group in groups.values()))
        return min(totals)

    solver = Solver(WordLists(answers, words))

    assert solver.best([])[0].expected_guesses == fewest(frozenset(answers)) / len(answers)
    assert sum(len(rows) for _, rows in play_all(solver)) == fewest(frozenset(answers))


def test_a_word_that_cannot_win_is_advised_when_it_tells_the_candidates_apart():
    best = Solver(WordLists(RHYMES, ["BFHMZ"])).advise([]).best[0]

    assert (best.word, best.can_be_answer, best.expected_guesses) == ("BFHMZ", False, 2)
    assert best.bits == pytest.approx(2.3219, abs=1e-4)


def test_hard_mode_only_advises_words_that_reuse_what_is_known():
    solver, rows = Solver(WordLists(RHYMES, ["BFHMZ"])), rows_for("POULE", "ROULE")

    assert solver.advise(rows).best[0].word == "BFHMZ"
    assert {guess.word for guess in solver.advise(rows, hard=True).best} == set(RHYMES)


def test_near_the_end_a_sure_win_comes_before_a_quick_one():
    solver = Solver(WordLists(RHYMES[:3], ["BFZZZ"]))
    idle = rows_for("BOULE", "AAAAA", "CCCCC", "DDDDD", "GGGGG", "IIIII")

    early, fifth, last = (solver.advise(idle[:turn]).best for turn in (1, 4, 5))

    assert early[0].can_be_answer
    assert [(guess.word, guess.risk) for guess in fifth[:2]] == [("BFZZZ", 0), ("BOULE", 1 / 3)]
    assert [(guess.can_be_answer, guess.risk) for guess in last] == [(True, 2 / 3)] * 3


def test_a_familiar_word_wins_a_tie_but_not_against_a_better_guess():
    guesses = ["BFHMZ", "MHFBZ", "BFZZZ"]

    assert Solver(WordLists(RHYMES, guesses, {"MHFBZ"})).best([])[0].word == "MHFBZ"
    assert Solver(WordLists(RHYMES, guesses, {"BFZZZ"})).best([])[0].word == "BFHMZ"


def test_a_familiar_word_goes_before_one_that_is_barely_better():
    rows = rows_for("BUDDY", "CRANE")

    best, familiar, rare, *_ = Solver(WordLists(ANSWERS, GUESSES, {"SPILT"})).best(rows)

    assert (familiar.word, rare.word) == ("SPILT", "SLIPT")
    assert familiar.expected_guesses > rare.expected_guesses > best.expected_guesses


def test_other_valid_words_are_listed_apart_until_no_answer_fits():
    solver = Solver(WordLists(["POULE", "PLAGE"], ["ROULE", "COULE", "TARIE"]))

    some = solver.advise(rows_for("POULE", "MOULE"))
    none = solver.advise(rows_for("ROULE", "POULE"))

    assert (some.candidates, some.others, some.widened) == (("POULE",), ("ROULE", "COULE"), False)
    assert (none.candidates, none.others, none.widened) == (("ROULE", "COULE"), (), True)
    assert [guess.word for guess in none.best] == ["ROULE", "COULE"]


def test_when_no_word_fits_there_is_no_advice(english):
    rows = [Row("ZZZZZ", (Mark.PLACED,) * 5)]

    advice = english.advise(rows)

    assert (advice.count, advice.best, english.letter_to_try(rows)) == (0, (), None)


def test_the_letter_to_try_is_the_untried_one_that_most_candidates_hold():
    solver = Solver(WordLists(["POULE", "POUCE", "BOULE", "PLAGE"], []))

    assert solver.letter_to_try(rows_for("POULE", "ZZUZE", "ZOZZZ", "ZZZZP")) == "C"
    assert solver.letter_to_try(rows_for("POULE", "ZZUZE")) == "O"
    assert solver.letter_to_try(rows_for("POULE", "LOUPE")) is None


def test_advice_does_not_depend_on_earlier_questions(english):
    rows = rows_for("CRANE", "MOIST")
    fresh = Solver(WordLists(ANSWERS, GUESSES)).advise(rows)

    english.advise(rows_for("CRANE", "MOIST", "LEARN"))

    assert english.advise(rows) == fresh


def test_a_search_stops_at_its_budget_and_still_advises(english):
    position = english.position(rows_for("CRANE", "FUZZY"), hard=False)
    search = Search(english.table, position, BUDGET // 10)

    best = english.rank(search).best

    assert search.work < BUDGET // 2
    assert len({guess.word for guess in best}) == 5
    assert all(guess.bits > 5.5 and 3 < guess.expected_guesses < 3.6 for guess in best)


def test_rows_of_another_length_are_refused(english):
    with pytest.raises(ValueError, match="5 letters"):
        english.advise(rows_for("MAISON", "RAISON"))


def test_for_people_a_rare_word_must_save_a_tenth_of_a_guess():
    familiar = set(ANSWERS)
    solver = Solver(WordLists(ANSWERS, GUESSES, familiar))
    positions = [rows_for(answer, "MOIST") for answer in ANSWERS[::100]]

    pairs = [(solver.best(rows)[0], solver.for_people().best(rows)[0]) for rows in positions]

    assert sum(best.word not in familiar for best, _ in pairs) > 3
    assert sum(advised.word not in familiar for _, advised in pairs) <= 1
    assert all(advised.expected_guesses - best.expected_guesses <= 0.11 for best, advised in pairs)
    assert Solver(WordLists(RHYMES, ["BFHMZ"], RHYMES)).for_people().best([])[0].word == "BFHMZ"


def test_a_given_first_letter_limits_candidates_and_guesses():
    solver = Solver(WordLists([*RHYMES, "POUCE", "POUPE"], ["ZLCZZ", "PLCZZ"]))

    advice = solver.starting_with("P").advise([])

    assert advice.candidates == ("POULE", "POUCE", "POUPE")
    assert {guess.word[0] for guess in advice.best} == {"P"}
    assert solver.starting_with("P").letter_to_try([]) == "E"
    assert solver.starting_with("X").advise([]).best == ()
    assert solver.advise([]).count == 7
