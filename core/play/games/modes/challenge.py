"""One word of a challenge: private, unrated, without hints, and over when the challenge closes."""

from dataclasses import replace
from datetime import date

from core.model.challenge import Challenge, Origin, Phase
from core.model.clock import Clock
from core.model.game import Game, Mode, Outcome, WordGame
from core.model.people import Visitor
from core.play.challenges.limits import DUEL_GRACE_SECONDS
from core.play.games.dealers.table import DEALERS
from core.play.games.modes.free import FreeTerms
from core.solver.wordle.patterns import LENGTHS
from core.store.challenges import challenges, entrants
from core.store.database import Sql
from core.store.games import games


class ChallengeTerms(FreeTerms):
    """The terms of a challenge's word. It can be stopped, so that one which is too hard blocks nobody."""

    hint_cost = None

    async def may_see(self, sql: Sql, visitor: Visitor, game: WordGame) -> bool:
        """Whether the player may have the analysis: their game is over, at a length the solver takes."""
        return game.player_id == visitor.id and game.outcome is not None and len(game.answer) in LENGTHS

    async def own_words(self, sql: Sql, game: WordGame) -> list[str]:
        return (await challenge_and_number(sql, game))[0].words

    def ran_out_of_time(self, game: WordGame) -> bool:
        return game.outcome is Outcome.ABANDONED

    async def is_between_words(self, sql: Sql, game: WordGame) -> bool:
        challenge, number = await challenge_and_number(sql, game)
        return challenge.phase is Phase.OPEN and number < len(challenge.setups)

    def is_secret(self, game: WordGame, first_open_day: date) -> bool:
        """Always secret: only the challenge's card makes its words public."""
        return True

    async def catch_up(self, tx: Sql, game: WordGame, clock: Clock, now: float) -> WordGame:
        if game.deadline is None or now < game.deadline:
            return game
        challenge, _ = await challenge_and_number(tx, game)
        await challenges.close(tx, challenge.id, now)
        return replace(game, outcome=Outcome.ABANDONED)

    async def settle(self, tx: Sql, game: WordGame, today: date) -> None:
        """Record the word's cost and open the next. Chosen words earn no XP, or friends could farm it."""
        challenge, number = await challenge_and_number(tx, game)
        await entrants.end_word(tx, challenge.id, game.id, cost_of(game), game.moved_at)
        if challenge.origin is not Origin.CHOSEN:
            await super().settle(tx, game, today)
        if number < len(challenge.setups):
            # It becomes their current game only once they are shown it.
            await open_word(tx, challenge, number + 1, game.player_id, today, game.moved_at)
        if challenge.is_duel:
            await _advance_duel(tx, challenge, game, number)


async def _advance_duel(tx: Sql, duel: Challenge, game: WordGame, number: int) -> None:
    """Time a duel's player from their first move, and end it once its author and a rival have played."""
    if number == 1 and game.moves:
        await entrants.start_clock(tx, duel.id, game.player_id, game.moves[0].at)
    finishers = await entrants.finishers(tx, duel.id)
    if len(finishers) > 1 and duel.author_id in (None, *finishers):
        await challenges.end_duel(tx, duel.id, game.moved_at + DUEL_GRACE_SECONDS)
        if len(finishers) == await entrants.count(tx, duel.id):
            await challenges.close(tx, duel.id, game.moved_at)


async def open_word(
    tx: Sql, challenge: Challenge, number: int, player_id: int, today: date, now: float
) -> WordGame:
    game = await games.add(tx, Game(challenge.setups[number - 1], Mode.CHALLENGE, player_id, today, now))
    await entrants.add_word(tx, challenge.id, player_id, number, game.id)
    return game


def cost_of(game: WordGame) -> int | None:
    """What a found word cost: guesses in a grid or misses in a hangman, plus hints. None if not found."""
    spent = len(game.moves if DEALERS[game.variant].is_grid else game.board.misses)
    return spent + game.hints_taken(game.player_id) if game.board.won else None


async def challenge_and_number(sql: Sql, game: WordGame) -> tuple[Challenge, int]:
    """The game's challenge, and its word's number there. Games are deleted with their challenge."""
    found = await challenges.of_game(sql, game.id)
    assert found is not None
    return found
