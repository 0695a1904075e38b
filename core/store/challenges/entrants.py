"""Who has joined a challenge, and what they made of each word."""

import json

from core.model.challenge import LOST_EFFORT, Entrant, Unfound
from core.rules.variants import Variant
from core.store.challenges import challenges
from core.store.database import Sql

# A member whom an admin has removed from the rankings stays off that community's cards too.
_LISTED = """
    FROM entrants e JOIN challenge_words USING (challenge_id, player_id)
    JOIN challenges c ON c.id = e.challenge_id
    LEFT JOIN members m ON m.community_id = c.community_id AND m.player_id = e.player_id
    WHERE m.removed IS NOT 1 AND {} GROUP BY e.challenge_id, e.player_id"""
# The fields of `Unfound`, for a word that is not found. In a hangman, a move that is in the word is no miss.
_SPENT = f"""(SELECT count(*) FROM moves JOIN games g ON g.id = moves.game_id
              WHERE g.id = challenge_words.game_id
              AND (g.variant != '{Variant.HANGMAN}' OR NOT instr(json_extract(setup, '$.word'), text)))"""
_EFFORT = f"""(SELECT iif(outcome = 'lost', {LOST_EFFORT}, (SELECT count(*) FROM moves WHERE game_id = g.id))
               FROM games g WHERE g.id = challenge_words.game_id)"""
_ENTRANTS = f"""
    SELECT e.challenge_id, e.player_id, e.name, round(coalesce(max(ended_at) - started_at, 0)) AS seconds,
        json_group_array(json_array(number, cost)) FILTER (WHERE ended_at IS NOT NULL) AS costs,
        json_group_array(json_array(number, {_SPENT}, {_EFFORT})) FILTER (WHERE cost IS NULL) {_LISTED}"""


async def add(tx: Sql, challenge_id: int, player_id: int, name: str, started_at: float) -> None:
    query = "INSERT INTO entrants VALUES (:challenge, :player, :name, :at)"
    await tx.run(query, challenge=challenge_id, player=player_id, name=name, at=started_at)
    await challenges.mark_changed(tx, challenge_id)


async def count(sql: Sql, challenge_id: int) -> int:
    return int(await sql.value("SELECT count(*) FROM entrants WHERE challenge_id = :id", id=challenge_id))


async def add_word(tx: Sql, challenge_id: int, player_id: int, number: int, game_id: int) -> None:
    query = """INSERT INTO challenge_words (challenge_id, player_id, number, game_id)
               VALUES (:challenge, :player, :number, :game)"""
    await tx.run(query, challenge=challenge_id, player=player_id, number=number, game=game_id)


async def end_word(tx: Sql, challenge_id: int, game_id: int, cost: int | None, at: float) -> None:
    query = """UPDATE challenge_words SET cost = :cost, ended_at = :at
               WHERE game_id = :game AND +challenge_id = :challenge"""
    await tx.run(query, challenge=challenge_id, game=game_id, cost=cost, at=at)
    await challenges.mark_changed(tx, challenge_id)


async def latest_game_id(sql: Sql, challenge_id: int, player_id: int) -> int | None:
    """The id of the player's latest game in the challenge: 0 if it is gone, None if they never joined."""
    query = """SELECT coalesce(game_id, 0) FROM challenge_words
               WHERE challenge_id = :challenge AND player_id = :player ORDER BY number DESC LIMIT 1"""
    game_id: int | None = await sql.value(query, challenge=challenge_id, player=player_id)
    return game_id


async def running_games(sql: Sql, player_id: int) -> list[tuple[int, bool]]:
    """The player's unfinished challenge games: each one's id, and whether it has a move."""
    query = """SELECT id, EXISTS (SELECT 1 FROM moves WHERE moves.game_id = id)
               FROM entrants e JOIN challenge_words USING (challenge_id, player_id)
               JOIN games ON id = game_id WHERE e.player_id = :player AND outcome IS NULL"""
    return [(game_id, bool(is_begun)) for game_id, is_begun in await sql.all(query, player=player_id)]


async def hangmen_in_open_challenges(sql: Sql, player_id: int) -> list[int]:
    """The ids of the player's hangman games in open challenges, finished or not, latest first."""
    query = """SELECT g.id FROM entrants e JOIN challenge_words USING (challenge_id, player_id)
               JOIN games g ON g.id = game_id JOIN challenges c ON c.id = e.challenge_id
               WHERE e.player_id = :player AND phase = 'open' AND g.variant = :variant ORDER BY g.id DESC"""
    return [game_id for (game_id,) in await sql.all(query, player=player_id, variant=Variant.HANGMAN)]


async def of_challenge(sql: Sql, challenge_id: int) -> list[Entrant]:
    found = await _by_challenge(sql, "e.challenge_id = :challenge", challenge=challenge_id)
    return found.get(challenge_id, [])


async def one(sql: Sql, challenge_id: int, player_id: int) -> Entrant | None:
    where = "e.challenge_id = :challenge AND e.player_id = :player"
    found = await _by_challenge(sql, where, challenge=challenge_id, player=player_id)
    return found[challenge_id][0] if found else None


async def rank_of(sql: Sql, challenge_id: int, entrant: Entrant) -> tuple[int, int]:
    """The entrant's rank by `Entrant.merit`, and how many are ranked. In SQL, because every finish asks."""
    query = f"""SELECT 1 + count(*) FILTER (WHERE (-found, cost, -effort, seconds)
                                                  < (:found, :cost, :effort, :seconds)), count(*)
                FROM (SELECT count(cost) AS found, total(cost) AS cost,
                             total({_EFFORT}) FILTER (WHERE cost IS NULL) AS effort,
                             max(0, round(max(ended_at) - started_at)) AS seconds
                      {_LISTED.format("e.challenge_id = :challenge")} HAVING count(ended_at))"""
    merit = dict(zip(("found", "cost", "effort", "seconds"), entrant.merit, strict=True))
    ((rank, ranked),) = await sql.all(query, challenge=challenge_id, **merit)
    return rank, ranked


async def start_clock(tx: Sql, challenge_id: int, player_id: int, at: float) -> None:
    query = "UPDATE entrants SET started_at = :at WHERE challenge_id = :challenge AND player_id = :player"
    await tx.run(query, challenge=challenge_id, player=player_id, at=at)


async def finishers(sql: Sql, challenge_id: int) -> list[int]:
    """The ids of the players who have no word left, from the first to have finished."""
    query = """SELECT player_id FROM challenge_words WHERE challenge_id = :id
               GROUP BY player_id HAVING count(ended_at) = count(*) ORDER BY max(ended_at)"""
    return [player_id for (player_id,) in await sql.all(query, id=challenge_id)]


async def meetings(sql: Sql, one: int, other: int) -> list[list[Entrant]]:
    """The two players' entries in each challenge that both have joined and neither can still play."""
    where = """e.player_id IN (:one, :other) AND NOT EXISTS (
                   SELECT 1 FROM challenge_words w JOIN games g ON g.id = w.game_id
                   WHERE w.challenge_id = c.id AND w.player_id = e.player_id AND g.outcome IS NULL)"""
    found = await _by_challenge(sql, where, one=one, other=other)
    return [pair for pair in found.values() if len(pair) == 2]


async def _by_challenge(sql: Sql, where: str, **named: object) -> dict[int, list[Entrant]]:
    found: dict[int, list[Entrant]] = {}
    for challenge_id, player_id, name, seconds, ended, others in await sql.all(
        _ENTRANTS.format(where), **named
    ):
        costs = dict(json.loads(ended))
        unfound = {
            number: Unfound(cost, effort or 0)
            for number, cost, effort in json.loads(others)
            if effort or number in costs
        }
        entrant = Entrant(player_id, name, costs, max(0, round(seconds)), unfound)
        found.setdefault(challenge_id, []).append(entrant)
    return found
