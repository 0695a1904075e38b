"""Opening a free or shared grid, and playing the word that came with the command."""

from contextlib import suppress
from dataclasses import replace

from bot.chat import notices
from bot.chat.arguments import BadArgumentError, Flag, assign, values_of
from bot.chat.screen import Audience, Button, Code, Reply, Screen, Style
from bot.chat.turn import Turn, handles
from bot.chat.typography import say
from bot.features import navigation
from bot.features.free_grid.verbs import FREE_LENGTH, PlayFreeGrid
from bot.features.games import handlers as games
from core.play.games import free_play
from core.play.games.dealers.grid import Easy
from core.play.meaning import move_or_talk, which_game
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant
from core.variants.table import DECLARATIONS


@handles
async def play_free(turn: Turn, verb: PlayFreeGrid) -> Reply | Refusal:
    if verb.shared and turn.visitor.room is None:
        return notices.not_in_private()
    if meant := _with_options_in_its_word(verb):
        return _did_you_mean(meant)
    variant = verb.variant or Variant.WORDLE
    lengths = DECLARATIONS[variant].lengths
    if verb.length and verb.length not in lengths:
        return notices.bad_argument(verb.usage(), replace(FREE_LENGTH, allowed=lengths))
    room, word = turn.visitor.room if verb.shared else None, fold(verb.word)
    length = verb.length
    if verb.is_easy:
        return await games.open_free(turn, variant, room, Easy(length or lengths[0]), verb.word)
    if word and length is None:
        game = await which_game.free_grid_for(turn.world, turn.visitor, word)
        if game and (game.room or not verb.shared) and verb.variant in (None, game.variant):
            return await games.attempt(turn, game, verb.word)
        # A word sets the length of a new grid. It never replaces one that is open.
        old = await free_play.running(turn.world.db.reader, turn.visitor, variant, room)
        is_open = old is not None and not free_play.is_idle(old, turn.visitor.clock.now())
        length = len(word) if len(word) in lengths and word.isalpha() and not is_open else None
    return await games.open_free(turn, variant, room, length, verb.word)


def _with_options_in_its_word(verb: PlayFreeGrid) -> PlayFreeGrid | None:
    """The command without its sentence, if that holds options, as in `/libre très facile`."""
    if len(said := move_or_talk.words_in(verb.word)) < 2:
        return None
    meant = bare = replace(verb, word="")
    for word in said:
        with suppress(BadArgumentError):
            values = zip(vars(verb), values_of(verb.options, assign(verb.options, word)), strict=True)
            meant = replace(meant, **{name: value for name, value in values if value and name != "word"})  # type: ignore[arg-type]
    return None if meant == bare else meant


def _did_you_mean(meant: PlayFreeGrid) -> Screen:
    options = zip(meant.options, vars(meant).values(), strict=True)
    typed = [each.typed if isinstance(each, Flag) else str(value) for each, value in options if value]
    question = say("Je n’ai pas tout compris. Veux-tu ", Code(" ".join([f"/{meant.name}", *typed])), " ?")
    return Screen(Audience.ASKER, [question], [[Button("Oui, jouer", meant, Style.MAIN), navigation.HOME]])
