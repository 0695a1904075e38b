"""No word is rated twice for one person."""

from collections import Counter
from datetime import date

from core.model.clock import monday_of


def check_rated_once(watch, step, before, after):
    """Two accounts are one person from the moment they are linked, and erasing does not undo that."""
    for game in after.games.values():
        if game.id in watch.begun_games or not _is_rated_and_begun(game, after):
            continue
        watch.begun_games.add(game.id)
        for user in after.users_of(game.player_id):
            assert (game.puzzle_id, game.attempt) not in watch.begun[user], f"game {game.id} is a second try"
            watch.begun[user].add((game.puzzle_id, game.attempt))
    for player in after.today:
        users = after.users_of(player)
        if len({before.player_of.get(user) for user in users}) > 1:
            watch.reach("accounts linked")
            if set.intersection(*(watch.begun[user] for user in users)):
                watch.reach("link of accounts that played the same word")
            both = set.union(*(watch.begun[user] for user in users))
            watch.begun.update({user: both.copy() for user in users})
    daily = Counter(row[:2] for row in after.results if after.puzzles[row[0]][0] != "course")
    assert max(daily.values(), default=1) == 1, "two rated results on one word"
    watch.reach("rated result", len(after.results) - len(before.results))


def _is_rated_and_begun(game, facts):
    if game.mode == "weekly":
        return facts.puzzles[game.puzzle_id][1] == str(monday_of(date.fromisoformat(game.day)))
    return game.mode == "daily" and bool(game.moves)
