"""Refusals and mishaps. Each names its cause, and what to do next."""

import math
from dataclasses import replace
from typing import assert_never

from bot.chat.arguments import Choice, Number, Option, Words
from bot.chat.request import clean_name
from bot.chat.screen import Audience, Button, Handoff, Notice, Screen, Style
from bot.chat.typography import counted, notice, ordinal, say, typeset, whole
from bot.chat.verb import Verb
from core.play.challenges import limits
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.variants.table import GRIDS

REPLY_TO_PLAY = typeset("Pour proposer un mot, réponds à ce message : appuie dessus, puis sur « Répondre ».")
REPLY_HINT = typeset("Pour proposer un mot : répondre à ce message.")
DONE = "C’est fait."
NO_FILES = typeset("Je n’ai pas le droit d’envoyer de fichier ici : redemande-le-moi en message privé.")
HOW_TO_TYPE = "Tape une commande, ou le numéro d’un bouton (/1). Pour sortir : /quitter."
QUIT = "quitter"
_CHALLENGE_LENGTHS = f"{limits.DRAWN_LENGTHS[0]} à {limits.DRAWN_LENGTHS[-1]}"


def refusal(refused: Refusal) -> Notice:
    why = _why(refused.reason, clean_name(refused.subject), refused.number, len(refused.subject))
    return replace(notice(why), is_refusal=True)


def _why(reason: Reason, subject: str, number: int, length: int) -> str:
    match reason:
        case Reason.GAME_OVER:
            return "Cette partie est terminée. /wordle, /pendu ou /libre pour continuer !"
        case Reason.NOT_LETTERS:
            return (
                "Il me faut un seul mot, fait de lettres : ni chiffre, ni espace, ni trait d’union, ni émoji."
            )
        case Reason.WRONG_LENGTH:
            return f"Il faut {number} lettres, et {subject} en a {length}. Ça ne coûte rien."
        case Reason.UNKNOWN_WORD:
            return f"{subject} n’est pas dans mon dictionnaire. Ça ne coûte rien."
        case Reason.ALREADY_TRIED:
            return f"{subject} a déjà été joué. Ça ne coûte rien."
        case Reason.DOES_NOT_FIT:
            return f"{subject} ne va pas avec les lettres déjà jouées. Aucune vie perdue."
        case Reason.HARD_MODE_PLACE:
            return f"Mode difficile : garde le {subject} en {ordinal(number, feminine=True)} place."
        case Reason.HARD_MODE_LETTER:
            return f"Mode difficile : ton mot doit contenir {'un' if number == 1 else number} {subject}."
        case Reason.PLACE_OUT_OF_RANGE:
            return f"Ton mot n’a pas de place n° {number}. Compte à partir de 1, depuis la gauche."
        case Reason.PLACE_TAKEN:
            return f"La place n° {number} est déjà prise par le {subject}. En cas d’erreur, tu peux annuler."
        case Reason.PLACES_NEEDED:
            return f"Dis-moi où est le {subject}, par exemple « 2 5 », ou réponds « non »."
        case Reason.OTHER_LETTER:
            return (
                f"Tu as mis un {subject} en place n° {number}, mais je ne l’ai pas demandé. Ne m’aide pas !"
            )
        case Reason.UNREADABLE_ANSWER:
            return "Réponds par les places de la lettre, comme « 2 5 », ou par « non », ou par « annuler »."
        case Reason.NOTHING_TO_UNDO:
            return "Il n’y a encore rien à annuler."
        case Reason.NO_SUCH_GAME | Reason.STALE_BUTTON | Reason.DAY_OVER:
            return "Ce bouton n’est plus d’actualité. Relance la commande pour y voir clair."
        case Reason.NOT_YOUR_GAME:
            return "Ce bouton n’est pas pour toi. /wordle ouvre ta propre grille !"
        case Reason.OTHERS_FIRST:
            wait = counted(number, "seconde") if number < 90 else counted(math.ceil(number / 60), "minute")
            return (
                f"Place aux autres ! {subject} n’est pas joué. À toi quand ils auront joué, ou dans {wait}."
            )
        case Reason.WITHHELD_WORD:
            return "Je n’affiche pas ce mot devant tout le monde. Ça ne coûte rien."
        case Reason.REMOVED:
            return "Un admin t’a retiré des parties de cette communauté. Tu peux jouer en solo : /libre."
        case Reason.MAY_NOT_STOP:
            return (
                "Pour arrêter cette partie, il faut être admin, ou l’avoir lancée et y jouer en solo. "
                f"Si personne ne joue, tu le pourras dans {counted(number, 'minute')}."
            )
        case Reason.RATED_GAME_RUNNING:
            return (
                f"Termine d’abord ta partie classée ({subject}) : je t’aiderai ensuite sur les autres jeux."
            )
        case Reason.ENOUGH_FOR_TODAY:
            return f"{number} parties libres de ce jeu en un jour, quel appétit ! Reviens demain."
        case Reason.NO_HINT if subject == Variant.COURSE:
            return "Pas d’indice pendant un parcours : le chrono tourne, à toi de jouer !"
        case Reason.NO_HINT if subject in GRIDS:
            return "Pas d’indice à l’entraînement : joue ton coup, et je te dirai ce que j’en pense."
        case Reason.NO_HINT:
            return (
                "Dans cette partie, c’est moi qui cherche ! Pour un autre jeu : /solveur, suivi de ta grille."
            )
        case Reason.HINT_TOO_EARLY:
            return "Joue d’abord une lettre : le E est un bon début, et ce conseil est gratuit."
        case Reason.SOLVER_BUSY:
            return "J’ai trop de calculs à faire en ce moment. Réessaie dans quelques secondes !"
        case Reason.NO_SUCH_COURSE:
            return f"Ce parcours n’existe pas encore : le dernier est le n° {number}. /parcours l’ouvre."
        case Reason.ONE_RUN_A_DAY:
            return "Un seul passage par jour sur un même parcours. Reviens demain !"
        case Reason.PUZZLE_SPENT:
            return (
                "Tu avais commencé cette partie, ou pu voir son mot, avant d’effacer tes données. "
                "En attendant la suivante : /libre !"
            )
        case Reason.TOO_MANY_CODES:
            return "Trop de codes en peu de temps. Réessaie dans une heure."
        case Reason.UNKNOWN_CODE:
            return (
                "Ce code est faux, périmé ou déjà utilisé. Demandes-en un avec /options, "
                "sur ton autre compte."
            )
        case Reason.WORD_STILL_TO_FIND:
            return f"Pour toi, le mot n° {number} est encore à trouver : à chacun son minuit. /wordle !"
        case Reason.SAME_PLATFORM:
            return "On ne lie qu’un compte par plateforme : envoie ce code depuis l’autre plateforme."
        case Reason.NOT_PAST_YET:
            latest = (
                f"Les archives vont du n° 1 au n° {number}."
                if number
                else "Dès demain, /archives proposera le n° 1."
            )
            return f"Ce jour n’est pas encore passé dans ton fuseau. {latest}"
        case Reason.WRONG_FIRST_LETTER:
            return f"Le mot doit commencer par {subject}. Ça ne coûte rien."
        case Reason.CHALLENGE_WORD_COUNT:
            return f"Un défi compte de 1 à {limits.MOST_WORDS} mots."
        case Reason.CHALLENGE_DURATION:
            return "Un défi dure d’une heure à deux semaines. Par exemple : `/defi 3 jours`."
        case Reason.DRAWN_WORD_LENGTH:
            return f"Je tire des mots de {_CHALLENGE_LENGTHS} lettres. Par exemple : `/defi 6 lettres`."
        case Reason.TOO_MANY_OPEN_CHALLENGES:
            return (
                f"Tu as déjà {limits.MOST_OPEN} défis ouverts, c’est le maximum. "
                "Pour en clore un : `/defi mes défis`."
            )
        case Reason.ENOUGH_CHALLENGES_TODAY:
            return f"Tu as lancé {limits.MOST_A_DAY} défis aujourd’hui, c’est le maximum. Reviens demain !"
        case Reason.CHALLENGE_DRAFT_GONE:
            return "Ces mots ne sont plus en attente. Redonne-les-moi avec /defi."
        case Reason.CANNOT_BECOME_CHALLENGE:
            return "Cette partie ne peut pas devenir un défi. /defi en lance un sur un autre mot."
        case Reason.NO_SUCH_CHALLENGE:
            return (
                "Je ne trouve pas ce défi. Vérifie son code ; "
                f"un défi est effacé {limits.DAYS_KEPT} jours après sa fin."
            )
        case Reason.TOO_MANY_WRONG_CHALLENGE_CODES:
            return "Trop de codes faux en peu de temps. Réessaie dans une heure."
        case Reason.CHALLENGE_FULL:
            return f"Ce défi est complet : {limits.MOST_ENTRANTS} joueurs au plus. Lance le tien avec /defi !"
        case Reason.MAY_NOT_CLOSE_CHALLENGE:
            return "Pour clore ce défi, il faut l’avoir lancé, ou être admin là où il est publié."
        case Reason.CHALLENGE_STILL_OPEN:
            return "Ce défi est encore ouvert : la revanche attendra sa fin."
        case Reason.NOT_YOUR_CHALLENGE:
            return "C’est réservé à la personne qui a lancé ce défi."
        case _:
            assert_never(reason)


def stale_button() -> Notice:
    return refusal(Refusal(Reason.STALE_BUTTON))


def bad_argument(usage: str, option: Option | None) -> Notice:
    match option:
        case Number():
            cause = (
                f"« {option.name} » est un nombre entier, "
                f"de {option.allowed[0]} à {whole(option.allowed[-1])}."
            )
        case Choice():
            cause = f"Je ne connais pas ce choix pour « {option.name} »."
        case Words() if option.expected:
            cause = option.expected
        case _:
            cause = "Il y a quelque chose en trop."
    return notice(f"{cause} Mode d’emploi : {usage}")


def with_way_on(told: Notice, command: Verb, home: Verb) -> Screen:
    buttons = [Button(f"Ouvrir /{command.name}", command, Style.MAIN), Button("🏠 Accueil", home)]
    return Screen(Audience.ASKER, [say(*told.spans)], [buttons], is_refusal=told.is_refusal)


def too_long(limit: int) -> Notice:
    return notice(f"Ton message est trop long : {whole(limit)} caractères au plus.")


def slow_down(repeated: bool, conceal: bool) -> Notice:
    told = notice("Doucement, je n’arrive pas à suivre ! Réessaie dans quelques secondes.")
    return replace(told, optional=repeated, conceal=conceal)


def too_old() -> Notice:
    return replace(notice("Ta demande m’est arrivée trop tard : renvoie-la."), optional=True)


def apology() -> Notice:
    return notice("Oups, pardon : quelque chose a coincé de mon côté. Ta partie est intacte : rouvre-la.")


def cannot_save() -> Notice:
    return notice(
        "Pardon, je ne peux rien enregistrer pour l’instant. Ta partie est intacte, réessaie plus tard."
    )


def cut_short() -> Notice:
    return notice("Pardon, je n’ai pas pu aller jusqu’au bout. Regarde où tu en es avant de réessayer.")


def admins_only() -> Notice:
    return notice("Ce réglage est réservé aux admins.")


def not_in_private() -> Notice:
    return notice("Ça se fait là où vous jouez à plusieurs, pas en privé. Ici, joue à /wordle !")


def anonymous() -> Notice:
    return notice("Je ne sais pas qui tu es : pour jouer, écris sous ton propre nom.")


def handoff(action: str, conceal: bool) -> Handoff:
    text = (
        "🤫 Pas ici, tout le monde le verrait ! Je n’en ai pas tenu compte."
        if conceal
        else "Ça se passe en privé."
    )
    return Handoff(typeset(text), "Continuer en privé", action, conceal)
