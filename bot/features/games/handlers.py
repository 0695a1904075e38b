"""The handlers that all games on one word share. Each calls a use case, and shows its outcome."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import Reply, Screen
from bot.chat.sender import MaybeSentError, NotSentError
from bot.chat.turn import Turn, handles
from bot.features.games import details, screens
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
from core.play.meaning import move_or_talk, which_game
from core.play.meaning.move_or_talk import Intent
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import DAILY_VARIANTS, Variant, WordSetup


@handles
async def play_move(turn: Turn, verb: PlayMove) -> Reply | Refusal:
    world, visitor = turn.world, turn.visitor
    # In a group, a reply to the board is how one plays, and also how one talks.
    if visitor.is_overheard and not turn.request.is_press:
        game = await moves.reach(world.db.reader, visitor, verb.game, WordSetup)
        if not isinstance(game, Refusal):
            reading = await move_or_talk.read(world, game, verb.text)
            if reading.intent is Intent.DOUBTFUL:
                told = screens.not_played(verb.text, reading.word, game)
                # It repeats the word and says how to play it, which suits only one that may be played.
                barred = await TERMS[game.mode].bar(
                    world.db.reader, world.lexicon, visitor, game, reading.word
                )
                return replace(notices.refusal(barred), optional=told.optional) if barred else told
    return await screens.reply_to(turn, await playing.attempt(world, visitor, verb.game, verb.text))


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
    return await screens.reply_to(turn, await playing.attempt(turn.world, turn.visitor, game.id, text))


async def open_daily(turn: Turn, variant: Variant, text: str) -> Reply | Refusal:
    if text and (response := await daily_guess.attempt(turn.world, turn.visitor, variant, text)):
        return await screens.reply_to(turn, response)
    if text and (rival := await which_game.rival_grid(turn.world, turn.visitor, variant, fold(text))):
        return screens.which_grid(fold(text), rival)
    return await play_today(turn, PlayToday(variant, text))


async def open_free(
    turn: Turn, variant: Variant, room: Room | None, wish: object, text: str
) -> Reply | Refusal:
    return await screens.reply_to(
        turn, await free_play.open_game(turn.world, turn.visitor, variant, room, wish, text)
    )
