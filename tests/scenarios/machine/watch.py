"""Checks every promise after every step, and counts the states that the run has reached."""

import logging
from collections import Counter, defaultdict

from tests.scenarios.machine import fairness, honesty, manners, midnight, secrecy
from tests.scenarios.machine.facts import Facts

PROMISES = (
    honesty.check_no_mishap,
    midnight.check_started_games,
    midnight.check_known_words,
    midnight.check_dates,
    secrecy.check,
    fairness.check_rated_once,
    honesty.check_board,
    honesty.check_profile,
    honesty.check_not_played,
    honesty.check_hints,
    honesty.check_shares,
    honesty.check_announcements,
    manners.check_addresses_nobody,
    manners.check_leads_on,
    manners.check_press_posts_nothing,
    manners.check_platforms_words,
)
_STEPS_TOLD = 25


class Watch:
    def __init__(self, town, connection, caplog):
        self._town, self._connection, self._caplog = town, connection, caplog
        self.facts = Facts(connection, town.world.clock)
        self.reached = Counter()
        self.story = []
        # What the promises remember, which the database may rightly forget.
        self.begun = defaultdict(set)  # rated puzzles and attempts, by user
        self.begun_games = set()
        self.started = {}  # the daily games under way, by id
        self.starters = {}  # the user who made the first move of each
        self.earliest_day = self.first_open_day = ""
        self.told = defaultdict(
            dict
        )  # by user, or None for everyone: the message that gave each puzzle's word
        self.prices = {}  # when each user last saw one, in each game
        self.shared = set()
        self.announced = defaultdict(list)  # the headings of each community's posts

    @property
    def world(self):
        return self._town.world

    def reach(self, state, times=1):
        self.reached[state] += times

    def errors(self):
        return [record for record in self._caplog.records if record.levelno >= logging.ERROR]

    def check(self, step):
        before, self.facts = self.facts, Facts(self._connection, self._town.world.clock)
        self.story.append(f"{len(self.story)}. {self._town.now:%a %H:%M:%S} {step.told}")
        try:
            for promise in PROMISES:
                promise(self, step, before, self.facts)
        except AssertionError as broken:
            broken.add_note("\n".join(["The last steps:", *self.story[-_STEPS_TOLD:]]))
            raise
        return step.reply
