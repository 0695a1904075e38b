import re

from core.lexicon.card import Part
from tools.bench.hangman_solvers import families
from tools.letter_model import TARGET, count_runs, weigh_words
from tools.lexicon.dicollecte import Form
from tools.lexicon.lexique import Usage

USAGES = [
    Usage("CHEVAL", "cheval", "cheval", Part.NOUN, 100, 70, None),
    Usage("CHEVAUX", "chevaux", "cheval", Part.NOUN, 100, 30, None),
    Usage("EPALAIT", "épalait", "épaler", Part.VERB, 0.1, 0.1, None),
]
FORMS = [Form("EPALER", "épaler", "épaler", Part.VERB), Form("EPALE", "épale", "épaler", Part.VERB)]


def test_common_lemmas_weigh_most_and_rare_inflections_nothing():
    weights = weigh_words(USAGES, FORMS)

    assert sorted(weights, key=weights.get) == ["CHEVAUX", "EPALER", "CHEVAL"]


def test_runs_are_padded_and_weighted_and_too_short_a_word_is_skipped():
    counts = count_runs({"PAPA": 2, "PAPE": 3, "OUI": 9})

    assert (counts["@@PAP"], counts["@PAPA"], counts["PAPE@"], counts.total()) == (5, 2, 3, 25)


def test_a_lemma_is_held_out_with_its_forms_from_both_sources():
    assert families(USAGES, FORMS)["EPALER"] == {"EPALER", "EPALE", "EPALAIT"}


def test_the_shipped_model_is_small_and_no_line_holds_both_ends_of_a_word():
    text = TARGET.read_text()

    assert len(text) < 5_000_000
    assert re.fullmatch(r"(?:[@A-Z]{5}\t\d+\n)+", text)
    assert not re.search("@[A-Z]+@", text)
