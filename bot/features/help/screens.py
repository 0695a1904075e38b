"""The greeting, and the pages of `/aide`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from bot.chat.screen import Audience, Block, Button, Code, Screen, Strong, Style, Text
from bot.chat.typography import listing, note, say, title
from bot.features import navigation, phrases
from bot.features.course import screens as course
from bot.features.help.verbs import GAME_TOPICS, TOPICS, Greet, ShowHelp, Topic
from bot.features.presentations import PRESENTATIONS
from core.play.challenges import limits
from core.rating.departures import LISTED_FROM, PROVISIONAL_UNTIL
from core.rating.ranks import SKILL_FROM, Rank
from core.rules import points, xp
from core.rules.streak import MOST_JOKERS, WINS_PER_JOKER
from core.rules.wordle import SHARED_GUESSES
from core.store.files.backups import COPIES_KEPT_DAYS, DAILY_KEPT


class _Page(NamedTuple):
    blocks: Callable[[bool], Sequence[Block]]  # given whether the palette is contrasted
    button: Button  # where it leads
    label: str = ""  # in the menu, if not its topic


def home(in_room: bool) -> Screen:
    hangman = replace(navigation.HANGMAN, label="🪢 Pendu à plusieurs" if in_room else "🪢 Pendu libre")
    others = (
        *(navigation.FREE_WORDLE, hangman, navigation.CHALLENGE, navigation.COURSE),
        *(navigation.ARCHIVES, navigation.REVERSE_HANGMAN, navigation.SOLVER, navigation.OPTIONS),
    )
    return Screen(
        Audience.PLAYER,
        [title("Bienvenue dans Motamot !"), say("Chaque jour, un mot à trouver en six essais.")],
        [
            *navigation.DAILY_ROWS,
            [Button("Autres jeux et options", Greet(), choices=others)],
            [navigation.LEADERBOARD, navigation.PROFILE, navigation.HELP],
        ],
    )


def page(topic: str | None, accessible: bool) -> Screen:
    shown = topic or Topic.RULES
    others = [
        Button(_page(each).label or each.capitalize(), ShowHelp(each)) for each in TOPICS if each != shown
    ]
    return Screen(
        Audience.PLAYER,
        _page(shown).blocks(accessible),
        [
            [replace(_page(shown).button, style=Style.MAIN), navigation.HOME],
            [Button("Autres sujets", ShowHelp(shown), choices=others)],
        ],
        in_place=bool(topic),
    )


def _page(name: str) -> _Page:
    match topic := Topic.RULES if name in GAME_TOPICS else Topic(name):
        case Topic.RULES:
            game = PRESENTATIONS[GAME_TOPICS[name]]
            return _Page(game.rules, game.button)
        case Topic.COMMANDS:
            return _Page(lambda _: _commands(), navigation.DAILY_WORD)
        case Topic.ROUNDS:
            return _Page(lambda _: _rounds(), navigation.LEADERBOARD, "À plusieurs")
        case Topic.CHALLENGES:
            return _Page(lambda _: _challenges(), navigation.CHALLENGE)
        case Topic.ARCHIVES:
            return _Page(lambda _: _archives(), navigation.ARCHIVES)
        case Topic.COURSE:
            return _Page(lambda _: [title("Le parcours de la semaine"), *course.rules()], navigation.COURSE)
        case Topic.HINTS:
            return _Page(lambda _: _hints(), navigation.DAILY_WORD)
        case Topic.POINTS:
            return _Page(lambda _: _points(), navigation.PROFILE, "Points et XP")
        case Topic.STREAKS:
            return _Page(lambda _: _streaks(), navigation.DAILY_WORD)
        case Topic.RATING:
            return _Page(lambda _: _rating(), navigation.PROFILE, "Rang et Rating")
        case Topic.PRIVACY:
            return _Page(lambda _: _privacy(), navigation.OPTIONS)
        case _:
            assert_never(topic)


def _commands() -> list[Text]:
    return [
        title("Les commandes"),
        *(
            say(Strong(f"{kind} :"), *(f" /{verb.name}" for verb in verbs))
            for kind, verbs in navigation.COMMANDS_BY_KIND.items()
        ),
        note("En message privé, écris simplement tes mots, ou ce que tu veux : « jouer », « indice »…"),
    ]


def _rounds() -> list[Text]:
    return [
        title("Les parties à plusieurs"),
        say(
            Code("/libre groupe"),
            f" ouvre une grille de {SHARED_GUESSES} essais pour tous, et /pendu un pendu.",
        ),
        say(
            f"Chaque lettre vaut {points.FOR_FINDING} point à qui la trouve "
            f"et {points.FOR_PLACING} à qui la place. "
            f"Le mot en vaut {points.FOR_THE_WORD}. Dès deux joueurs, ils comptent dans ",
            Code("/classement manches"),
            ".",
        ),
        say("Chacun son tour : après quelques coups de suite ou trop d’erreurs, place aux autres."),
        note("Admins : ", Code("/config manche 20"), " lance une partie chaque jour à 20 h."),
    ]


def _challenges() -> list[Text]:
    other_games = " ou ".join([f"« {game.name} »" for game in PRESENTATIONS.values()][1:])
    return [
        title("Les défis"),
        say("Les mêmes mots pour tout le monde, chacun sur sa grille, et un seul résultat public."),
        say(Code("/defi"), " tire un mot, ", Code("/defi 5"), " en tire cinq."),
        say(Code("/defi volcan séisme"), " fait chercher tes propres mots : colle ta liste telle quelle."),
        say("Pour apprendre : ", Code("/defi 5 facile"), ", ou ", Code("/defi magma : roche fondue"), "."),
        say(f"Ajoute {other_games} pour changer de jeu. Le code du défi permet de le rejoindre de partout."),
        say(
            "Il dure un jour, ou jusqu’à deux semaines : ",
            Code("/defi 5 3 jours"),
            ". Pour le retrouver : ",
            Code("/defi mes défis"),
            ".",
        ),
        note(
            f"Hors classement et sans solveur. "
            f"Au plus {limits.MOST_WORDS} mots et {limits.MOST_ENTRANTS} joueurs "
            f"par défi, {limits.MOST_OPEN} défis ouverts et {limits.MOST_A_DAY} lancés par jour. "
            f"Un défi est gardé {limits.DAYS_KEPT} jours après sa fin."
        ),
    ]


def _archives() -> list[Text]:
    return [
        title("Les archives"),
        say("/archives propose les derniers jours que tu as manqués."),
        say(Code("/archives 12"), " ouvre le mot n° 12, et ", Code("/archives 12 pendu"), " son pendu."),
        note("Ces parties sont hors classement, et ne touchent pas à ta série."),
    ]


def _streaks() -> list[Text]:
    return [
        title("Séries et jokers"),
        say(
            "Chaque jeu du jour a sa série : les jours gagnés d’affilée. "
            "Une partie perdue, ou inachevée à minuit, l’arrête."
        ),
        say(
            f"Toutes les {WINS_PER_JOKER} victoires d’une série, tu gagnes un joker 🃏, "
            f"{MOST_JOKERS} au plus. "
            "Un jour sans jouer en dépense un, et ta série continue."
        ),
        note("Dans /options : un rappel à l’heure de ton choix, et le fuseau horaire de ton minuit."),
    ]


def _hints() -> list[Text]:
    return [
        title("Indices et solveur"),
        say(
            Strong("En pleine partie"),
            ", chaque /solveur va un cran plus loin : le nombre de mots possibles et une lettre, "
            "puis la définition, puis le meilleur coup.",
        ),
        say(
            Strong("Chaque indice"),
            " coûte un quart des XP. Dans une partie du jour, il compte aussi comme un essai de plus.",
        ),
        say(
            Strong("Pour un autre jeu"),
            " : ",
            Code("/solveur TARIE=01002"),
            " ou ",
            Code("/solveur _A__ON ers"),
        ),
        say(Strong("Après une grille"), ", /analyse sépare le talent de la chance."),
    ]


def _points() -> list[Text]:
    bonuses = listing([f"{phrases.tier(tier)} +{bonus}" for tier, bonus in xp.TIER_BONUS.items()])
    return [
        title("Difficulté et XP"),
        say(
            Strong("La difficulté"),
            " d’une grille du jour s’affiche à la fin. Elle vient du nombre d’essais que le mot demande "
            "aux joueurs, et à des joueurs simulés.",
        ),
        say(
            Strong("Le score des lettres"),
            " va de 0 à 100. Il monte avec la longueur du mot, ses lettres rares ou peu fréquentes, "
            "son manque de voyelles, ses consonnes à la suite et ses doublons. /mot en donne le détail.",
        ),
        say(
            Strong("Une victoire"),
            f" vaut {xp.WIN} XP, plus {xp.PER_SPARE_TRY} par essai ou vie qui reste, "
            f"plus, au mot du jour, le bonus des lettres : {bonuses}.",
        ),
        say(Strong("Une défaite"), f" vaut {xp.LOSS} XP. Chaque indice retire un quart du total."),
        say(
            Strong("Les parties libres"),
            f" rapportent jusqu’à {xp.FREE_DAILY_CAP} XP par jour. Les XP font ton niveau.",
        ),
    ]


def _rating() -> list[Text]:
    return [
        title("Rang et Rating"),
        say(
            "Chaque nuit, ton résultat est comparé à celui des autres sur le même mot. "
            "Des joueurs simulés complètent les petits groupes."
        ),
        say(Strong("Ton rang"), f" arrive après {SKILL_FROM} parties : {', '.join(Rank)}."),
        say(
            Strong("Le Rating"),
            " ordonne le classement. Chacun part de 500 : jouer plus ne le fait pas monter, jouer mieux, si. "
            f"Il apparaît après {LISTED_FROM} parties, et reste provisoire jusqu’à {PROVISIONAL_UNTIL}.",
        ),
        note("Tous les chiffres sont dans /profil, sous « Détails »."),
    ]


def _privacy() -> list[Text]:
    return [
        title("Confidentialité"),
        say(
            Strong("Je garde"),
            " ton identifiant, ton nom affiché, tes communautés, tes options, tes parties et tes résultats.",
        ),
        say(Strong("Je ne garde pas"), " tes conversations, et je ne transmets rien à personne."),
        say(
            Strong("Tes communautés voient"),
            " ton nom, tes scores et ton profil. Tu peux quitter leurs classements.",
        ),
        say(
            Strong("Tes essais"),
            " restent à toi, sauf si tu dis oui à « Leurs mots » : ceux qui ont dit oui aussi "
            "et fini le même mot les voient alors.",
        ),
        say(
            Strong("Dans /options"),
            ", tu peux tout exporter ou tout effacer. Seuls restent des scores anonymes, "
            "qui ont servi à classer les autres. "
            f"Les sauvegardes t’oublient en {DAILY_KEPT} jours, {COPIES_KEPT_DAYS} après une mise à jour.",
        ),
    ]
