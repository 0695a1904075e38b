"""The announcement's results: a wall of letterless grids, and the same results in words."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate

from bot.chat.screen import Figure, Name, Span, Strong, Text
from bot.chat.typography import counted, joined, note, say, typeset
from bot.features.games.table import LOOKS
from bot.features.legend import legend
from bot.features.presentations import PRESENTATIONS
from bot.pictures import canvas, names
from bot.pictures.wall import draw_empty_wall, draw_wall
from bot.pictures.wall_layout import Band, Panel, Portrait, lay_out
from core.model.day_results import DayResults, Finisher, Tie
from core.play.announcing.bulletins import Bulletin
from core.rules.variants import Variant
from core.variants.table import DAILY_RESULTS

_COMMUNITY_WIDTH = 330  # pixels, which leaves room for the date and the note on hints
# In characters. An alt text holds 1,024, as does a caption with all its other lines; a message holds 4,000.
_IN_TEXT, _IN_ALT, _IN_LEGEND = 1200, 980, 280
_NAMES_PER_GAME = (100, 75, 60, 50, 40, 30, 20, 10, 5, 3, 1, 0)


def figure(news: Bulletin, community: str, most_lines: int) -> Figure:
    if not news.results:
        draw = partial(
            draw_empty_wall, typeset("À vous de jouer !"), "Vos grilles viendront ici.", news.length
        )
        alt = "Une grille vide : personne n’a encore joué."
        return Figure(draw, alt, (note("Personne n’a encore joué."),), urgent=True)
    is_today = news.results_day == news.day
    heading = "Les grilles du jour" if is_today else "Les grilles d’hier"
    community_name = canvas.shortened(names.legible(community) or "", canvas.SMALL, _COMMUNITY_WIDTH)
    subtitle = " · ".join(filter(None, [community_name, f"{news.results_day:%d/%m/%Y}"]))
    layout = lay_out([_panel(results, is_today) for results in news.results])
    told = _in_words(news.results, is_today, _IN_ALT)
    alt = ". ".join([heading, *("".join(map(_plain, spans)) for spans in told)])
    lines = [
        [f"{PRESENTATIONS[results.variant].icon} ", *spans]
        for results, spans in zip(news.results, _in_words(news.results, is_today, _IN_TEXT), strict=True)
    ]
    lines[most_lines - 1 :] = [joined(lines[most_lines - 1 :], " ")]
    return Figure(
        partial(draw_wall, heading, subtitle, layout),
        typeset(alt),
        tuple(say(*spans) for spans in lines if spans),
        caption=_legend(layout.stand_ins),
        urgent=True,
    )


def _game(results: DayResults, is_today: bool) -> str:
    game = PRESENTATIONS[results.variant]
    name = game.daily_title if results.variant is Variant.WORDLE else game.title
    return name if is_today else f"{name.removesuffix(' du jour')} d’hier"


def _panel(results: DayResults, is_today: bool) -> Panel:
    def portrait(finisher: Finisher) -> Portrait:
        rows = LOOKS[results.variant].on_the_wall(finisher.marks)
        return Portrait(finisher.name, rows, bool(finisher.hints))

    bands = [
        Band(
            LOOKS[results.variant].score(tie.result),
            tie.count,
            [portrait(finisher) for finisher in tie.finishers],
            tie is results.ties[0] and not _is_loss(results, tie),
        )
        for tie in results.ties
    ]
    return Panel(_game(results, is_today), counted(results.count, "joueur"), bands)


def _in_words(all_results: Sequence[DayResults], is_today: bool, room: int) -> list[list[Span]]:
    """Each game's results as a line of text: every score, and as many names as fit, the best first."""
    lengths = [[len(each.name) for tie in results.ties for each in tie.finishers] for results in all_results]
    for most_names in _NAMES_PER_GAME:
        if sum(sum(each[:most_names]) for each in lengths) > room:
            continue  # the names alone are too long
        lines: list[list[Span]] = [
            [Strong(_game(results, is_today)), " · ", *_scores(results, most_names)]
            for results in all_results
        ]
        if _length("".join(_plain(span) for line in lines for span in line)) <= room:
            break
    return lines


def _scores(results: DayResults, most_names: int) -> list[Span]:
    scores = []
    for tie in results.ties:
        named = [(Name(each.name), _hint_mark(results, tie, each)) for each in tie.finishers[:most_names]]
        most_names -= len(named)
        scores.append([f"{LOOKS[results.variant].score(tie.result)} : ", *_listed(named, tie.count)])
    return joined(scores, " · ")


def _listed(named: Sequence[Sequence[Span]], count: int) -> list[Span]:
    if not named:
        return [counted(count, "joueur")]
    others = count - len(named)
    return [*joined(named), f" et {counted(others, 'autre')}" if others else ""]


def _hint_mark(results: DayResults, tie: Tie, finisher: Finisher) -> str:
    if finisher.hints and _is_loss(results, tie):
        return f" (trouvé, mais avec {counted(finisher.hints, 'indice')} 💡)"
    return " 💡" if finisher.hints else ""


def _is_loss(results: DayResults, tie: Tie) -> bool:
    return tie.result >= DAILY_RESULTS[results.variant][1]


def _legend(stand_ins: Mapping[str, str]) -> tuple[Text, ...]:
    """The line that explains the wall's stand-ins.

    It is cut short if need be: with too long a caption, Telegram would get no picture at all.
    """
    lengths = accumulate(_length(f"{stand_in} = {name}, ") + 2 for name, stand_in in stand_ins.items())
    kept = {
        name: stand_ins[name] for name, used in zip(stand_ins, lengths, strict=True) if used <= _IN_LEGEND
    }
    rest = "… La suite est au classement." if len(kept) < len(stand_ins) else ""
    return tuple(note(*line.spans, rest) for line in legend(kept))


def _length(text: str) -> int:
    """The text's length as the platforms count it: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _plain(span: Span) -> str:
    return span if isinstance(span, str) else span.text
