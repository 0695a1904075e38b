"""Free play on one board, for everyone in a room."""

from collections.abc import Mapping
from datetime import date

from core.lexicon.lexicon import Lexicon
from core.model.game import WordGame
from core.model.people import Visitor
from core.play.games import company
from core.play.games.modes.free import FreeTerms
from core.play.games.modes.terms import HintCost
from core.play.people import reach
from core.rules.points import Contribution, contributions
from core.rules.refusal import Reason, Refusal
from core.store.database import Sql
from core.store.games import rooms
from core.store.people import communities

# The lengths at which a withheld word is looked for inside other letters. Shorter ones are in too many typos.
_EMBEDDED = range(4, 16)
_LONGEST_ECHO = 64  # no refusal repeats more of what was typed


class SharedTerms(FreeTerms):
    hint_cost = HintCost.ALL_XP

    def may_move(self, visitor: Visitor, game: WordGame) -> bool:
        return game.room == visitor.room

    async def may_see(self, sql: Sql, visitor: Visitor, game: WordGame) -> bool:
        assert game.room is not None
        return await reach.membership(sql, visitor, game.room.community_id) is not None

    async def bar(
        self, sql: Sql, lexicon: Lexicon, visitor: Visitor, game: WordGame, attempt: str
    ) -> Refusal | None:
        if await is_removed(sql, visitor):
            return Refusal(Reason.REMOVED)
        if attempt != game.answer and _shows_a_withheld_word(lexicon, attempt):
            return Refusal(Reason.WITHHELD_WORD)
        return None

    async def seconds_to_wait(self, sql: Sql, visitor: Visitor, game: WordGame) -> int:
        return await company.seconds_to_wait(sql, visitor, game)

    async def settle(self, tx: Sql, game: WordGame, today: date) -> None:
        """Points count even in a game that is stopped, or stopping one would be a way to erase a rival's."""
        assert game.room is not None
        await super().settle(tx, game, today)
        if await rooms.members_among(tx, game.room.community_id, game.movers) > 1:
            await rooms.add_points(tx, game, points_in(game))


async def is_removed(sql: Sql, visitor: Visitor) -> bool:
    """Whether an admin has removed the visitor from the community where they are."""
    here = visitor.community
    member = here and await communities.member(sql, here.platform, here.external_id, visitor.id)
    return bool(member and member.removed)


def contributions_to(game: WordGame) -> Mapping[int, Contribution]:
    return contributions(game.setup, [move.text for move in game.moves], game.movers)


def points_in(game: WordGame) -> dict[int, int]:
    """The points of each player who moved. Whoever took a hint has given theirs up."""
    return {
        player: 0 if game.hints_taken(player) else brought.points
        for player, brought in contributions_to(game).items()
    }


def _shows_a_withheld_word(lexicon: Lexicon, attempt: str) -> bool:
    """Whether it is a withheld word, or else no word at all but holds one, which its refusal would repeat."""
    if lexicon.is_valid(attempt):
        return attempt in lexicon.withheld
    starts = range(min(len(attempt), _LONGEST_ECHO))
    return not lexicon.withheld.isdisjoint(
        attempt[start : start + size]
        for start in starts
        for size in _EMBEDDED
        if start + size <= len(attempt)
    )
