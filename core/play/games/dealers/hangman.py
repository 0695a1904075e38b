"""Dealing and advising a hangman."""

import asyncio

from core.model.game import Game, Outcome
from core.play.games.dealers.dealer import Clues, Dealer, Seat, Sharing
from core.play.world import World
from core.rules.hangman import HangmanSetup, letters_of, shape_of
from core.rules.hangman_levels import Level, PastGame, record_of
from core.rules.variants import Variant
from core.solver.hangman.position import Position
from core.store.games import games

_GAMES_TO_ADAPT_TO = 100


class HangmanDealer(Dealer[HangmanSetup, Level]):
    # Its moves are single taps, and many a room's hangman is one member's pastime, so its waits are short.
    sharing = Sharing(in_a_row=3, opening_seconds=60, patience_seconds=5 * 60)

    def setup(self, word: str, hard: bool) -> HangmanSetup:
        assert issubclass(self.declared.setup, HangmanSetup)
        return self.declared.setup(letters_of(word), shape=shape_of(word))

    async def deal(self, world: World, seat: Seat, wish: Level | None) -> HangmanSetup:
        past = await games.free_games(
            world.db.reader, Variant.HANGMAN, seat.player_id, seat.room, _GAMES_TO_ADAPT_TO
        )
        level = wish or (self.wish_of(past[-1]) if past else Level.MOYEN)
        record = record_of(
            PastGame(self.wish_of(game), game.board.won, len(game.board.misses), game.setup.toughness)
            for game in past
            if game.outcome in (Outcome.WON, Outcome.LOST)
        )
        used = await games.free_answers(world.db.reader, Variant.HANGMAN, seat.player_id, seat.room)
        secrets = await self.barred_words(world, seat)
        deal = await asyncio.to_thread(world.hangman_words.deal, level, record, used, secrets, world.rng)
        return HangmanSetup(deal.word, deal.given, deal.lives, level, deal.toughness)

    def wish_of(self, game: Game[HangmanSetup]) -> Level:
        return Level(game.setup.level or Level.MOYEN)

    def clues(self, world: World, game: Game[HangmanSetup], with_best: bool) -> Clues:
        advice = world.hangman_words.advise(Position.of(game.board))
        return Clues(
            len(advice.words), advice.letter, advice.chance, likeliest=next(iter(advice.words), None)
        )
