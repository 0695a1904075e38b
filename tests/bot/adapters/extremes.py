"""What is hardest on a renderer."""

from datetime import date
from types import SimpleNamespace

from bot.features.announcement import screens as announcement
from core.lexicon.card import Entry, Part
from core.model.messages import Freshness
from core.model.standings import Title
from core.play.announcing.bulletins import NAMES_SHOWN, TOP, Bulletin, Yesterday

NAMES = (
    *("@everyone", "<@123>", "<#1> <t:0>", "J.P_<3", "a & b &amp; <b>c", "\\*x\\"),
    *("**gras** __a__ ~~b~~ ||c||", "`a` ```b", "# titre", "-# petit", "> cite", "1. un", "+ a", ":smile:"),
    *(
        "[a](https://x.fr)",
        "https://x.fr",
        "discord.gg/abc",
        "t.me/abc",
        "x.com",
        "/wordle",
        "#tag",
        "a@b.fr",
    ),
)


def fullest_announcement(name):
    def lines(count):
        return tuple(SimpleNamespace(name=name, rank=1, value=1 + n % 7, detail=1) for n in range(count))

    page = SimpleNamespace(lines=lines(NAMES_SHOWN), total=100_000)
    puzzle = SimpleNamespace(score=90, feast="francophonie")
    yesterday = Yesterday(puzzle, Entry("hétérogénéité", Part.OTHER), page, True, 1000)
    initials, won = SimpleNamespace(lines=lines(TOP), total=100_000), Title("", (name,) * 20, 100_000)
    news = Bulletin(
        date(2027, 11, 1), 1000, 10, page, initials, Freshness(0, 2), yesterday, lines(TOP), won, won
    )
    return announcement.screen(news, SimpleNamespace(announce_sound=False, announce_role=None))
