"""Plays ten days through the real use cases, and keeps the database as the fixture of the current schema.

Run it once for each schema that is released: `python -m tools.make_fixture`.
"""

import argparse
import asyncio
import hashlib
import json
import tempfile
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any, TypeVar
from unittest.mock import patch

from core.lexicon.lexicon import Lexicon
from core.model.challenge import Origin
from core.model.game import WordGame
from core.model.messages import Freshness
from core.model.people import Account, Address, Failure, Platform, Visitor
from core.play.announcing import posts
from core.play.challenges import codes, joining, starting
from core.play.challenges.words import ListedWord
from core.play.coaching import training
from core.play.games import (
    archives,
    courses,
    daily,
    free_play,
    hints,
    moves,
    reverse_hangman,
    reviews,
    rounds,
)
from core.play.games.prices import Price
from core.play.people import administration, linking, privacy, their_words, time_zones, visitors
from core.play.people.export import export_of
from core.play.puzzles import closing
from core.play.standings import honours
from core.play.words import reporting
from core.play.world import World, open_world
from core.rules.letters import ALPHABET
from core.rules.refusal import Refusal
from core.rules.variants import DAILY_VARIANTS, Variant
from core.rules.wordle import Grid
from core.store import updates
from core.store.files import backups, schema
from core.store.files.lock import BotLock
from core.store.messages import handoffs, inboxes, own_boards
from core.store.updates import StoredUpdate

T = TypeVar("T")

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
SERVER = Address(Platform.DISCORD, "100", "Le Café", "101")
GROUP = Address(Platform.TELEGRAM, "-100200", "Les Cousins", "7")
ACCOUNTS = (
    *(Account(Platform.DISCORD, str(number), f"Joueur {number}") for number in range(1, 5)),
    *(
        Account(Platform.TELEGRAM, str(number), f"Invitée {number} 🦉", f"invitee{number}")
        for number in (5, 6)
    ),
)
_FIRST_NOON = datetime.fromisoformat("2026-03-24T12:00+01:00").timestamp()
_DAYS = 10


def digests(scripts: list[str]) -> list[str]:
    return [hashlib.sha256(script.encode()).hexdigest() for script in scripts]


async def visit(world: World, account: Account) -> Visitor:
    return await visitors.identify(world, account, SERVER if account.platform is Platform.DISCORD else GROUP)


async def exports(world: World) -> list[Any]:
    """What each player would be handed. The last one has erased their data."""
    made = [_accepted(await export_of(world, await visit(world, each))) for each in ACCOUNTS[:-1]]
    return [json.loads(each.content) for each in made]


class History:
    def __init__(self) -> None:
        self.now = _FIRST_NOON
        self._rng = Random(1)

    async def play(self, world: World) -> None:
        self._world = world
        for address in (SERVER, GROUP):
            await administration.join(world, address)
            await administration.set_announcement(world, address, 8)
        for day in range(_DAYS):
            self.now = _FIRST_NOON + day * 86400
            await (self._stop_while_closing() if day == _DAYS - 1 else closing.catch_up(world))
            for account in ACCOUNTS:
                visitor = await visit(world, account)
                for variant in DAILY_VARIANTS:
                    await self._daily(visitor, variant)
                if day in (0, 2):
                    await self._course(visitor)
        await self._announce()
        await self._with_friends(*[await visit(world, account) for account in ACCOUNTS[1:3]])
        await self._round(*[await visit(world, account) for account in ACCOUNTS[1:3]])
        await self._free_play(await visit(world, ACCOUNTS[0]))
        await self._accounts()

    async def _stop_while_closing(self) -> None:
        """The only way to leave ratings in draft, as a bot that was killed does."""
        with (
            patch("core.store.ratings.published.publish_draft", side_effect=InterruptedError),
            suppress(InterruptedError),
        ):
            await closing.catch_up(self._world)

    async def _daily(self, visitor: Visitor, variant: Variant) -> None:
        world = self._world
        game = _accepted(await daily.open_today(world, visitor, variant)).game
        grid = game.board if isinstance(game.board, Grid) else None
        others = (
            [word for word in world.lexicon.valid(len(game.answer)) if word.startswith(grid.first)]
            if grid
            else ALPHABET
        )
        wrong = [text for text in others if text not in game.answer]
        for text in self._rng.sample(wrong, self._rng.randint(1, 6)):
            game = await self._move(visitor, game, text)
        await daily.report(world, visitor, game, is_over=False)
        if not game.outcome and self._rng.random() < 0.2:
            price = await hints.take(world, visitor, game, None)
            if isinstance(price, Price):
                await hints.take(world, visitor, game, price.offer)
        if not game.outcome and self._rng.random() < 0.9:
            game = await self._move(visitor, game, game.answer)
        if game.outcome and visitor.community:
            await daily.prediction(world, game)
            await reviews.claim_share(world, game, visitor.community.id, reviews.Shareable.GRID)

    async def _course(self, visitor: Visitor) -> None:
        run = _accepted(await courses.start(self._world, replace(visitor, sent_at=self.now), 1))
        for word in run.setup.words:
            self.now += self._rng.uniform(15, 40)
            _accepted(await courses.play(self._world, replace(visitor, sent_at=self.now), run.id, word))

    async def _announce(self) -> None:
        world, today = self._world, self._world.clock.today()
        posted, refused = [await administration.community_at(world, address) for address in (SERVER, GROUP)]
        await posts.claim(world, posted, today, 0)
        await posts.written(world, posted, today, "5001", Freshness(0, 0))
        claim = await posts.claim(world, refused, today, 0)
        assert claim is not None
        await posts.release(world, claim, Failure.FORBIDDEN)

    async def _round(self, first: Visitor, second: Visitor) -> None:
        world = self._world
        assert first.room is not None
        assert first.community is not None
        await rounds.change(world, first.room, lambda empty: replace(empty, hours=(world.clock.hour(),)))
        claimed = await rounds.claim(world, first.community, 0)
        assert claimed is not None
        game = claimed.game
        await self._move(
            first, game, next(word for word in world.lexicon.answers(len(game.answer)) if word != game.answer)
        )
        await self._move(second, game, game.answer)

    async def _free_play(self, visitor: Visitor) -> None:
        """All are left running."""
        world = self._world
        shared = _accepted(
            await free_play.open_game(world, visitor, Variant.HANGMAN, visitor.room, None, "W")
        ).game
        await free_play.move_board(world, shared.id, "5002")
        await reverse_hangman.open_game(world, visitor, 6)
        await free_play.open_game(world, visitor, Variant.WORDLE, None, 5, "ZARBU")

    async def _with_friends(self, author: Visitor, friend: Visitor) -> None:
        world = self._world
        listed = [ListedWord("VOLCAN", "Il crache du feu"), ListedWord("SÉISME")]
        started = await starting.on_words(world, author, Origin.CHOSEN, Variant.WORDLE, listed, 7200)
        assert isinstance(started, starting.Started)
        joined = await joining.join(world, friend, started.challenge)
        assert isinstance(joined, joining.Joined)
        await self._move(friend, joined.game, "volcan")
        await joining.join(
            world, await visit(world, ACCOUNTS[-1]), started.challenge
        )  # and then erases it all
        await codes.find(world, friend, "A2BCDEFG")
        await their_words.set_consent(world, friend, True)
        _accepted(await training.start(world, friend))
        await reporting.report_word(world, friend, "FLOUZK")
        _accepted(await archives.open_day(world, friend, Variant.FIRST_LETTER, 1))
        await time_zones.choose_for_player(world, friend, "Europe/Brussels")
        assert author.community is not None
        await honours.settle(world, author.community)
        await honours.role_changed(world, author.community, "900", author.player.account.user_id, held=True)
        async with world.db.transaction() as tx:
            await updates.save(tx, [StoredUpdate(7001, self.now, True, None)])
            await own_boards.save(tx, Platform.DISCORD, friend.player.account.user_id, joined.game.id, "5003")
            await handoffs.save(tx, int(GROUP.external_id), 5004)
            await inboxes.save(tx, Platform.DISCORD, friend.player.account.user_id, "5005")
            # As in the middle of an upgrade that redraws the ghosts.
            await tx.run("INSERT INTO outdated_ghosts SELECT min(id) FROM puzzles WHERE variant = 'wordle'")

    async def _accounts(self) -> None:
        world = self._world
        first, second, third, _, fifth, last = [await visit(world, account) for account in ACCOUNTS]
        options = replace(second.player, accessible=True, hard_mode=True, reminder=Platform.DISCORD)
        await visitors.save_options(world, options)
        assert third.community is not None
        await visitors.set_has_left(world, third, third.community.id, True)
        _accepted(await linking.redeem_code(world, fifth, _accepted(await linking.issue_code(world, first))))
        await linking.issue_code(world, second)
        await privacy.delete(world, last)

    async def _move(self, visitor: Visitor, game: WordGame, text: str) -> WordGame:
        self.now += 10
        return _accepted(await moves.play(self._world, visitor, game.id, text))


def _accepted(outcome: T | Refusal) -> T:
    if isinstance(outcome, Refusal):
        raise SystemExit(f"the history can no longer be played: {outcome.reason}")
    return outcome


async def _make(target: Path, scratch: Path) -> None:
    history = History()
    async with open_world(BotLock(scratch), Lexicon(), now=lambda: history.now, rng=Random(0)) as world:
        await history.play(world)
        record = {
            "migrations": digests(schema.migrations()),
            "now": history.now,
            "exports": await exports(world),
        }
    backups.copy(scratch, target)
    target.with_suffix(".json").write_text(json.dumps(record) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replace", action="store_true", help="only for a schema that was never released")
    target = FIXTURES / f"schema-{len(schema.migrations())}.db"
    if not parser.parse_args().replace and target.exists():
        raise SystemExit(f"{target} exists. If that schema was never released, --replace makes it again.")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_make(target, Path(scratch) / "motamot.db"))
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
