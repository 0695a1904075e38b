import pytest

from bot.chat.arguments import BadArgumentError, assign, values_of
from bot.chat.request import Call
from bot.features.catalogue import CATALOGUE
from bot.features.wordle.presentation import EXAMPLE


def read(verb, text):
    options = CATALOGUE.verbs[verb].options
    return values_of(options, assign(options, text))


@pytest.mark.parametrize(
    ("verb", "text", "values"),
    [
        ("libre", "SALON  7", [7, True, "", False, False]),
        ("libre", "6 maison", [6, False, "maison", False, False]),
        ("pendu", "Difficile !", ["difficile", "!"]),
        ("pendu", "jour e", ["jour", "e"]),
        ("pendu", "du jour", ["jour", ""]),
        ("pendu", "a", [None, "a"]),
        ("libre", "en 6 lettres", [6, False, "", False, False]),
        ("libre", "lettres", [None, False, "lettres", False, False]),
        ("pendu", "maison", [None, "maison"]),
        ("parcours", "n°3", [3]),
        ("config", "8h00 annonce", ["annonce", "8h00", ""]),
        ("config", "à 8 h du soir heure de Paris", ["heure", "à 8 h du soir", "de Paris"]),
        ("parcours", "numéro 3", [3]),
        ("archives", "mardi dernier pendu", ["mardi dernier", "pendu"]),
        ("archives", "pendu du 1er janvier", ["du 1er janvier", "pendu"]),
        ("classement", "aujourd’hui", ["jour"]),
        ("aide", "confidentialite", ["confidentialité"]),
    ],
)
def test_typed_words_find_their_option(verb, text, values):
    assert read(verb, text) == values


@pytest.mark.parametrize(
    ("verb", "text", "option"),
    [
        ("libre", "10", "longueur"),
        ("durs", "9" * 30, "longueur"),
        ("durs", "٧", "longueur"),
        ("move", "", "game"),
    ],
)
def test_a_wrong_argument_names_its_option(verb, text, option):
    with pytest.raises(BadArgumentError) as refusal:
        read(verb, text)

    assert refusal.value.option.name == option


@pytest.mark.parametrize(
    ("action", "call"),
    [
        ("wordle:PLAGE", Call("wordle")),
        ("pendu:jour:Z", Call("pendu", ("jour",))),
        ("options:ABCD-EFGH", Call("options")),
        ("erase:1", Call("start")),
        ("move:1:Z", Call("start")),
        ("nonsense", Call("start")),
    ],
)
def test_a_link_that_anyone_can_write_plays_links_and_erases_nothing(action, call):
    assert CATALOGUE.linked_call(action) == call


@pytest.mark.parametrize("action", ["hint:1", "buy:1:1", "buy:1:3:5"])
def test_a_link_cannot_skip_a_hints_price(action):
    assert CATALOGUE.linked_call(action) == Call("hint", ("1",))


def test_the_helps_example_is_playable_and_can_never_be_the_days_word(lexicon):
    assert [(lexicon.is_valid(word), word in lexicon.answers(5)) for word in EXAMPLE] == [(True, False)] * 3
