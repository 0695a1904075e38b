"""The commands in the menus' order, and the buttons that lead from one feature to another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.chat.screen import Button, Style
from bot.chat.verb import Verb
from bot.features.account.verbs import ShowOptions
from bot.features.admin.verbs import Configure
from bot.features.archives.verbs import OpenArchives
from bot.features.challenge.verbs import AskChallenge, PickChallenge
from bot.features.course.verbs import ShowCourse
from bot.features.first_letter.verbs import PlayFirstLetter
from bot.features.hangman.verbs import PlayHangman
from bot.features.help.verbs import Greet, ShowHelp, Topic
from bot.features.profile.verbs import ShowProfile
from bot.features.rankings.verbs import ShowRanking
from bot.features.reverse_hangman.verbs import PlayReverse
from bot.features.review.verbs import Analyse
from bot.features.solver.verbs import Solve
from bot.features.wordle.verbs import PlayDailyWord, PlayFreeGrid
from bot.features.words.verbs import ListHardest, ShowWord
from core.rules.variants import Variant

COMMANDS_BY_KIND: Mapping[str, Sequence[type[Verb]]] = {
    "Chaque jour": (PlayDailyWord, PlayFirstLetter),
    "Seul ou à plusieurs": (PlayHangman, PlayFreeGrid, AskChallenge),
    "Autres jeux": (OpenArchives, ShowCourse, PlayReverse),
    "Un coup de main": (Solve, Analyse),
    "Résultats": (ShowRanking, ShowProfile),
    "Les mots": (ShowWord, ListHardest),
    "Et aussi": (ShowOptions, Configure, ShowHelp),
}
COMMANDS = tuple(verb for verbs in COMMANDS_BY_KIND.values() for verb in verbs)

DAILY_WORD = Button("🟩 Mot du jour", PlayDailyWord(), Style.MAIN)
FIRST_LETTER = Button("🔤 Initiale", PlayFirstLetter())
DAILY_HANGMAN = Button("🪢 Pendu du jour", PlayHangman("jour"))
FREE_WORDLE = Button("🎲 Partie libre", PlayFreeGrid())
CHALLENGE = Button("⚔️ Lancer un défi", PickChallenge())
COURSE = Button("⏱️ Parcours", ShowCourse())
LEADERBOARD = Button("🏆 Classement", ShowRanking())
HELP = Button("❔ Aide", ShowHelp())
PROFILE = Button("👤 Profil", ShowProfile())
HOME = Button("🏠 Accueil", Greet())
OPTIONS = Button("⚙️ Options", ShowOptions())
HANGMAN = Button("🪢 Pendu", PlayHangman())
ARCHIVES = Button("📚 Archives", OpenArchives())
REVERSE_HANGMAN = Button("🤖 Je devine", PlayReverse())
SOLVER = Button("💡 Solveur", Solve())
DAILY_GAMES = {Variant.WORDLE: DAILY_WORD, Variant.FIRST_LETTER: FIRST_LETTER, Variant.HANGMAN: DAILY_HANGMAN}


def help_on(topic: Topic) -> Button:
    return HELP if topic is Topic.RULES else replace(HELP, verb=ShowHelp(topic))
