"""Showing the weekly course, starting a run, and playing its guesses."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.course import screens
from bot.features.course.verbs import GuessInRun, ShowCourse, ShowRunSide, StartRun
from bot.features.games import talk
from bot.features.words import reporting
from core.play.games import courses
from core.play.meaning import move_or_talk
from core.play.meaning.move_or_talk import Intent
from core.rules.letters import fold
from core.rules.refusal import Refusal


@handles
async def show(turn: Turn, verb: ShowCourse) -> Reply | Refusal:
    found = await courses.overview(turn.world, turn.visitor, verb.number)
    return (
        screens.no_such_course(found)
        if isinstance(found, Refusal)
        else screens.screen(found, turn.accessible)
    )


@handles
async def show_side(turn: Turn, verb: ShowRunSide) -> Reply | Refusal:
    found = await courses.look_back(turn.world, turn.visitor, verb.game)
    if isinstance(found, Refusal):
        return found
    if verb.details and found.shown and found.shown.outcome:
        return screens.details(found, found.shown)
    return replace(screens.screen(found, turn.accessible), in_place=True)


@handles
async def start(turn: Turn, verb: StartRun) -> Reply | Refusal:
    run = await courses.start(turn.world, turn.visitor, verb.course)
    if isinstance(run, Refusal):
        return run
    return screens.screen(await courses.overview_of(turn.world, turn.visitor, run), turn.accessible)


@handles
async def guess(turn: Turn, verb: GuessInRun) -> Reply | Refusal:
    is_plain = turn.request.is_press or move_or_talk.plain_word(verb.text)
    if not is_plain and (reply := await _on_talk(turn, verb)):
        return reply
    played = await courses.play(turn.world, turn.visitor, verb.game, verb.text)
    if isinstance(played, Refusal):
        return played
    found = await courses.overview_of(turn.world, turn.visitor, played.game)
    if played.refusal:
        told = notices.refusal(played.refusal)
        board = screens.running(found, played.game, turn.accessible, fold(verb.text), told)
        return reporting.on_board(board, played.refusal, told)
    return replace(screens.screen(found, turn.accessible, played.too_late), in_place=True)


async def _on_talk(turn: Turn, verb: GuessInRun) -> Reply | None:
    """The answer to a line that is not surely a guess, in a run that is on."""
    found = await courses.look_back(turn.world, turn.visitor, verb.game)
    if isinstance(found, Refusal) or (run := found.shown) is None or run.outcome:
        return None
    reading = await move_or_talk.read(turn.world, run, verb.text)
    if reading.intent is Intent.DOUBTFUL:
        back = talk.way_back(ShowRunSide(run.id))
        return talk.move_or(reading.word, GuessInRun(run.id, reading.word), back)
    if reading.intent is Intent.TALK:
        board = replace(screens.screen(found, turn.accessible), in_place=True)
        return talk.with_nothing_played(board, talk.help_in(run))
    return None
