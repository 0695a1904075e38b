"""How near simulated players come to the win rate of each hangman level.

Run it with `python -m tools.bench.hangman_levels`. The levels' constants were set by watching the `--tuning`
players alone; without that option it plays the others. Exit status 1 means that a rate is off target.
"""

from random import Random
from statistics import fmean

import typer

from core.lexicon.lexicon import Lexicon
from core.play.words.hangman_words import HangmanWords
from core.rules.hangman import LIVES, Hangman
from core.rules.hangman_levels import WIN_RATES, Level, PastGame, record_of
from core.solver.hangman.autoplay import Chooser, play_out
from tools.bench.hangman_players import Player, Profile, Style

TUNING = (
    Profile(Style.ORDER, vocabulary=0.03, slips=0.75),
    Profile(Style.ORDER, vocabulary=0.2, slips=0.3),
    Profile(Style.ORDER, vocabulary=0.7, slips=0.1),
    Profile(Style.DEDUCER, vocabulary=0.6, slips=0.2),
    Profile(Style.DEDUCER, vocabulary=1, slips=0.03),
)
HELD_OUT = (
    Profile(Style.ORDER, vocabulary=0.05, slips=0),
    Profile(Style.ORDER, vocabulary=0.1, slips=0.6),
    Profile(Style.ORDER, vocabulary=0.4, slips=0.2),
    Profile(Style.GUESSER, vocabulary=0.3, slips=0.3),
    Profile(Style.GUESSER, vocabulary=0.9, slips=0.05),
    Profile(Style.DEDUCER, vocabulary=0.3, slips=0.1),
    Profile(Style.DEDUCER, vocabulary=0.85, slips=0.1),
    Profile(Style.DEDUCER, vocabulary=1, slips=0),
)
SETTLED_AFTER = 40
TOLERANCE = 0.05
FIRST_GAMES, NEWCOMERS, LEAST_FIRST_WINS = 5, 200, 0.8  # at facile


def main(tuning: bool = False, careers: int = 30, games: int = 80, seed: int = 0) -> None:
    """Each career is a newcomer who plays `games` games at one level."""
    if games <= SETTLED_AFTER:
        raise typer.BadParameter(f"a career must be longer than {SETTLED_AFTER} games")
    lexicon, rng = Lexicon(), Random(seed)
    words = HangmanWords(lexicon)
    print(f"{'Player':<32}{'Level':<11}First {SETTLED_AFTER}   After  Length  Given  Lives taken")
    worst, first_wins = 0.0, {}
    for profile in TUNING if tuning else HELD_OUT:
        choose = Player(profile, lexicon, rng).choose
        for level in Level:
            played = [career(words, choose, level, games, rng) for _ in range(careers)]
            first = [game for one in played for game in one[:SETTLED_AFTER]]
            after = [game for one in played for game in one[SETTLED_AFTER:]]
            worst = max(worst, abs(win_rate(after) - WIN_RATES[level]))
            print(f"{profile!s:<32}{level:<11}{win_rate(first):>8.1%}{win_rate(after):>8.1%}{_dealt(after)}")
        newcomers = (career(words, choose, Level.FACILE, FIRST_GAMES, rng) for _ in range(NEWCOMERS))
        first_wins[profile] = fmean(map(win_rate, newcomers))
    print(f"\nWon in the first {FIRST_GAMES} games at facile")
    print(*(f"{profile!s:<32}{rate:>8.1%}" for profile, rate in first_wins.items()), "", sep="\n")
    print(f"Furthest from its target after {SETTLED_AFTER} games: {100 * worst:.1f} points")
    raise typer.Exit(worst > TOLERANCE or min(first_wins.values()) < LEAST_FIRST_WINS)


def career(words: HangmanWords, choose: Chooser, level: Level, games: int, rng: Random) -> list[Hangman]:
    past: list[PastGame] = []
    played: list[Hangman] = []
    for _ in range(games):
        deal = words.deal(level, record_of(past), [game.answer for game in played], (), rng)
        played.append(game := play_out(deal.game, choose))
        past.append(PastGame(level, game.won, len(game.misses), deal.toughness))
    return played


def win_rate(games: list[Hangman]) -> float:
    return fmean(game.won for game in games)


def _dealt(games: list[Hangman]) -> str:
    length = fmean(len(game.answer) for game in games)
    given = fmean(len(game.given) for game in games)
    return f"{length:>8.1f}{given:>7.1f}{fmean(LIVES - game.lives for game in games):>13.1f}"


if __name__ == "__main__":
    typer.run(main)
