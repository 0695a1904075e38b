"""How a leaderboard's lines read."""

from typing import assert_never

from bot.chat.screen import Name, Strong, Text
from bot.chat.typography import counted, decimal, say, stopwatch, typeset, whole
from bot.features import phrases
from bot.features.games.table import LOOKS
from bot.features.rankings import honours
from core.model.standings import Line, Runner
from core.play.standings.rankings import By, Leaderboard, Ranking
from core.rating.departures import PROVISIONAL_UNTIL
from core.solver.coach.report import GRIDS_COUNTED
from core.variants.table import DAILY_RESULTS


def subtitle(leaderboard: Leaderboard, community: str) -> str:
    """The line below a podium's title. A Rating is a bare number, so this names it."""
    is_rating = leaderboard.ranking.by is By.RATING
    return " · ".join(filter(None, [typeset("Rating (moyenne : 500)") * is_rating, community]))


def line(ranking: Ranking, ranked: Line, is_pointed_at: bool = False) -> Text:
    rank = "🥇🥈🥉"[ranked.rank - 1] if ranked.is_on_podium else f"{whole(ranked.rank)}."
    score, detail = score_and_detail(ranking, ranked)
    return say(f"{rank} ", Name(ranked.name), " · ", Strong(score), detail + " 👈" * is_pointed_at)


def is_provisional(ranking: Ranking, ranked: Line) -> bool:
    return ranking.by is By.RATING and ranked.detail < PROVISIONAL_UNTIL


def score_and_detail(ranking: Ranking, ranked: Line) -> tuple[str, str]:
    value, detail = ranked.value, ranked.detail
    match ranking.by:
        case By.RESULT:
            _, loss = DAILY_RESULTS[ranking.variant]
            return LOOKS[ranking.variant].score(value), phrases.hint_mark(ranked, loss)
        case By.RATING:
            return whole(value), " (provisoire)" * is_provisional(ranking, ranked)
        case By.RACE:
            assert isinstance(ranked, Runner)
            return honours.mean_guesses(value), _still_needed(ranked)
        case By.STREAK:
            return counted(int(value), "jour"), f" (record : {detail})" * (detail > value)
        case By.BEST_RUN:
            return stopwatch(value), f" (1er passage : {stopwatch(detail)})" * (detail > value)
        case By.WITHOUT_LUCK:
            return f"{decimal(value, 2)} essais", f" ({detail} grilles)" * (detail < GRIDS_COUNTED)
        case By.XP_OF_THE_WEEK | By.ALL_XP:
            return f"{whole(value)} XP", ""
        case By.POINTS:
            return counted(int(value), "point"), f" ({counted(detail, 'partie')})"
        case _:
            assert_never(ranking.by)


def _still_needed(runner: Runner) -> str:
    if runner.is_out:
        return " (hors course : trop peu de jours)"
    if runner.needs:
        return f" (encore {counted(runner.needs, 'partie')})"
    return " (en course une fois la journée finie)" * (not runner.is_qualified)
