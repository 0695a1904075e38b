"""What the platforms' menus say of each command and option. Discord allows 100 characters each."""

from types import MappingProxyType

from bot.chat.arguments import Choice, Flag, Number, Words
from core.play.games.free_play import WORDLE_LENGTHS
from core.play.standings.rankings import View
from core.rules import hardest
from core.rules.hangman_levels import Level
from core.solver.hangman import reverse

WORDLE = "Le mot du jour, à trouver en six essais"
PENDU = "Un pendu à plusieurs, ou celui du jour en privé"
LIBRE = "Une grille hors Rating, en solo ou avec le salon"
PARCOURS = "Les cinq mots de la semaine, contre la montre"
DEVINE = "Pense à un mot : à moi de le deviner"
SOLVEUR = "Un indice, ou de l’aide pour une grille jouée ailleurs"
ANALYSE = "Talent ou chance ? Ta dernière grille, coup par coup"
CLASSEMENT = "Les classements de la communauté"
PROFIL = "Rang, série et statistiques d’un joueur"
MOT = "La fiche d’un mot : difficulté, définition"
DURS = "Les mots les plus durs au pendu"
OPTIONS = "Palette, mode difficile, rappel, comptes et données"
CONFIG = "Admins : régler l’annonce quotidienne"
AIDE = "Les règles et les commandes"

GUESS = Words("mot", "Ton essai", is_secret=True)
ATTEMPT = Words("essai", "Une lettre, ou le mot entier", is_secret=True)
LEVEL = Choice("niveau", "Un niveau, ou « jour » pour le pendu du jour", values=(*Level, "jour"))
FREE_LENGTH = Number("longueur", "Le nombre de lettres", allowed=WORDLE_LENGTHS)
SHARED = Flag("salon", "Une seule grille pour tout le salon")
COURSE_NUMBER = Number("numéro", "Un parcours passé", allowed=range(1, 100_000))
DUEL_LENGTH = Number("longueur", "Le nombre de lettres de ton mot", allowed=reverse.LENGTHS)
GRID = Words("grille", "Par exemple TARIE=01002, ou _A__ON ers", is_secret=True)
VIEW = Choice(
    "vue",
    "Le classement à afficher",
    values=tuple(View),
    synonyms=MappingProxyType(
        {"AUJOURD'HUI": View.TODAY, "AUJOURDHUI": View.TODAY, "XP": View.ALL_TIME, "SERIE": View.STREAKS}
    ),
)
MEMBER = Words("joueur", "Un autre membre", is_member=True)
WORD = Words("mot", "Le mot à examiner", is_secret=True)
HARDEST_LENGTH = Number("longueur", "Le nombre de lettres", allowed=hardest.LENGTHS)
WITH_WK = Flag("wk", "Inclure les mots avec un W ou un K")
LINK_CODE = Words("code", "Le code reçu sur ton autre compte, pour les lier", is_secret=True)
SETTING = Choice(
    "action",
    "Activer l’annonce dans ce salon, ou l’arrêter",
    values=("annonce", "stop"),
    synonyms=MappingProxyType({"ON": "annonce", "OFF": "stop", "ARRETER": "stop"}),
)
HOUR = Number(
    "heure",
    "L’heure de l’annonce (minuit par défaut)",
    allowed=range(25),
    named=MappingProxyType({"MINUIT": 0, "MIDI": 12}),
)
TOPIC = Choice(
    "sujet",
    "Un sujet précis",
    values=("règles", "commandes", "pendu", "parcours", "indices", "points", "rating", "confidentialité"),
    synonyms=MappingProxyType(
        {"WORDLE": "règles", "LIBRE": "règles", "DEVINE": "pendu", "SOLVEUR": "indices"}
        | {"XP": "points", "CLASSEMENT": "rating", "SKILL": "rating"}
    ),
)


def form(verb: str) -> tuple[str, str]:
    """The title and question of a button that asks for text, on a platform that has forms."""
    if verb == "options":
        return "Lier un compte", "Le code reçu sur ton autre compte"
    return "Ton essai", "Quel mot proposes-tu\u00a0?"
