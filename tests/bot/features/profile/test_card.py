from dataclasses import replace
from datetime import date, timedelta
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.features.alt_text import alt_of
from bot.features.profile.card import figure
from bot.pictures import canvas, theme
from core.model.standings import Tally
from core.play.standings.profiles import DailyStats, Profile
from core.rating.progression import Margin, progression_of
from core.rating.ranks import Rank
from core.rating.standing import Standing
from core.rules.variants import DAILY_VARIANTS, Variant

WEDNESDAY = date(2027, 3, 10)
NOTHING = DailyStats(0, 0, [], None, 0)


def profile(tallies=(), margins=(), days=(), rank=None, name="Léa", streak=0):
    games = sum(count for *_, count in tallies)
    standing = Standing(1, 500, None, rank, games, WEDNESDAY) if rank else None
    stats = DailyStats(streak, streak, [Tally(*each) for each in tallies], standing, 2 * bool(streak))
    grids = [Margin(WEDNESDAY - timedelta(len(margins) - n), value) for n, value in enumerate(margins)]
    played = [(WEDNESDAY - timedelta(ago), won) for ago, won in days]
    daily = dict.fromkeys(DAILY_VARIANTS, NOTHING) | {Variant.WORDLE: stats}
    return Profile(1, name, 0, daily, progression_of(grids), WEDNESDAY, played)


VETERAN = profile(
    [(3, True, 200), (4, True, 100), (6, False, 65)],
    [n / 20 for n in range(40)],
    [(300, True), (3, False), (1, True), (0, True)],
    Rank.DIAMANT,
    streak=12,
)


def drawn(shown, accessible=False):
    return Image.open(BytesIO(figure(shown, accessible).draw())).convert("RGB")


def painted(image, colour, box):
    """The box around that colour."""
    part = image.crop(box)
    difference = ImageChops.difference(part, Image.new("RGB", part.size, colour)).convert("L")
    return difference.point(lambda value: value == 0).getbbox()


def test_a_veterans_card_is_told_whole_in_its_alt_and_its_fallback():
    shown = figure(VETERAN, accessible=False)

    alt, fallback = (text.replace("\u00a0", " ") for text in (shown.alt, alt_of(shown.instead)))

    for words in (
        "Léa",
        "Série : 12 jours",
        "2 jokers",
        "Rang : Diamant",
        "365 parties, 3,3 essais",
        "en hausse",
    ):
        assert (words in alt, words in fallback) == (True, True)
    assert "3 : 200, 4 : 100, 5 : 0, 6 : 0, X : 65" in alt
    assert "Depuis le 8 février : 2 mots trouvés, 1 manqué" in alt
    assert "lundi 1er mars :\n⬛⬛⬛⬛⬛⬛❌\n⬛🟩🟩" in fallback
    assert not [word for word in ("Rating", "Compétence", "XP", "iveau") if word in alt + fallback]


@pytest.mark.parametrize(
    ("games", "told"), [(0, "dans 10\u00a0parties"), (9, "dans 1\u00a0partie"), (10, "d’ici demain")]
)
def test_a_player_without_a_rank_is_told_when_it_comes(games, told):
    assert f"Rang attribué {told}" in figure(profile([(3, True, games)]), False).alt


def test_the_first_letter_grid_brings_the_rank_nearer():
    shown = profile([(3, True, 2)])
    shown.daily[Variant.FIRST_LETTER] = replace(NOTHING, tallies=[Tally(4, True, 3)])

    assert shown.games_to_rank == 5


@pytest.mark.parametrize(
    "shown",
    [
        profile(),
        profile([(6, False, 1)], days=[(0, False)]),
        profile([(3, True, 5)], [0] * 8),
        profile([(1, True, 100_000)], [-5] * 7 + [5] * 7, name="W" * 32, rank=Rank.LEGENDE, streak=10_000),
    ],
)
def test_nothing_touches_the_edge(shown):
    image = drawn(shown)

    left, top, right, bottom = ImageChops.difference(image, canvas.card(*image.size)[0]).getbbox()

    assert min(left, top, image.width - right, image.height - bottom) > 10


def test_the_bars_are_in_proportion_and_the_curve_rises_for_a_player_who_improves():
    image = drawn(VETERAN)

    long, short = (painted(image, theme.GREEN, (0, y, 410, y + 1)) for y in (377, 408))
    left, right = (painted(image, theme.BLUE, (x, 570, x + 1, image.height)) for x in (100, 450))
    assert long[2] - long[0] == pytest.approx(2 * (short[2] - short[0]), abs=2)
    assert right[1] < left[1]


def test_the_calendar_puts_each_day_under_its_weekday():
    image = drawn(VETERAN)

    def week(row):
        return [image.getpixel((428 + 38 * day, 335 + 38 * row)) for day in range(7)]

    idle, lost, won, future = map(
        ImageColor.getrgb, (theme.SURFACE, theme.OUTLINE, theme.GREEN, theme.BACKGROUND)
    )
    assert week(3) == [*[idle] * 6, lost]
    assert week(4) == [idle, won, won, *[future] * 4]


def test_the_curve_waits_for_eight_games():
    early, listed = (drawn(profile([(3, True, games)], [0] * games)) for games in (7, 8))

    assert early.height < listed.height


def test_the_accessible_palette_has_no_green():
    image, below_the_mark = drawn(VETERAN, accessible=True), (0, 100, 720, 600)

    assert painted(image, theme.GREEN, below_the_mark) is None
    assert painted(image, theme.ORANGE, below_the_mark)
    assert "🟧" in alt_of(figure(VETERAN, accessible=True).instead)


def test_only_a_name_that_cannot_be_drawn_is_given_in_text():
    plain, japanese = (figure(profile(name=name), False) for name in ("Léa", "田中"))

    assert (plain.caption, alt_of(japanese.caption)) == ((), "👤 田中")
    assert japanese.draw() == figure(profile(name="Profil"), False).draw()


def test_the_rank_shows_its_step_among_seven():
    def lit(rank):
        unlit = painted(drawn(profile(rank=rank)), theme.OUTLINE, (0, 84, 720, 108))
        return 7 - round((unlit[2] - unlit[0]) / 28) if unlit else 7

    assert [lit(rank) for rank in (Rank.BRONZE, Rank.DIAMANT, Rank.LEGENDE)] == [1, 5, 7]
    assert "Diamant (palier 5 sur 7)" in figure(VETERAN, False).alt


@pytest.mark.parametrize(
    ("streak", "told"), [(0, "3 jours au pendu · 🃏 1 joker"), (3, "3 jours · 🃏 2 jokers")]
)
def test_the_best_streak_is_shown_with_its_game(streak, told):
    shown = profile(streak=streak)
    shown = replace(shown, daily=shown.daily | {Variant.HANGMAN: DailyStats(3, 3, [], None, 1)})

    assert f"Série : {told}" in figure(shown, False).alt.replace("\u00a0", " ")
