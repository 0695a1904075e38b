import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.reading.pattern import PatternFault, PatternProblem, looks_like_pattern, parse_pattern
from core.solver.hangman.position import Position

PATTERNS = [
    *("_A__ON", "_ A _ _ O N", ". a . . o n", "?a??on", "*a**on", "-a--on", ".a..on", "_a..on"),
    *(
        "  « _à__on »  ",
        "`_a__on`",
        r"\_a\_\_on",
        "-a—on",
        "＿Ａ＿＿ＯＮ",
        "_a\u0300__on\u200b",
        "_ a __ o n",
    ),
    *("_a__on ?", "_a__on.", "_a__on!", "?a??on.", ". a . . o n ?", "_\u00a0a\u00a0_ _ o n"),
]
MISSES = [
    *(" ers", " E R S", " e,r,s", ", e, r, s", " sans E, R, S", " sans e, r et s.", " -ers", " -e -r -s"),
    *(" / ERS", "/ers", " (ers)", "\ners", " ratées : É R S", " pas de e ni r ni s", " ers.", " erse"),
]


@pytest.mark.parametrize("text", PATTERNS)
def test_a_pattern_reads_the_same_however_it_is_typed(text):
    assert parse_pattern(text) == Position("_A__ON")
    assert looks_like_pattern(text)


@pytest.mark.parametrize("pattern", ["_A__ON", ".a..on", "?a??on", "*a**on", "-a--on"])
@pytest.mark.parametrize("missed", MISSES)
def test_missed_letters_may_follow_the_pattern(pattern, missed):
    assert parse_pattern(pattern + missed) == Position("_A__ON", "ERS")
    assert looks_like_pattern(pattern + missed)


@pytest.mark.parametrize("missed", [missed for missed in MISSES if missed != " E R S"])
def test_missed_letters_may_follow_a_spaced_pattern(missed):
    assert parse_pattern("_ A _ _ O N" + missed) == Position("_A__ON", "ERS")


@pytest.mark.parametrize(
    ("text", "pattern", "missed"),
    [
        ("…son", "___SON", ""),
        ("mai…", "MAI___", ""),
        ("m a i . . .", "MAI___", ""),
        ("m a i … ert", "MAI___", "ERT"),
        ("mais?? rt", "MAIS__", "RT"),
        ("m a i s _ _ e, r", "MAIS__E", "R"),
        ("cœ_r", "COE_R", ""),
        ("____ et", "____", "ET"),
        ("____ pas", "____", "PAS"),
        ("____ sans et", "____", "ET"),
        ("pas_e", "PAS_E", ""),
        ("s a n s _", "SANS_", ""),
    ],
)
def test_blanks_at_the_edges_and_letters_that_spell_a_label_are_kept(text, pattern, missed):
    assert parse_pattern(text) == Position(pattern, missed)
    assert looks_like_pattern(text)


@pytest.mark.parametrize(("missed", "letters"), [("é, r s", "ERS"), ("et,r", "ETR"), ("e, r et s", "ERS")])
def test_missed_letters_given_apart_are_all_letters(missed, letters):
    assert parse_pattern("____", missed) == Position("____", letters)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", PatternProblem(PatternFault.LENGTH)),
        ("_" * 27, PatternProblem(PatternFault.LENGTH, number=27)),
        ("_" * 3000, PatternProblem(PatternFault.LENGTH, number=3000)),
        ("_" + "㏂" * 1990, PatternProblem(PatternFault.LENGTH, number=2001)),
        ("_a3_on", PatternProblem(PatternFault.CHARACTER, "3")),
        ("_a__on e4", PatternProblem(PatternFault.CHARACTER, "4")),
        ("maison", PatternProblem(PatternFault.NO_BLANK, "MAISON")),
        ("_a__on eoa", PatternProblem(PatternFault.MISSED_IS_SHOWN, "AO")),
        ("_a bcdefghijklmnopqrstuvwxyz", PatternProblem(PatternFault.NO_LETTER_LEFT)),
    ],
)
def test_a_faulty_pattern_names_its_fault(text, problem):
    assert parse_pattern(text) == problem


@pytest.mark.parametrize(
    "text",
    [
        *("TARIE=01002", "tarie ..j.v", "tarie x-x-v", "tarie=..j.v", "tarie:-----", "tarie __j_v", "tarie"),
        *("TARIE ⬛🟨⬛⬛🟩", "tarie-01002", "tarie 01002, moule ..v..", "t a r i e 0-0-2", "", "⬛🟨⬛⬛🟩"),
        *("tarie..j.v 01002", "*tarie* 01002", "- tarie 01002", "tarie, ..j.v", "1. tarie ..j.v"),
        *("Mot-du-jour 🖤💛🖤🖤💚 tarie", "Jeu. tarie :white_large_square::green_square:"),
    ],
)
def test_wordle_rows_are_not_taken_for_a_pattern(text):
    assert not looks_like_pattern(text)


@settings(derandomize=True, max_examples=150)
@given(st.text("_.?*- /,\n…aésœ3ß🟩"), st.text(max_size=3))
def test_any_text_gives_a_problem_or_a_position_that_can_be_played(text, missed):
    looks_like_pattern(text)
    parsed = parse_pattern(text, missed)

    assert isinstance(parsed, PatternProblem) or parsed.is_open
