"""All that the screen of a Wordle or a hangman says around its board."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.lexicon.card import Entry, Part
from core.model.game import Game
from core.model.puzzle import Puzzle
from core.play.world import World
from core.rating.prediction import Prediction
from core.rules.results import daily_result
from core.rules.streak import Streak
from core.store.games import games, progress


@dataclass(frozen=True, slots=True)
class Daily:
    puzzle: Puzzle
    streak: int  # this and the best, once the game is over
    best_streak: int
    prediction: Prediction | None  # once the game has started
    result: int
    total_xp: int
    seconds_to_next: float


@dataclass(frozen=True, slots=True)
class Report:
    game: Game
    entry: Entry | None = field(repr=False)  # once the game is over
    earned: Mapping[int, int]  # XP by player, once the game is over
    names: Mapping[int, str]  # of those who moved in a shared game
    daily: Daily | None


async def report(world: World, game: Game) -> Report:
    reader, over = world.db.reader, not game.is_running(world.clock.today())
    earned = {player: await progress.awarded(reader, game, player) for player in set(game.movers) if over}
    names = await games.mover_names(reader, game.id, game.room.community_id) if game.room else {}
    entry = entry_of(world, game.answer) if over else None
    return Report(game, entry, earned, names, await _daily(world, game, over) if game.is_daily else None)


def entry_of(world: World, answer: str) -> Entry:
    """A stored word may have left the lexicon since."""
    return world.lexicon.entry(answer) or Entry(answer.lower(), Part.OTHER)


async def _daily(world: World, game: Game, over: bool) -> Daily:
    reader, player_id = world.db.reader, game.player_id
    puzzle = await world.schedule.puzzle(game.variant, game.day)
    streak = await progress.streak(reader, player_id, game.variant) if over else Streak()
    prediction = None
    if game.moves:
        await world.schedule.play_ghosts(puzzle)
        prediction = await world.ratings.predict_daily(player_id, puzzle.id)
    return Daily(
        puzzle,
        streak.on(world.clock.today()),
        streak.best,
        prediction,
        daily_result(game.board, game.hints_taken(player_id)),
        await progress.total_xp(reader, player_id) if game.outcome else 0,
        world.clock.seconds_to_tomorrow(),
    )
