"""What the database holds at one moment, read on a connection of its own, without the product's queries."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import date


@dataclass
class StoredGame:
    id: int
    variant: str
    mode: str
    player_id: int
    day: str
    puzzle_id: int | None
    attempt: int
    outcome: str | None
    setup: dict
    moves: list[str]

    @property
    def words(self):
        return self.setup.get("words") or ([self.setup["word"]] if "word" in self.setup else [])


class Facts:
    def __init__(self, connection, clock):
        def rows(query):
            return connection.execute(query).fetchall()

        self.now = clock.now()
        moves = defaultdict(list)
        for game_id, text in rows("SELECT game_id, text FROM moves ORDER BY game_id, number"):
            moves[game_id].append(text)
        columns = "id, variant, mode, player_id, day, puzzle_id, attempt, outcome, setup"
        self.games = {
            row[0]: StoredGame(*row[:-1], json.loads(row[-1]), moves[row[0]])
            for row in rows(f"SELECT {columns} FROM games")
        }
        self.player_of = dict(rows("SELECT user_id, player_id FROM accounts"))
        self.current_game = dict(rows("SELECT id, current_game_id FROM players"))
        self.latest = clock.latest()
        self.clocks = {
            player: _clock(clock, zone, since)
            for player, zone, since in rows(
                """SELECT p.id, coalesce(p.zone, home.zone), max(coalesce(p.zone_from, ''),
                       iif(p.zone IS NULL, coalesce(home.zone_from, ''), ''))
                   FROM players p LEFT JOIN communities home ON home.id = home_id WHERE NOT anonymous"""
            )
        }
        self.today = {player: str(own.today()) for player, own in self.clocks.items()}
        self.have_played = {player for (player,) in rows("SELECT id FROM players WHERE played_on NOTNULL")}
        self.communities = {
            external_id: (community, str(_clock(clock, zone, since).today()))
            for community, external_id, zone, since in rows(
                "SELECT id, external_id, zone, zone_from FROM communities"
            )
        }
        zones = rows("SELECT zone FROM players UNION SELECT zone FROM communities")
        self.midnights = [(own := clock.in_zone(zone)).start_of(own.today()) for (zone,) in zones]
        self.earliest_day = min(str(clock.in_zone(zone).today()) for (zone,) in [*zones, (None,)])
        self.puzzles = {row[0]: row[1:] for row in rows("SELECT id, variant, day, word FROM puzzles")}
        self.challenges = {
            challenge: (phase == "draft" or (phase == "open" and self.now < closes_at), json.loads(setups))
            for challenge, phase, closes_at, setups in rows(
                "SELECT id, phase, closes_at, setups FROM challenges"
            )
        }
        self.challenge_games = rows("SELECT challenge_id, game_id FROM challenge_words")
        self.results = rows("SELECT puzzle_id, player_id, attempt, won FROM results WHERE rated ORDER BY day")
        self.awards = {row[:2]: row[2] for row in rows("SELECT player_id, game_id, amount FROM xp_awards")}
        self.bonuses = dict(rows("SELECT player_id, sum(bonus) FROM xp_awards GROUP BY 1"))
        self.xp = dict(rows("SELECT player_id, amount FROM xp_totals WHERE period = 'all'"))
        self.hints = dict(rows("SELECT game_id, sum(taken) FROM hints GROUP BY 1"))
        self.shares = set(rows("SELECT what || game_id || '.' || community_id FROM shares"))
        self._streaks = {
            row[:2]: row[2:]
            for row in rows("SELECT player_id, variant, length, last_day, jokers + excused FROM streaks")
        }

    def users_of(self, player_id):
        return [user for user, player in self.player_of.items() if player == player_id]

    def streak(self, player_id, variant):
        length, last_day, forgiven = self._streaks.get((player_id, variant), (0, "2000-01-01", 0))
        missed = (date.fromisoformat(self.today[player_id]) - date.fromisoformat(last_day)).days - 1
        return length if missed <= forgiven else 0


def _clock(clock, zone, since):
    return clock.in_zone(zone, date.fromisoformat(since) if since else date.min)
