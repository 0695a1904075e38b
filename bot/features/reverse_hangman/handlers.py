"""Starting a reverse hangman, and taking or undoing the player's answers."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.reading.places import parse_places
from bot.chat.screen import Reply
from bot.chat.turn import Turn, handles
from bot.features.games.screens import no_game
from bot.features.reverse_hangman import screens
from bot.features.reverse_hangman.verbs import PickPlace, PlayReverse, TellPlaces, UndoAnswer
from core.model.game import AnyGame
from core.play.games import reverse_hangman
from core.play.games.reverse_hangman import Question
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal

_UNDO_WORDS = frozenset({"ANNULER", "ANNULE", "RETOUR", "OUPS"})


@handles
async def start(turn: Turn, verb: PlayReverse) -> Reply | Refusal:
    question = await reverse_hangman.open_game(turn.world, turn.visitor, verb.length)
    if question is None:
        return screens.ask_length()
    if isinstance(question, Refusal):
        return question
    return replace(screens.screen(question), in_place=turn.request.is_press and verb.length is not None)


@handles
async def tell(turn: Turn, verb: TellPlaces) -> Reply | Refusal:
    return await _tell(turn, verb, is_button=True)


@handles
async def undo(turn: Turn, verb: UndoAnswer) -> Reply | Refusal:
    return await _shown(
        turn, verb.game, await reverse_hangman.undo(turn.world, turn.visitor, verb.game, verb.answered)
    )


@handles
async def pick(turn: Turn, verb: PickPlace) -> Reply | Refusal:
    asked = await reverse_hangman.question(turn.world, turn.visitor, verb.game, verb.answered)
    if isinstance(asked, Refusal):
        return asked
    ticked = await reverse_hangman.tick(turn.world, turn.visitor, asked, verb.place, verb.is_ticked)
    return await _shown(turn, verb.game, ticked)


async def answer_typed(turn: Turn, game: AnyGame, text: str) -> Reply | Refusal:
    if fold(text) in _UNDO_WORDS:
        return await undo(turn, UndoAnswer(game.id, len(game.moves)))
    if game.outcome:
        return no_game()
    return await _tell(turn, TellPlaces(game.id, len(game.moves), text), is_button=False)


async def _tell(turn: Turn, verb: TellPlaces, is_button: bool) -> Reply | Refusal:
    asked = await reverse_hangman.question(turn.world, turn.visitor, verb.game, verb.answered)
    if isinstance(asked, Refusal):
        return asked
    if asked.guess is None:
        return await _shown(turn, verb.game, Refusal(Reason.GAME_OVER))
    places = parse_places(verb.text, asked.state.position.pattern, asked.guess.letter)
    if isinstance(places, Refusal):
        return await _shown(turn, verb.game, places)
    # « Oui » may be pressed before its label has caught up with the last tick.
    meant = asked.ticked_places if is_button and places and asked.ticked else places
    return await _shown(turn, verb.game, await reverse_hangman.answer(turn.world, turn.visitor, asked, meant))


async def _shown(turn: Turn, game_id: int, outcome: Question | Refusal) -> Reply | Refusal:
    if isinstance(outcome, Question):
        return replace(screens.screen(outcome), in_place=True)
    question = await reverse_hangman.question(turn.world, turn.visitor, game_id, None)
    if isinstance(question, Refusal) or outcome.reason is Reason.STALE_BUTTON:
        return outcome
    return replace(screens.screen(question, notices.refusal(outcome).spans), in_place=True)
