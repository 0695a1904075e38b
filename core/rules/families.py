"""Which words are of one family, such as SKI, SKIER and SKIEUSE, judged from their letters alone.

Two words are when they have a root in common. The rule would rather join strangers, such as PORT and PORTE,
than miss relatives: a word that is joined wrongly is only drawn later.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

_ENDINGS = frozenset(
    """
    E S X EE ES I IE U UE ER IR RE OIR OIRE ISER IFIER OYER ONNER OTER ILLER
    EUR EUSE EUX ERESSE ESSE RICE ATEUR ATRICE ITEUR ITRICE ISSEUR IER IERE ERIE
    ISTE ISME IEN IENNE AIRE ARD ARDE ATOIRE ILLE AILLES ISANT UEUX ABILITE IBILITE ABLEMENT IBLEMENT
    ANT ANTE ENT ENTE ANCE ENCE ISSANT ISSANCE AGE ISSAGE ADE URE ATURE AISON ISON ISE ITUDE ITE ETE TE
    ION ATION ITION MENT EMENT IMENT ISSEMENT AMMENT EMMENT EUSEMENT IVEMENT ELLEMENT ALEMENT IEREMENT
    ABLE IBLE AL ALE EL ELLE IF IVE ATIF IQUE IN INE AIN AINE ET ETTE OT OTTE ON ONNE EAU ELET ELETTE ILLON
    AT ICE IEUX IS US UER UEL UELLE UTION IAGE ETER ETAGE ETEUR ETEUSE ERTURE
    """.split()  # noqa: SIM905
)
_LONGEST_ENDING = max(map(len, _ENDINGS))
_PREFIX = re.compile("RE|DES?|IN|IM|MAL|EN|EM|SUR|R(?=[AE])")
# Spellings of one root: BON and BONNE, NEUF and NEUVE, CRAINDRE and CRAINTE, CONDUIRE and CONDUCTEUR.
_RESPELLINGS = [
    (re.compile(f"{spelling}$"), usual)
    for spelling, usual in (
        (r"(.)\1", r"\1"),
        ("F", "V"),
        ("Y", "I"),
        ("(QU|CH)", "C"),
        ("G[EU]", "G"),
        ("(?<=....N)[DST]", "D"),
        ("(?<=...U)(CT|IT?)", "IT"),
    )
]
# Long words that start alike are relatives whatever follows, unless that start is mostly a prefix.
_START = re.compile("(?:INTER|TRANS|SUPER|CONTR|MULTI|ENTRE|TELE|AUTO|CO[MN]|RE)?+.{6}")
_SHORTEST_ROOT, _SHORTEST_AFTER_PREFIX = 3, 4


@lru_cache(1024)  # the last months' words are asked about at each draw
def roots(word: str) -> frozenset[str]:
    """A folded word, its start, and what is left of it without an ending, a prefix, or both."""
    cuts = range(max(_SHORTEST_ROOT, len(word) - _LONGEST_ENDING), len(word))
    stems = [word, *(word[:cut] for cut in cuts if word[cut:] in _ENDINGS)]
    if prefix := _PREFIX.match(word):
        stems += [
            stem[prefix.end() :] for stem in stems if len(stem) - prefix.end() >= _SHORTEST_AFTER_PREFIX
        ]
    for spelling, usual in _RESPELLINGS:
        stems = [spelling.sub(usual, stem) for stem in stems]
    start = _START.match(word)
    return frozenset([*stems, start[0]] if start else stems)


class Families:
    """The families of some words. `word in families` says whether a word belongs to one."""

    def __init__(self, words: Iterable[str]) -> None:
        self._roots = {root for word in words for root in roots(word)}

    def __contains__(self, word: str) -> bool:
        return not self._roots.isdisjoint(roots(word))
