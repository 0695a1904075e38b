"""A past day: its number and, at the end, how the others did."""

from statistics import fmean
from typing import Any

from bot.chat.screen import Button, Name, Span, Style, Text
from bot.chat.turn import Turn
from bot.chat.typography import about, counted, long_date, note, say
from bot.features import navigation, phrases
from bot.features.archives.verbs import OpenArchives
from bot.features.games.frames import free
from bot.features.games.look import Frame, Look, details_button
from core.model.game import Mode
from core.play.games import archives
from core.play.games.archives import PastDay
from core.play.games.reports import WordReport
from core.play.puzzles import efforts
from core.variants.table import DAILY_RESULTS


async def frame(turn: Turn, report: WordReport, look: Look[Any]) -> Frame:
    game = report.game
    day = await archives.past_day(turn.world, turn.visitor, game, report.is_over)
    name = f"Archives · {look.presentation.daily_title} n° {day.puzzle.number}"
    if not report.is_over:
        when = [] if game.moves else [note(f"C’était le {long_date(day.puzzle.day)}.")]
        return Frame(name, when, [look.move_buttons(game), [navigation.HOME]])
    played = [note("Tu avais joué ce jour-là.")] * (game.mode is Mode.DAILY)
    return Frame(
        name,
        [*played, _others(day, look)],
        [
            [Button("📚 Un autre jour", OpenArchives(), Style.MAIN)],
            [*look.review_buttons(game), *[details_button(game)] * (game.mode is Mode.ARCHIVE)],
            [*await free.dare(turn, report), navigation.HOME],
        ],
        phrases.after_word(await efforts.of_puzzle(turn.world, day.puzzle)),
    )


def _others(day: PastDay, look: Look[Any]) -> Text:
    where: list[Span] = (
        ["👥 Ce jour-là, dans ", Name(day.community.name)] if day.community else ["👥 Ce jour-là"]
    )
    (unit, base), (_, loss) = look.counted_in, DAILY_RESULTS[day.puzzle.variant]
    players = sum(day.spread.values())
    solved = {result - base: count for result, count in day.spread.items() if result < loss}
    if not solved:
        return say(
            *where,
            f" : {counted(players, 'partie')}, aucune réussite." if players else ", personne n’a joué.",
        )
    mean = about(fmean(solved.keys(), solved.values()), unit)
    return say(
        *where, f" : {counted(sum(solved.values()), 'réussite')} sur {players}, avec {mean} en moyenne."
    )
