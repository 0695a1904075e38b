"""A time zone, from a city, a region or a country as people type it, or from its IANA name."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from difflib import get_close_matches
from functools import cache
from itertools import filterfalse
from zoneinfo import ZoneInfo, available_timezones

from core.rules.letters import fold

# The first name of each is the one shown. Any zone's own city, as IANA spells it, is understood too.
_NAMES = {
    "Europe/Paris": "Paris, France, Métropole, Marseille, Lyon, Toulouse, Nice, Nantes, Montpellier, "
    "Strasbourg, Bordeaux, Lille, Rennes, Reims, Toulon, Grenoble, Dijon, Angers, Brest, Tours, Rouen, "
    "Le Havre, Saint-Étienne, Clermont-Ferrand, Metz, Nancy, Orléans, Caen, Limoges, Ajaccio, Bastia, Corse",
    "Europe/Brussels": "Bruxelles, Belgique, Liège, Namur, Charleroi, Mons, Anvers, Wallonie",
    "Europe/Zurich": "Genève, Suisse, Lausanne, Neuchâtel, Fribourg, Sion, Berne, Bâle",
    "America/Montreal": "Montréal, Québec, Laval, Gatineau, Sherbrooke, Trois-Rivières, Saguenay, Longueuil, "
    "Lévis, Rimouski, Ottawa, Ontario, Sudbury",
    "America/Moncton": "Moncton, Acadie, Nouveau-Brunswick, Edmundston, Îles-de-la-Madeleine",
    "America/St_Johns": "Terre-Neuve",
    "America/Regina": "Saskatchewan",
    "America/Winnipeg": "Winnipeg, Manitoba, Saint-Boniface",
    "America/Edmonton": "Edmonton, Alberta, Calgary",
    "America/Vancouver": "Vancouver, Colombie-Britannique",
    "America/New_York": "New York, Boston, Washington, Miami",
    "America/Chicago": "Chicago, Louisiane, La Nouvelle-Orléans",
    "America/Los_Angeles": "Los Angeles, San Francisco, Californie",
    "America/Miquelon": "Saint-Pierre-et-Miquelon",
    "America/Guadeloupe": "Guadeloupe, Pointe-à-Pitre, Basse-Terre, Antilles, Saint-Martin, Saint-Barthélemy",
    "America/Martinique": "Martinique, Fort-de-France",
    "America/Cayenne": "Guyane, Kourou",
    "America/Port-au-Prince": "Port-au-Prince, Haïti",
    "Indian/Reunion": "La Réunion, Île de La Réunion, Saint-Denis de La Réunion",
    "Indian/Mayotte": "Mayotte, Mamoudzou",
    "Indian/Mauritius": "Maurice, Île Maurice, Port-Louis",
    "Indian/Antananarivo": "Antananarivo, Madagascar, Tananarive",
    "Indian/Comoro": "Moroni, Comores",
    "Indian/Mahe": "Seychelles",
    "Pacific/Noumea": "Nouméa, Nouvelle-Calédonie",
    "Pacific/Tahiti": "Tahiti, Papeete, Polynésie, Polynésie française",
    "Pacific/Marquesas": "Marquises",
    "Pacific/Wallis": "Wallis-et-Futuna, Futuna",
    "Pacific/Efate": "Port-Vila, Vanuatu",
    "Africa/Dakar": "Dakar, Sénégal",
    "Africa/Abidjan": "Abidjan, Côte d’Ivoire, Yamoussoukro",
    "Africa/Bamako": "Bamako, Mali",
    "Africa/Conakry": "Conakry, Guinée",
    "Africa/Ouagadougou": "Ouagadougou, Burkina Faso",
    "Africa/Lome": "Lomé, Togo",
    "Africa/Porto-Novo": "Cotonou, Bénin",
    "Africa/Niamey": "Niamey, Niger",
    "Africa/Ndjamena": "N’Djaména, Tchad",
    "Africa/Douala": "Douala, Yaoundé, Cameroun",
    "Africa/Libreville": "Libreville, Gabon",
    "Africa/Brazzaville": "Brazzaville, Pointe-Noire",
    "Africa/Lubumbashi": "Lubumbashi, Goma, Kisangani",
    "Africa/Bangui": "Bangui, Centrafrique",
    "Africa/Kigali": "Kigali, Rwanda",
    "Africa/Bujumbura": "Bujumbura, Burundi",
    "Africa/Nouakchott": "Nouakchott, Mauritanie",
    "Africa/Casablanca": "Casablanca, Maroc, Rabat, Marrakech, Tanger, Fès",
    "Africa/Algiers": "Alger, Algérie, Oran, Constantine",
    "Africa/Tunis": "Tunis, Tunisie",
    "Africa/Cairo": "Le Caire, Égypte",
    "Asia/Beirut": "Beyrouth, Liban",
    "Asia/Ho_Chi_Minh": "Hô Chi Minh-Ville, Hanoï, Saïgon, Viêt Nam",
    "Asia/Shanghai": "Shanghai, Pékin, Chine",
    "Asia/Singapore": "Singapour",
    "Asia/Tokyo": "Tokyo, Japon",
    "Europe/London": "Londres, Royaume-Uni, Angleterre",
    "Europe/Lisbon": "Lisbonne, Portugal",
    "Europe/Madrid": "Madrid, Barcelone, Espagne",
    "Europe/Berlin": "Berlin, Allemagne",
    "Europe/Rome": "Rome, Italie",
    "Europe/Athens": "Athènes, Grèce",
    "Europe/Bucharest": "Bucarest, Roumanie",
    "Europe/Warsaw": "Varsovie, Pologne",
    "Europe/Moscow": "Moscou",
}
_AMBIGUOUS = {
    "Canada": "America/Montreal America/Moncton America/Winnipeg America/Edmonton America/Vancouver",
    "États-Unis, USA": "America/New_York America/Chicago America/Denver America/Los_Angeles",
    "RDC, RD Congo, République démocratique du Congo": "Africa/Kinshasa Africa/Lubumbashi",
    "Congo": "Africa/Brazzaville Africa/Kinshasa Africa/Lubumbashi",
    "Saint-Denis": "Indian/Reunion Europe/Paris",
    "Saint-Pierre": "Indian/Reunion America/Miquelon America/Martinique",
    "Saint-Louis": "Africa/Dakar Indian/Reunion Europe/Paris America/Chicago",
    "Victoria": "America/Vancouver Indian/Mahe Australia/Melbourne",
}
# The names of zones stand for places, whose clocks change in summer whichever season the name is of.
_ZONE_NAMES = {
    "Est, Eastern, Côte Est, EST, EDT, ET, HE, HNE, HAE, EST5EDT, québécoise": "America/Montreal",
    "Atlantique, Atlantic, AST, AT, HNA": "America/Moncton America/Guadeloupe",
    "ADT, HAA, Maritimes": "America/Moncton",
    "Newfoundland, NST, NDT, HNT, HAT": "America/St_Johns",
    "Centre, Central, CT, HC, HNC": "America/Winnipeg America/Regina",
    "CST": "America/Winnipeg America/Regina Asia/Shanghai",
    "CDT, HAC, CST6CDT": "America/Winnipeg",
    "Rocheuses, Montagnes, Mountain, MST, MT, HR, HNR": "America/Edmonton America/Denver America/Phoenix",
    "MDT, HAR, MST7MDT": "America/Edmonton America/Denver",
    "Pacifique, Pacific, Côte Ouest, PST, PDT, PT, HP, HNP, HAP, PST8PDT": "America/Vancouver "
    "America/Los_Angeles",
    "Ouest": "America/Vancouver America/Edmonton Europe/Lisbon",
    "Alaska, AKST, AKDT": "America/Anchorage",
    "Hawaï, Hawaii, HST": "Pacific/Honolulu",
    "Europe centrale, Central European, CET, CEST, MET, MEZ, HEC, HNEC, HAEC, française": "Europe/Paris",
    "belge": "Europe/Brussels",
    "Europe de l’Ouest, Europe occidentale, Western European, WET, WEST": "Europe/Lisbon",
    "Europe de l’Est, Europe orientale, Eastern European, EET, EEST": "Europe/Athens",
    "BST, anglaise, britannique": "Europe/London",
    "GMT, Greenwich": "Africa/Dakar Europe/London",
    "TU, Temps universel, universelle": "UTC",
    "MSK": "Europe/Moscow",
    "Afrique de l’Ouest, WAT": "Africa/Douala Africa/Dakar",
    "Afrique centrale, CAT": "Africa/Kigali Africa/Kinshasa",
    "Afrique de l’Est, EAT": "Indian/Antananarivo",
    "IST": "Asia/Kolkata Europe/Dublin Asia/Jerusalem",
    "JST": "Asia/Tokyo",
    "AEST, AEDT": "Australia/Sydney Australia/Brisbane",
    "RET": "Indian/Reunion",
    "GFT": "America/Cayenne",
    "NCT": "Pacific/Noumea",
    "TAHT": "Pacific/Tahiti",
    "PMST, PMDT": "America/Miquelon",
}
USUAL_ZONES = (
    *("Europe/Paris", "America/Montreal", "America/Guadeloupe", "America/Cayenne", "Africa/Dakar"),
    *("Africa/Kinshasa", "Africa/Casablanca", "Indian/Reunion", "Pacific/Noumea", "Pacific/Tahiti"),
)
_LONGEST, _SHORT, _SUGGESTED = 60, 3, 5
_OFFSET = re.compile(r"(?:ETC/?)?(?:UTC|GMT|TU)?([-+−–])(\d\d?)[:H]?(\d\d)?")
# As in "fuseau horaire de Paris", "à l’heure du Québec" or "en Guyane".
_LEAD_IN = re.compile(
    r"^(FUSEAU )?(HORAIRE )?((A )?(L['’])?HEURE )?((DES?|DU|A|EN|AUX?) |D['’] ?)?(L[AE] |L['’] ?)?"
)
# As in "heure normale de l’Est" or "Eastern Daylight Time".
_SEASON = re.compile(r"\b(NORMALE|AVANCEE|D['’] ?(ETE|HIVER)|STANDARD|DAYLIGHT|SUMMER|TIME)\b ?")
_COMPASS = ("/North", "/South", "/West")  # Australia's, which nobody means by those words alone
# IANA's Etc/GMT+2 is two hours behind Greenwich, the opposite of what people mean.
_REVERSED = re.compile(r"(?:Etc/)?GMT([-+])(\d+)")
_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")


def city_of(zone: str) -> str:
    if stored := _REVERSED.fullmatch(zone):
        return f"UTC{'−' if stored[1] == '+' else '+'}{stored[2]}"
    return _NAMES.get(zone, zone.rpartition("/")[2].replace("_", " ")).partition(",")[0]


def find_zone(text: str, now: float) -> str | list[str]:
    """The zone, or else the likeliest ones. The first call reads every zone's file, so it blocks."""
    known, text = _known(), text[:_LONGEST]
    # An offset does not say when the clocks change, so a place has to be chosen.
    if offset := _OFFSET.fullmatch("".join(_LEAD_IN.sub("", fold(text)).split())):
        sign, hours, minutes = offset.groups("0")
        return _zones_at(timedelta(hours=int(hours), minutes=int(minutes)) * (1 if sign == "+" else -1), now)
    # As in "Québec, Canada", or "Saint-Denis (La Réunion)".
    parts = [text] if _key(text) in known else re.split(r"[,(]", text)
    if readings := [known[key] for key in map(_key, parts) if key in known]:
        shared = set.intersection(*({_hours_of(zone, now) for zone in zones} for zones in readings))
        agreed = [zone for zone in min(readings, key=len) if _hours_of(zone, now) in shared]
        return (
            agreed[0]
            if len({_hours_of(zone, now) for zone in agreed}) == 1
            else agreed or _distinct(readings)
        )
    # A few letters are an abbreviation, and resemble too many names by chance.
    names = [key for key in known if len(key) > _SHORT] if len(_key(text)) > _SHORT else []
    close = _distinct(known[key] for key in get_close_matches(_key(text), names, _SUGGESTED, 0.75))
    return [zone for zone in close if zone.startswith(_REGIONS)]


def _distinct(readings: Iterable[list[str]]) -> list[str]:
    return list(dict.fromkeys(zone for zones in readings for zone in zones))


def _zones_at(offset: timedelta, now: float) -> list[str]:
    named = dict.fromkeys((*USUAL_ZONES, *_NAMES))
    others = (zone for zone in _distinct(_known().values()) if zone.startswith(_REGIONS))
    for zones in (named, others):
        if found := [zone for zone in zones if _offset_of(zone, now) == offset]:
            return found[:_SUGGESTED]
    return []


def _hours_of(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """The zone's offset in each season, by which Toronto is the same as Montréal."""
    return tuple(_offset_of(zone, now + days * 86400) for days in (0, 91, 182, 273))


def _offset_of(zone: str, instant: float) -> timedelta | None:
    return datetime.fromtimestamp(instant, ZoneInfo(zone)).utcoffset()


@cache
def _known() -> dict[str, list[str]]:
    """The zones that each name may stand for."""
    zones = sorted(filterfalse(_REVERSED.fullmatch, available_timezones() - {"localtime", "Factory"}))
    cities = [zone for zone in zones if zone.startswith(_REGIONS) and not zone.endswith(_COMPASS)]
    known = {_key(zone.rpartition("/")[2]): [zone] for zone in cities}
    known |= {_key(zone): [zone] for zone in zones}
    known |= {_key(name): [zone] for zone, names in _NAMES.items() for name in names.split(", ")}
    return known | {
        _key(name): each.split()
        for names, each in (_AMBIGUOUS | _ZONE_NAMES).items()
        for name in names.split(", ")
    }


def _key(name: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", re.sub(r"\bST\b", "SAINT", _LEAD_IN.sub("", _SEASON.sub("", fold(name)))))
