from zoneinfo import ZoneInfo

import pytest

from bot.chat.reading import zones
from bot.chat.reading.zones import USUAL_ZONES, city_of, find_zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *(
            (typed, "America/Montreal")
            for typed in ("Montréal", " montreal ", "QUÉBEC", "Québec, Canada", "à Montréal")
        ),
        *((typed, "Indian/Reunion") for typed in ("La Réunion", "reunion", "Saint-Denis (La Réunion)")),
        ("america/toronto", "America/Toronto"),
        ("Nouméa", "Pacific/Noumea"),
        ("papeete", "Pacific/Tahiti"),
        ("fort de france", "America/Martinique"),
        ("St-Étienne", "Europe/Paris"),
        ("heure de Paris", "Europe/Paris"),
        ("Côte d'Ivoire", "Africa/Abidjan"),
        ("Buenos Aires", "America/Buenos_Aires"),
        ("Kinshasa", "Africa/Kinshasa"),
        ("UTC", "UTC"),
        ("Etc/GMT-4", "Etc/GMT-4"),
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
