"""A result without its letters, and where to post it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.fr import common
from bot.chat.fr.typography import note, notice, say
from bot.chat.illustration import squares
from bot.chat.request import action
from bot.chat.screen import Audience, Button, Name, Notice, Screen, Strong, Style
from core.model.game import Game
from core.model.people import Community, Member
from core.play.games.reports import Report
from core.play.games.reviews import Shareable
from core.rules.results import daily_result
from core.rules.variants import Variant
from core.rules.wordle import Mark


def grid(report: Report, name: str, accessible: bool) -> Screen:
    game, daily = report.game, report.daily
    assert daily is not None
    if game.variant is Variant.WORDLE:
        heading, play = "Motamot", common.DAILY_WORD
        lines = [squares(row.marks, accessible) for row in game.grid.rows]
    else:
        # Hits and misses in the order played: unlike the word's pattern, they say nothing of it.
        heading, play, state = "Pendu du jour", common.DAILY_HANGMAN, game.hangman
        lines = [
            squares((Mark.PLACED if state.is_hit(each) else Mark.ABSENT for each in state.tries), accessible)
        ]
    score = common.result(game.variant, daily_result(game.board, hints=0)) + "*" * game.hard
    hints = " " + "💡" * taken if (taken := game.hints_taken(game.player_id)) else ""
    streak = f" · 🔥 {daily.streak}" if daily.streak > 1 else ""
    summary = say(Name(name), f" · {heading} n° {daily.puzzle.number} · ", Strong(score), hints + streak)
    return Screen(Audience.CHANNEL, [summary, *map(say, lines)], [[play]])


def choose(game: Game, what: Shareable, choices: Sequence[Member], here: Community | None) -> Screen:
    buttons = [
        Button("Ici", action("share", game.id, what, each.id), Style.MAIN)
        if here and each.id == here.id
        else Button(each.name, action("share", game.id, what, each.id))
        for each in (member.community for member in choices)
    ]
    buttons.sort(key=lambda button: button.style is not Style.MAIN)
    return Screen(
        Audience.PLAYER, [say("Où veux-tu partager ?")], common.in_rows(buttons[: common.CHOICES_SHOWN], 3)
    )


def nowhere(screen: Screen) -> Screen:
    advice = note(
        "Transfère ce message à qui tu veux. Joue une fois dans un groupe, et je pourrai l’y publier."
    )
    return replace(screen, audience=Audience.PLAYER, blocks=[*screen.blocks, advice], buttons=())


def already_shared() -> Notice:
    return notice("C’est déjà partagé à cet endroit.")


def done(community: Community) -> Screen:
    text = say("📣 C’est partagé dans ", Name(community.name), " !")
    return Screen(Audience.PLAYER, [text], [[common.LEADERBOARD, common.FREE_WORDLE]])


def failed(community: Community) -> Screen:
    return Screen(
        Audience.PLAYER,
        [say("Je n’arrive pas à écrire dans ", Name(community.name), ". Réessaie plus tard.")],
    )
