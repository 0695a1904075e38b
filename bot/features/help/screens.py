"""The greeting, and the pages of `/aide`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.chat.screen import Audience, Block, Button, Code, Screen, Strong, Style, Text
from bot.chat.typography import listing, note, say, title
from bot.features import navigation, phrases
from bot.features.course import screens as course
from bot.features.help.verbs import Greet, ShowHelp, Topic
from bot.features.wordle.look import legend
from core.play.challenges import limits
from core.rating.departures import LISTED_FROM, PROVISIONAL_UNTIL
from core.rating.ranks import SKILL_FROM, Rank
from core.rules import xp
from core.rules.streak import MOST_JOKERS, WINS_PER_JOKER
from core.rules.wordle import Row, mark
from core.store.files.backups import COPIES_KEPT_DAYS, DAILY_KEPT

# None of these is ever drawn, so the example cannot show a word of the day.
EXAMPLE = ("ROUES", "TAIRE", "FAIRE")
_GAME_OF = {
    Topic.FIRST_LETTER: navigation.FIRST_LETTER,
    Topic.HANGMAN: navigation.DAILY_HANGMAN,
    Topic.CHALLENGES: navigation.CHALLENGE,
    Topic.ARCHIVES: navigation.ARCHIVES,
    Topic.COURSE: navigation.COURSE,
    Topic.POINTS: navigation.PROFILE,
    Topic.RATING: navigation.PROFILE,
    Topic.PRIVACY: navigation.OPTIONS,
}
_LABELS = {Topic.POINTS: "Points et XP", Topic.RATING: "Rang et Rating"}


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
            [navigation.DAILY_WORD],
            [navigation.FIRST_LETTER, navigation.DAILY_HANGMAN],
            [Button("Autres jeux et options", Greet(), choices=others)],
            [navigation.LEADERBOARD, navigation.PROFILE, navigation.HELP],
        ],
    )


def page(topic: Topic | None, accessible: bool) -> Screen:
    pages: Mapping[Topic, Callable[[], Sequence[Block]]] = {
        Topic.RULES: lambda: _rules(accessible),
        Topic.COMMANDS: _commands,
        Topic.FIRST_LETTER: _first_letter,
        Topic.HANGMAN: _hangman,
        Topic.CHALLENGES: _challenges,
        Topic.ARCHIVES: _archives,
        Topic.STREAKS: _streaks,
        Topic.COURSE: lambda: [title("Le parcours de la semaine"), *course.rules()],
        Topic.HINTS: _hints,
        Topic.POINTS: _points,
        Topic.RATING: _rating,
        Topic.PRIVACY: _privacy,
    }
    shown = topic or Topic.RULES
    others = [
        Button(_LABELS.get(each, each.capitalize()), ShowHelp(each)) for each in Topic if each is not shown
    ]
    return Screen(
        Audience.PLAYER,
        pages[shown](),
        [
            [replace(_GAME_OF.get(shown, navigation.DAILY_WORD), style=Style.MAIN), navigation.HOME],
            [Button("Autres sujets", ShowHelp(shown), choices=others)],
        ],
        in_place=bool(topic),
    )


def _rules(accessible: bool) -> list[Block]:
    rows = [Row(guess, mark(guess, EXAMPLE[-1])) for guess in EXAMPLE]
    return [
        title("Comment jouer"),
        say("Trouve le mot du jour en six essais. Les couleurs te guident :"),
        phrases.tiles(rows, len(rows[0].word), accessible, playing=False),
        legend(accessible),
        say("Le mot est le même pour tous, et change à minuit. Tes essais restent secrets."),
        note(
            "Les accents ne comptent pas, et un mot inconnu ne coûte rien. "
            "La solution n’est jamais un pluriel ni un verbe conjugué."
        ),
    ]


def _commands() -> list[Text]:
    return [
        title("Les commandes"),
        *(
            say(Strong(f"{kind} :"), *(f" /{verb.name}" for verb in verbs))
            for kind, verbs in navigation.COMMANDS_BY_KIND.items()
        ),
        note("En message privé, écris simplement tes mots, ou ce que tu veux : « jouer », « indice »…"),
    ]


def _first_letter() -> list[Text]:
    return [
        title("L’initiale du jour"),
        say(
            "Six essais pour un mot de 6 à 9 lettres, dont la première est donnée. "
            "Chaque essai commence par elle."
        ),
        say("Les lettres déjà placées s’affichent sur la ligne suivante. Tu es libre de les ignorer."),
        say(
            "/initiale a sa propre série et compte pour ton rang. Pour t’entraîner : ",
            Code("/libre initiale"),
        ),
    ]


def _challenges() -> list[Text]:
    return [
        title("Les défis"),
        say("Les mêmes mots pour tout le monde, chacun sur sa grille, et un seul résultat public."),
        say(Code("/defi"), " tire un mot, ", Code("/defi 5"), " en tire cinq."),
        say(Code("/defi volcan séisme"), " fait chercher tes propres mots, qui restent secrets."),
        say(
            "Ajoute « initiale » ou « pendu » pour changer de jeu. "
            "Le code du défi permet de le rejoindre de partout."
        ),
        say(
            "Il dure un jour, ou jusqu’à deux semaines : ",
            Code("/defi 5 3 jours"),
            ". Pour le retrouver : ",
            Code("/defi mes défis"),
            ".",
        ),
        note(
            f"Hors classement et sans indice. "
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


def _hangman() -> list[Text]:
    return [
        title("Le pendu"),
        say("Six vies. Une lettre absente en coûte une ; un mot entier faux aussi."),
        say(
            Strong("À plusieurs"),
            " : /pendu, et tout le monde joue. Après une erreur, laisse quelques secondes aux autres.",
        ),
        say(
            Strong("Trois niveaux"),
            " s’adaptent à toi : on gagne 9 fois sur 10 en facile, 3 sur 4 en moyen, 1 sur 2 en difficile.",
        ),
        say(Strong("Le pendu du jour"), " se joue en privé, une fois. Il a sa série et son rang."),
        say(Strong("À l’envers"), " : avec /devine, c’est moi qui cherche ton mot."),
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
            " d’un mot va de 0 à 100. Elle monte avec sa longueur, ses lettres rares ou peu fréquentes, "
            "son manque de voyelles, ses consonnes à la suite et ses doublons. /mot en donne le détail.",
        ),
        say(
            Strong("Une victoire"),
            f" vaut {xp.WIN} XP, plus {xp.PER_SPARE_TRY} par essai ou vie qui reste, "
            f"plus le bonus du mot du jour : {bonuses}.",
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
            Strong("Dans /options"),
            ", tu peux tout exporter ou tout effacer. Seuls restent des scores anonymes, "
            "qui ont servi à classer les autres. "
            f"Les sauvegardes t’oublient en {DAILY_KEPT} jours, {COPIES_KEPT_DAYS} après une mise à jour.",
        ),
    ]
