"""A player's profile: the card first, the other numbers behind a button."""

from collections.abc import Mapping

from bot.chat.screen import BACK, Audience, Button, Name, Notice, Screen, Strong, Style, Text, in_rows
from bot.chat.typography import GAP, counted, decimal, note, notice, percent, say, title, whole
from bot.features import navigation
from bot.features.admin.verbs import RemoveMember
from bot.features.paging import CHOICES_SHOWN
from bot.features.presentations import PRESENTATIONS
from bot.features.profile import card
from bot.features.profile.verbs import ExplainRating, PickPlayer, ShowDetails
from core.play.standings.profiles import DailyStats, Profile
from core.rating.departures import LISTED_FROM
from core.rating.discipline import Discipline
from core.rating.ranks import SKILL_FROM
from core.rules import xp
from core.rules.variants import Variant

_GLOSSARY = (
    "Les XP récompensent l’assiduité, et donnent le niveau.",
    "Le Rating compare les parties récentes à celles des autres : 500 est la moyenne.",
    "La Compétence, de 0 à 1 environ, est la part des joueurs battus un jour ordinaire. Elle donne le rang.",
)


def nobody() -> Notice:
    return notice("Je ne trouve pas ce joueur ici. Cherche-le là où vous jouez ensemble.")


def not_a_player() -> Notice:
    return notice("Cette personne n’a pas encore joué ici, ou n’est plus au classement.")


def choose(found: Mapping[int, str]) -> Screen:
    buttons = [Button(name, PickPlayer(player_id)) for player_id, name in found.items()][:CHOICES_SHOWN]
    question = say("Plusieurs joueurs correspondent. Lequel ?")
    return Screen(Audience.ASKER, [question], in_rows([*buttons, navigation.HOME], 2))


def screen(profile: Profile, audience: Audience, is_personal: bool, accessible: bool) -> Screen:
    buttons = [navigation.DAILY_WORD, Button("Détails", ShowDetails(profile.player_id))]
    return Screen(
        audience,
        [card.figure(profile, accessible)],
        [buttons, [navigation.REPORT, *[navigation.HOME] * is_personal]],
    )


def details(profile: Profile, may_remove: bool) -> Screen:
    level, player_id = xp.level_of(profile.xp), profile.player_id
    to_next = xp.level_start(level + 1) - profile.xp
    lines = [
        title("👤 ", Name(profile.name)),
        say(
            Strong(f"⭐ Niveau {level}"),
            f" · {whole(profile.xp)} XP, encore {whole(to_next)} pour le suivant",
        ),
        *(line for variant, record in profile.daily.items() for line in (GAP, *_record(variant, record))),
        GAP,
        *map(note, _GLOSSARY),
    ]
    rated = [variant for variant, record in profile.daily.items() if record.standing]
    why = [
        Button(
            f"Pourquoi ce Rating{' au pendu' * (variant is Variant.HANGMAN)} ?",
            ExplainRating(player_id, Discipline(variant)),
        )
        for variant in rated
    ]
    remove = [Button("Retirer du classement", RemoveMember(player_id, on=True), Style.DANGER)] * may_remove
    buttons = [*why, *remove, Button(BACK, PickPlayer(player_id))]
    return Screen(Audience.ASKER, lines, in_rows(buttons, 1), in_place=True)


def _record(variant: Variant, record: DailyStats) -> list[Text]:
    name = PRESENTATIONS[variant].daily_title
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
        return [*lines, say(f"🏅 Compétence et rang : après {SKILL_FROM} parties")]
    return [*lines, say(f"🏅 Compétence : {decimal(standing.skill, 2)} · rang {standing.rank}")]
