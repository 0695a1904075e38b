"""The answers to a line that came as a move, but is talk or may be. Nothing has been played."""

from dataclasses import replace

from bot.chat.screen import Audience, Button, Screen, Strong
from bot.chat.typography import note, say
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.games.look import hint_button
from bot.features.help.verbs import RULES_OF
from core.model.game import AnyGame
from core.play.games.modes.table import TERMS


def move_or(word: str, move: Verb, other: Button) -> Screen:
    question = say(f"Veux-tu proposer {'le mot' if len(word) > 1 else 'la lettre'} ", Strong(word), " ?")
    return Screen(Audience.PLAYER, [question], [[Button(f"Proposer {word}", move), other]], is_refusal=True)


def with_nothing_played(board: Screen, offered: Button) -> Screen:
    """The board, saying that the line cost nothing, and with that button first unless it has it."""
    rows = [] if board.offers(offered.verb.action) else [[offered]]
    blocks = [*board.blocks, note("Je n’ai pas compté ton message comme un essai.")]
    return replace(board, blocks=blocks, buttons=[*rows, *board.buttons], is_refusal=True)


def help_in(game: AnyGame) -> Button:
    """A hint, or the rules in a game that gives none."""
    gives_hints = TERMS[game.mode].hint_cost is not None
    return hint_button(game) if gives_hints else navigation.help_on(RULES_OF[game.variant])


def way_back(verb: Verb) -> Button:
    return Button("Voir ma partie", verb)
