"""`/devine`: the bot guesses, the player answers."""

from dataclasses import replace

from bot.chat.fr import duel as fr
from bot.chat.fr import notices
from bot.chat.reading.places import parse_places
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.model.game import Game
from core.play.games import reverse_hangman
from core.play.games.reverse_hangman import Question
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal


async def start(turn: Turn, length: int | None) -> Reply:
    question = await reverse_hangman.open_duel(turn.world, turn.visitor, length)
    return fr.screen(question) if question else fr.ask_length()


async def tell(turn: Turn, game_id: int, answers: int | None, text: str) -> Reply | Refusal:
    asked = await reverse_hangman.question(turn.world, turn.visitor, game_id, answers)
    if isinstance(asked, Refusal) or asked.guess is None:
        return await _shown(turn, game_id, asked if isinstance(asked, Refusal) else Refusal(Reason.GAME_OVER))
    places = parse_places(text, asked.duel.position.pattern, asked.guess.letter)
    if isinstance(places, Refusal):
        return await _shown(turn, game_id, places)
    return await _shown(turn, game_id, await reverse_hangman.answer(turn.world, turn.visitor, asked, places))


async def undo(turn: Turn, game_id: int, answers: int | None) -> Reply | Refusal:
    return await _shown(turn, game_id, await reverse_hangman.undo(turn.world, turn.visitor, game_id, answers))


async def pick(turn: Turn, game_id: int, answers: int, places: int | None) -> Reply | Refusal:
    """The places ticked so far travel in the buttons, one bit each, until the player confirms."""
    question = await reverse_hangman.question(turn.world, turn.visitor, game_id, answers)
    if isinstance(question, Refusal):
        return question
    return replace(fr.screen(question, places or 0), in_place=True)


async def typed(turn: Turn, game: Game, text: str) -> Reply | Refusal:
    if fold(text) in fr.UNDO_WORDS:
        return await undo(turn, game.id, None)
    return notices.no_game() if game.outcome else await tell(turn, game.id, None, text)


async def _shown(turn: Turn, game_id: int, outcome: Question | Refusal) -> Reply | Refusal:
    if isinstance(outcome, Question):
        return replace(fr.screen(outcome), in_place=True)
    question = await reverse_hangman.question(turn.world, turn.visitor, game_id, None)
    if isinstance(question, Refusal) or outcome.reason is Reason.STALE_BUTTON:
        return outcome
    return replace(notices.refusal(outcome), pattern=question.duel.position.pattern)
