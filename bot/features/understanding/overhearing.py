"""Telling a guess or a call for help from talk, in a reply to a public message that waits for no word."""

import re
import unicodedata
from dataclasses import replace

from bot.chat import notices
from bot.chat.request import Call, Implied, Overheard
from bot.chat.screen import Handoff
from bot.chat.typography import typeset
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.games.verbs import PlayMove
from bot.features.understanding.verbs import OfferWord
from bot.features.understanding.vocabulary import HINT, PLAY, meant_by_text
from core.play.meaning import small_talk, which_game
from core.play.world import World
from core.rules.letters import fold

_LONGEST_LINE = 100  # a longer one is talk, and not worth folding
# A call for help has no other words than these around its own: « merci pour l’aide » is talk.
_AROUND_A_CALL = """
    A AI AU AVOIR BESOIN C CA CE D DE DES DONNE DU EST FAIRE FAIT FAUT FONCTIONNE IL J JE JEU JOUE
    JOUER L LA LE LES M MARCHE ME MOI N NE ON PAS PETIT PEU PEUT PEUX PLAIT QU QUE QUELLES RIEN S SONT
    STP SUIS SVP TE TOUT TU UN UNE VEUX VOUDRAIS VOUS Y
"""
# « Quoi ! » and « j’ai compris » ask for nothing, unlike « c’est quoi ? » and « j’ai rien compris ».
_VAGUE = frozenset(("QUOI", "COMMENT", "COMPRIS", "COMPREND", "COMPRENDS"))
_PUZZLED = frozenset(("PAS", "RIEN", "EST", "FAIRE", "FAIT", "FONCTIONNE", "JOUE", "JOUER", "MARCHE"))
_CALLS_FOR_HELP = (navigation.HELP, HINT)
# « Je peux jouer ? » asks for the game, unlike « on joue ce soir ? ».
_WISHES = frozenset(("PEUX", "PUIS", "VEUX", "VOUDRAIS", "AIMERAIS"))
_AROUND_A_WISH = frozenset(("AUSSI", "AVEC", "BIEN"))
_FILLERS = frozenset(f"{_AROUND_A_CALL} {small_talk.GREETINGS.upper()}".split())
_HELP_IN_PRIVATE = typeset("Un coup de main ? Ça se passe en privé.")
_PLAY_IN_PRIVATE = typeset("Avec plaisir ! Chacun cherche le mot en privé.")
_WORD_SET_ASIDE = typeset("🤫 Pas ici, tout le monde le verrait ! Le mot est mis de côté, à jouer en privé.")


async def overhear(world: World, heard: Overheard) -> Call | None:
    """The call that a group's line amounts to: for help, a move on the room's board, or a daily guess."""
    if len(text := unicodedata.normalize("NFC", heard.text)) > _LONGEST_LINE:
        return None
    if wanted := _help_asked(text):
        invitation = replace(notices.handoff(wanted.action, conceal=False), text=_HELP_IN_PRIVATE)
        return Implied(OfferWord.name, invitation=invitation)
    if _wants_to_play(text):
        invitation = notices.handoff(navigation.DAILY_WORD.verb.action, conceal=False)
        return Implied(OfferWord.name, invitation=replace(invitation, text=_PLAY_IN_PRIVATE))
    if heard.answers_notice and (running := await which_game.shared_games(world, heard.address)):
        game = which_game.shared_game_for(running, text)
        return Call.of(PlayMove(game.id).action, text) if game else None
    if await which_game.is_daily_guess(world, heard.account, text):
        # Whoever follows the link with no word waiting gets the day's grid.
        grid = navigation.DAILY_WORD.verb.action
        invitation = Handoff(_WORD_SET_ASIDE, "Jouer en privé", grid, conceal=True, kept=OfferWord(text))
        return Implied(OfferWord.name, invitation=invitation)
    return None


def _help_asked(text: str) -> Verb | None:
    meant, said = meant_by_text(text), set(re.findall(r"\w+", fold(text)))
    own = said.difference(_FILLERS)
    is_vague = bool(own) and own <= _VAGUE and said.isdisjoint(_PUZZLED)
    is_call = not is_vague and all(meant_by_text(word) in _CALLS_FOR_HELP for word in own)
    return meant.verb if meant and meant in _CALLS_FOR_HELP and is_call else None


def _wants_to_play(text: str) -> bool:
    said = set(re.findall(r"\w+", fold(text)))
    is_plain_wish = said & _WISHES and said - _WISHES - _AROUND_A_WISH <= _FILLERS - {"PAS", "RIEN"}
    return bool(is_plain_wish) and meant_by_text(text) is PLAY
