import pytest

from core.lexicon.card import Exclusion, Feeling
from core.lexicon.lexicon import ANSWER_LENGTHS, Entry, Lexicon, Part
from core.lexicon.overrides import shipped_overrides
from core.lexicon.table import Table
from core.rules import difficulty
from core.rules.feasts import Feast
from core.rules.letters import is_word


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon()


@pytest.fixture(scope="module")
def answers(lexicon):
    return [word for length in ANSWER_LENGTHS for word in lexicon.answers(length)]


def test_about_430000_words_are_valid_and_each_list_is_sorted_as_the_search_needs():
    total = 0
    for length in range(1, 31):
        words = list(Table("valid", f"{length:02}.tsv").words())
        total += len(words)

        assert words == sorted(set(words))
        assert all(len(word) == length and is_word(word) for word in words)
    assert 425_000 < total < 435_000


def test_every_word_of_a_list_is_found_and_its_neighbours_are_not(lexicon):
    words = set(lexicon.valid(4))
    probes = words | {word[:3] + "Q" for word in words} | {"AAAA", "ZZZY"}

    assert {word for word in probes if lexicon.is_valid(word)} == words


@pytest.mark.parametrize(
    "word",
    ["TACLE", "SALTO", "APERO", "EPALE", "VEXEZ", "COEUR", "MAMAN", "DOCTEUR", "CENTIMETRES", "BISSAP"],
)
def test_valid_words(lexicon, word):
    assert lexicon.is_valid(word)


@pytest.mark.parametrize(
    "word", ["VLOGUEUSES", "SPOILAIENT", "CEGEPIENNE", "GOUGOUNES", "POUTZAIT", "GBAKAS", "STORIES", "WESH"]
)
def test_modern_and_regional_words_are_valid_with_their_inflections(lexicon, word):
    assert lexicon.is_valid(word)


@pytest.mark.parametrize(
    "word", ["AUJOURD", "JUSQU", "KBIT", "JANV", "DAKAR", "", "plage", "ÉLÈVE", "A" * 2000]
)
def test_fragments_symbols_names_and_unfolded_text_are_not_valid(lexicon, word):
    assert not lexicon.is_valid(word)
    assert lexicon.entry(word) is None


@pytest.mark.parametrize(
    ("word", "spelling", "part"),
    [
        ("METRE", "mètre", Part.NOUN),
        ("KILOMETRE", "kilomètre", Part.NOUN),
        ("COEUR", "cœur", Part.NOUN),
        ("MAITRE", "maître", Part.NOUN),
        ("MARCHE", "marche", Part.NOUN),
        ("VEXEZ", "vexez", Part.VERB),
        ("SOUVENIR", "souvenir", Part.NOUN),
        ("TEXTO", "texto", Part.NOUN),
        ("DESOLE", "désolé", Part.ADJECTIVE),
    ],
)
def test_an_entry_is_the_reading_that_a_player_expects(lexicon, word, spelling, part):
    assert lexicon.entry(word) == Entry(spelling, part)


def test_an_answers_part_of_speech_agrees_with_its_definition(lexicon, answers):
    entries = list(map(lexicon.entry, answers))
    qualities = {entry.part for entry in entries if entry.definition.startswith(("Qui ", "Dont "))}
    verbs = [entry.spelling for entry in entries if entry.part is Part.VERB]

    assert qualities == {Part.ADJECTIVE}
    assert [verb for verb in verbs if not verb.endswith(("er", "ir", "ïr", "re"))] == []


def test_every_answer_is_valid_and_inoffensive(lexicon, answers):
    assert all(map(lexicon.is_valid, answers))
    assert lexicon.offensive.isdisjoint(answers)


def test_each_length_has_enough_answers(lexicon):
    assert min(len(lexicon.answers(length)) for length in range(5, 9)) >= 750
    assert min(len(lexicon.answers(length)) for length in ANSWER_LENGTHS) >= 200


def test_scores_are_those_of_the_formula_unless_overridden(lexicon):
    pool = [candidate for length in ANSWER_LENGTHS for candidate in lexicon.candidates(length)]

    moved = {candidate.word for candidate in pool if candidate.score != difficulty.score(candidate.word)}

    assert moved == shipped_overrides().tiers.keys()


@pytest.mark.parametrize("length", range(5, 9))
def test_every_feast_has_a_wide_theme_at_each_default_length(lexicon, length):
    pool = lexicon.candidates(length)

    assert min(sum(feast in candidate.feasts for candidate in pool) for feast in Feast) >= 16


@pytest.mark.parametrize(
    "word", ["GARCE", "GARCES", "TAPIN", "TAPINAIT", "SALOPES", "ENCULAIT", "CHATTES", "YOUPINS", "VIOLEE"]
)
def test_slurs_and_crude_words_are_valid_but_offensive_in_every_form(lexicon, word):
    assert lexicon.is_valid(word)
    assert word in lexicon.offensive
    assert word in lexicon.withheld


def test_sombre_but_ordinary_words_are_offensive_but_not_withheld(lexicon):
    ordinary = {"DEUIL", "DEUILS", "CANCER", "MOURAIT", "OTAGES", "GERBE", "GLAND"}

    assert ordinary <= lexicon.offensive - lexicon.withheld
    assert lexicon.withheld < lexicon.offensive


def test_an_offensive_word_of_the_supplement_is_withheld_in_every_form(lexicon):
    assert {"TABARNAK", "BABTOUS", "DECALISSAIT"} <= lexicon.withheld


def test_innocent_lookalikes_are_not_offensive(lexicon):
    innocent = ["MANCHE", "EPAIS", "BAISSE", "BANDES", "VIOLONS", "POMPES", "CHATS", "CONES", "PEDALER"]

    assert lexicon.offensive.isdisjoint(innocent)


def test_a_common_word_is_not_taken_for_a_first_name(lexicon):
    assert {"JULES", "FANNY", "TOMMY"} <= lexicon.first_names
    assert lexicon.first_names.isdisjoint(["ROSE", "PIERRE", "JUSTE"])


@pytest.mark.parametrize(
    ("word", "exclusion"),
    [
        ("PLAGE", None),
        ("PRINCESSE", None),
        ("CISEAUX", None),
        ("TAUPE", None),
        ("SELFIE", None),
        ("CARIBOU", None),
        ("CISEAU", Exclusion.VARIANT),
        ("CANNETTE", Exclusion.VARIANT),
        ("WHISKY", Exclusion.SENSITIVE),
        ("FENDU", Exclusion.INFLECTED),
        ("GRANDE", Exclusion.INFLECTED),
        ("PRINCESSES", Exclusion.INFLECTED),
        ("OISELIERE", Exclusion.RARE),
        ("ZZZZZ", Exclusion.UNKNOWN),
        ("IDIOT", Exclusion.BANNED),
        ("MERDIER", Exclusion.OFFENSIVE),
        ("RECTAL", Exclusion.OFFENSIVE),
        ("LYNCHAGE", Exclusion.OFFENSIVE),
        ("EAU", Exclusion.LENGTH),
        ("VEXEZ", Exclusion.INFLECTED),
        ("EPALE", Exclusion.INFLECTED),
        ("NOUVEL", Exclusion.INFLECTED),
        *((word, Exclusion.INFLECTED) for word in ("YEUX", "AIEUX", "MESSIEURS", "FRANCHE", "GRISE", "METS")),
        ("SANS", Exclusion.TOO_OBVIOUS),
        ("MIENNE", Exclusion.TOO_OBVIOUS),
        ("ARRHES", Exclusion.RARE),
        ("ABACA", Exclusion.RARE),
        ("AVOIR", Exclusion.TOO_OBVIOUS),
        ("TAIRE", Exclusion.TOO_OBVIOUS),
        ("DANS", Exclusion.TOO_OBVIOUS),
        ("JULES", Exclusion.REGISTER),
        ("BAGNOLE", Exclusion.REGISTER),
        ("CASSOULET", Exclusion.REGIONAL),
        ("LITIGE", Exclusion.LEARNED_LATE),
    ],
)
def test_a_card_says_why_a_word_is_not_an_answer(lexicon, word, exclusion):
    card = lexicon.card(word)

    assert card.exclusion is exclusion
    assert card.answer == lexicon.is_answer(word)


def test_no_common_word_is_called_rare(lexicon):
    common = [
        word for length in range(4, 13) for word, uses in lexicon.frequencies(length).items() if uses >= 4
    ]

    assert [word for word in common if lexicon.card(word).exclusion is Exclusion.RARE] == []


def test_a_card_shows_the_criteria_of_a_candidate(lexicon):
    plage, maman = lexicon.card("plage"), lexicon.card("maman")

    assert (plage.criteria.feeling, plage.criteria.season, plage.criteria.senses) == (
        Feeling.PLEASANT,
        "summer",
        7,
    )
    assert plage.criteria.diversity > maman.criteria.diversity
    assert plage.suitability > lexicon.card("litige").suitability


def test_a_card_tells_nothing_of_feasts(lexicon):
    assert "christmas" not in repr(lexicon.card("SAPIN")).lower()


def test_frequencies_rank_forms(lexicon):
    assert lexicon.frequencies(5)["PLAGE"] > lexicon.frequencies(5)["ABACA"] > 0
