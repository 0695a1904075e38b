"""Which game a typed line or a command's word is for, when it names none."""

from core.model.game import AnyGame, Mode, Outcome
from core.model.people import Account, Address, Room, Visitor
from core.play.challenges import joining
from core.play.games import daily, free_play
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.table import TERMS
from core.play.meaning.move_or_talk import is_lone_word, would_take
from core.play.people.visitors import identify
from core.play.world import World
from core.rules.letters import fold, is_word
from core.rules.refusal import Refusal
from core.rules.variants import Variant, WordSetup
from core.store.games import games
from core.store.people import communities, players
from core.variants.table import GRIDS


async def game_for_text(world: World, visitor: Visitor) -> AnyGame | None:
    """The game that a typed line is meant for. A line typed in private never goes to a room's board."""
    for game_id in (visitor.player.current_game_id, visitor.player.private_game_id):
        game = await games.load(world.db.reader, game_id)
        if game and (terms := TERMS[game.mode]).may_move(visitor, game):
            # The player may not know yet that time has run out. Days later, a line is just a greeting.
            has_just_expired = terms.ran_out_of_time(game) and (visitor.today - game.day).days <= 1
            # In reverse hangman even the last answer can be taken back, that day.
            can_undo = (
                game.variant is Variant.REVERSE_HANGMAN
                and visitor.clock.day_of(game.moved_at) == visitor.today
            )
            if terms.is_running(game, visitor.clock) or has_just_expired or can_undo:
                return game
            is_paused = game.day == visitor.today and await terms.is_between_words(world.db.reader, game)
            return game if is_paused else None
    return None


async def open_next_word(world: World, visitor: Visitor, game: AnyGame) -> AnyGame | None:
    """Opens the word after a challenge's finished grid, unless it was lost.

    A seventh guess, like one more letter in a hangman, comes from someone who has yet to see how it ended.
    """
    if game.mode is not Mode.CHALLENGE or game.variant not in GRIDS or game.outcome is Outcome.LOST:
        return None
    challenge, _ = await joining.of_game(world, game)
    joined = await joining.join(world, visitor, challenge)
    return joined.game if isinstance(joined, joining.Joined) else None


async def put_aside(world: World, visitor: Visitor) -> None:
    """Leaves the game in hand: until the player opens one again, a typed line is a move in none."""
    if await game_for_text(world, visitor):
        async with world.db.transaction() as tx:
            await players.set_current_game(tx, visitor.id, None, shared=False)


async def free_grid_for(world: World, visitor: Visitor, word: str) -> AnyGame | None:
    """The free or shared grid that the player is in. A shared one takes only a word of its length."""
    game = await games.load(world.db.reader, visitor.player.current_game_id)
    if game is None or game.outcome or game.variant not in GRIDS or game.mode not in (Mode.FREE, Mode.SHARED):
        return None
    if not TERMS[game.mode].may_move(visitor, game) or free_play.is_idle(game, visitor.clock.now()):
        return None
    return game if game.room is None or len(word) == len(game.answer) else None


async def rival_grid(world: World, visitor: Visitor, variant: Variant, word: str) -> AnyGame | None:
    """The game in hand, if a word sent to that variant's daily game could be meant for it instead."""
    game = await games.load(world.db.reader, visitor.player.current_game_id)
    return game if game and game.outcome is None and _is_rival(game, variant, word) else None


def is_daily_in_play(game: AnyGame, variant: Variant, visitor: Visitor) -> bool:
    """Whether it is that variant's daily game, today's or one that runs past midnight."""
    is_daily = game.mode is Mode.DAILY and game.variant is variant
    return is_daily and TERMS[game.mode].is_running(game, visitor.clock)


def _is_rival(game: AnyGame, variant: Variant, word: str) -> bool:
    """Whether it is an archived, challenge or training grid that a word sent to today's could be for."""
    is_alike = game.variant is variant and variant in GRIDS and len(word) == len(game.answer)
    return game.mode in (Mode.ARCHIVE, Mode.CHALLENGE, Mode.TRAINING) and is_alike and is_word(word)


async def earlier_game_for(world: World, visitor: Visitor, game: AnyGame, word: str) -> AnyGame | None:
    """The game that runs past midnight, if a word sent to today's has its length instead."""
    if game.mode is not Mode.DAILY or len(word) in (1, len(game.answer)) or game.day != visitor.today:
        return None
    earlier = await daily.earlier_game(world, visitor, game)
    return earlier if earlier and await would_take(world, earlier, word) else None


def is_left_over(game: AnyGame, visitor: Visitor) -> bool:
    """Whether the game has lain untouched since an earlier day, so a word is as likely for today's grid."""
    idle_since = min(visitor.clock.start_of(visitor.today), visitor.clock.now() - free_play.IDLE_SECONDS)
    return game.mode not in (Mode.DAILY, Mode.WEEKLY) and game.moved_at < idle_since


async def daily_grids_for(world: World, visitor: Visitor, word: str) -> list[Variant]:
    """Today's unfinished grids that would take the word."""
    fitting = []
    for variant in GRIDS:
        puzzle = await world.schedule.puzzle(variant, visitor.today)
        game = await games.of_puzzle(world.db.reader, puzzle.id, visitor.id)
        board = game.board if game else DEALERS[variant].setup(puzzle.word, False).board(())
        if not isinstance(board.play(word, world.lexicon.is_valid), Refusal):
            fitting.append(variant)
    return fitting


async def length_still_to_find(world: World, visitor: Visitor) -> int | None:
    """The length of the day's word, unless the player has finished it."""
    puzzle = await world.schedule.puzzle(Variant.WORDLE, visitor.today)
    game = await games.of_puzzle(world.db.reader, puzzle.id, visitor.id)
    return None if game and game.outcome else len(puzzle.word)


async def shared_games(world: World, address: Address) -> list[AnyGame]:
    """The games that a room has under way."""
    reader = world.db.reader
    if (community := await communities.find(reader, address.platform, address.external_id)) is None:
        return []
    room = Room(community.id, address.room)
    latest = [await games.free_games(reader, variant, 0, room, most=1) for variant in DEALERS]
    return [game for found in latest for game in found if game.outcome is None]


def shared_game_for(running: list[AnyGame], text: str) -> AnyGame | None:
    """The one game of a room on which a line of its talk has the shape of a move."""
    word = fold(text)
    fitting = [
        game
        for game in running
        if len(word) == len(game.answer) or (len(word) == 1 and game.variant not in GRIDS)
    ]
    return fitting[0] if len(fitting) == 1 and is_lone_word(text) else None


async def is_daily_guess(world: World, account: Account, text: str) -> bool:
    """Whether a line of a group's talk is a word that one of its author's daily grids would take."""
    word = fold(text)
    if not is_lone_word(text) or not world.lexicon.is_valid(word):
        return False
    # With no address, so that a word of talk makes nobody a member.
    return bool(await daily_grids_for(world, await identify(world, account, None), word))


async def moved_in_since(world: World, visitor: Visitor, moment: float) -> AnyGame | None:
    """The player's current game, if it is played where they are and has had a move since `moment`."""
    game = await games.load(world.db.reader, visitor.player.current_game_id)
    is_here = game and game.room == visitor.room and isinstance(game.setup, WordSetup)
    return game if game and is_here and game.moved_at >= moment else None
