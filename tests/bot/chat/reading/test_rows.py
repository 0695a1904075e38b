from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.reading.rows import RowFault, RowProblem, TypedGrid, parse_rows
from core.rules.wordle import Mark, Row, mark
from core.solver.wordle.contradictions import contradiction

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def row(word, digits):
    return Row(word, tuple(Mark(int(digit)) for digit in digits))


TARIE, BLASE = row("TARIE", "01002"), row("BLASE", "02202")


@pytest.mark.parametrize(
    "text",
    [
        *("TARIE=01002", "tarie 01002", " Tarié : 01002. ", "TARIE01002", "TARIE-01002", "TARIE - 01002"),
        *("tarie -> 01002", "« tarie » 0 1 0 0 2", "01002 tarie", "1. TARIE 01002", "ＴＡＲＩＥ＝０１００２"),
        *("tarie gjggv", "tarie GJGGV", "tarie bybbg", "tarie njnnv", "tarie bjbbr", "tarie g j g g v"),
        *("tarie .1..2", "tarie -j--v", "tarie xyxxg", "tarie -1—2", "tarie _1__2", "TARIE.1..2"),
        *("TARIE ⬛🟨⬛⬛🟩", "TARIE⬜🟨⬜⬜🟩", "TARIE ⬛\ufe0f🟨⬛\ufe0f⬛\ufe0f🟩", "TARIE\r\n⬛🟨⬛⬛🟩"),
        *("TARIE ⬛🟦⬛⬛🟧", "TARIE ⬛🔵⬛⬛🟧", "TARIE 🟦🟡🟦🟦🟥", "⬛ 🟨 ⬛ ⬛ 🟩 ||TARIE||"),
        "TARIE 0\ufe0f\u20e31\ufe0f\u20e30\ufe0f\u20e30\ufe0f\u20e32\ufe0f\u20e3",
        "tarie :black_large_square::yellow_square::white_large_square::black_large_square::green_square:",
        "tarie :blue_square: :yellow_circle: :blue_square: :blue_square: :red_square:",
        *("```\nTARIE 01002\n```", "TARIE — 01002", "TARIE ⬛🟨⬛⬛🟩\n---", "tarie 010 02"),
        *("T A R I E  0 1 0 0 2", "T A R I E\n⬛ 🟨 ⬛ ⬛ 🟩", "t a r i e = g j g g v"),
        *("Wordle 1,210\ntarie 01002", "SUTOM #1200\ntarie 01002", "#SUTOM #9 3/6 1h02:10\ntarie 01002"),
    ],
)
def test_one_row_in_any_form(text):
    assert parse_rows(text).rows == (TARIE,)


@pytest.mark.parametrize(
    "text",
    [
        "TARIE=01002 BLASE=02202",
        "tarie 01002, blasé 02202",
        "tarie,01002;blase,02202",
        "tarie 01002 / blase 02202",
        "- tarie gjggv\n\n- blase gvvgv\n",
        "1) tarie gjggv 2) blase gvvgv",
        "1 tarie 01002\n2: blase 02202",
        "1- tarie 01002\n2\ufe0f\u20e3 blase 02202",
        "tarie ⬛🟨⬛⬛🟩 (42)\nblase ⬛🟩🟩⬛🟩 (1)",
        "tarie 01002\nblase ⬛🟩🟩⬛🟩",
        "TARIE\n⬛🟨⬛⬛🟩\nBLASE\n⬛🟩🟩⬛🟩",
        "TARIE⬛🟨⬛⬛🟩BLASE⬛🟩🟩⬛🟩",
        "tarie blase\n⬛🟨⬛⬛🟩\n⬛🟩🟩⬛🟩",
        "tarie blase ⬛ 🟨 ⬛ ⬛ 🟩 ⬛ 🟩 🟩 ⬛ 🟩",
        "tarie 01002 1/6\nblase 02202 2/6",
        "Wordle 1,210 X/6*\n\n⬛🟨⬛⬛🟩 tarie\n⬛🟩🟩⬛🟩 blase",
        "Le Mot (@WordleFR) #1021 4/6 ⬛🟨⬛⬛🟩 tarie ⬛🟩🟩⬛🟩 blase https://wordle.louan.me",
        "#SUTOM #1200 -/6 02:10\n\n🟦🟡🟦🟦🟥\n🟦🟥🟥🟦🟥\n\nsutom.nocle.fr\ntarie, blase",
        "aidez-moi SUTOM #12 4/6 tarie 01002 blase 02202",
        "Motamot n°12 · 4/6 💡\ntarie ⬛🟨⬛⬛🟩\nblase ⬛🟩🟩⬛🟩",
    ],
)
def test_several_rows_in_any_layout(text):
    assert parse_rows(text).rows == (TARIE, BLASE)


HEADERS = [
    *("Le Mot (@WordleFR) #1758 💀/6", "Scoredle X/6* 14,855", "Scoredle 4/6 12,102", "SUTOM #425 -/6"),
    *("MOTUS n°12", "Motus 1021 4/6", "Le Mot 1021 4/6", "TUSMO 1200 3/6", "Grille du 2022-01-20 :"),
    *("🟩🟨 Lexio 🟨🟩 jour 210, série de 12 🔥", "Salut ! Voici ma grille du jour, aidez-moi svp :"),
    *("Wordle 1 210 X/6", "mots.games 20/01/2022 en 02:10", "Devinette quotidienne", "Mon Super Jeu v2"),
]
FOOTERS = ["", "https://jeu.example/1200", "Merci pour votre aide ❤️", "#Motus @alice", "Série : 12 jours"]
BODIES = [
    *("⬛🟨⬛⬛🟩 TARIE\n⬛🟩🟩⬛🟩 BLASE", "tarie ⬛🟨⬛⬛🟩\nblase ⬛🟩🟩⬛🟩", "TARIE=01002\nBLASE=02202"),
    *("||⬛🟨⬛⬛🟩 TARIE (1021)||\n||⬛🟩🟩⬛🟩 BLASE (2)||", "⬛🟨⬛⬛🟩\n⬛🟩🟩⬛🟩\nTARIE BLASE"),
    "⬛🟨⬛⬛🟩 TARIE reste 155 mots\n⬛🟩🟩⬛🟩 BLASE reste 2 mots",
]


@pytest.mark.parametrize("header", HEADERS)
def test_what_surrounds_a_grid_is_ignored(header):
    for body, footer, line_break in product(BODIES, FOOTERS, "\n "):
        text = f"{header}\n{body}\n{footer}".replace("\n", line_break)

        assert parse_rows(text) == TypedGrid((TARIE, BLASE)), text


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Le Mot (@WordleFR) #1758 💀/6 ⬛🟨⬛⬛🟩 TARIE",
            "Scoredle X/6* 14,855 ||⬛🟨⬛⬛🟩 TARIE (155)||",
        ),
        *("TARIE SUTOM #425 -/6 ⬛🟨⬛⬛🟩", "Voici ⬛🟨⬛⬛🟩 TARIE", "TARIE ⬛🟨⬛⬛🟩 merci"),
        *("MOTUS\nTARIE ⬛🟨⬛⬛🟩", "Motus\n⬛🟨⬛⬛🟩 tarie", "Motus 12 ⬛ 🟨 ⬛ ⬛ 🟩 tarie"),
        *(
            "j’ai joué tarie et j’ai eu 🖤💛🖤🖤💚",
            "tarie\nWordle 1,210 4/6\n⬛🟨⬛⬛🟩",
            "TARIE ⬛🟨⬛⬛🟩155",
        ),
    ],
)
def test_the_word_is_told_from_others_of_its_length(text):
    assert parse_rows(text).rows == (TARIE,)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("CHATEAU SUTOM #425 -/6 🟥🟦🟦🟦🟡🟦🟡", "C"),
        ("chateau #SUTOM #425 -/6 12:07\n\n🟥🟦🟦🟦🟡🟦🟡", "C"),
        ("chateau rbbbjbj", "C"),
        ("CHATEAU 🟩⬛⬛⬛🟨⬛🟨", ""),
        ("CHATEAU=2000101", ""),
    ],
)
def test_sutoms_colours_give_the_first_letter(text, first):
    assert parse_rows(text) == TypedGrid((row("CHATEAU", "2000101"),), first)


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("TARIE 🟦🟦🟦🟦🟦 MOULU 🟥🟦🟦🟦🟦", "00000"),
        ("TARIE 🟦🟦🟦🟦🟦 AIENT 🟧🟦🟦⬛🟦", "11111"),
        ("tarie ggggg moulu vgggg", "00000"),
        ("tarie g..g.", "20020"),
        ("tarie 2…. moulu .....", "20000"),
        # Two different words cannot both be all green.
        ("tarie ggggg moulu ggggg", "00000"),
    ],
)
def test_the_palette_is_read_from_the_whole_grid(text, digits):
    assert parse_rows(text).rows[0] == row("TARIE", digits)


@pytest.mark.parametrize("text", ["TARIE-01002BLASE-02202", "tarie-. 1 . . 2 blase-. 2 2 . 2 Merci !"])
def test_words_may_be_glued_to_their_marks(text):
    assert parse_rows(text).rows == (TARIE, BLASE)


@pytest.mark.parametrize(
    "text",
    [
        *("voici ⬛🟨⬛⬛🟩 tarie", "Tarie ⬛🟨⬛⬛🟩 blase ⬛🟩🟩⬛🟩 merci", "TARIE\n⬛🟨⬛⬛🟩 merci"),
        *("Tarie blase 02202", "tarie 01002\nblase", "voici ma grille tarie 010002"),
        *("Mon Super Jeu v2\n⬛🟨⬛⬛🟩", "⬛🟨⬛⬛🟩\nquel mot jouer ensuite", "Salut !\n⬛🟨⬛⬛🟩"),
    ],
)
def test_a_doubtful_word_is_not_guessed(text):
    assert isinstance(parse_rows(text), RowProblem)


def test_words_without_plain_vowels_are_still_words():
    assert parse_rows("lynx 0100 pfft 0000").rows == (row("LYNX", "0100"), row("PFFT", "0000"))


def test_the_name_of_a_game_may_be_played():
    assert parse_rows("wordle 100200").rows == (row("WORDLE", "100200"),)


def test_blank_text_has_no_rows():
    assert parse_rows(" \n").rows == ()


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("TARIE=01002 " * 200, RowProblem(RowFault.TOO_LONG, number=2000)),
        # Short enough as typed, but each sign stands for four.
        ("TARIE=" + "㏂" * 1990, RowProblem(RowFault.TOO_LONG, number=2000)),
        ("SUTOM #425 2/6\n🟥🟡🟦🟦🟦\nsutom.nocle.fr", RowProblem(RowFault.NO_WORDS)),
        ("Le mot du jour 🟥🟡🟦🟦🟦🟦🟦🟦 🟥🟡🟦🟦🟦🟦🟦🟦", RowProblem(RowFault.NO_WORDS)),
        ("Le Mot #12 4/6 ⬛🟨⬛⬛🟩 ⬛🟩🟩⬛🟩 tarie", RowProblem(RowFault.MISSING_WORD, (2,))),
        ("TARIE ⬛🟨⬛⬛🟩 BLASE", RowProblem(RowFault.MISSING_MARKS, (2,), "BLASE")),
        ("tarie 010 blase 02202", RowProblem(RowFault.WRONG_MARK_COUNT, (1,), "TARIE", 3)),
        ("TARIE=01002 " * 13, RowProblem(RowFault.TOO_MANY_ROWS, number=12)),
        ("?! 🎉", RowProblem(RowFault.UNREADABLE)),
        ("Wordle 1 234 3/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", RowProblem(RowFault.NO_WORDS)),
        ("tarie 01002 02202 plage 22222", RowProblem(RowFault.MISSING_WORD, (2,))),
        ("01002 blase 02202 plage 22222", RowProblem(RowFault.MISSING_WORD, (3,))),
        ("tarie", RowProblem(RowFault.MISSING_MARKS, (1,), "TARIE")),
        ("tarie blase 02202 plage 22222", RowProblem(RowFault.MISSING_MARKS, (1,), "TARIE")),
        ("tarie 01002 blase plage 22222", RowProblem(RowFault.MISSING_MARKS, (2,), "BLASE")),
        ("tarie 01002 blase", RowProblem(RowFault.MISSING_MARKS, (2,), "BLASE")),
        ("mot 010", RowProblem(RowFault.UNSUPPORTED_LENGTH, (1,), "MOT", 3)),
        ("tarie 01002 maison 010000", RowProblem(RowFault.MIXED_LENGTHS, (1, 2))),
        ("tarie 0100", RowProblem(RowFault.WRONG_MARK_COUNT, (1,), "TARIE", 4)),
        ("tarie .1..2.", RowProblem(RowFault.WRONG_MARK_COUNT, (1,), "TARIE", 6)),
        ("tarie 0100 1/6\nblase 02202 2/6", RowProblem(RowFault.WRONG_MARK_COUNT, (1,), "TARIE", 4)),
        ("tarie ❌🟨❌❌🟩", RowProblem(RowFault.WRONG_MARK_COUNT, (1,), "TARIE", 2)),
        ("tarie 0100\n2 blase 02202", RowProblem(RowFault.WRONG_MARK_COUNT, (1,), "TARIE", 4)),
        ("tarie 01003", RowProblem(RowFault.UNKNOWN_MARK, (1,), "3")),
        ("tarie 01o02", RowProblem(RowFault.UNKNOWN_MARK, (1,), "O")),
        ("tarie gjgfv", RowProblem(RowFault.UNKNOWN_MARK, (1,), "F")),
        ("tarie ⬛🟪⬛⬛🟩", RowProblem(RowFault.UNKNOWN_MARK, (1,), "🟪")),
        ("tarie gjggv blase bggbg moulu bbbyb", RowProblem(RowFault.MIXED_PALETTES)),
        ("tarie ⬛🟦⬛⬛🟩", RowProblem(RowFault.MIXED_PALETTES)),
        ("tarie ggggg", RowProblem(RowFault.AMBIGUOUS_MARK, subject="G")),
        ("tarie 🟦🟦🟦🟦🟦", RowProblem(RowFault.AMBIGUOUS_MARK, subject="🟦")),
        ("moulu 00000 tarie 22221", RowProblem(RowFault.CONTRADICTION, (2,))),
        ("eleve 00100", RowProblem(RowFault.CONTRADICTION, (1,))),
        ("tarie 01002 bijou 00000 plage 22022", RowProblem(RowFault.CONTRADICTION, (1, 3))),
        ("tarie 20000 moulu 20000", RowProblem(RowFault.CONTRADICTION, (1, 2))),
        # Six different letters in five places, and no two rows are enough to show it.
        ("abcde 11000 fghij 11000 klmno 11000", RowProblem(RowFault.CONTRADICTION, (1, 2, 3))),
    ],
)
def test_a_problem_names_its_cause(text, problem):
    assert parse_rows(text) == problem


@seeded
@given(
    st.lists(
        st.tuples(st.text("ABC", min_size=4, max_size=4), st.text("012", min_size=4, max_size=4)), max_size=3
    )
)
def test_rows_are_called_contradictory_exactly_when_no_string_produces_them(typed):
    rows = [row(word, digits) for word, digits in typed]

    def producible(rows):
        strings = map("".join, product("ABCZ", repeat=4))
        return any(all(mark(row.word, answer) == row.marks for row in rows) for answer in strings)

    guilty = [rows[number - 1] for number in contradiction(rows)]

    assert bool(guilty) != producible(rows)
    assert bool(guilty) != producible(guilty)


@seeded
@given(st.lists(st.text("AES", min_size=6, max_size=6), min_size=2, max_size=7))
def test_the_rows_of_a_real_game_are_always_accepted(words):
    answer, *guesses = words
    rows = tuple(Row(f"{guess}A", mark(f"{guess}A", f"{answer}E")) for guess in guesses)

    assert parse_rows(" ".join(f"{row.word}={''.join(map(str, row.marks))}" for row in rows)).rows == rows


@seeded
@given(
    st.lists(st.sampled_from([*"012gx.-=/:# \n🟩🟦⬛é\ud800", "tarie", "01002", "3/6", "1."])).map("".join)
)
def test_any_text_gives_rows_or_a_problem(text):
    assert isinstance(parse_rows(text), TypedGrid | RowProblem)
