"""One discipline's rated puzzles, from which every Skill and Rating follows."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import date

import numpy as np

from core.rating import portfolio
from core.rating.averages import Floats, ages_in_months, count, decay, weighted_median
from core.rating.departures import DEPARTURES, Departures
from core.rating.discipline import Discipline
from core.rating.ranks import SKILL_FROM, rank_of
from core.rating.sheet import Integers, Sheet, in_groups, tabulate
from core.rating.standing import Explanation, Portfolio, PortfolioEntry, Standing
from core.rating.verdict import Verdict, judge
from core.rules.variants import Variant

SKILL_PLATEAU, SKILL_TAU = 6, 24


@dataclass
class Ledger:
    """A discipline's closed puzzles, from which every player's Skill and Rating follow.

    `sheets` and `verdicts` go in pairs, in the order that the puzzles closed.
    A verdict sums up everyone's results, so one player's numbers need only that player's part of each sheet.
    """

    discipline: Discipline
    sheets: list[Sheet] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    departures: Departures = DEPARTURES

    def rate(self, sheet: Sheet) -> Verdict:
        verdict = judge(sheet, self.sheets, self.departures)
        self.sheets.append(sheet)
        self.verdicts.append(verdict)
        return verdict

    def standings(self, day: date, anonymous: Collection[int] = ()) -> list[Standing]:
        """Each player's standing on that day, sorted by id.

        Deleted (`anonymous`) players stay rivals, but get no standing or rank.
        """
        if not self.sheets:
            return []
        everyone = self._players()
        players = everyone[~np.isin(everyone, list(anonymous))]
        standings = [each for group in in_groups(players) for each in self._unranked(group, day)]
        skills = sorted(each.skill for each in standings if each.skill is not None)
        for at, each in enumerate(standings):
            if each.skill is not None:
                above = len(skills) - bisect_right(skills, each.skill)
                standings[at] = replace(
                    each, rank=rank_of(self.discipline, each.skill, each.games, above, len(skills))
                )
        return standings

    def explain(self, player: int, day: date) -> Explanation:
        first, best = (self._portfolio_of(player, day, best=best) for best in (False, True))
        return Explanation(day, first, best, portfolio.rating(first.score, best.score))

    def _players(self) -> Integers:
        has_played = np.zeros(max(sheet.players[-1] for sheet in self.sheets) + 1, dtype=bool)
        for sheet in self.sheets:
            has_played[sheet.players] = True
        return np.flatnonzero(has_played).astype(np.int32)

    def _unranked(self, players: Integers, day: date) -> Iterator[Standing]:
        weights, months = self._weights(), self._months(day)
        first = self._percentiles(tabulate(self.sheets, players), best=False)
        first_scores = best_scores = portfolio.build(first, weights, months, self.departures).score.tolist()
        if any(sheet.puzzle.variant is Variant.COURSE for sheet in self.sheets):
            best = self._percentiles(tabulate(self.sheets, players, best=True), best=True)
            best_scores = portfolio.build(best, weights, months, self.departures).score.tolist()
        # Rounded, so that float noise never sets two equal players apart.
        skills = weighted_median(first * weights, decay(months, SKILL_PLATEAU, SKILL_TAU)).round(9).tolist()
        games = count(first).tolist()
        puzzles_since = np.argmax(~np.isnan(first[:, ::-1]), axis=1).tolist()
        for row, player in enumerate(players.tolist()):
            yield Standing(
                player,
                rating=round(portfolio.rating(first_scores[row], best_scores[row]), 6),
                skill=skills[row] if games[row] >= SKILL_FROM else None,
                rank=None,
                games=games[row],
                last_played=self.sheets[-1 - puzzles_since[row]].puzzle.last_day,
            )

    def _portfolio_of(self, player: int, day: date, *, best: bool) -> Portfolio:
        results = tabulate(self.sheets, np.array([player], dtype=np.int32), best=best)
        percentiles = self._percentiles(results, best=best)
        built = portfolio.build(percentiles, self._weights(), self._months(day), self.departures)
        entries = tuple(
            PortfolioEntry(
                variant=self.sheets[at].puzzle.variant,
                number=self.sheets[at].puzzle.number,
                day=self.sheets[at].puzzle.day,
                result=int(results[0, at]),
                percentile=float(percentiles[0, at]),
                observed=self.verdicts[at].observed,
                decay=float(built.decays[at]),
                value=float(built.values[0, at]),
                mass=float(built.masses[0, at]),
            )
            for at in np.flatnonzero(~np.isnan(built.values[0]))[::-1]
        )
        prior = self.departures.prior_entries
        total, mass, score = float(built.total[0]), float(built.masses.sum()), float(built.score[0])
        return Portfolio(entries, total, mass, prior * self.departures.prior_value, prior, score)

    def _percentiles(self, results: Floats, *, best: bool) -> Floats:
        table = np.empty_like(results)
        for column, verdict in enumerate(self.verdicts):
            scale = verdict.best_scale if best else verdict.first_scale
            table[:, column] = np.interp(results[:, column], scale[0], scale[1])
        return np.where(np.isnan(results), np.nan, table)

    def _weights(self) -> Floats:
        return np.array([verdict.observed.weight for verdict in self.verdicts])

    def _months(self, day: date) -> Floats:
        return ages_in_months((sheet.puzzle.last_day for sheet in self.sheets), day)
