"""A guess sent with a daily game's command, once that game is in hand."""

from core.model.people import Visitor
from core.play.games import moves, playing
from core.play.games.shown import Response
from core.play.meaning import which_game
from core.play.world import World
from core.rules.refusal import Refusal
from core.rules.variants import Variant, WordSetup


async def attempt(world: World, visitor: Visitor, variant: Variant, text: str) -> Response | None:
    """Plays the text in the game in hand. None unless that is the variant's daily game, and still on."""
    if (game_id := visitor.player.current_game_id) is None:
        return None
    async with world.db.transaction(quick=True) as tx:
        game = await moves.reach(tx, visitor, game_id, WordSetup)
        if isinstance(game, Refusal) or not which_game.is_daily_in_play(game, variant, visitor):
            return None
        played = await moves.play_in(tx, world, visitor, game, text)
    return await playing.response_to(world, visitor, game, text, played)
