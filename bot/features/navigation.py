"""The commands in the menus' order, and the buttons that lead from one feature to another."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace

from bot.chat.arguments import Flag
from bot.chat.screen import Button, in_rows
from bot.chat.verb import SEPARATOR, Verb
from bot.features.account.verbs import ShowOptions
from bot.features.admin.verbs import Configure
from bot.features.archives.verbs import OpenArchives
from bot.features.challenge.verbs import AskChallenge, PickChallenge
from bot.features.course.verbs import ShowCourse
from bot.features.free_grid.verbs import PlayFreeGrid
from bot.features.hangman.verbs import PlayHangman
from bot.features.help.verbs import Greet, ShowHelp, Topic
from bot.features.presentations import PRESENTATIONS
from bot.features.profile.verbs import ShowProfile
from bot.features.rankings.verbs import ShowRanking
from bot.features.reverse_hangman.verbs import PlayReverse
from bot.features.review.verbs import Analyse
from bot.features.solver.verbs import Solve
from bot.features.words.verbs import ListHardest, ShowWord
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant

_DAILY_VERBS = [game.button.verb for game in PRESENTATIONS.values()]
COMMANDS_BY_KIND: Mapping[str, Sequence[type[Verb]]] = {
    # A daily game that takes an argument, such as `/pendu jour`, is listed with the rest of its command.
    "Chaque jour": [type(verb) for verb in _DAILY_VERBS if verb.action == verb.name],
    "Seul ou à plusieurs": (PlayHangman, PlayFreeGrid, AskChallenge),
    "Autres jeux": (OpenArchives, ShowCourse, PlayReverse),
    "Un coup de main": (Solve, Analyse),
    "Résultats": (ShowRanking, ShowProfile),
    "Les mots": (ShowWord, ListHardest),
    "Et aussi": (ShowOptions, Configure, ShowHelp),
}
COMMANDS = tuple(verb for verbs in COMMANDS_BY_KIND.values() for verb in verbs)

DAILY_WORD = PRESENTATIONS[Variant.WORDLE].button
FREE_WORDLE = Button("🎲 Partie libre", PlayFreeGrid())
CHALLENGE = Button("⚔️ Lancer un défi", PickChallenge())
COURSE = Button("⏱️ Parcours", ShowCourse())
LEADERBOARD = Button("🏆 Classement", ShowRanking())
HELP = Button("❔ Aide", ShowHelp())
PROFILE = Button("👤 Profil", ShowProfile())
REPORT = Button("🎯 Mon bilan", Analyse(report=True))
HOME = Button("🏠 Accueil", Greet())
OPTIONS = Button("⚙️ Options", ShowOptions())
HANGMAN = Button("🪢 Pendu", PlayHangman())
ARCHIVES = Button("📚 Archives", OpenArchives())
REVERSE_HANGMAN = Button("🤖 Je devine", PlayReverse())
SOLVER = Button("💡 Solveur", Solve())
DAILY_ROWS = ([DAILY_WORD], *in_rows([game.button for game in PRESENTATIONS.values()][1:], 2))


def private_menu() -> list[type[Verb]]:
    """The commands that serve in a private chat, which has no admin."""
    return [verb for verb in COMMANDS if not verb.for_admins]


def group_menu(for_admins: bool) -> list[type[Verb]]:
    """The commands that serve in a room where every reply is public.

    Of those that only lead to the private chat, it keeps what a newcomer needs: the day's games and the help.
    """
    ways_in = {*map(type, _DAILY_VERBS), ShowHelp}
    return [
        verb
        for verb in COMMANDS
        if (for_admins if verb.for_admins else verb in ways_in or _can_answer_a_room(verb))
    ]


def _can_answer_a_room(verb: type[Verb]) -> bool:
    """Whether a whole room may read its reply, when it is sent alone or with one flag, as `/libre salon`."""
    named = zip(fields(verb), verb.options, strict=True)
    flagged = [verb(**{field.name: True}) for field, option in named if isinstance(option, Flag)]
    return not all(each.needs_privacy for each in (verb(), *flagged))


def button_of(variant: Variant) -> Button:
    """The button that opens that variant's game of the day, or the week's course."""
    return COURSE if variant is Variant.COURSE else PRESENTATIONS[variant].button


def with_its_command(refused: Refusal) -> Refusal:
    """Makes a refusal that names a rated game's variant name the command that opens it."""
    if refused.reason is not Reason.RATED_GAME_RUNNING:
        return refused
    command, *arguments = button_of(Variant(refused.subject)).verb.action.split(SEPARATOR)
    return replace(refused, subject=f"`/{command} {' '.join(arguments)}`" if arguments else f"/{command}")


def help_on(topic: str) -> Button:
    return HELP if topic == Topic.RULES else replace(HELP, verb=ShowHelp(topic))
