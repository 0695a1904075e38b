"""The messages that nobody asked for: the daily announcement, and the streak reminder."""

from datetime import timedelta
from itertools import groupby
from types import MappingProxyType

from bot.chat.screen import Audience, Button, Name, Screen, Spoiler, Strong, Text
from bot.chat.typography import GAP, counted, joined, long_date, note, ordinal, say, title, whole
from bot.features import navigation, phrases
from bot.features.account.verbs import SetOption, Switch
from bot.features.games.table import LOOKS
from bot.features.rankings import honours
from core.model.messages import Reminder, Stage
from core.model.people import Community
from core.model.standings import Page
from core.play.announcing.bulletins import Bulletin, Yesterday
from core.rules.difficulty import tier_of
from core.rules.feasts import Feast
from core.rules.results import WORDLE_LOSS
from core.rules.variants import Variant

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
    lines = [
        title(f"Motamot · {long_date(news.day)}"),
        *(_yesterday(news.yesterday) if news.yesterday else []),
    ]
    if news.freshness.stage == Stage.STILL_PLAYED:
        lines.append(note("Le mot d’hier se joue encore dans un autre fuseau : il s’affichera ici ensuite."))
    lines += [
        say("📈 ", Name(line.name), f" prend la {ordinal(line.rank, feminine=True)} place du Rating.")
        for line in news.climbers
    ]
    if week := news.week:
        lines.append(say("🏆 ", *honours.winning(week), f" la semaine, avec {whole(week.value)} XP !"))
    if month := news.month:
        lines.append(
            say(
                "👑 ",
                *honours.winning(month),
                " le titre ",
                Strong(honours.of_month(news.day - timedelta(news.day.day))),
                " !",
            )
        )
        lines.append(note(honours.RULE))
    if len(lines) > 1:
        lines.append(GAP)
    lines.append(
        say(
            Strong(f"Aujourd’hui, le mot n° {news.number}"), f" : {news.length} lettres, à chercher en privé."
        )
    )
    lines += _results(news.players)
    if (initials := news.first_letter_players).lines:
        best = joined(
            [
                Name(line.name),
                f" {LOOKS[Variant.FIRST_LETTER].score(line.value)}",
                phrases.hint_mark(line, WORDLE_LOSS),
            ]
            for line in initials.lines
        )
        others = f" et {counted(more, 'autre')}" if (more := initials.total - len(initials.lines)) else ""
        lines.append(say("🔤 ", Strong("Initiale"), " : ", *best, others))
    return Screen(
        Audience.CHANNEL,
        lines,
        [
            [navigation.DAILY_WORD],
            [navigation.FIRST_LETTER, navigation.DAILY_HANGMAN],
            [navigation.COURSE, navigation.LEADERBOARD],
        ],
        silent=not community.announce_sound,
        role=community.announce_role,
    )


def reminder(due: Reminder) -> Screen:
    lines = []
    for variant, streak in due.streaks.items():
        fate = "te coûtera un joker" if streak.jokers_on(due.day) else "s’arrête"
        which = f"{counted(streak.length, 'jour')} {LOOKS[variant].in_daily}"
        lines.append(say(f"🔥 Ta série de {which} {fate} à minuit, sauf si tu gagnes d’ici là !"))
    play = [LOOKS[variant].daily_button for variant in due.streaks]
    return Screen(
        Audience.PLAYER,
        lines,
        [play, [Button("Ne plus me le rappeler", SetOption(Switch.REMINDER, on=False))]],
    )


def _yesterday(past: Yesterday) -> list[Text]:
    word, tier = Spoiler(past.entry.spelling.upper()), phrases.tier(tier_of(past.puzzle.score))
    lines = [say("Hier, le mot était ", word, f" · {tier} · /archives pour le jouer")]
    if past.puzzle.feast:
        lines.append(say(f"🎊 Il avait été choisi pour {_FEASTS[Feast(past.puzzle.feast)]}."))
    if past.was_tried:
        lines += _results(past.solvers) or [note("Personne ici ne l’a trouvé.")]
    if past.streak > 1:
        lines.append(say(f"🔥 Série de la communauté : {past.streak} jours d’affilée."))
    return lines


def _results(page: Page) -> list[Text]:
    """One line for each score."""
    lines: list[Text] = []
    for value, tied in groupby(page.lines, key=lambda line: line.value):
        names = joined((Name(line.name), phrases.hint_mark(line, WORDLE_LOSS)) for line in tied)
        icon = "👑" if not lines and value < WORDLE_LOSS else "▫️"
        lines.append(say(f"{icon} {LOOKS[Variant.WORDLE].score(value)} : ", *names))
    if others := page.total - len(page.lines):
        lines.append(note(f"… et {counted(others, 'autre')}."))
    return lines
