"""A player asks the operator to accept a word."""

from core.model.people import Visitor
from core.play.world import World
from core.store.games import unknown_words


async def report_word(world: World, visitor: Visitor, word: str) -> bool:
    """Report a word as missing. False if it is playable, as it may have become since it was refused."""
    if world.lexicon.is_valid(word):
        return False
    async with world.db.transaction() as tx:
        await unknown_words.report(tx, world.seed, word, visitor.id, visitor.today)
    return True
