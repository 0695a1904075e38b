"""A player's profile: one rank and the streak first, the other numbers behind a button."""

from collections.abc import Sequence
from functools import partial

from bot.chat.fr import common
from bot.chat.fr.typography import GAP, counted, decimal, note, notice, percent, say, title, whole
from bot.chat.request import action
from bot.chat.screen import Audience, Block, Button, Code, Figure, Name, Notice, Screen, Strong, Style, Text
from bot.pictures.charts import draw_profile
from core.play.standings.profiles import DailyStats, Person, Profile
from core.rating.departures import LISTED_FROM
from core.rating.ranks import SKILL_FROM
from core.rules import xp
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES

_BAR_LENGTH = 16


def nobody() -> Notice:
    return notice("Je ne trouve pas ce joueur ici. Cherche-le depuis un groupe ou un serveur où il a joué.")


def choose(people: Sequence[Person]) -> Screen:
    buttons = [
        Button(person.name, action("player", person.player_id)) for person in people[: common.CHOICES_SHOWN]
    ]
    return Screen(
        Audience.ASKER, [say("Plusieurs joueurs correspondent. Lequel ?")], common.in_rows(buttons, 3)
    )


def screen(profile: Profile) -> Screen:
    record, standing = profile.wordle, profile.wordle.standing
    rank = (
        f"🏅 Rang : {standing.rank}" if standing and standing.rank else f"⭐ Niveau {xp.level_of(profile.xp)}"
    )
    blocks: list[Block] = [
        title("👤 ", Name(profile.person.name)),
        say(Strong(rank), f" · 🔥 Série : {counted(record.streak, 'jour')}"),
        _charts(profile) if record.played else say("Pas encore de mot du jour à son actif."),
    ]
    more = Button("Détails", action("details", profile.person.player_id))
    return Screen(Audience.CHANNEL, blocks, [[more, common.DAILY_WORD]])


def details(profile: Profile, may_remove: bool) -> Screen:
    level, player_id = xp.level_of(profile.xp), profile.person.player_id
    games = (
        (Variant.WORDLE, "Mot du jour", profile.wordle),
        (Variant.HANGMAN, "Pendu du jour", profile.hangman),
    )
    lines = [
        title("👤 ", Name(profile.person.name)),
        say(
            Strong(f"⭐ Niveau {level}"),
            f" · {whole(profile.xp)} XP, "
            f"encore {whole(xp.level_start(level + 1) - profile.xp)} pour le suivant",
        ),
        *(line for _, name, record in games for line in (GAP, *_record(name, record))),
        GAP,
        note(
            "Le Rating résume les meilleures parties récentes : chacun part de 500. "
            "Le Skill, de 0 à 1 environ, est la part des joueurs battus un jour ordinaire ; il donne le rang."
        ),
    ]
    why = [
        Button(
            f"Pourquoi ce Rating{' au pendu' * (variant is Variant.HANGMAN)} ?",
            action("why", player_id, variant),
        )
        for variant, _, record in games
        if record.standing
    ]
    remove = [Button("Retirer du classement", action("remove", player_id, "on"), Style.DANGER)] * may_remove
    return Screen(Audience.ASKER, lines, [[button] for button in (*why, *remove)] or [[common.DAILY_WORD]])


def _record(name: str, record: DailyStats) -> list[Text]:
    if not record.played:
        return [say(Strong(name), " · aucune partie")]
    lines = [
        say(
            Strong(name),
            f" · {counted(record.played, 'partie')}, {percent(record.won / record.played)} de victoires",
        ),
        say(f"🔥 Série : {counted(record.streak, 'jour')} (record : {record.best_streak})"),
    ]
    standing = record.standing
    if standing is None or not standing.listed:
        return [*lines, say(f"📈 Rating : après {LISTED_FROM} parties, mis à jour à minuit")]
    lines.append(say(f"📈 Rating : {whole(standing.rating)}" + " (provisoire)" * standing.provisional))
    if standing.skill is None:
        return [*lines, say(f"🏅 Skill et rang : après {SKILL_FROM} parties")]
    return [*lines, say(f"🏅 Skill : {decimal(standing.skill, 2)} · {standing.rank}")]


def _charts(profile: Profile) -> Figure:
    record = profile.wordle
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
