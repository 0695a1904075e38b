"""The seasons, and the feast days that draw from a themed set of words."""

from datetime import date
from enum import StrEnum, auto
from types import MappingProxyType

from dateutil.easter import easter


class Season(StrEnum):
    WINTER = auto()
    SPRING = auto()
    SUMMER = auto()
    AUTUMN = auto()


class Feast(StrEnum):
    """A feast day. Each is known in Paris, Montréal and Dakar alike, hence no national day."""

    NEW_YEAR = auto()
    VALENTINE = auto()
    MARDI_GRAS = auto()
    FRANCOPHONIE = auto()
    APRIL_FOOLS = auto()
    EASTER = auto()
    EARTH_DAY = auto()
    LABOUR_DAY = auto()
    OCEANS_DAY = auto()
    MUSIC_DAY = auto()
    FOOD_DAY = auto()
    HALLOWEEN = auto()
    CHILDRENS_DAY = auto()
    CHRISTMAS = auto()


_BY_MONTH_AND_DAY = MappingProxyType(
    {
        (1, 1): Feast.NEW_YEAR,
        (2, 14): Feast.VALENTINE,
        (3, 20): Feast.FRANCOPHONIE,
        (4, 1): Feast.APRIL_FOOLS,
        (4, 22): Feast.EARTH_DAY,
        (5, 1): Feast.LABOUR_DAY,
        (6, 8): Feast.OCEANS_DAY,
        (6, 21): Feast.MUSIC_DAY,
        (10, 16): Feast.FOOD_DAY,
        (10, 31): Feast.HALLOWEEN,
        (11, 20): Feast.CHILDRENS_DAY,
        (12, 25): Feast.CHRISTMAS,
    }
)
_BY_DAYS_TO_EASTER = MappingProxyType({0: Feast.EASTER, 47: Feast.MARDI_GRAS})


def season_of(day: date) -> Season:
    """Northern seasons by whole months: winter runs from December to February."""
    return tuple(Season)[day.month % 12 // 3]


def feast_on(day: date) -> Feast | None:
    """The day's feast, if any. When two share a day, the one that moves with Easter wins."""
    days_to_easter = (easter(day.year) - day).days
    return _BY_DAYS_TO_EASTER.get(days_to_easter) or _BY_MONTH_AND_DAY.get((day.month, day.day))
