"""Where the model leaves MySpeedPuzzling's, to suit small servers and one puzzle a day."""

from dataclasses import dataclass

LISTED_FROM = 5  # games: fewer say almost nothing
PROVISIONAL_UNTIL = 20  # games: before that, the prior is over a fifth of the Rating


@dataclass(frozen=True, slots=True)
class Departures:
    """The values in use. `python -m tools.simulate.ratings` sets them against others."""

    # Ghosts stand in for the 20 solvers that six friends would never reach.
    ghost_players: float = 3
    ghost_samples: int = 5
    # The best 100 of all time would rank attendance, so only recent puzzles compete...
    window: int = 120
    # ...and one in six is dropped, whatever their number.
    drop_one_in: int = 6
    # Once there are six, a six that is only begun drops one too. Rounding the other way costs most to those
    # with few entries, whom the middling ones below already hold back.
    drops_round_up: bool = True
    # Every portfolio starts with a few middling entries, so that one lucky game tops no board.
    prior_entries: float = 5
    prior_value: float = 0.5
    # The sum is divided by the places that its entries take. If each took 1, picking hard days would pay,
    # and so would daily play, whose entries are younger. So a place is scaled by the entry's weight,
    weighted_places: bool = True
    # and by its decay on the day of the player's latest entry: stopping costs, and playing seldom does not.
    decayed_places: bool = True
    # Anyone's best of seven runs beats their only one, by practice and by luck. So a run of a course counts
    # as this much slower for each run before it. The first keeps its time, so running again never costs.
    repeat_handicap_percent: int = 15


DEPARTURES = Departures()
