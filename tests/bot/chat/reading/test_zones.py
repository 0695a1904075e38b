from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.reading import zones
from bot.chat.reading.zones import USUAL_ZONES, city_of


def find_zone(text, month=1):
    return zones.find_zone(text, datetime(2027, month, 15, tzinfo=UTC).timestamp())


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *(
            (typed, "America/Montreal")
            for typed in ("Montréal", " montreal ", "QUÉBEC", "Québec, Canada", "à Montréal")
        ),
        *((typed, "Indian/Reunion") for typed in ("La Réunion", "reunion", "Saint-Denis (La Réunion)")),
        ("america/toronto", "America/Toronto"),
        ("Toronto, Ontario", "America/Toronto"),
        ("Nouméa", "Pacific/Noumea"),
        ("papeete", "Pacific/Tahiti"),
        ("fort de france", "America/Martinique"),
        ("St-Étienne", "Europe/Paris"),
        ("heure de Paris", "Europe/Paris"),
        ("Côte d'Ivoire", "Africa/Abidjan"),
        ("Buenos Aires", "America/Buenos_Aires"),
        ("Kinshasa", "Africa/Kinshasa"),
        ("UTC", "UTC"),
        ("à l’heure du Québec", "America/Montreal"),
        ("heure d'Alger", "Africa/Algiers"),
        ("fuseau horaire des Antilles", "America/Guadeloupe"),
        ("Denver", "America/Denver"),
    ],
)
def test_a_place_as_people_type_it(typed, zone):
    assert find_zone(typed) == zone


def test_a_misspelt_city_gets_suggestions_and_nonsense_none():
    assert find_zone("Monréal")[0] == "America/Montreal"
    assert [find_zone(text) for text in ("", "../../etc/passwd", "㏂" * 1990)] == [[], [], []]


def test_every_zone_offered_exists_and_is_found_again_by_its_shown_name():
    for zone in (*zones._NAMES, *USUAL_ZONES):
        assert find_zone(city_of(zone)) == ZoneInfo(zone).key


@pytest.mark.parametrize(
    ("typed", "month", "first"),
    [
        ("UTC+1", 1, "Europe/Paris"),
        ("GMT+2", 7, "Europe/Paris"),
        ("gmt + 2", 1, "Africa/Lubumbashi"),
        ("Etc/GMT+2", 7, "Europe/Paris"),
        ("etc/gmt-4", 1, "America/Guadeloupe"),
        ("heure GMT+1", 1, "Europe/Paris"),
        ("UTC−5", 1, "America/Montreal"),
        ("+04:00", 1, "Indian/Reunion"),
        ("UTC-9h30", 1, "Pacific/Marquesas"),
        ("UTC+5:45", 1, "Asia/Kathmandu"),
    ],
)
def test_an_offset_gets_the_places_that_are_at_it_now(typed, month, first):
    assert find_zone(typed, month)[0] == first


def test_no_zone_with_an_inverted_sign_is_suggested():
    assert [find_zone(text) for text in ("GMT+99", "Etc/GMT+22", "GMT2")] == [[], [], []]


def test_a_stored_zone_with_an_inverted_sign_is_shown_by_its_true_offset():
    assert [city_of(zone) for zone in ("Etc/GMT+2", "Etc/GMT-4")] == ["UTC−2", "UTC+4"]


def test_two_parts_that_disagree_are_both_offered():
    assert find_zone("Laval, France") == ["America/Montreal", "Europe/Paris"]
    assert find_zone("London, Ontario") == ["Europe/London", "America/Montreal"]


def test_a_name_with_several_zones_offers_them_unless_another_part_settles_it():
    assert find_zone("RDC") == ["Africa/Kinshasa", "Africa/Lubumbashi"]
    assert find_zone("St-Denis") == ["Indian/Reunion", "Europe/Paris"]
    assert find_zone("Saint-Denis, France") == "Europe/Paris"
    assert find_zone("Halifax, Canada") == "America/Halifax"
    assert all(isinstance(find_zone(name.split(", ")[0]), list) for name in zones._AMBIGUOUS)


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("America/Montreal", "EST|edt|HNE|HAE|heure de l'Est|heure avancée de l’Est|Eastern Standard Time"),
        (
            "Europe/Paris",
            "CET|CEST|heure d’été d’Europe centrale|heure française|Central European Summer Time",
        ),
        ("America/Moncton", "HAA|heure des Maritimes"),
        ("America/St_Johns", "heure de Terre-Neuve|NDT"),
        ("Europe/Lisbon", "WEST|heure d’Europe de l’Ouest"),
        ("Europe/London", "BST"),
    ],
)
def test_a_zones_name_gives_a_place_that_has_its_summer_time(zone, names):
    assert {find_zone(name, month) for name in names.split("|") for month in (1, 7)} == {zone}


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("heure de l’Atlantique", ["Moncton", "Guadeloupe"]),
        ("heure normale du Centre", ["Winnipeg", "Saskatchewan"]),
        ("CST", ["Winnipeg", "Saskatchewan", "Shanghai"]),
        ("GMT", ["Dakar", "Londres"]),
        ("XYZ", []),
    ],
)
def test_a_name_that_several_clocks_share_is_asked_about(name, places):
    assert list(map(city_of, find_zone(name))) == places
