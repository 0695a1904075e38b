"""The words that people try, and the button that each leads to."""

import re
from difflib import get_close_matches

from bot.chat.screen import Button
from bot.features import navigation
from bot.features.admin.verbs import Configure
from bot.features.archives.verbs import PlayYesterday
from bot.features.help.verbs import ShowHelp, Topic
from bot.features.review.verbs import Analyse
from bot.features.solver.verbs import Solve
from bot.features.words.verbs import ListHardest, ShowWord
from core.rules.letters import fold

HINT = Button("💡 Indice", Solve())
# In a sentence with several of these words, the first line wins: « comment jouer au pendu ? » asks for help.
_MEANINGS = (
    (HINT, "indice indices hint solution bloque bloquee coince coincee"),
    (
        navigation.HELP,
        "aide aider aidez help secours regle regles rules "
        "comment comprends comprend compris explique expliquer quoi tuto",
    ),
    (Button("❔ Commandes", ShowHelp(Topic.COMMANDS)), "commande commandes commands"),
    (Button("📚 Le mot d’hier", PlayYesterday()), "hier veille"),
    (navigation.ARCHIVES, "archives archive rattraper historique"),
    (navigation.FIRST_LETTER, "initiale sutom motus tusmo"),
    (navigation.HANGMAN, "pendu hangman"),
    (navigation.FREE_WORDLE, "libre rejouer entrainement illimite encore nouvelle"),
    (navigation.CHALLENGE, "defi defis defier duel challenge"),
    (navigation.COURSE, "parcours chrono course"),
    (navigation.REVERSE_HANGMAN, "devine"),
    (navigation.SOLVER, "solveur solver solve"),
    (Button("🔍 Analyser", Analyse()), "analyse analyser"),
    (navigation.LEADERBOARD, "classement classements top podium palmares scores leaderboard"),
    (navigation.PROFILE, "profil profile stats stat statistiques score serie streak rang niveau rating xp"),
    (navigation.OPTIONS, "options option reglages parametres settings rappel fuseau daltonien"),
    (navigation.DAILY_WORD, "wordle lemot jouer joue jouons jeu play go commencer partie"),
    (navigation.HOME, "start menu accueil bonjour bonsoir salut coucou hello merci"),
)
# After a slash only: these words are too common in a sentence.
_COMMAND_MEANINGS = (
    (Button("📖 Chercher un mot", ShowWord()), "mot definition dico dictionnaire"),
    (Button("Les mots durs", ListHardest()), "durs"),
    (Button("⚙️ Réglages", Configure()), "config configuration configurer admin setup annonce"),
    (navigation.DAILY_WORD, "motdujour motamot jour guess essai"),
)
_BY_COMMAND = {word: button for button, words in (*_MEANINGS, *_COMMAND_MEANINGS) for word in words.split()}
_LONGEST_COMMAND = 40
_ALIKE = 0.7


def meant_by_text(text: str) -> Button | None:
    if text.strip() and not text.strip("?¿ "):
        return navigation.HELP
    said = set(re.findall(r"\w+", fold(text).lower()))
    return next((button for button, words in _MEANINGS if not said.isdisjoint(words.split())), None)


def meant_by_command(name: str) -> Button | None:
    alike = get_close_matches(fold(name[:_LONGEST_COMMAND]).lower(), _BY_COMMAND, 1, _ALIKE)
    return _BY_COMMAND[alike[0]] if alike else None
