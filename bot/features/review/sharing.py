"""A result without its letters, and where to post it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.illustration import squares
from bot.chat.screen import Audience, Button, Name, Notice, Screen, Span, Strong, Style, Text, in_rows
from bot.chat.typography import note, notice, ordinal, say, stopwatch
from bot.features import navigation
from bot.features.games import letterless
from bot.features.games.table import LOOKS
from bot.features.paging import CHOICES_SHOWN
from bot.features.rankings.verbs import ShowPage
from bot.features.review.verbs import ShareGame
from core.model.clock import monday_of
from core.model.game import WordGame
from core.model.people import Community, Member
from core.model.puzzle import Puzzle
from core.play.games.daily import DailyReport
from core.play.games.modes.weekly import CourseGame
from core.rules.course import Leg
from core.rules.wordle import Mark


def grid(game: WordGame, day: DailyReport, name: str, accessible: bool) -> Screen:
    look = LOOKS[game.variant]
    return _result(name, letterless.lines(game, look, day, accessible), look.presentation.button)


def run(game: CourseGame, course: Puzzle, name: str, accessible: bool) -> Screen:
    """A course's run, to share.

    It has a square for each guess and no mark of any letter, since the week's words are still being played.
    """
    remarks = f" · {ordinal(game.attempt)} passage" * (game.attempt > 1)
    remarks += " · hors classement" * (course.day != monday_of(game.day))
    summary: list[Span] = [f"Parcours n° {course.number} · ", Strong(stopwatch(game.run.seconds)), remarks]
    return _result(
        name, [say(*summary), *(_leg(leg, accessible) for leg in game.run.legs)], navigation.COURSE
    )


def choose(
    share: ShareGame, choices: Sequence[Member], here: Community | None, shown: Screen | None
) -> Screen:
    """Asks where to share a result. `shown` is the grid, for a look before it goes out."""
    buttons = [
        Button("Ici", replace(share, to=each.id), Style.MAIN)
        if here and each.id == here.id
        else Button(each.name, replace(share, to=each.id))
        for each in (member.community for member in choices)
    ]
    buttons.sort(key=lambda button: button.style is not Style.MAIN)
    return Screen(
        Audience.PLAYER,
        [*(shown.blocks if shown else ()), say(Strong("Où veux-tu partager ?"))],
        in_rows([*buttons[:CHOICES_SHOWN], navigation.HOME], 2),
        copy=shown.copy if shown else None,
    )


def nowhere(screen: Screen) -> Screen:
    advice = note("Transfère ce message à qui tu veux. Là où tu joues à plusieurs, je peux aussi le publier.")
    blocks = [*screen.blocks, advice]
    return replace(screen, audience=Audience.PLAYER, blocks=blocks, buttons=[[navigation.HOME]])


def still_secret() -> Notice:
    return notice("Pas maintenant : l’analyse montre le mot, et d’autres peuvent encore le chercher.")


def already_shared() -> Notice:
    return notice("C’est déjà partagé à cet endroit.")


def done(share: ShareGame, community: Community, shared: Screen) -> Screen:
    text = say("📣 C’est partagé dans ", Name(community.name), " !")
    return _outcome(share, text, shared, Button(navigation.LEADERBOARD.label, ShowPage(community.id)))


def unsure(share: ShareGame, community: Community, shared: Screen) -> Screen:
    doubt = ", mais je ne sais pas s’il est arrivé. Pour éviter un doublon, je ne le renverrai pas."
    return _outcome(share, say("J’ai envoyé le message dans ", Name(community.name), doubt), shared)


def failed(share: ShareGame, community: Community, shared: Screen) -> Screen:
    text = say("Je n’arrive pas à écrire dans ", Name(community.name), " pour l’instant.")
    return _outcome(share, text, shared, Button("Réessayer", replace(share, to=community.id)))


def _outcome(share: ShareGame, text: Text, shared: Screen, *buttons: Button) -> Screen:
    """The screen that says how sharing went.

    It replaces the screen that asked where, but never the game's own.
    """
    return Screen(
        Audience.PLAYER,
        [text, *(shared.blocks if shared.copy else ())],
        [[*buttons, navigation.HOME]],
        copy=shared.copy,
        in_place=share.to is not None,
    )


def _result(name: str, lines: Sequence[Text], play: Button) -> Screen:
    signed = [say(Name(name), " · ", *lines[0].spans), *lines[1:]]
    return Screen(Audience.CHANNEL, signed, [[play]], copy=letterless.copy_of(lines))


def _leg(leg: Leg, accessible: bool) -> Text:
    marks = [Mark.PLACED if guess == leg.grid.answer else Mark.ABSENT for guess in leg.grid.guesses]
    ending = "" if leg.grid.won else "⌛" if leg.abandoned else "❌"
    return say(f"{squares(marks, accessible)}{ending} {stopwatch(leg.seconds)}")
