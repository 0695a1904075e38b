"""The words that people try, and the button that each leads to."""

from difflib import get_close_matches
from typing import NamedTuple

from bot.chat.screen import Button
from bot.features import navigation
from bot.features.admin.verbs import Configure
from bot.features.archives.verbs import OpenArchives
from bot.features.free_grid.verbs import PlayFreeGrid
from bot.features.hangman.verbs import OpenHangman
from bot.features.help.verbs import RULES_OF, Greet, ShowHelp, Topic
from bot.features.presentations import PRESENTATIONS
from bot.features.review.verbs import Analyse
from bot.features.solver.verbs import Solve
from bot.features.words.verbs import ListHardest, ShowWord
from core.play.meaning import small_talk
from core.play.meaning.move_or_talk import words_in
from core.rules.hangman_levels import Level
from core.rules.letters import fold
from core.rules.variants import Variant


class _Meaning(NamedTuple):
    button: Button
    words: str
    topic: str | None = None  # what a question about it opens instead


HINT = Button("💡 Indice", Solve())
GIVE_UP = Button("Arrêter", Greet())
THANKS = Button("Continuer", Greet())
PLAY = Button("Jouer", navigation.DAILY_WORD.verb)  # the game in hand, if there is one
_ASKING = (
    "aide aider aidez help secours regle regles rules comment comprends comprend compris explique quoi tuto"
)
_DAILY_GAMES = [
    _Meaning(game.button, " ".join(game.asked_as), RULES_OF[variant])
    for variant, game in PRESENTATIONS.items()
]
# In a sentence with several of these words, the first line wins.
_MEANINGS = (
    _Meaning(navigation.REPORT, "bilan progresser progres ameliorer coach entrainer"),
    _Meaning(
        HINT, "indice indices hint solution bloque bloquee coince coincee trouve_pas une_lettre", Topic.HINTS
    ),
    _Meaning(Button("❔ Commandes", ShowHelp(Topic.COMMANDS)), "commande commandes commands"),
    _Meaning(Button("❔ Les jokers", ShowHelp(Topic.STREAKS)), "joker jokers"),
    _Meaning(Button("📚 Le mot d’avant-hier", OpenArchives("avant-hier")), "avant_hier"),
    _Meaning(Button("📚 Le mot d’hier", OpenArchives("hier")), "hier la_veille"),
    _Meaning(navigation.ARCHIVES, "archives archive rattraper historique", Topic.ARCHIVES),
    *_DAILY_GAMES[1:],
    _Meaning(Button("🪢 Pendu facile", OpenHangman(Level.FACILE)), "pendu_facile"),
    _Meaning(Button("🌱 Mot facile", PlayFreeGrid(is_easy=True)), "plus_facile libre_facile mot_facile"),
    _Meaning(navigation.HANGMAN, "pendu hangman", RULES_OF[Variant.HANGMAN]),
    _Meaning(
        navigation.FREE_WORDLE, "libre rejouer entrainement illimite encore nouvelle_partie", Topic.RULES
    ),
    _Meaning(navigation.CHALLENGE, "defi defis defier duel challenge", Topic.CHALLENGES),
    _Meaning(navigation.COURSE, "parcours chrono", Topic.COURSE),
    _Meaning(navigation.REVERSE_HANGMAN, "devine", RULES_OF[Variant.HANGMAN]),
    _Meaning(navigation.SOLVER, "solveur solver solve", Topic.HINTS),
    _Meaning(Button("🔍 Analyser", Analyse()), "analyse analyser", Topic.HINTS),
    _Meaning(
        navigation.LEADERBOARD,
        "classement classements top podium palmares scores resultats leaderboard a_gagne "
        "qui_mene est_premier",
    ),
    _Meaning(navigation.PROFILE, "profil profile stats stat statistiques score serie streak"),
    _Meaning(navigation.PROFILE, "rang rating skill", Topic.RATING),
    _Meaning(navigation.PROFILE, "niveau xp", Topic.POINTS),
    _Meaning(
        navigation.OPTIONS,
        "options option reglages parametres settings rappel rappels rappelle_moi fuseau daltonien donnees "
        "mon_compte",
    ),
    _Meaning(GIVE_UP, "stop abandon abandonne abandonner arrete arreter quitter langue_au_chat"),
    _Meaning(navigation.HELP, "le_vert le_jaune le_gris le_noir les_couleurs les_accents des_accents"),
    _DAILY_GAMES[0],
    _Meaning(
        PLAY,
        "jouer joue jouons jeu play go commencer continuer reprendre partie partager prochain_mot",
        Topic.RULES,
    ),
    _Meaning(THANKS, small_talk.PARTING_WORDS),
    _Meaning(navigation.HOME, f"start menu accueil {small_talk.GREETINGS}"),
)
# After a slash only: these words are too common in a sentence.
_BY_COMMAND = {
    word.replace("_", ""): meaning.button
    for meaning in (
        *(each for each in _MEANINGS if each.button not in (GIVE_UP, THANKS, PLAY)),
        _Meaning(navigation.HELP, _ASKING),
        _Meaning(Button("📖 Chercher un mot", ShowWord()), "mot definition dico dictionnaire"),
        _Meaning(navigation.COURSE, "course"),
        _Meaning(Button("Les mots durs", ListHardest()), "durs"),
        _Meaning(Button("⚙️ Réglages", Configure()), "config configuration configurer admin setup annonce"),
        _Meaning(
            navigation.DAILY_WORD, "motamot jouer joue jeu play go commencer partie partager jour guess essai"
        ),
    )
    for word in meaning.words.split()
}
# No other bot in a group is likely to have these, or their misspellings.
_OUR_COMMANDS = [
    *("parcours", "devine", "solveur", "classement", "archives", "regles", "indice", "hier"),
    *(word.replace("_", "") for game in PRESENTATIONS.values() for word in (game.name, *game.asked_as)),
]
_LONGEST_COMMAND = 40
_ALIKE, _NEARLY_THE_SAME = 0.7, 0.8


def meant_by_text(text: str) -> Button | None:
    said = _words_in(text)
    meaning = next((each for each in _MEANINGS if _has_any(said, each.words)), None)
    is_question = _has_any(said, _ASKING) or (not said and "?" in text)
    if is_question and (meaning is None or meaning.button in (navigation.HOME, THANKS, GIVE_UP)):
        return navigation.HELP
    if is_question and meaning and meaning.topic:
        return navigation.help_on(meaning.topic)
    return meaning.button if meaning else None


def meant_by_command(name: str) -> Button | None:
    alike = get_close_matches(_command(name), _BY_COMMAND, 1, _ALIKE)
    return _BY_COMMAND[alike[0]] if alike else None


def is_surely_ours(name: str) -> bool:
    return bool(get_close_matches(_command(name), _OUR_COMMANDS, 1, _NEARLY_THE_SAME))


def _command(name: str) -> str:
    return fold(name[:_LONGEST_COMMAND]).lower()


def _words_in(text: str) -> list[str]:
    return [word.lower() for word in words_in(text)]


def _has_any(said: list[str], words: str) -> bool:
    """Whether any of those words was said. An underscore joins the words of a phrase."""
    sentence = f"_{'_'.join(said)}_"
    return any(f"_{word}_" in sentence for word in words.split())
