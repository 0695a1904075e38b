import re

import pytest

from core.lexicon.lexicon import ANSWER_LENGTHS, Lexicon
from core.rules.letters import fold
from tools.lexicon import definitions

# Only the letters are alike.
UNRELATED = {
    ("COMPLEXE", "COMPRENDRE"),
    ("COURONNER", "COURS"),
    ("FLEURIR", "LEURS"),
    ("GLISSER", "LISSE"),
    ("PERSEVERANCE", "PERSONNE"),
    ("PETILLANT", "PETITES"),
    ("PETILLER", "PETITES"),
    ("PREPARATION", "REPAS"),
    ("PREPARER", "REPAS"),
    ("TRACTION", "ACTION"),
}
EXTRACT = {"plage": ["Rivage plat. Il est de sable."], "côte": ["Os du thorax."]}


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon()


@pytest.fixture(scope="module")
def texts(lexicon):
    return {word: lexicon.definition(word) for length in ANSWER_LENGTHS for word in lexicon.answers(length)}


def words_of(text):
    return [fold(word) for word in re.findall(r"[^\W\d_]+", text)]


def test_every_answer_has_one_clean_short_sentence(texts):
    sentence = re.compile(r"[A-ZÀÂÇÉÈÊÎÔŒ][\w’«»%,: \u00a0-]{4,158}\.")
    stray = re.compile(r"  | ,|,,|[ ,]\.|_")

    assert [word for word, text in texts.items() if not sentence.fullmatch(text) or stray.search(text)] == []


def test_no_definition_holds_a_withheld_word(lexicon, texts):
    # Read in their sentence, these are a kiss, a bicycle's pedals, a picnic and the like.
    innocent = {"BAISER", "FESSES", "NIQUE", "PEDALE", "PEDALES", "SEXE", "SUCE", "SUCER", "TRAINEE"}

    assert {word for text in texts.values() for word in words_of(text)} & lexicon.withheld <= innocent


def test_no_definition_holds_its_word_or_its_root(texts):
    alike = {
        (answer, word)
        for answer, text in texts.items()
        for word in words_of(text)
        if answer in word or (len(word) > 4 and (word[:4] == answer[:4] or word.removesuffix("S") in answer))
    }

    assert alike <= UNRELATED


def test_a_card_has_the_definition_of_an_answer_only(lexicon):
    assert "sable" in lexicon.card("plage").definition
    assert lexicon.card("VEXEZ").definition is None
    assert lexicon.definition("ZZZZZ") is None


def test_the_build_accepts_a_sense_cut_short_and_a_model_written_text():
    rows = [
        ("PLAGE", "wiktionnaire", "Rivage plat."),
        ("COTE", "wiktionnaire", "Os du thorax."),
        ("KIWI", "model", "Fruit velu."),
    ]

    assert list(definitions.problems(rows, {"PLAGE", "COTE", "KIWI"}, EXTRACT)) == []


def test_the_build_names_a_missing_row_a_stale_one_and_a_false_credit():
    rows = [("PLAGE", "wiktionnaire", "Bord de mer."), ("COTE", "model", "Pente.")]

    assert list(definitions.problems(rows, {"PLAGE", "KIWI"}, EXTRACT)) == [
        "KIWI has no definition",
        "PLAGE is credited to the Wiktionnaire, which has no such sense",
        "COTE is not an answer",
    ]
