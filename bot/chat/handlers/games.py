"""Wordle and hangman: opening a game, moving, stopping."""

from dataclasses import replace

from bot.chat.fr import hangman as fr_hangman
from bot.chat.fr import notices
from bot.chat.fr import wordle as fr_wordle
from bot.chat.handlers import course, duel
from bot.chat.screen import Reply, Screen, Text
from bot.chat.turn import Turn
from core.model.game import Game
from core.play.games import daily, free_play, moves, reports
from core.rules.hangman_levels import Level
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import BOARD_VARIANTS, Variant

DAILY = "jour"


def is_solo(_length: int | None, shared: bool, _word: str) -> bool:
    return not shared


async def wordle(turn: Turn, word: str) -> Reply | Refusal:
    return await _daily(turn, Variant.WORDLE, word)


async def hangman(turn: Turn, level: str | None, attempt: str) -> Reply | Refusal:
    if level == DAILY:
        return await _daily(turn, Variant.HANGMAN, attempt)
    if attempt:
        game = await free_play.running(turn.world.db.reader, turn.visitor, Variant.HANGMAN, turn.visitor.room)
        if game:
            # Whoever types `/pendu stop` does not mean to bet a life on that word.
            means_stop = fold(attempt) == "STOP" != game.answer
            return await (stop(turn, game.id) if means_stop else _play(turn, game, attempt))
        if level is None:
            return fr_hangman.none_running()
    opened = await free_play.open_hangman(turn.world, turn.visitor, Level(level) if level else None)
    if isinstance(opened, Refusal):
        return opened
    return await _opened(turn, opened, attempt, as_asked=level in (None, opened.game.level))


async def free_wordle(turn: Turn, length: int | None, shared: bool, word: str) -> Reply | Refusal:
    room = turn.visitor.room if shared else None
    if shared and room is None:
        return notices.not_in_private()
    if length is None and len(fold(word)) in free_play.WORDLE_LENGTHS:
        length = len(fold(word))
    opened = await free_play.open_wordle(turn.world, turn.visitor, room, length)
    if isinstance(opened, Refusal):
        return opened
    return await _opened(turn, opened, word, as_asked=length in (None, len(opened.game.answer)))


async def move(turn: Turn, game_id: int, text: str) -> Reply | Refusal:
    game = await _reach(turn, game_id)
    return game if isinstance(game, Refusal) else await _play(turn, game, text)


async def resume(turn: Turn, game_id: int) -> Reply | Refusal:
    game = await _reach(turn, game_id)
    if isinstance(game, Refusal):
        return game
    if game.is_daily:
        return await _daily(turn, game.variant, "")
    return await _screen(turn, game)


async def stop(turn: Turn, game_id: int) -> Reply | Refusal:
    game = await _reach(turn, game_id)
    if not isinstance(game, Refusal):
        as_admin = game.player_id != turn.visitor.id and await turn.request.is_admin()
        game = await free_play.stop(turn.world, turn.visitor, game_id, as_admin)
    return game if isinstance(game, Refusal) else replace(await _screen(turn, game), in_place=True)


async def plain_text(turn: Turn, text: str) -> Reply | Refusal:
    game = await moves.game_for_text(turn.world, turn.visitor)
    if game is None:
        return notices.no_game()
    if game.variant is Variant.DUEL:
        return await duel.typed(turn, game, text)
    today = turn.world.clock.today()
    # The player may not know yet that time has run out. Days later, though, a line is just a greeting.
    if not game.is_running(today) and not (game.ran_out_of_time and (today - game.day).days <= 1):
        return notices.no_game()
    if game.variant is Variant.COURSE:
        return await course.guess(turn, game.id, text)
    return await _play(turn, game, text)


async def _reach(turn: Turn, game_id: int) -> Game | Refusal:
    game = await moves.reach(turn.world.db.reader, turn.visitor, game_id, *BOARD_VARIANTS)
    if isinstance(game, Game) and game.room is None and not turn.request.can_whisper:
        return Refusal(Reason.NOT_YOUR_GAME)
    return game


async def _daily(turn: Turn, variant: Variant, text: str) -> Reply | Refusal:
    opened = await daily.open_today(turn.world, turn.visitor, variant)
    if isinstance(opened, Refusal):
        return opened
    game, interrupted = opened
    if interrupted:
        # A word sent now was thought of for yesterday's board.
        return await _screen(turn, game, _midnight_note(turn, interrupted, unplayed=bool(text)))
    if text and not game.outcome:
        return await _play(turn, game, text)
    return await _screen(turn, game, notices.already_played() if text else None)


async def _opened(turn: Turn, opened: free_play.Opened, text: str, as_asked: bool) -> Reply | Refusal:
    game, note = opened.game, None if as_asked else notices.game_resumed()
    if text and opened.resumed:
        return await _play(turn, game, text)
    if opened.left_idle:
        note = notices.idle_game_replaced(reports.entry_of(turn.world, opened.left_idle.answer))
    if text:
        # A new board is shown whatever becomes of its first move.
        played = await moves.play(turn.world, turn.visitor, game.id, text, turn.request.sent_at)
        game, note = (played, note) if isinstance(played, Game) else (game, notices.not_played(played))
    return await _screen(turn, game, note)


async def _play(turn: Turn, game: Game, text: str) -> Reply | Refusal:
    played = await moves.play(turn.world, turn.visitor, game.id, text, turn.request.sent_at)
    if isinstance(played, Game):
        toast = fr_hangman.toast(played) if played.variant is Variant.HANGMAN else fr_wordle.toast(played)
        return replace(await _screen(turn, played), in_place=True, toast=toast)
    if played.reason is Reason.DAY_OVER:
        return await _too_late(turn, game)
    return fr_hangman.refusal(played, game) if game.variant is Variant.HANGMAN else played


async def _too_late(turn: Turn, meant_for: Game) -> Reply | Refusal:
    opened = await daily.open_today(turn.world, turn.visitor, meant_for.variant)
    if isinstance(opened, Refusal):
        return opened
    game, interrupted = opened
    old = interrupted or (meant_for if meant_for.id != game.id else None)
    return await _screen(turn, game, _midnight_note(turn, old, unplayed=True))


def _midnight_note(turn: Turn, old: Game | None, unplayed: bool) -> Text:
    return notices.midnight_passed(reports.entry_of(turn.world, old.answer) if old else None, unplayed)


async def _screen(turn: Turn, game: Game, note: Text | None = None) -> Screen:
    report = await reports.report(turn.world, game)
    screen = (
        fr_wordle.screen(report, turn.accessible)
        if game.variant is Variant.WORDLE
        else fr_hangman.screen(report)
    )
    return replace(screen, blocks=[note, *screen.blocks]) if note else screen
