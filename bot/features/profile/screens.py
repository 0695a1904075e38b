"""A player's profile: one rank and the streak first, the other numbers behind a button."""

from collections.abc import Mapping
from functools import partial

from bot.chat.screen import (
    Audience,
    Block,
    Button,
    Code,
    Figure,
    Name,
    Notice,
    Screen,
    Strong,
    Style,
    Text,
    in_rows,
)
from bot.chat.typography import GAP, counted, decimal, note, notice, percent, say, title, whole
from bot.features import navigation
from bot.features.admin.verbs import RemoveMember
from bot.features.games.table import LOOKS
from bot.features.paging import CHOICES_SHOWN
from bot.features.profile.verbs import ExplainRating, PickPlayer, ShowDetails
from bot.pictures.charts import draw_profile
from core.play.standings.profiles import DailyStats, Profile
from core.rating.departures import LISTED_FROM
from core.rating.discipline import Discipline
from core.rating.ranks import SKILL_FROM
from core.rules import xp
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES

_BAR_LENGTH = 16


def nobody() -> Notice:
    return notice("Je ne trouve pas ce joueur ici. Cherche-le depuis un groupe ou un serveur où il a joué.")


def choose(names: Mapping[int, str]) -> Screen:
    buttons = [Button(name, PickPlayer(player_id)) for player_id, name in names.items()][:CHOICES_SHOWN]
    return Screen(Audience.ASKER, [say("Plusieurs joueurs correspondent. Lequel ?")], in_rows(buttons, 3))


def screen(profile: Profile) -> Screen:
    record, standing = profile.daily[Variant.WORDLE], profile.daily[Variant.WORDLE].standing
    rank = (
        f"🏅 Rang : {standing.rank}" if standing and standing.rank else f"⭐ Niveau {xp.level_of(profile.xp)}"
    )
    blocks: list[Block] = [
        title("👤 ", Name(profile.name)),
        say(Strong(rank), f" · 🔥 Série : {counted(record.streak, 'jour')}"),
        _charts(profile) if record.played else say("Pas encore de mot du jour à son actif."),
    ]
    more = Button("Détails", ShowDetails(profile.player_id))
    return Screen(Audience.CHANNEL, blocks, [[more, navigation.DAILY_WORD]])


def details(profile: Profile, may_remove: bool) -> Screen:
    level, player_id = xp.level_of(profile.xp), profile.player_id
    lines = [
        title("👤 ", Name(profile.name)),
        say(
            Strong(f"⭐ Niveau {level}"),
            f" · {whole(profile.xp)} XP, "
            f"encore {whole(xp.level_start(level + 1) - profile.xp)} pour le suivant",
        ),
        *(line for variant, record in profile.daily.items() for line in (GAP, *_record(variant, record))),
        GAP,
        note(
            "Le Rating résume les parties récentes : chacun part de 500. "
            "Le Skill, de 0 à 1 environ, est la part des joueurs battus un jour ordinaire ; il donne le rang."
        ),
    ]
    why = [
        Button(
            f"Pourquoi ce Rating{' au pendu' * (variant is Variant.HANGMAN)} ?",
            ExplainRating(player_id, Discipline(variant)),
        )
        for variant, record in profile.daily.items()
        if record.standing
    ]
    remove = [Button("Retirer du classement", RemoveMember(player_id, on=True), Style.DANGER)] * may_remove
    return Screen(
        Audience.ASKER, lines, [[button] for button in (*why, *remove)] or [[navigation.DAILY_WORD]]
    )


def _record(variant: Variant, record: DailyStats) -> list[Text]:
    name = LOOKS[variant].daily_name
    if not record.played:
        return [say(Strong(name), " · aucune partie")]
    lines = [
        say(
            Strong(name),
            f" · {counted(record.played, 'partie')}, {percent(record.won / record.played)} de victoires",
        ),
        say(
            f"🔥 Série : {counted(record.streak, 'jour')} (record : {record.best_streak})"
            + f" · 🃏 {counted(record.jokers, 'joker')}" * bool(record.jokers)
        ),
    ]
    if variant.value not in tuple(Discipline):
        return [*lines, note("Ces parties comptent dans le Rating du mot du jour.")]
    standing = record.standing
    if standing is None or not standing.listed:
        return [
            *lines,
            say(f"📈 Rating : après {LISTED_FROM} parties, notées une fois la journée finie partout"),
        ]
    lines.append(say(f"📈 Rating : {whole(standing.rating)}" + " (provisoire)" * standing.provisional))
    if standing.skill is None:
        return [*lines, say(f"🏅 Skill et rang : après {SKILL_FROM} parties")]
    return [*lines, say(f"🏅 Skill : {decimal(standing.skill, 2)} · {standing.rank}")]


def _charts(profile: Profile) -> Figure:
    record = profile.daily[Variant.WORDLE]
    wins = {tally.moves: tally.count for tally in record.tallies if tally.won}
    histogram = {str(guesses): wins.get(guesses, 0) for guesses in range(1, MAX_GUESSES + 1)}
    histogram["X"] = record.played - record.won
    standing = record.standing
    ratings = profile.ratings if standing and standing.listed else []
    titles = ("Essais par mot du jour", f"Rating : {whole(ratings[-1].rating)}" if ratings else "")
    most = max(histogram.values())
    bars = (
        say(Code(f"{label} {'█' * -(-_BAR_LENGTH * count // most)} {count}"))
        for label, count in histogram.items()
    )
    alt = (
        f"{titles[0]}. "
        + ", ".join(f"{label} : {count}" for label, count in histogram.items())
        + f". {titles[1]}"
    )
    instead = (note(f"{titles[0]} :"), *bars, *([say(f"📈 {titles[1]}")] if ratings else []))
    return Figure(partial(draw_profile, histogram, ratings, titles), alt, instead)
