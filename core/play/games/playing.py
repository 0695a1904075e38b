"""A move, and what to show once it is played or refused."""

from core.model.game import Mode, WordGame
from core.model.people import Visitor
from core.play.games import daily, moves, prices
from core.play.games.modes.table import TERMS
from core.play.games.shown import Event, Refused, Response, Shown
from core.play.people import reach
from core.play.world import World
from core.rules.letters import fold
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant, WordSetup
from core.store.games import games


async def attempt(world: World, visitor: Visitor, game_id: int, text: str) -> Response:
    """Plays the text in that game, and tells what to show."""
    async with world.db.transaction(quick=True) as tx:
        game = await moves.reach(tx, visitor, game_id, WordSetup)
        if isinstance(game, Refusal):
            return game
        played = await moves.play_in(tx, world, visitor, game, text)
    return await response_to(world, visitor, game, text, played)


async def response_to(
    world: World, visitor: Visitor, game: WordGame, text: str, played: WordGame | Refusal
) -> Response:
    """What to show once the text has been played in that game, or refused."""
    if not isinstance(played, Refusal):
        return Shown(played, Event.MOVE_PLAYED)
    if played.reason is Reason.GAME_OVER and game.mode is Mode.CHALLENGE:
        # Someone else may have closed it. Its last screen says so, and leads on.
        return await resume(world, visitor, game.id)
    if played.reason is not Reason.DAY_OVER:
        return Refused(game, played, fold(text))
    opened = await daily.open_today(world, visitor, game.variant)
    if isinstance(opened, Refusal):
        return opened
    previous = opened.previous or (game if game.id != opened.game.id else None)
    return Shown(opened.game, Event.MOVE_AFTER_MIDNIGHT, previous, fold(text))


async def attempt_daily(world: World, visitor: Visitor, variant: Variant, text: str) -> Response:
    """Opens today's game, and plays the text if there is any."""
    opened = await daily.open_today(world, visitor, variant)
    if isinstance(opened, Refusal):
        return opened
    if not text:
        await prices.decline(world, visitor, opened.game)
        return opened
    if opened.previous:
        return Shown(opened.game, Event.MOVE_AFTER_MIDNIGHT, opened.previous, fold(text))
    if opened.game.id != visitor.player.current_game_id and await daily.earlier_game(
        world, visitor, opened.game
    ):
        return Shown(opened.game, Event.MOVE_AFTER_MIDNIGHT, unplayed=fold(text))
    if opened.game.outcome:
        return Shown(opened.game, Event.ALREADY_FINISHED)
    return await attempt(world, visitor, opened.game.id, text)


async def resume(world: World, visitor: Visitor, game_id: int) -> Shown | Refusal:
    """Shows a game again. A daily one that can no longer be played leads to today's."""
    game = await moves.reach(world.db.reader, visitor, game_id, WordSetup)
    if isinstance(game, Refusal):
        return game
    await prices.decline(world, visitor, game)
    if game.mode is not Mode.DAILY:
        return Shown(game)
    if game.day == visitor.today or not TERMS[game.mode].is_running(game, visitor.clock):
        return await daily.open_today(world, visitor, game.variant)
    async with world.db.transaction() as tx:
        await moves.make_current(tx, visitor, game)
    return Shown(game)


async def finished(world: World, visitor: Visitor, game_id: int) -> WordGame | Refusal:
    """The finished game with that id, if it is the visitor's own or that of a room of theirs."""
    game = await games.load(world.db.reader, game_id)
    if game is None or not isinstance(game.setup, WordSetup) or game.outcome is None:
        return Refusal(Reason.NO_SUCH_GAME)
    is_theirs = visitor.id in (game.player_id, *game.movers) or (game.room and game.room == visitor.room)
    if game.room and not await reach.membership(world.db.reader, visitor, game.room.community_id):
        is_theirs = False
    return game if is_theirs else Refusal(Reason.NOT_YOUR_GAME)
