import re
from collections import Counter
from pathlib import Path

import pytest

from bot.chat.arguments import values_of
from bot.chat.request import Call
from bot.chat.screen import Button, Key
from bot.chat.turn import HANDLERS
from bot.chat.verb import Verb
from bot.features.account.verbs import SetOption, Switch
from bot.features.admin.settings import Setting
from bot.features.admin.verbs import Configure
from bot.features.catalogue import CATALOGUE
from bot.features.free_grid.verbs import PlayFreeGrid
from bot.features.games.verbs import PlayMove
from bot.features.review.verbs import ShareGame
from bot.features.solver.verbs import TakeHint
from core.play.games.reviews import Shareable


@pytest.mark.parametrize(
    ("verb", "action"),
    [
        (PlayMove(12, "E"), "move:12:E"),
        (PlayMove(12), "move:12"),
        (PlayFreeGrid(shared=True), "libre::salon"),
        (TakeHint(7, 0, None), "buy:7:0"),
        (ShareGame(7, Shareable.GRID, 3), "share:7:grid:3"),
        (SetOption(Switch.HARD, on=True), "set:hard:on"),
        (Configure(Setting.ANNOUNCE, "0"), "config:annonce:0"),
    ],
)
def test_a_verb_is_packed_and_read_back(verb, action):
    call = Call.of(action)
    found = CATALOGUE.verbs[call.verb]

    assert verb.action == action
    assert found(*values_of(found.options, call.arguments)) == verb


@pytest.mark.parametrize("control", [Button, Key])
def test_an_id_that_telegram_could_not_carry_is_refused_when_its_button_is_made(control):
    longest = PlayMove(1, "É" * 27 + "E")

    assert len(f"++{control('Jouer', longest).verb.action}".encode()) == 64
    with pytest.raises(ValueError, match="move button is over 62 bytes"):
        control("Jouer", PlayMove(10, longest.text))


def test_every_verb_has_a_handler_beside_it_and_a_name_of_its_own():
    verbs = Verb.__subclasses__()

    assert set(verbs) == set(HANDLERS) == set(CATALOGUE.declared)
    assert [HANDLERS[verb].__module__ for verb in verbs] == [
        verb.__module__.replace(".verbs", ".handlers") for verb in verbs
    ]
    assert len({verb.name for verb in verbs}) == len(verbs)


def test_a_verb_does_not_print_its_secret():
    assert "PLAGE" not in repr(PlayMove(12, "PLAGE"))


def test_no_class_name_has_two_meanings():
    root = Path(__file__).parents[3]
    sources = (
        path.read_text(encoding="utf-8") for layer in ("bot", "core") for path in (root / layer).rglob("*.py")
    )
    names = Counter(
        name for source in sources for name in re.findall(r"^class ([A-Z]\w*)", source, re.MULTILINE)
    )

    assert [name for name, count in names.items() if count > 1] == []
