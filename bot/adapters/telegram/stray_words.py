"""Telling a guess from talk, in a reply to a public message that waits for no word."""

from core.model.people import Account
from core.play.games import meaning
from core.play.people.visitors import identify
from core.play.world import World
from core.rules.letters import fold

# What people answer to a day's results. A grid would take them, but they are no guess.
_TALK = """
    ALLEZ ARRETE AUSSI BALEZE BEAUCOUP BIENTOT BISES BISOUS BONJOUR BONSOIR BRAVO BRAVOS CHAMPION CHANCE
    CHANCEUX CHAPEAU CHOUETTE CLASSE COMMENT COSTAUD COUCOU COURAGE DEMAIN DESOLE DESOLEE DINGUE DOMMAGE
    ENCORE ENFIN ENORME EXACT EXTRA FACILE FASTOCHE GAGNE GENIAL GENIALE GRAVE HELLO HELAS HOURRA JOLIE
    JAMAIS MERCI MERDE MINCE NICKEL OUAIS PARDON PAREIL PARFAIT PERDU POURQUOI PRESQUE PROPRE PUREE PUTAIN
    QUAND RESPECT SALUT SERIEUX STYLE SUPER SUPERBE SYMPA TERMINE TRICHE TRICHEUR TROUVE VOILA VRAIMENT WAOUH
    YOUPI
"""
_NO_GUESS = frozenset(_TALK.split())


async def is_guess(world: World, account: Account, text: str) -> bool:
    """Only what the grids show decides. If their answers did, the reply would give them away."""
    word, is_bare = fold(text), text.rstrip(" .?\u00a0\u202f").isalpha()
    if not is_bare or word in _NO_GUESS or not world.lexicon.is_valid(word):
        return False
    # With no address, so that a word of talk makes nobody a member.
    return bool(await meaning.daily_grids_for(world, await identify(world, account, None), word))
