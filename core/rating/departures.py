"""Where the model differs from MySpeedPuzzling's, to suit small servers and one puzzle a day."""

from dataclasses import dataclass

LISTED_FROM = 5  # games: fewer say almost nothing
PROVISIONAL_UNTIL = 20  # games: before that, the starting entries are over a fifth of the Rating


@dataclass(frozen=True, slots=True)
class Departures:
    # A few friends are too few to measure a result, so ghosts count as this many more rivals in a percentile
    # and as this many more samples in a difficulty.
    ghost_players: float = 3
    ghost_samples: int = 5
    # A portfolio holds a player's latest entries, good or bad. Keeping only the best would favour those who
    # play most, since they have more to choose from.
    window: int = 120
    # Every portfolio starts with a few average entries, so that one lucky game does not top a leaderboard.
    prior_entries: float = 5
    prior_value: float = 0.5
    # Practice and luck make anyone's best of seven runs beat their first. So a run of a course counts as
    # this much slower for each run before it. The first keeps its time, so running again never costs.
    repeat_handicap_percent: int = 15


DEPARTURES = Departures()
