"""The messages that nobody asked for: the daily announcement, and the streak reminder."""

from collections.abc import Mapping
from itertools import groupby
from types import MappingProxyType

from bot.chat.screen import Audience, Button, Name, Screen, Strong, Text
from bot.chat.typography import GAP, counted, joined, listing, long_date, note, ordinal, say, title, whole
from bot.features import navigation, phrases
from bot.features.account.verbs import SetOption, Switch
from bot.features.games.table import LOOKS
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


def screen(news: Bulletin) -> Screen:
    lines = [
        title(f"Motamot · {long_date(news.day)}"),
        *(_yesterday(news.yesterday) if news.yesterday else []),
    ]
    lines += [
        say("📈 ", Name(line.name), f" prend la {ordinal(line.rank, feminine=True)} place du Rating.")
        for line in news.climbers
    ]
    if winners := news.week_winners:
        *others, last = ((Name(line.name),) for line in winners)
        names = joined(filter(None, [joined(others), last]), " et ")
        verb = "remporte" if len(winners) == 1 else "remportent"
        lines.append(say("🏆 ", *names, f" {verb} la semaine, avec {whole(winners[0].value)} XP !"))
    if news.yesterday:
        lines.append(GAP)
    lines.append(
        say(
            Strong(f"Aujourd’hui, le mot n° {news.number}"), f" : {news.length} lettres, à chercher en privé."
        )
    )
    lines += _results(news.players)
    return Screen(
        Audience.CHANNEL,
        lines,
        [[navigation.DAILY_WORD, navigation.DAILY_HANGMAN], [navigation.COURSE, navigation.LEADERBOARD]],
    )


def reminder(streaks: Mapping[Variant, int]) -> Screen:
    at_stake = listing(
        [
            f"de {counted(length, 'jour')} au {LOOKS[variant].daily_name.lower()}"
            for variant, length in streaks.items()
        ]
    )
    play = [LOOKS[variant].daily_button for variant in streaks]
    return Screen(
        Audience.PLAYER,
        [say(f"🔥 Ta série {at_stake} s’arrête à minuit, sauf si tu gagnes d’ici là !")],
        [play, [Button("Ne plus me le rappeler", SetOption(Switch.REMINDER, on=False))]],
    )


def _yesterday(past: Yesterday) -> list[Text]:
    lines = [
        say(
            "Hier, le mot était ", *phrases.word(past.entry), f" · {phrases.tier(tier_of(past.puzzle.score))}"
        )
    ]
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
        names = joined((Name(line.name), " 💡" if line.detail else "") for line in tied)
        icon = "👑" if not lines and value < WORDLE_LOSS else "▫️"
        lines.append(say(f"{icon} {LOOKS[Variant.WORDLE].score(value)} : ", *names))
    if others := page.total - len(page.lines):
        lines.append(note(f"… et {counted(others, 'autre')}."))
    return lines
