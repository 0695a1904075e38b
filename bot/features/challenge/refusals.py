"""Why a request about a challenge was turned down, and what to do next."""

from typing import assert_never

from bot.chat.illustration import spaced
from bot.chat.request import clean_name
from bot.chat.screen import Audience, Button, Code, Notice, Screen
from bot.chat.typography import counted, notice, say
from bot.features import navigation
from bot.features.challenge import card
from bot.features.challenge.verbs import PickChallenge
from core.model.challenge import Challenge
from core.play.challenges import limits
from core.play.challenges.limits import Declined, Obstacle
from core.rules.letters import fold


def declined(refused: Declined) -> Notice:
    return notice(_why(refused.obstacle, refused.word))


def drawn_or_chosen(word: str) -> Notice:
    return notice(
        f"« {clean_name(word)} » est-il un mot à faire deviner ? Donne-moi tes propres mots, "
        "ou dis-moi combien en tirer (`/defi 3 mots de 6 lettres`), mais pas les deux."
    )


def with_way_on(told: Notice) -> Screen:
    rows = [[Button("⚔️ Lancer un défi", PickChallenge()), navigation.HOME]]
    return Screen(Audience.PLAYER, [say(*told.spans)], rows)


def no_help(challenge: Challenge, pattern: str) -> Screen:
    """In hangman, `pattern` is the word so far."""
    lines = [say("Pas d’indice pendant un défi : termine d’abord ton mot.")]
    lines += [say(Code(spaced(pattern)))] * bool(pattern)
    return Screen(Audience.PLAYER, lines, [[card.play_button(challenge, "Revenir au défi")]])


def _why(obstacle: Obstacle, word: str) -> str:
    shown, lengths = clean_name(word), limits.WORD_LENGTHS
    match obstacle:
        case Obstacle.WORD_COUNT:
            return f"Un défi compte de 1 à {limits.MOST_WORDS} mots."
        case Obstacle.DURATION:
            return "Un défi dure d’une heure à deux semaines. Par exemple : `/defi 3 jours`."
        case Obstacle.DRAWN_LENGTH:
            return (
                f"Je tire des mots de {lengths[0]} à {lengths[-1]} lettres. Par exemple : `/defi 6 lettres`."
            )
        case Obstacle.NOT_LETTERS:
            return f"« {shown} » ne convient pas : un mot n’a que des lettres, sans trait d’union."
        case Obstacle.WORD_LENGTH:
            return (
                f"Il faut des mots de {lengths[0]} à {lengths[-1]} lettres, "
                f"et {shown} a {counted(len(fold(word)), 'lettre')}."
            )
        case Obstacle.NEVER_SUGGESTED:
            return f"Je ne fais pas deviner {shown} : ce mot peut heurter. Choisis-en un autre."
        case Obstacle.TOO_MANY_OPEN:
            return (
                f"Tu as déjà {limits.MOST_OPEN} défis ouverts, c’est le maximum. "
                "Pour en clore un : `/defi mes défis`."
            )
        case Obstacle.ENOUGH_FOR_TODAY:
            return f"Tu as lancé {limits.MOST_A_DAY} défis aujourd’hui, c’est le maximum. Reviens demain !"
        case Obstacle.DRAFT_GONE:
            return "Ces mots ne sont plus en attente. Redonne-les-moi avec /defi."
        case Obstacle.CANNOT_REPLAY:
            return "Cette partie ne peut pas devenir un défi. /defi en lance un sur un autre mot."
        case Obstacle.UNKNOWN_CODE:
            return (
                "Je ne trouve pas ce défi. Vérifie son code ; "
                f"un défi est effacé {limits.DAYS_KEPT} jours après sa fin."
            )
        case Obstacle.TOO_MANY_WRONG_CODES:
            return "Trop de codes faux en peu de temps. Réessaie dans une heure."
        case Obstacle.FULL:
            return f"Ce défi est complet : {limits.MOST_ENTRANTS} joueurs au plus. Lance le tien avec /defi !"
        case Obstacle.MAY_NOT_CLOSE:
            return "Pour clore ce défi, il faut l’avoir lancé, ou être admin là où il est publié."
        case Obstacle.STILL_OPEN:
            return "Ce défi est encore ouvert : la revanche attendra sa fin."
        case Obstacle.AUTHOR_ONLY:
            return "C’est réservé à la personne qui a lancé ce défi."
        case _:
            assert_never(obstacle)
