from datetime import date

import pytest

from core.errors import OperatorError
from core.lexicon.card import Exclusion
from core.lexicon.lexicon import Lexicon
from core.lexicon.overrides import Overrides, read_overrides, shipped_overrides
from core.rules.difficulty import Tier

CLEAN = "word,rule,reason\nplage,ban,Déjà vue\ncœur,Expert,\nzébulon,allow,Demandé\n"
EXPECTED = Overrides(frozenset({"PLAGE"}), {"ZEBULON": "zébulon"}, {"COEUR": Tier.EXPERT})


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "overrides.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.upper(), "utf-8-sig"),
        (CLEAN.replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", " , "), "utf-8"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8"),
        ("Mes mots, et leurs règles,,\n,,\n" + CLEAN.replace("\n", "\n,,\n\n"), "utf-8"),
        ("".join(f",{line},,\n" for line in CLEAN.splitlines()), "utf-8"),
        ('"Règle";"Mot"\n"ban";"plage"\n"expert";"cœur"\n"allow";"zébulon"', "utf-8"),
        (CLEAN.replace("Déjà vue", '"Déjà vue,\net ""revue"""') + "# fin\n" + CLEAN, "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_a_spreadsheet_saved_it(saved, text, encoding):
    assert read_overrides(saved(text, encoding)) == EXPECTED


@pytest.mark.parametrize("text", ["", "word,rule,reason\n"])
def test_a_file_without_rows_overrides_nothing(saved, text):
    assert read_overrides(saved(text)) == Overrides()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "tasse,bannir,\n", "line 5: 'bannir' is not a rule"),
        (CLEAN + "tasse\n", "line 5: '' is not a rule"),
        (CLEAN + ",ban,\n", "line 5: '' is not one word"),
        (CLEAN + "a" * 31 + ",allow,\n", "line 5: .* 1 to 30 letters"),
        (CLEAN + "coeur,facile,\n", "line 5: COEUR already has the tier Expert"),
        (CLEAN + 'tasse,ban,"oubli\nlampe,ban,\n', "line 5: check this row's quotes"),
        ("Titre\n\n" + CLEAN + 'tasse,ban,"sur\ndeux lignes"\nplag3,ban,\n', "line 9: 'plag3'"),
        (CLEAN + "1,ban\n" * 7, "line 5: .*line 9: .*and 2 more"),
        (CLEAN + "tasse,03/04/2027,\n", "line 5: .* ambiguous; write 2027-03-04 or 2027-04-03"),
        (CLEAN + "tasse,03/04/27,\nlampe,25/12/27,\nsapin,12/24/27,\n", "line 5: .* ambiguous"),
        (CLEAN + "tasse,14-mars,\n", "line 5: '14-mars' is not a date with a day, a month and a year"),
        (CLEAN + "tasse,2027-03-14,\nlampe,14/3/27,\n", "line 6: 2027-03-14 .* another word, on line 5"),
        (CLEAN + "thé,2027-03-14,\n", "line 5: the word of a day is not one word of 4 to 10 letters"),
        (CLEAN + "abat-jour,2027-03-14,\n", "line 5: the word of a day is not one word"),
        (CLEAN + "thé,answer,\n", "line 5: an answer is not one word of 4 to 12 letters"),
        (CLEAN + "plage,answer,\n", "line 5: a word that is banned"),
        (CLEAN + "salope,answer,\n", "line 5: .* offensive"),
        ("plage,ban,\n", "header is missing"),
    ],
)
def test_wrong_rows_are_reported_by_line(saved, text, message):
    with pytest.raises(OperatorError, match=message):
        read_overrides(saved(text))


@pytest.mark.parametrize(("other", "day"), [("25/12/2027", date(2027, 4, 3)), ("12/25/27", date(2027, 3, 4))])
def test_the_files_other_dates_settle_the_order_of_day_and_month(saved, other, day):
    days = read_overrides(saved(f"word,rule\ntasse,03/04/2027\nsapin,{other}\n")).days

    assert {when: row.word for when, row in days.items()} == {day: "TASSE", date(2027, 12, 25): "SAPIN"}


def test_answer_makes_any_word_drawable_and_playable(saved):
    lexicon = Lexicon(saved("word,rule\nzébulox,answer\nidiot,answer\ndeuil,answer\ntasse,answer\n"))

    for word in ("ZEBULOX", "IDIOT", "DEUIL", "TASSE"):
        assert lexicon.card(word).answer
        assert word not in lexicon.offensive
        assert lexicon.valid(len(word)).count(word) == lexicon.answers(len(word)).count(word) == 1
        assert [each.word for each in lexicon.candidates(len(word))].count(word) == 1
    assert lexicon.entry("ZEBULOX").spelling == "zébulox"


def test_a_banned_word_stays_playable_but_leaves_every_pool(saved):
    lexicon = Lexicon(saved(CLEAN))

    assert Lexicon().is_answer("PLAGE")
    assert lexicon.is_valid("PLAGE")
    assert lexicon.card("PLAGE").exclusion is Exclusion.BANNED
    assert "PLAGE" not in lexicon.answers(5)
    assert "PLAGE" not in [candidate.word for candidate in lexicon.candidates(5)]


def test_an_allowed_word_is_playable_but_never_drawn(saved):
    lexicon = Lexicon(saved(CLEAN + "maisons,allow,\n"))

    assert lexicon.is_valid("ZEBULON")
    assert lexicon.valid(7) == tuple(sorted(["ZEBULON", *Lexicon().valid(7)]))
    assert lexicon.entry("ZEBULON").spelling == "zébulon"
    assert not lexicon.is_answer("ZEBULON")


def test_a_tier_moves_the_score_to_its_nearest_end(saved):
    lexicon = Lexicon(saved(CLEAN + "gymkhana,costaud,\nmaison,facile,\n"))

    assert [lexicon.score(word) for word in ("COEUR", "GYMKHANA", "MAISON")] == [75, 54, 23]
    assert [candidate.score for candidate in lexicon.candidates(5) if candidate.word == "COEUR"] == [75]


def test_the_operator_may_lift_a_shipped_ban_and_leaves_the_others(saved):
    lexicon = Lexicon(saved("word,rule\nidiot,allow\n"))

    assert not Lexicon().is_answer("IDIOT")
    assert lexicon.is_answer("IDIOT")
    assert not lexicon.is_answer("STUPIDE")


def test_every_shipped_rule_is_on_a_known_word(lexicon):
    shipped = shipped_overrides()

    assert {lexicon.is_valid(word) for word in (*shipped.banned, *shipped.tiers)} == {True}


def test_within_one_file_a_ban_wins(saved):
    assert not Lexicon(saved("word,rule\nplage,ban\nplage,allow\n")).is_answer("PLAGE")
