"""`motamot solve` and `motamot autoplay wordle`"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from core.lexicon.lexicon import Lexicon
from core.rules.wordle import mark

LISTS = ("--answers", "answers.txt", "--guesses", "guesses.txt")


@pytest.fixture(autouse=True)
def lists(database):
    Path("answers.txt").write_text("boule\r\nfoule\r\n\r\nhoule\r\nmoule\r\npoulé\r\n", encoding="utf-16")
    Path("guesses.txt").write_text("bfhmz\nroule\n")


@pytest.mark.parametrize(
    "typed", ["TARIE=01002", "tarie -1--2", "tarie -- -j--v", "Le Mot 1,234 4/6 tarie ⬛🟨⬛⬛🟩"]
)
def test_solve_lists_every_answer_that_fits(run, typed):
    fitting = {word for word in Lexicon().answers(5) if mark("TARIE", word) == (0, 1, 0, 0, 2)}

    reply = json.loads(run("solve", "--json", *typed.split())[1])

    assert (reply["remaining"], set(reply["candidates"])) == (len(fitting), fitting)
    assert Lexicon().is_valid(reply["best"])
    assert reply["bits"] > 2


def test_without_rows_solve_gives_the_opener_of_that_length(ask):
    reply = ask("solve", "--length", "6")

    assert (reply["remaining"], len(reply["best"])) == (len(Lexicon().answers(6)), 6)


def test_solve_works_on_other_lists_and_respects_hard_mode(ask):
    assert ask("solve", "ROULE=02222", *LISTS)["best"] == "BFHMZ"
    assert ask("solve", "ROULE=02222", "--hard", *LISTS)["best"] == "BOULE"


def test_a_list_that_is_not_given_is_ours(ask):
    Path("few.txt").write_text("plage\nplace\nzzzzz\n")

    reply = ask("solve", "--answers", "answers.txt")

    assert reply["remaining"] == 5
    assert reply["best"] not in reply["candidates"]
    assert Lexicon().is_valid(reply["best"])
    assert sorted(ask("solve", "--guesses", "few.txt")["candidates"]) == ["PLACE", "PLAGE"]


def test_solve_says_when_no_answer_or_no_word_fits(run, ask):
    assert "No answer fits. Valid words that do (1): ROULE" in run("solve", "TIGRE=00012", *LISTS)[1]
    assert "No known word fits" in run("solve", "ZAZOU=22222", *LISTS)[1]
    assert ask("solve", "ZAZOU=22222", *LISTS)["best"] is None


def test_elsewhere_no_word_is_ruled_out_for_being_outside_our_pool(ask, run):
    rows = ("TARIE=00002", "MOULE=10002")

    ours, elsewhere = ask("solve", *rows), ask("solve", "--elsewhere", *rows)

    assert "FEMME" in ours["others"]
    assert set(elsewhere["candidates"]) == {*ours["candidates"], *ours["others"]}
    assert elsewhere["remaining"] == len(elsewhere["candidates"])
    assert elsewhere["best"] in elsewhere["candidates"][:3]
    assert "Known words that fit" in run("solve", "--elsewhere", *rows)[1]


@pytest.mark.parametrize("flags", [(), ("--elsewhere",)])
@pytest.mark.parametrize(
    "typed", ["CHATEAU SUTOM #425 -/6 🟥🟦🟦🟦🟡🟦🟦", "CHATEAU=2000100 --first c", "--first ç --length 7"]
)
def test_a_given_first_letter_starts_every_word_advised(ask, typed, flags):
    reply = ask("solve", *typed.split(), *flags)

    assert {
        word[0] for word in (*reply["candidates"], *(guess["word"] for guess in reply["suggestions"]))
    } == {"C"}


def test_a_crude_word_is_said_to_be_withheld(run, ask):
    assert (
        run("solve", "--elsewhere", "GARCE=22222")[1] == "One word fits, and it is withheld as offensive.\n"
    )
    assert ask("solve", "GARCE=22222")["withheld"] == 1


def test_a_withheld_word_that_is_not_among_the_given_answers_is_not_counted(ask, tmp_path):
    (own := tmp_path / "own.txt").write_text("farce\ngarde\n")

    assert ask("solve", "--answers", str(own), "FARCE=02222")["withheld"] == 0
    assert ask("solve", "FARCE=02222")["withheld"] == 1


def test_entries_that_are_not_one_word_are_skipped_with_a_count(run):
    Path("published.txt").write_text("plage\nabat-jour\ntasse\nc'est\n")

    status, out, err = run("solve", "--answers", "published.txt", "--json")

    assert (status, json.loads(out)["candidates"]) == (0, ["PLAGE", "TASSE"])
    assert "skipped 2 entries that are not one word of letters (line 2: 'abat-jour')" in err


def test_solve_marks_a_guess_that_cannot_be_the_answer(run):
    assert "BFHMZ  2.32 bits  2.00 guesses to finish  (cannot be the answer)" in run("solve", *LISTS)[1]


def test_with_both_lists_solve_loads_neither_settings_nor_lexicon(run):
    script = "import atexit, sys, bot.cli.main as m; atexit.register(lambda: print(*sys.modules)); m.main()"
    root = Path(__file__).parents[3]
    lists = [argument if argument.startswith("--") else Path(argument).resolve() for argument in LISTS]

    loaded = subprocess.check_output(
        [sys.executable, "-c", script, "solve", *lists], cwd=root, text=True
    ).split()

    assert "core.solver.wordle.search" in loaded
    assert {"bot.cli.settings", "core.lexicon.lexicon"}.isdisjoint(loaded)


def test_autoplay_plays_every_answer(ask, run):
    reply = ask("autoplay", "wordle", "--opener", "roulé", *LISTS)

    assert (reply["total"], reply["mean"], reply["worst"]) == (15, 3, 3)
    assert reply["games"]["POULE"] == ["ROULE", "BFHMZ", "POULE"]
    assert (
        "Guesses: 20  Mean: 4.0000  Worst: 6"
        in run("autoplay", "wordle", "--opener=roule", "--hard", *LISTS)[1]
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve TARIE=ggggg", "G can be gris"),
        ("solve TARIE=20000 BIJOU=00000 MOULU=20000", "rows 1 and 3 contradict each other"),
        ("solve TARIE=22221", "row 1 contradicts itself"),
        ("solve TARIE=0100", "TARIE has 5 letters"),
        ("solve ⬛🟨⬛⬛🟩", "colours without words"),
        ("solve TARIE=01002 --length 6", "--length is 6"),
        ("solve --first ch", "--first takes one letter"),
        ("solve TARIE=20000 --first C", "the first colour of row 1"),
        ("solve --elsewhere --answers mixed.txt", "whose lists are unknown"),
        ("solve --hrad", "no such option: --hrad"),
        ("solve --answers missing.txt", "missing.txt: cannot read"),
        ("solve --answers mixed.txt", "PLAGE and ZIGZOU differ in length"),
        ("solve --answers mixed.txt --length 7", "no word has 7 letters"),
        ("solve --answers short.txt", "4 to 10 letters"),
        ("solve --guesses mixed.txt --length 6", "give --answers too"),
        ("autoplay wordle --opener ZZZZZ", "'ZZZZZ' is not among"),
        ("autoplay wordle --opener TARIE --length 6", "of 6 letters"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(run, arguments, cause):
    Path("mixed.txt").write_text("plage\nzigzou\n")
    Path("short.txt").write_text("mot\n")

    status, out, err = run(*arguments.split())

    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
