"""Telling a guess or a call for help from talk, in a reply to a public message that waits for no word."""

import re

from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.games.verbs import PlayMove
from bot.features.understanding.vocabulary import HINT, meant_by_text
from core.model.game import AnyGame
from core.model.people import Account, Address, Room
from core.play.meaning import which_game
from core.play.people.visitors import identify
from core.play.world import World
from core.rules.letters import fold
from core.rules.variants import Variant
from core.store.games import games
from core.store.people import communities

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
# A call for help has no other words than these around its own: « merci pour l’aide » is talk.
_AROUND_A_CALL = """
    A AI AU AVOIR BESOIN BONJOUR C CA CE D DE DES DONNE DU EST FAIRE FAIT FAUT FONCTIONNE IL J JE JEU JOUE
    JOUER L LA LE LES M MARCHE ME MOI N NE ON PAS PETIT PEU PEUT PEUX PLAIT QU QUE QUELLES RIEN S SALUT SONT
    STP SUIS SVP TE TOUT TU UN UNE VEUX VOUDRAIS VOUS Y
"""
# « Quoi ! » and « j’ai compris » ask for nothing, unlike « c’est quoi ? » and « j’ai rien compris ».
_VAGUE = frozenset(("QUOI", "COMMENT", "COMPRIS", "COMPREND", "COMPRENDS"))
_PUZZLED = frozenset(("PAS", "RIEN", "EST", "FAIRE", "FAIT", "FONCTIONNE", "JOUE", "JOUER", "MARCHE"))
_CALLS_FOR_HELP = (navigation.HELP, HINT)
_SHARED_VARIANTS = (Variant.WORDLE, Variant.FIRST_LETTER, Variant.HANGMAN)


def help_asked(text: str) -> Verb | None:
    meant, said = meant_by_text(text), set(re.findall(r"\w+", fold(text)))
    own = said.difference(_AROUND_A_CALL.split())
    is_vague = bool(own) and own <= _VAGUE and said.isdisjoint(_PUZZLED)
    is_call = not is_vague and all(meant_by_text(word) in _CALLS_FOR_HELP for word in own)
    return meant.verb if meant and meant in _CALLS_FOR_HELP and is_call else None


async def shared_games(world: World, address: Address) -> list[AnyGame]:
    reader = world.db.reader
    if (community := await communities.find(reader, address.platform, address.external_id)) is None:
        return []
    room = Room(community.id, address.room)
    latest = [await games.free_games(reader, variant, 0, room, most=1) for variant in _SHARED_VARIANTS]
    return [game for found in latest for game in found if game.outcome is None]


def move_on(boards: list[AnyGame], text: str) -> PlayMove | None:
    """None unless it has the shape of a move on exactly one of them."""
    word = fold(text)
    fitting = [
        game
        for game in boards
        if len(word) == len(game.answer) or (len(word) == 1 and game.variant is Variant.HANGMAN)
    ]
    return PlayMove(fitting[0].id, word) if len(fitting) == 1 and _may_be_a_move(text) else None


def _may_be_a_move(text: str) -> bool:
    return text.rstrip(" .?\u00a0\u202f").isalpha() and fold(text) not in _NO_GUESS


async def is_guess(world: World, account: Account, text: str) -> bool:
    """Only what the grids show decides. If their answers did, the reply would give them away."""
    word = fold(text)
    if not _may_be_a_move(text) or not world.lexicon.is_valid(word):
        return False
    # With no address, so that a word of talk makes nobody a member.
    return bool(await which_game.daily_grids_for(world, await identify(world, account, None), word))
