"""What any mode's screen says around a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from core.lexicon.card import Entry, Part
from core.model.game import Game, Outcome, S_co, WordGame
from core.model.people import Visitor
from core.model.puzzle import Puzzle
from core.play.games.modes.table import TERMS
from core.play.world import World
from core.rules.variants import Board, WordSetup
from core.store.games import games, progress, puzzles


@dataclass(frozen=True)
class Report(Generic[S_co]):
    game: Game[S_co]
    entry: Entry | None = field(repr=False)  # once the game is over
    earned: Mapping[int, int]  # XP by player, once the game is over
    names: Mapping[int, str]  # of those who moved in a shared game
    level_reached: int | None = None  # by this game's XP, in a game of the player's own
    is_capped: bool = False  # a win that the daily cap paid less for
    withheld: frozenset[str] = field(default=frozenset(), repr=False)  # moves that a room must not be shown
    is_past_deadline: bool = False

    @property
    def is_over(self) -> bool:
        return self.entry is not None


WordReport = Report[WordSetup[Board]]


async def report(world: World, visitor: Visitor, game: WordGame) -> WordReport:
    reader = world.db.reader
    names = await games.mover_names(reader, game.id, game.room.community_id) if game.room else {}
    # They are refused, but a game may be older than that rule or than the list.
    withheld = world.lexicon.withheld.intersection(game.board.misses) if game.room else frozenset[str]()
    if TERMS[game.mode].is_running(game, visitor.clock):
        return Report(game, None, {}, names, withheld=withheld)
    earned = {player: await progress.awarded(reader, game, player) for player in set(game.movers)}
    level = None if game.room else await progress.level_reached(reader, game, game.player_id)
    is_capped = game.outcome is Outcome.WON and any(
        earned[player] < owed for player, owed in TERMS[game.mode].owed(game).items()
    )
    is_late = game.deadline is not None and world.clock.now() >= game.deadline
    return Report(game, entry_of(world, game.answer), earned, names, level, is_capped, withheld, is_late)


async def puzzle_of(world: World, game: WordGame) -> Puzzle:
    assert game.puzzle_id is not None
    return await puzzles.load(world.db.reader, game.puzzle_id)


def entry_of(world: World, answer: str) -> Entry:
    """A word's entry, or a bare one if the word has left the lexicon since it was stored."""
    return world.lexicon.entry(answer) or Entry(answer.lower(), Part.OTHER)
