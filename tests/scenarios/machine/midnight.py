"""The three rules of midnight. Deadlines and open days are worked out here, and never read from the bot."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from bot.chat.request import Typed
from core.rules.letters import fold
from tests.scenarios.machine.reading import text_of

_GRACE_SECONDS = 1800


@dataclass
class Started:
    day: str
    midnight: float
    is_late: bool = False

    @property
    def deadline(self):
        return self.midnight + _GRACE_SECONDS * self.is_late


def check_started_games(watch, step, before, after):
    """A started daily game stays rated, and can be played until its deadline and no longer."""
    for game in after.games.values():
        moves_before = before.games[game.id].moves if game.id in before.games else []
        if game.mode == "daily" and len(game.moves) > len(moves_before):
            midnight = after.clocks[game.player_id].start_of(date.fromisoformat(game.day) + timedelta(1))
            started = watch.started.setdefault(game.id, Started(game.day, midnight))
            assert after.latest < started.deadline, f"game {game.id} took a move after its deadline"
            started.is_late |= after.latest >= started.midnight - _GRACE_SECONDS
            if game.day < after.today[game.player_id]:
                watch.reach("move after midnight" if started.is_late else "move after a change of zone")
    for game_id, started in list(watch.started.items()):
        game, was = after.games.get(game_id), before.games.get(game_id)
        if game is None:
            # Erased or linked: the word still has a result, or the other account's game.
            others = [each for each in after.games.values() if each.puzzle_id == was.puzzle_id and each.moves]
            has_result = any(row[:2] == (was.puzzle_id, was.player_id) for row in after.results)
            assert has_result or others, f"game {game_id} was voided"
            watch.reach("erasure or link in mid-game")
        else:
            assert game.mode == "daily", f"game {game_id} is no longer rated"
            is_early = game.outcome == "abandoned" and after.latest < started.deadline
            assert not is_early, f"game {game_id} was lost before its deadline"
            is_overdue = step.told == "tick" and game.outcome is None and after.latest >= started.deadline
            assert not is_overdue, f"game {game_id} has outlived its deadline"
        if game is None or game.outcome:
            del watch.started[game_id]
    watch.earliest_day = max(watch.earliest_day, after.earliest_day)
    under_way = (each.day for each in watch.started.values() if after.latest < each.deadline)
    watch.first_open_day = min([watch.earliest_day, *under_way])


def check_known_words(watch, step, before, after):
    """Nobody plays for a rating a word that they were told, or that they could read in any community."""
    for game in after.games.values():
        moves_before = before.games[game.id].moves if game.id in before.games else []
        if game.mode == "daily" and len(game.moves) > len(moves_before):
            # Second accounts cannot be stopped, so one that is linked in mid-game is not held against it.
            starter = watch.starters.setdefault(game.id, step.request.account.user_id)
            told = watch.told[None] | watch.told[starter]
            assert game.puzzle_id not in told, f"game {game.id} is rated, after: {told[game.puzzle_id]}"
    unrated = {word for game in after.games.values() if game.puzzle_id is None for word in game.words}
    for message in step.messages:
        words = {fold(word) for word in re.findall(r"était (\w+)", text_of(message.content))} - unrated
        if message.is_public or message.how == "reply":
            reader = None if message.is_public else step.request.account.user_id
            puzzles = [puzzle for puzzle, (_, _, word) in after.puzzles.items() if word in words]
            watch.told[reader] |= dict.fromkeys(puzzles, text_of(message.content))
            if reader and re.search(r"^Le mot n° \d+ était", text_of(message.content)):
                watch.reach("yesterday's word told in private")


def check_dates(watch, step, before, after):
    """Only a choice of zone or a link moves the date of someone who has played, and never back."""
    for user, player in before.player_of.items():
        if user not in after.player_of:
            watch.reach("erasure")
        elif player in before.have_played:
            was, now = before.today[player], after.today[after.player_of[user]]
            assert now >= was, f"the date of {user} went back from {was} to {now}"
            if not _may_choose_a_zone(step):
                zone, own = before.clocks[player].zone, after.clocks[after.player_of[user]]
                kept = max(was, str(datetime.fromtimestamp(after.latest, zone).date()))
                assert (own.zone, now) == (zone, kept), f"the date of {user} was moved, to {now}"
    assert min(after.today.values(), default="9") >= watch.earliest_day, "someone is on a closed day"
    if after.now < before.now and any(start > after.now for start in after.midnights):
        watch.reach("clock set back across a midnight")
    if len(set(after.today.values())) > 1:
        watch.reach("players on different dates")


def _may_choose_a_zone(step):
    content = step.request and step.request.content
    verb = content.text.split(" ")[0][1:] if isinstance(content, Typed) else getattr(content, "verb", "")
    return verb in ("options", "zone", "config", "panel")
