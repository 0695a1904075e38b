"""How a leaderboard's lines read."""

from typing import assert_never

from bot.chat.screen import Name, Strong, Text
from bot.chat.typography import counted, say, stopwatch, typeset, whole
from bot.features import phrases
from bot.features.games.table import LOOKS
from bot.features.rankings.views import Unit, ranking_of
from core.model.standings import Line
from core.play.standings.rankings import PODIUM, Leaderboard
from core.rating.departures import PROVISIONAL_UNTIL
from core.rules.results import DAILY_RESULTS


def subtitle(board: Leaderboard, community: str) -> str:
    """The line below a podium's title. A Rating is a bare number, so this names it."""
    is_rating = ranking_of(board).unit is Unit.RATING
    return " · ".join(filter(None, [typeset("Rating (moyenne : 500)") * is_rating, community]))


def line(board: Leaderboard, ranked: Line, is_pointed_at: bool = False) -> Text:
    rank = "🥇🥈🥉"[ranked.rank - 1] if ranked.rank <= PODIUM else f"{whole(ranked.rank)}."
    score, detail = score_and_detail(board, ranked)
    return say(f"{rank} ", Name(ranked.name), " · ", Strong(score), detail + " 👈" * is_pointed_at)


def score_and_detail(board: Leaderboard, ranked: Line) -> tuple[str, str]:
    ranking, value, detail = ranking_of(board), ranked.value, ranked.detail
    match ranking.unit:
        case Unit.RESULT:
            _, loss = DAILY_RESULTS[ranking.variant]
            return LOOKS[ranking.variant].score(value), phrases.hint_mark(ranked, loss)
        case Unit.RATING:
            return whole(value), " (provisoire)" * (detail < PROVISIONAL_UNTIL)
        case Unit.DAYS:
            return counted(int(value), "jour"), f" (record : {detail})" * (detail > value)
        case Unit.SECONDS:
            return stopwatch(value), f" (1er passage : {stopwatch(detail)})" * (detail > value)
        case Unit.XP:
            return f"{whole(value)} XP", ""
        case _:
            assert_never(ranking.unit)
