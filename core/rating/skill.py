"""What one result is worth: its percentile, times the weight of its puzzle."""

from core.rating.departures import DEPARTURES

FULL_CONFIDENCE_SAMPLES = 50


def percentile(
    worse: int,
    tied: int,
    players: int,
    ghost_share: float | None = None,
    ghost_players: float = DEPARTURES.ghost_players,
) -> float:
    """The share of the other players who did worse, ties counting half. `tied` leaves the player out.

    Given `ghost_share`, the share of ghosts beaten, ghosts join in as `ghost_players` more rivals.
    A player with no rival at all is in the middle.

    >>> round(percentile(worse=38, tied=0, players=50), 2)
    0.78
    >>> round(percentile(worse=3, tied=1, players=6, ghost_share=0.7), 2)
    0.7
    """
    if min(worse, tied) < 0 or worse + tied >= players:
        raise ValueError("`worse` and `tied` count other players: together they are from 0 to `players` - 1")
    beaten, rivals = worse + tied / 2, float(players - 1)
    if ghost_share is not None:
        beaten += ghost_players * ghost_share
        rivals += ghost_players
    return beaten / rivals if rivals else 0.5


def difficulty_weight(difficulty: float, samples: int) -> float:
    """A puzzle's weight: halfway from 1 to its observed difficulty, and nearer 1 on few samples.

    >>> round(difficulty_weight(1.18, samples=50), 3)
    1.09
    """
    if difficulty <= 0 or samples < 0:
        raise ValueError("`difficulty` must be above 0, and `samples` 0 or more")
    return 1 + 0.5 * min(1, samples / FULL_CONFIDENCE_SAMPLES) * (difficulty - 1)
