"""The Wordle and the hangman of the day: one game a player, wherever it is opened."""

from datetime import timedelta

from core.model.game import Game, Outcome
from core.model.people import Visitor
from core.play.games.moves import make_current
from core.play.world import World
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant
from core.store.games import games, puzzles
from core.store.people import personal_data

# A board that was only looked at counts as being played for this long.
_ON_SCREEN_SECONDS = 3600


async def open_today(world: World, visitor: Visitor, variant: Variant) -> tuple[Game, Game | None] | Refusal:
    """Today's game and, the first time, the one that midnight took from the player."""
    today = world.clock.today()
    puzzle = await world.schedule.puzzle(variant, today)
    game = await games.of_puzzle(world.db.reader, puzzle.id, visitor.id)
    if game and game.id == visitor.player.current_game_id:
        return game, None
    async with world.db.transaction() as tx:
        game = await games.of_puzzle(tx, puzzle.id, visitor.id)
        is_new = game is None
        if game is None:
            if await personal_data.is_spent(tx, world.seed, puzzle.id, visitor.id):
                return Refusal(Reason.PUZZLE_SPENT)
            hard = variant is Variant.WORDLE and visitor.player.hard_mode
            game = Game(
                variant, visitor.id, today, puzzle.word, world.clock.now(), puzzle_id=puzzle.id, hard=hard
            )
            game = await games.add(tx, game)
        await make_current(tx, visitor, game)
    return game, await _interrupted(world, game) if is_new else None


async def _interrupted(world: World, todays: Game) -> Game | None:
    puzzle = await puzzles.on(world.db.reader, todays.variant, todays.day - timedelta(1))
    game = await games.of_puzzle(world.db.reader, puzzle.id, todays.player_id) if puzzle else None
    if game is None or game.outcome in (Outcome.WON, Outcome.LOST):
        return None
    return game if game.moves or todays.opened_at - game.opened_at < _ON_SCREEN_SECONDS else None
