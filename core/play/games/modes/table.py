"""Every mode's terms."""

from collections.abc import Mapping
from typing import Any

from core.model.game import Mode
from core.play.games.modes.archive import ArchiveTerms
from core.play.games.modes.challenge import ChallengeTerms
from core.play.games.modes.daily import DailyTerms
from core.play.games.modes.free import FreeTerms
from core.play.games.modes.shared import SharedTerms
from core.play.games.modes.terms import Terms
from core.play.games.modes.training import TrainingTerms
from core.play.games.modes.weekly import WeeklyTerms

TERMS: Mapping[Mode, Terms[Any]] = {
    Mode.DAILY: DailyTerms(),
    Mode.WEEKLY: WeeklyTerms(),
    Mode.FREE: FreeTerms(),
    Mode.SHARED: SharedTerms(),
    Mode.ARCHIVE: ArchiveTerms(),
    Mode.CHALLENGE: ChallengeTerms(),
    Mode.TRAINING: TrainingTerms(),
}
