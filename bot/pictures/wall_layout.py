"""Where each grid of a wall goes. More players make smaller grids; in a crowd, only the best are named.

The first game's players come first: for their names, the other games give up theirs, and then their grids.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, product
from typing import NamedTuple

from bot.pictures import names
from bot.pictures.canvas import HEADING, MARGIN, MEDIUM, SMALL, WIDTH
from core.rules.wordle import Mark

Rows = Sequence[Sequence[Mark]]

TALLEST = 1280  # Telegram shrinks a taller photo
_COMFORTABLE = 1000
_CONTENT = WIDTH - 2 * MARGIN
_PANEL_HEADING, _GAP = 58, 14
_LETTER, _COUNT = 9, 76  # the widths of a score's letter and of a number of players, beside a band
_SIDE_BY_SIDE = 3  # so few grids stand in one row, whatever their games


class Portrait(NamedTuple):
    name: str
    rows: Rows
    hinted: bool


@dataclass(frozen=True)
class Band:
    """The players who have the same score. There may be more of them than portraits."""

    score: str
    players: int
    portraits: Sequence[Portrait]
    is_winning: bool

    @cached_property
    def size(self) -> tuple[int, int]:
        return size_of(self.portraits)


class Panel(NamedTuple):
    """One game's part of the wall."""

    title: str
    note: str
    bands: Sequence[Band]


class Scale(NamedTuple):
    columns: int
    pitch: int  # from one square to the next
    text: int


class PlacedHeading(NamedTuple):
    left: int
    top: int
    width: int
    title: str
    note: str


class PlacedPortrait(NamedTuple):
    centre: int
    top: int
    width: int
    scale: Scale
    portrait: Portrait
    band: Band


class PlacedBand(NamedTuple):
    left: int  # of its grids
    top: int
    pitch: int
    per_row: int
    band: Band


@dataclass
class Layout:
    height: int = HEADING
    headings: list[PlacedHeading] = field(default_factory=list)
    portraits: list[PlacedPortrait] = field(default_factory=list)
    bands: list[PlacedBand] = field(default_factory=list)

    @property
    def stand_ins(self) -> dict[str, str]:
        return names.stand_ins(each.portrait.name for each in self.portraits)


_LARGE, _MEDIUM = Scale(3, 30, MEDIUM), Scale(4, 22, SMALL)
# Five columns leave room for a name of about ten letters.
_SMALL, _TIGHT, _TINY = (Scale(5, pitch, SMALL - 2) for pitch in (14, 10, 7))
_MOST_NAMED = 80  # more would never fit, and need not be tried
_BEST_NAMED = (40, 25, 15, 5, 0)  # in a crowd


def lay_out(panels: Sequence[Panel]) -> Layout:
    """The most generous layout that is not too tall."""
    for layout, tallest in _attempts(panels):
        if layout.height + MARGIN // 2 <= tallest:
            break
    layout.height += MARGIN // 2
    return layout


def line_height(scale: Scale) -> int:
    return scale.text + 6


def size_of(portraits: Sequence[Portrait]) -> tuple[int, int]:
    """The columns and rows of squares that hold any of these grids."""
    grids = [each.rows for each in portraits if each.rows]
    return max((len(rows[0]) for rows in grids), default=1), max(map(len, grids), default=1)


def _attempts(panels: Sequence[Panel]) -> Iterator[tuple[Layout, int]]:
    players = sum(map(_players, panels))
    if players <= _SIDE_BY_SIDE:
        yield _side_by_side(panels), _COMFORTABLE
    everyone = list(map(_players, panels))
    if players <= _MOST_NAMED:
        for scale, tallest in (
            (_LARGE, _COMFORTABLE),
            (_MEDIUM, _COMFORTABLE),
            (_SMALL, TALLEST),
            (_TIGHT, TALLEST),
        ):
            yield _stacked(panels, scale, everyone), tallest
    # The last games lose their names first: most of their players are named in the first.
    for named in range(len(panels) - 1, 0, -1):
        if sum(everyone[:named]) <= _MOST_NAMED:
            for leaders, pitch in product((_TIGHT.columns, 0), (9, 7, 5, 4)):
                yield (
                    _stacked(panels, _TIGHT, everyone[:named] + [leaders] * (len(panels) - named), pitch),
                    TALLEST,
                )
    headings_only = [panels[0], *(panel._replace(bands=()) for panel in panels[1:])]
    if everyone[0] <= _MOST_NAMED:
        for scale in (_TIGHT, _TINY):
            yield _stacked(headings_only, scale, everyone), TALLEST
    for best, shown, pitch in product(_BEST_NAMED, (panels, headings_only), (9, 7, 5, 4)):
        yield _stacked(shown, _TIGHT, [best] + [0] * (len(panels) - 1), pitch), TALLEST
    yield _stacked(headings_only, _TIGHT, [0] * len(panels), 3), TALLEST


def _players(panel: Panel) -> int:
    return sum(band.players for band in panel.bands)


def _side_by_side(panels: Sequence[Panel]) -> Layout:
    layout, left, bottom = Layout(), MARGIN, 0
    share = (_CONTENT + _GAP) // sum(map(_players, panels))
    for panel in panels:
        width = share * _players(panel) - _GAP
        note = panel.note if len(panels) == 1 else ""
        layout.headings.append(PlacedHeading(left, HEADING, width, panel.title, note))
        layout.height = HEADING + _PANEL_HEADING
        _add_portraits(layout, panel.bands, _LARGE._replace(columns=_players(panel)), left, width)
        left, bottom = left + width + _GAP, max(bottom, layout.height)
    layout.height = bottom
    return layout


def _stacked(panels: Sequence[Panel], scale: Scale, most_named: Sequence[int], pitch: int = 0) -> Layout:
    """A layout with one panel under another. Each names its best scores' players, up to its `most_named`."""
    layout = Layout()
    for panel, most in zip(panels, most_named, strict=True):
        layout.headings.append(PlacedHeading(MARGIN, layout.height, _CONTENT, panel.title, panel.note))
        layout.height += _PANEL_HEADING
        best = sum(players <= most for players in accumulate(band.players for band in panel.bands))
        _add_portraits(layout, panel.bands[:best], scale, MARGIN, _CONTENT)
        gutter = _LETTER * max((len(band.score) for band in panel.bands), default=0) + _COUNT
        for band in panel.bands[best:]:
            _add_band(layout, band, gutter, pitch)
    return layout


def _add_portraits(layout: Layout, bands: Sequence[Band], scale: Scale, left: int, width: int) -> None:
    everyone = [(portrait, band) for band in bands for portrait in band.portraits]
    if not everyone:
        return
    cell = width // min(scale.columns, len(everyone))
    squares, _ = max(band.size for band in bands)
    scale = scale._replace(pitch=min(scale.pitch, (cell - _GAP) // squares))
    for start in range(0, len(everyone), scale.columns):
        row = everyone[start : start + scale.columns]
        first = left + (width - cell * (len(row) - 1)) // 2
        layout.portraits += [
            PlacedPortrait(first + index * cell, layout.height, cell - 6, scale, portrait, band)
            for index, (portrait, band) in enumerate(row)
        ]
        tallest = max(len(portrait.rows) for portrait, _ in row)
        layout.height += 2 * line_height(scale) + tallest * scale.pitch + _GAP


def _add_band(layout: Layout, band: Band, gutter: int, pitch: int) -> None:
    """Adds a band of unnamed grids, with one empty square between each and the next."""
    columns, rows = band.size
    per_row = ((_CONTENT - gutter) // pitch + 1) // (columns + 1)
    layout.bands.append(PlacedBand(MARGIN + gutter, layout.height, pitch, per_row, band))
    lines = -(-len(band.portraits) // per_row)
    layout.height += max(line_height(_SMALL), lines * (rows + 1) * pitch + 4)
