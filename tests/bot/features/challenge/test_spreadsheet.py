import csv

import pytest

from bot.features.challenge.results import spreadsheet
from core.model.challenge import Challenge, Entrant, Origin, Phase
from core.play.challenges.standings import ChallengeTable
from core.rules.hangman import HangmanSetup

CHALLENGE = Challenge(
    "A2BCDEFG", 1, "Prof", Origin.CHOSEN, (HangmanSetup("VOLCAN"),), ("VOLCAN",), Phase.OPEN, 0, 1
)


def cells(name, separators):
    """As a spreadsheet reads them when it splits on all of these."""
    table = ChallengeTable(CHALLENGE, True, [(1, Entrant(2, name, {1: 3}, 40))], 1)
    line = spreadsheet(table).blocks[-1].content.decode("utf-8-sig").splitlines()[1]
    for other in separators[1:]:
        line = line.replace(other, separators[0])
    return next(csv.reader([line], delimiter=separators[0]))


@pytest.mark.parametrize("separators", [";", ",", ",;"])
@pytest.mark.parametrize(
    "name",
    ["=1+1", "Bob,=1+1,", "Bob, +1", "Bob,-2+3,@A1", 'Bob,"=1+1",', "Bob;=1+1;", "Bob,,=1", "Bob,\uff1d1+1"],
)
def test_no_cell_is_a_formula_however_the_line_is_split(name, separators):
    assert [cell for cell in cells(name, separators) if cell.lstrip(' "').startswith((*"=+-@\uff1d",))] == []


@pytest.mark.parametrize("name", ["Dupont, Jean-Luc", "Léa - 6e B", "Bob + Zoé", "Zoé@maison"])
def test_an_ordinary_name_is_written_as_it_is(name):
    assert cells(name, ";")[1] == name
