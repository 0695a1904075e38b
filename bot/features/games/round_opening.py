"""A round's first board, which answers nobody. From its first move on, it is a shared game like any other."""

from bot.chat.screen import Audience, Live, Screen
from bot.chat.typography import note, title
from bot.features import phrases
from bot.features.games.table import LOOKS
from core.play.games import reports
from core.play.games.reports import Report
from core.play.games.rounds import Round
from core.play.world import World


def screen(world: World, claimed: Round) -> Screen:
    game, look = claimed.game, LOOKS[claimed.game.variant]
    report, name = Report(game, None, {}, {}), look.presentation.free_title(game)
    unfinished = [
        note(
            "La partie précédente dormait. Son mot était ", *phrases.word(reports.entry_of(world, old.answer))
        )
        for old in claimed.replaces
        if old.moves
    ]
    return Screen(
        Audience.CHANNEL,
        [
            title(f"🎲 La manche commence ! {name} · {len(game.answer)} lettres"),
            *look.picture(report, accessible=False, refused=""),
            *look.progress(report, accessible=False),
            *unfinished,
        ],
        [look.move_buttons(game)],
        look.keys(game),
        live=Live(game.id, None),
        silent=not claimed.timetable.has_sound,
    )
