"""A player's report, worked out from their latest grids whenever they ask for it."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.model.game import Game
from core.model.people import Visitor
from core.play.coaching.pools import Pools
from core.play.world import World
from core.rules.refusal import Refusal
from core.rules.wordle import GridSetup
from core.solver.coach.report import FEWEST_GRIDS, GRIDS_COUNTED, PlayedGrid, PlayerReport, report
from core.store.games import games
from core.variants.table import GRIDS


@dataclass(frozen=True, slots=True)
class Coaching:
    games: Sequence[Game[GridSetup]]  # oldest first
    report: PlayerReport | None  # none if they are too few


async def coaching(world: World, visitor: Visitor) -> Coaching | Refusal:
    latest = await games.latest_drawn(world.db.long_reader, visitor.id, GRIDS, GRIDS_COUNTED)
    found = await world.worker.run(_report, world.pools, latest) if len(latest) >= FEWEST_GRIDS else None
    return found if isinstance(found, Refusal) else Coaching(latest, found)


def _report(pools: Pools, latest: Sequence[Game[GridSetup]]) -> PlayerReport:
    return report([PlayedGrid(pools.drawn(game.answer), game.board, game.result) for game in latest])
