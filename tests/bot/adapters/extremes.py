"""What is hardest on a renderer."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

from bot.features.announcement import screens as announcement
from core.lexicon.card import Entry, Part
from core.model.standings import Title
from core.play.announcing.bulletins import TOP, Yesterday
from core.rating.effort import Effort
from tools.load.bulletins import made_up

NAMES = (
    *("@everyone", "<@123>", "<#1> <t:0>", "J.P_<3", "a & b &amp; <b>c", "\\*x\\"),
    *("**gras** __a__ ~~b~~ ||c||", "`a` ```b", "# titre", "-# petit", "> cite", "1. un", "+ a", ":smile:"),
    *(
        "[a](https://x.fr)",
        "https://x.fr",
        "discord.gg/abc",
        "discord.gg/2abc",
        "discord.gg/-abc",
        "discord.gg//abc",
        "discord.gg./2abc",
        "discord.com/invite/2abc",
        "t.me/abc",
        "x.com",
        "/wordle",
        "#tag",
        "a@b.fr",
    ),
)


def fullest_bulletin(name):
    """A Monday that is also the 1st, after a feast."""
    news = made_up([name[:-1] + chr(ord(name[-1]) + number) for number in range(30)], (30, 30, 30), Random(0))
    puzzle, won = SimpleNamespace(score=90, feast="francophonie"), Title("", (name,) * 20, 100_000)
    yesterday = Yesterday(puzzle, Entry("hétérogénéité", Part.OTHER), Effort(3), True, 1000)
    climbers = (SimpleNamespace(name=name, rank=1),) * TOP
    return replace(news, yesterday=yesterday, climbers=climbers, week=won, month=won)


def fullest_announcement(name):
    community = SimpleNamespace(name=name, announce_sound=False, announce_role=None)
    return announcement.screen(fullest_bulletin(name), community)
