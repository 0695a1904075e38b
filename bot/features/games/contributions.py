"""Who brought what to a shared game."""

from collections import Counter
from typing import Any

from bot.chat.screen import Strong, Text
from bot.chat.typography import counted, listing, note, say
from bot.features.games.look import mover
from core.play.games.modes.shared import contributions_to, points_in
from core.play.games.reports import Report
from core.rules.points import Contribution

# With the verdict and the definition, more would outgrow a caption on Telegram.
ON_THE_BOARD = 4


def lines(report: Report[Any], most: int | None = None) -> list[Text]:
    """A line for each member who brought something, best first. Past `most`, they are only counted."""
    game = report.game
    brought, points = contributions_to(game), points_in(game)
    helpers = sorted((player for player in brought if brought[player].points), key=lambda each: -points[each])
    told = [
        say(
            "👏 ",
            mover(report, player),
            " · ",
            Strong(counted(points[player], "point")),
            f" : {_deeds(brought[player])}" + ", avec un indice" * bool(game.hints_taken(player)),
        )
        for player in helpers[:most]
    ]
    if others := len(helpers) - len(told):
        told.append(note(f"Et {counted(others, 'autre')}, dans « Détails »."))
    if helpers and len(brought) == 1:
        told.append(note("Les points ne comptent au classement qu’à plusieurs."))
    return told


def _deeds(brought: Contribution) -> str:
    only_found = sorted(Counter(brought.found) - Counter(brought.placed))
    deeds = [
        *[f"trouvé {' '.join(only_found)}"] * bool(only_found),
        *[f"placé {' '.join(sorted(set(brought.placed)))}"] * bool(brought.placed),
        *["deviné le mot"] * brought.has_word,
    ]
    return f"a {listing(deeds)}"
