from datetime import date

import pytest

from core.lexicon.dates import readings

MARCH_16 = (
    "2027-03-16|2027/3/16|2027.03.16|20270316|2027-03-16 00:00:00|2027-03-16T00:00:00Z|16/03/2027|16.3.2027|"
    "16-03-27|16/03/27 00:00|3/16/2027 12:00:00 AM|3/16/27|16 03 2027|16 mars 2027|le 16 Mars 2027|"
    "mardi 16 mars 2027|mar. 16 mars 27|mar. 16/03/2027|16 mars 2027 à 00:00|Mar 16, 2027|16-Mar-27|"
    "Tuesday, March 16th, 2027|46462|46462.0|46462,00|46\u202f462|'16/03/2027|16-mars-27|16MAR2027"
)


@pytest.mark.parametrize("text", MARCH_16.split("|"))
def test_one_day_in_many_spellings(text):
    assert readings(text) == [date(2027, 3, 16)]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("2027-04-03", ["2027-04-03"]),
        ("20270403", ["2027-04-03"]),
        ("04/04/27", ["2027-04-04"]),
        ("1er août 2027", ["2027-08-01"]),
        ("03-févr.-27", ["2027-02-03"]),
        ("dimanche 4 juil. 2027", ["2027-07-04"]),
        ("3 déc. 2027", ["2027-12-03"]),
        ("03/04/2027", ["2027-03-04", "2027-04-03"]),
        ("3.4.27 00:00:00", ["2027-03-04", "2027-04-03"]),
        ("27-03-28", ["2027-03-28", "2028-03-27"]),
    ],
)
def test_every_possible_reading_is_given(text, days):
    assert list(map(str, readings(text))) == days


@pytest.mark.parametrize(
    "text",
    [
        "",
        "7",
        "2027",
        "14/03",
        "mars 2027",
        "14-mars",
        "31/02/2027",
        "2027-13-01",
        "2027-03-15T23:00Z",
        "9" * 50,
    ],
)
def test_nothing_is_made_up(text):
    assert readings(text) == []
