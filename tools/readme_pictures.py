"""Remakes the pictures in `docs/pictures` by playing made-up games through the real bot: `make pictures`."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.chat.illustration import picture_of
from bot.chat.request import Call, Request, Typed
from bot.chat.router import Router
from bot.chat.screen import Reply, Screen
from bot.chat.sender import Senders
from bot.features.catalogue import CATALOGUE
from core.lexicon.lexicon import Lexicon
from core.model.people import Account, Address, Platform
from core.play.puzzles import closing
from core.play.world import World, open_world
from core.rules.variants import Variant
from core.rules.wordle import mark
from core.store.files.lock import BotLock

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
# How often each simulated player uses all the clues.
CARE = {"Renarde": 0.95, "Hibou": 0.7, "Castor": 0.45, "Marmotte": 0.2}
DAYS = 35


class Table:
    def __init__(self) -> None:
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()
        self.rng = Random(3)

    async def ask(self, world: World, name: str, content: Call | Typed) -> Reply:
        async def is_admin() -> bool:
            return False

        account, place = Account(Platform.TERMINAL, name, name), Address(Platform.TERMINAL, "demo", "demo")
        return await Router(world, Senders(), CATALOGUE).handle(
            Request(content, account, place, self.now, is_admin)
        )

    async def play(self, world: World, name: str) -> list[Reply]:
        answer = (await world.schedule.puzzle(Variant.WORDLE, world.clock.today())).word
        words = fitting = list(world.lexicon.answers(len(answer)))
        replies = []
        for _ in range(6):
            guess = self.rng.choice(fitting if self.rng.random() < CARE[name] else words)
            replies.append(await self.ask(world, name, Call("wordle", (guess,))))
            if guess == answer:
                break
            fitting = [word for word in fitting if mark(guess, word) == mark(guess, answer)]
        return replies


async def save(name: str, reply: Reply) -> None:
    picture = await picture_of(reply.blocks) if isinstance(reply, Screen) else None
    if picture is None:
        raise SystemExit(f"no picture for {name}: {reply}")
    await asyncio.to_thread((FOLDER / f"{name}.png").write_bytes, picture.png)


async def main(database: Path) -> None:
    table = Table()
    async with open_world(BotLock(database), Lexicon(), now=lambda: table.now, rng=Random(3)) as world:
        for _ in range(DAYS):
            for name in CARE:
                await table.play(world, name)
            table.now += 86400
            await closing.catch_up(world)
        await save("podium", await table.ask(world, "Hibou", Call("classement")))
        await save("profile", await table.ask(world, "Renarde", Call("profil")))
        await save("board", (await table.play(world, "Hibou"))[-2])
        await save("analysis", await table.ask(world, "Hibou", Call("analyse")))
        for letter in "EAISRO":
            gallows = await table.ask(world, "Hibou", Call("pendu", ("jour", letter)))
        await save("gallows", gallows)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch) / "motamot.db"))
