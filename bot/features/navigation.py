"""The commands in the menus' order, and the buttons that lead from one feature to another."""

from bot.chat.screen import Button, Style
from bot.features.account.verbs import ShowOptions
from bot.features.admin.verbs import Configure
from bot.features.archives.verbs import OpenArchives
from bot.features.challenge.verbs import AskChallenge
from bot.features.course.verbs import ShowCourse
from bot.features.first_letter.verbs import PlayFirstLetter
from bot.features.hangman.verbs import PlayHangman
from bot.features.help.verbs import Greet, ShowHelp
from bot.features.profile.verbs import ShowProfile
from bot.features.rankings.verbs import ShowRanking
from bot.features.reverse_hangman.verbs import PlayReverse
from bot.features.review.verbs import Analyse
from bot.features.solver.verbs import Solve
from bot.features.wordle.verbs import PlayDailyWord, PlayFreeGrid
from bot.features.words.verbs import ListHardest, ShowWord

COMMANDS = (
    *(PlayDailyWord, PlayFirstLetter, PlayHangman, PlayFreeGrid, AskChallenge),
    *(OpenArchives, ShowCourse, PlayReverse),
    *(Solve, Analyse, ShowRanking, ShowProfile, ShowWord, ListHardest),
    *(ShowOptions, Configure, ShowHelp),
)

DAILY_WORD = Button("🟩 Mot du jour", PlayDailyWord(), Style.MAIN)
FIRST_LETTER = Button("🔤 Initiale", PlayFirstLetter())
DAILY_HANGMAN = Button("🪢 Pendu du jour", PlayHangman("jour"))
FREE_WORDLE = Button("🎲 Partie libre", PlayFreeGrid())
CHALLENGE = Button("⚔️ Lancer un défi", AskChallenge())
COURSE = Button("⏱️ Parcours", ShowCourse())
LEADERBOARD = Button("🏆 Classement", ShowRanking())
HELP = Button("❔ Aide", ShowHelp())
PROFILE = Button("👤 Mon profil", ShowProfile())
HOME = Button("🏠 Accueil", Greet())
GAMES = ((DAILY_WORD,), (FIRST_LETTER, DAILY_HANGMAN), (FREE_WORDLE, CHALLENGE), (HELP,))
