"""What is hardest on a renderer."""

from datetime import date
from types import SimpleNamespace

from bot.features.announcement import screens as announcement
from core.lexicon.card import Entry, Part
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
    return announcement.screen(Bulletin(date(2027, 9, 27), 1000, 10, page, yesterday, lines(TOP), lines(TOP)))
