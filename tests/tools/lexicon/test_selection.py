from dataclasses import replace

import pytest

from core.lexicon.card import Criteria, Exclusion, Feeling, Part, Register
from core.lexicon.lexicon import ANSWER_LENGTHS, Lexicon
from core.rules.feasts import Feast
from core.rules.letters import fold
from tools.lexicon import labelled, selection
from tools.lexicon.agreement import rank_correlation
from tools.lexicon.dicollecte import Form
from tools.lexicon.lexique import Usage
from tools.lexicon.offensive import with_inflections
from tools.lexicon.readings import Readings

ORDINARY = Criteria(20, 3, 0.8, 4.0, 7, Register.STANDARD, False, Feeling.NEUTRAL, None)


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon()


@pytest.fixture(scope="module")
def labels():
    return labelled.candidates()


def usage(spelling, frequency, known=None, lemma=None, part=Part.NOUN):
    return Usage(spelling.upper(), spelling, lemma or spelling, part, frequency, frequency, known)


def test_every_drawable_word_has_been_through_the_rubric_and_passes_it(lexicon, labels):
    for word in (word for length in ANSWER_LENGTHS for word in lexicon.answers(length)):
        label, known = labels[word], lexicon.card(word).criteria

        assert (label.age, label.register, label.regional) == (known.age, known.register, known.regional)
        assert (label.feeling, label.season) == (known.feeling, known.season)
        assert selection.exclusion(word, known) is None


def test_every_word_labelled_offensive_is_shipped_as_such(lexicon):
    for feelings, shipped in (
        (labelled.OFFENSIVE_FEELINGS, lexicon.offensive),
        (labelled.WITHHELD_FEELINGS, lexicon.withheld),
    ):
        verdicts = labelled.offensiveness(feelings)

        assert {word for word in verdicts if verdicts[word]} == shipped & verdicts.keys()


def test_every_word_of_the_supplement_is_valid(lexicon):
    assert all(lexicon.is_valid(fold(spelling)) for spelling, _ in labelled.supplement())


def test_every_themed_word_is_an_answer_of_its_feast(lexicon):
    pool = [candidate for length in ANSWER_LENGTHS for candidate in lexicon.candidates(length)]

    assert labelled.themes() == {
        feast: {each.word for each in pool if feast in each.feasts} for feast in Feast
    }


def test_the_frequency_rule_asks_rarer_words_to_be_better_known():
    kept = [usage("aaaa", 2), usage("bbbb", 1, 80), usage("cccc", 0.3, 90)]
    dropped = [usage("dddd", 1.9), usage("eeee", 1, 79), usage("ffff", 0.9, 89), usage("gggg", 0.29, 100)]
    no_headwords = [usage("hhhhs", 50, lemma="hhhh"), usage("iiii", 50, part=Part.OTHER), usage("jjj", 50)]

    assert list(selection.candidates(kept + dropped + no_headwords).values()) == kept[::-1]


def test_a_feminine_noun_is_a_candidate_by_its_own_frequency_and_a_feminine_adjective_is_not():
    princesse = replace(usage("princesse", 100, lemma="prince"), frequency=30)
    oiseliere = replace(usage("oiseliere", 100, lemma="oiselier"), frequency=0.1)
    grande = usage("grande", 100, lemma="grand", part=Part.ADJECTIVE)

    assert selection.candidates([princesse, oiseliere, grande]) == {"PRINCESSE": usage("princesse", 30)}


def test_a_label_makes_a_candidate_of_a_plural_and_of_a_word_that_the_corpus_lacks(labels):
    chosen = {word: labels[word] for word in ("CISEAUX", "SELFIE")}

    uses = selection.labelled_uses([usage("ciseaux", 9, lemma="ciseau")], chosen)

    assert uses == {"CISEAUX": usage("ciseaux", 9), "SELFIE": usage("selfie", 0)}


def test_the_suitability_formula():
    assert selection.suitability(ORDINARY) == pytest.approx(0.175 + 0.1875 + 0.16 + 0.0667 + 0.05, abs=0.001)


@pytest.mark.parametrize(
    "better", [{"familiarity": 5}, {"age": 5}, {"senses": 6}, {"diversity": 1}, {"feeling": Feeling.PLEASANT}]
)
def test_each_criterion_raises_suitability(better):
    assert selection.suitability(replace(ORDINARY, **better)) > selection.suitability(ORDINARY)


@pytest.mark.parametrize(
    ("change", "exclusion"),
    [
        ({"register": Register.INFORMAL, "feeling": Feeling.UNPLEASANT}, None),
        ({"feeling": Feeling.GRIM}, Exclusion.OFFENSIVE),
        ({"frequency": 1000}, Exclusion.TOO_OBVIOUS),
        ({"register": Register.JARGON}, Exclusion.REGISTER),
        ({"regional": True}, Exclusion.REGIONAL),
        ({"age": 12}, Exclusion.LEARNED_LATE),
        ({"feeling": Feeling.SENSITIVE}, Exclusion.SENSITIVE),
        ({"register": Register.VARIANT}, Exclusion.VARIANT),
        ({"familiarity": 2.1, "age": 10}, Exclusion.UNFAMILIAR),
        ({"familiarity": 1.5, "age": 9}, None),
        ({"familiarity": 2.5, "age": 11}, Exclusion.UNSUITABLE),
    ],
)
def test_each_floor_removes_a_word(change, exclusion):
    assert selection.exclusion("TABLE", replace(ORDINARY, **change)) is exclusion


def test_letter_diversity_likes_distinct_letters_enough_vowels_and_common_consonants():
    for better, worse in (("SALON", "SALSA"), ("SALON", "TRONS"), ("SALON", "JABOT")):
        assert selection.diversity(better) > selection.diversity(worse)


def test_a_form_is_offensive_only_if_its_commonest_reading_is():
    forms = [
        Form("BANDES", "bandes", "bander", Part.VERB),
        Form("BANDES", "bandes", "bande", Part.NOUN),
        Form("BANDAIT", "bandait", "bander", Part.VERB),
    ]
    readings = Readings(forms, [usage("bandes", 20, lemma="bande")])

    assert with_inflections({"BANDER": True}, readings.by_word) == {"BANDAIT"}


def test_rank_correlation_goes_by_order_and_shares_ties():
    assert rank_correlation([1, 2, 3], [1, 10, 1000]) == pytest.approx(1)
    assert rank_correlation([1, 2, 3], [5, 5, 1]) == pytest.approx(-0.866, abs=0.001)
