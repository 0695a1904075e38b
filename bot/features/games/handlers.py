"""The handlers that all games on one word share. Each calls a use case, and shows its outcome."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Audience, Reply, Screen
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.turn import Turn, handles
from bot.features.games import details, screens, talk
from bot.features.games.verbs import (
    PlayInPrivate,
    PlayMove,
    PlayToday,
    ResumeGame,
    ShowGame,
    StopGame,
)
from core.model.game import AnyGame
from core.model.people import Room
from core.play.games import daily_guess, free_play, moves, playing
from core.play.games.modes.table import TERMS
from core.play.games.shown import Shown
from core.play.meaning import move_or_talk, which_game
from core.play.meaning.move_or_talk import Intent
from core.rules.refusal import Refusal
from core.rules.variants import DAILY_VARIANTS, Variant, WordSetup


@handles
async def play_move(turn: Turn, verb: PlayMove) -> Reply | Refusal:
    world, visitor = turn.world, turn.visitor
    # In a group, a reply to the board is how one plays, and also how one talks.
    if not turn.request.is_press and (visitor.is_overheard or not move_or_talk.plain_word(verb.text)):
        game = await moves.reach(world.db.reader, visitor, verb.game, WordSetup)
        if not isinstance(game, Refusal):
            return await _play_unless_talk(turn, game, verb.text)
    return await _play(turn, verb.game, move_or_talk.plain_word(verb.text) or verb.text)


@handles
async def play_today(turn: Turn, verb: PlayToday) -> Reply | Refusal:
    if verb.variant not in DAILY_VARIANTS:
        return notices.stale_button()
    return await screens.reply_to(
        turn, await playing.attempt_daily(turn.world, turn.visitor, verb.variant, verb.text)
    )


@handles
async def resume(turn: Turn, verb: ResumeGame) -> Reply | Refusal:
    return await screens.reply_to(turn, await playing.resume(turn.world, turn.visitor, verb.game))


@handles
async def move_to_private(turn: Turn, verb: PlayInPrivate) -> Reply | Refusal:
    account, there = turn.visitor.player.account, replace(turn.request, is_private_chat=True)
    board = await resume(replace(turn, request=there), ResumeGame(verb.game))
    if not (isinstance(board, Screen) and board.board_of and (sender := turn.senders.get(account.platform))):
        return board
    try:
        await sender.whisper(account.user_id, board)
    except (NotSentError, MaybeSentError) as error:
        return screens.inbox_closed(is_refused=isinstance(error, NotSentError) and bool(error.failure))
    return screens.sent_to_inbox()


@handles
async def show(turn: Turn, verb: ShowGame) -> Reply | Refusal:
    game = await playing.finished(turn.world, turn.visitor, verb.game)
    if isinstance(game, Refusal):
        return game
    if game.room:
        return await details.screen(turn, game)
    return replace(await (details.screen if verb.details else screens.screen)(turn, game), in_place=True)


@handles
async def stop(turn: Turn, verb: StopGame) -> Reply | Refusal:
    game = await free_play.stop(turn.world, turn.visitor, verb.game, turn.request.is_admin)
    return game if isinstance(game, Refusal) else replace(await screens.screen(turn, game), in_place=True)


async def attempt(turn: Turn, game: AnyGame, text: str) -> Reply | Refusal:
    word = move_or_talk.plain_word(text)
    return await (_play(turn, game.id, word) if word else _play_unless_talk(turn, game, text))


async def open_daily(turn: Turn, variant: Variant, text: str) -> Reply | Refusal:
    world, visitor, word = turn.world, turn.visitor, move_or_talk.plain_word(text)
    if text and not word:
        opened = await playing.attempt_daily(world, visitor, variant, "")
        if isinstance(opened, Shown) and not (opened.event or opened.game.outcome):
            return await _play_unless_talk(turn, opened.game, text)
        return await screens.reply_to(turn, opened)
    if word and (response := await daily_guess.attempt(world, visitor, variant, word)):
        return await screens.reply_to(turn, response)
    if word and (rival := await which_game.rival_grid(world, visitor, variant, word)):
        return screens.which_grid(word, rival)
    return await play_today(turn, PlayToday(variant, word))


async def open_free(
    turn: Turn, variant: Variant, room: Room | None, wish: object, text: str
) -> Reply | Refusal:
    word = move_or_talk.plain_word(text)
    old = None if word else await free_play.running(turn.world.db.reader, turn.visitor, variant, room)
    opened = await free_play.open_game(turn.world, turn.visitor, variant, room, wish, word)
    # A room's new board must be posted, whatever came with the command.
    game = opened.game if isinstance(opened, Shown) and not opened.event else None
    if text and not word and game and (room is None or (old and old.id == game.id)):
        return await _play_unless_talk(turn, game, text)
    return await screens.reply_to(turn, opened)


async def _play(turn: Turn, game_id: int, text: str) -> Reply | Refusal:
    return await screens.reply_to(turn, await playing.attempt(turn.world, turn.visitor, game_id, text))


async def _play_unless_talk(turn: Turn, game: AnyGame, text: str) -> Reply | Refusal:
    """Plays a line that is surely a move, asks about one that may be, and shows the board for any other."""
    world, visitor, terms = turn.world, turn.visitor, TERMS[game.mode]
    reading = await move_or_talk.read(world, game, text)
    if reading.intent is Intent.MOVE:
        return await _play(turn, game.id, reading.word)
    if reading.intent is Intent.DOUBTFUL:
        told = screens.not_played(text, reading.word, game)
        # Both answers repeat the word and say how to play it, which suits only one that may be played.
        if barred := await terms.bar(world.db.reader, world.lexicon, visitor, game, reading.word):
            return replace(notices.refusal(barred), optional=told.optional and visitor.is_overheard)
        other = talk.help_in(game) if game.room else talk.way_back(ResumeGame(game.id))
        asked = talk.move_or(reading.word, PlayMove(game.id, reading.word), other)
        return told if visitor.is_overheard else asked
    is_slip = text.isalnum()  # a digit for a letter
    if is_slip or visitor.is_overheard or not terms.is_running(game, visitor.clock):
        return await _play(turn, game.id, text)  # the board refuses it, and says why
    board = replace(await screens.screen(turn, game), in_place=True)
    if game.room:  # the room has its board already, so this is a copy for one reader
        board = Screen(Audience.PLAYER, board.blocks)
    return talk.with_nothing_played(board, talk.help_in(game))
