"""The daily announcement."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from operator import attrgetter
from types import MappingProxyType

from bot.chat.screen import Audience, Button, Name, Screen, Span, Spoiler, Strong, Text
from bot.chat.typography import counted, joined, long_date, note, ordinal, say, title
from bot.features import navigation, phrases
from bot.features.announcement import results, story
from bot.features.archives.verbs import RevealWord
from bot.features.rankings import honours
from core.model.messages import Stage
from core.model.people import Community
from core.model.standings import Line, Title
from core.play.announcing.bulletins import TOP, Bulletin, Yesterday
from core.rules.feasts import Feast

MOST_LINES = 8
_FEASTS = MappingProxyType(
    {
        Feast.NEW_YEAR: "le Nouvel An",
        Feast.VALENTINE: "la Saint-Valentin",
        Feast.MARDI_GRAS: "Mardi gras",
        Feast.FRANCOPHONIE: "la Journée de la Francophonie",
        Feast.APRIL_FOOLS: "le 1er avril",
        Feast.EASTER: "Pâques",
        Feast.EARTH_DAY: "le Jour de la Terre",
        Feast.LABOUR_DAY: "la fête du Travail",
        Feast.OCEANS_DAY: "la Journée de l’océan",
        Feast.MUSIC_DAY: "la fête de la Musique",
        Feast.FOOD_DAY: "la Journée de l’alimentation",
        Feast.HALLOWEEN: "Halloween",
        Feast.CHILDRENS_DAY: "la Journée de l’enfance",
        Feast.CHRISTMAS: "Noël",
    }
)


def screen(news: Bulletin, community: Community) -> Screen:
    today = Strong(f"Aujourd’hui, le mot n° {news.number}")
    above = [
        title(f"Motamot · {long_date(news.day)}"),
        say(today, f" : {news.length} lettres. Les essais restent secrets."),
    ]
    below = [
        *_yesterday(news),
        *([story.line(news.story)] if news.story else []),
        *_titles(news),
        *_progress(news),
    ]
    is_withheld = news.freshness.stage == Stage.STILL_PLAYED
    # A role's mention takes a line too.
    spare_lines = MOST_LINES - len(above) - len(below) - bool(community.announce_role)
    return Screen(
        Audience.CHANNEL,
        [*above, results.figure(news, community.name, spare_lines), *below],
        [
            *navigation.DAILY_ROWS,
            [
                navigation.LEADERBOARD,
                *[Button("🤫 Le mot d’hier", RevealWord(news.number - 1))] * is_withheld,
            ],
        ],
        silent=not community.announce_sound,
        role=community.announce_role,
    )


def _yesterday(news: Bulletin) -> list[Text]:
    if news.freshness.stage == Stage.STILL_PLAYED:
        return [note("Le mot d’hier se joue encore : il s’affichera ici quand tout le monde aura fini.")]
    if (past := news.yesterday) is None:
        return []
    # The word can still be played in the archives, so how hard it is stays hidden too.
    grade: list[Span] = [" (", Spoiler(phrases.grade(past.effort)), ")"] if past.effort else []
    feast = past.puzzle.feast
    more = f", 🎊 pour {_FEASTS[Feast(feast)]}." if feast else ". /archives pour le jouer."
    return [say("Hier, le mot était ", Spoiler(past.entry.spelling.upper()), *grade, more)]


def _titles(news: Bulletin) -> list[Text]:
    lines = []
    if news.month:
        month = Strong(honours.of_month(news.day - timedelta(news.day.day)))
        lines.append(say("👑 ", *_winning(news.month), " le titre ", month, " !"))
    if news.week:
        lines.append(say("🏆 ", *_winning(news.week), " la semaine !"))
    return lines


def _winning(won: Title) -> list[Span]:
    return honours.winning(replace(won, names=tuple(map(story.short, won.names))))


def _progress(news: Bulletin) -> list[Text]:
    """One line for the community's streak and the moves at the top of its leaderboard."""
    parts = [part for part in (_streak(news.yesterday), _climbs(news.climbers)) if part]
    return [say(*joined(parts, " "))] if parts else []


def _streak(past: Yesterday | None) -> list[Span]:
    if past and past.streak > 1:
        return [f"🔥 Série de la communauté : {counted(past.streak, 'jour')}."]
    return ["Personne ici ne l’a trouvé."] if past and past.was_tried and not past.streak else []


def _climbs(climbers: Sequence[Line]) -> list[Span]:
    if not climbers:
        return []
    moves: list[list[Span]] = []
    for rank, tied in groupby(climbers[:TOP], attrgetter("rank")):  # there are more when they tie
        *others, last = names = [[Name(story.short(line.name))] for line in tied]
        who = joined([joined(others), last], " et ") if others else last
        place, takes = f"la {ordinal(rank, feminine=True)}", "prennent" if len(names) > 1 else "prend"
        moves.append([*who, f" {place}" if moves else f" {takes} {place} place au Rating"])
    return ["📈 ", *joined(moves), "."]
