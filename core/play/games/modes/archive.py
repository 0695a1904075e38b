"""A past day's word, played late: private, unrated, and worth XP up to the daily cap."""

from core.play.games.modes.free import FreeTerms


class ArchiveTerms(FreeTerms):
    can_stop = False  # it waits for as long as the player likes
