"""The welcome, and the community's settings. A whole group may read them, so they say « tu » to nobody."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.screen import (
    BACK,
    Audience,
    Button,
    Code,
    Name,
    Notice,
    Role,
    Screen,
    Strong,
    Style,
    Text,
)
from bot.chat.typography import note, notice, say, title
from bot.features import navigation, pickers
from bot.features.admin.verbs import ChangeSetting, Configure, RemoveMember, Setting
from bot.features.hangman.verbs import PlayHangman
from core.model.clock import Clock
from core.model.people import Community, Failure, Member, Platform

_ANNOUNCE_HERE = Button("📣 Annoncer ici", Configure(Setting.ANNOUNCE), Style.GOOD)
_BACK = Button(BACK, ChangeSetting())


def welcome() -> Screen:
    return Screen(
        Audience.CHANNEL,
        [
            title("Bonjour, je suis Motamot !"),
            say("Chaque jour, le même mot à trouver : les essais restent secrets, on compare ici."),
            note("Admins : « Annoncer ici » publie les résultats du jour. Heure et fuseau : /config."),
        ],
        [
            [navigation.DAILY_WORD],
            [Button("🪢 Pendu commun", PlayHangman()), navigation.HELP],
            [_ANNOUNCE_HERE],
        ],
    )


def panel(
    community: Community,
    clock: Clock,
    is_here: bool,
    is_imminent: bool,
    may_mention_role: bool,
    may_give_role: bool,
    removed: Sequence[Member],
) -> Screen:
    is_on, has_sound = community.announce_room is not None, community.announce_sound
    lines = [title("⚙️ Réglages"), _state(community, is_here)]
    if is_on and is_imminent:
        lines.append(note("Activée après son heure, elle paraît le jour même."))
    lines.append(say("🔔 Elle fait sonner les téléphones." if has_sound else "🔕 Elle ne fait pas de bruit."))
    lines.append(say("🌍 ", Strong("Fuseau"), f" : {pickers.zone_name(clock)}. Le mot change à minuit."))
    sound = (
        Button("🔕 Sans son", ChangeSetting(Setting.SILENCE))
        if has_sound
        else Button("🔔 Avec son", ChangeSetting(Setting.SOUND))
    )
    rows = [
        *[[replace(_ANNOUNCE_HERE, verb=ChangeSetting(Setting.ANNOUNCE))]] * (not is_here),
        [Button("🕗 Heure", ChangeSetting(Setting.HOUR)), Button("🌍 Fuseau", ChangeSetting(Setting.ZONE))],
        [sound, *[Button("⏹️ Arrêter", ChangeSetting(Setting.STOP))] * is_on],
    ]
    if community.platform is Platform.DISCORD:
        lines += _roles(community, may_mention_role, may_give_role)
        rows.append([_role_menu("Rôle à mentionner", Setting.MENTION, community.announce_role)])
        rows.append([_role_menu("Rôle du champion", Setting.CHAMPION, community.champion_role)])
    lines.append(note("Pour retirer quelqu’un du classement : son /profil, puis « Détails »."))
    restore = [_restore(member.player_id, member.name) for member in removed]
    rows += pickers.rows_or_menu(Button("Membres retirés", ChangeSetting()), restore)
    return Screen(Audience.ASKER, lines, [*rows, [navigation.HOME]], in_place=True)


def hours(community: Community) -> Screen:
    lines = [say("🕗 À quelle heure publier l’annonce ?"), note("Ou bien : ", Code("/config heure 7"))]
    keys = pickers.hour_keys(community.announce_hour, partial(ChangeSetting, Setting.HOUR))
    return Screen(Audience.ASKER, lines, [[_BACK]], keys, in_place=True)


def zones(unknown: bool, likeliest: Sequence[str]) -> Screen:
    return pickers.zone_picker(
        unknown, likeliest, "/config", partial(ChangeSetting, Setting.ZONE, None), _BACK
    )


def cannot_post(platform: Platform) -> Notice:
    remedy = "Autorise-moi à y écrire, puis recommence."
    if platform is Platform.DISCORD:
        remedy = (
            "Il me faut être membre du serveur (invite-moi comme bot), voir ce salon et pouvoir y écrire."
        )
    return notice(f"Je ne peux pas publier ici, alors je n’ai rien changé. {remedy}")


def removal(player_id: int, name: str, removed: bool) -> Screen:
    text = say(
        Name(name),
        " ne figure plus dans les classements." if removed else " figure de nouveau dans les classements.",
    )
    rows = [*[[_restore(player_id, name)]] * removed, [Button("⚙️ Réglages", ChangeSetting())]]
    return Screen(Audience.ASKER, [text], rows, in_place=True)


def _role_menu(label: str, setting: Setting, role: str | None) -> Button:
    return Button(label, ChangeSetting(setting, None, role or ""), picks_role=True)


def _restore(player_id: int, name: str) -> Button:
    return Button(f"Réintégrer {name}", RemoveMember(player_id))


def _state(community: Community, is_here: bool) -> Text:
    if community.announce_failure is Failure.GONE:
        return say("⚠️ J’ai ", Strong("désactivé"), " l’annonce : l’endroit où je la publiais n’existe plus.")
    if community.announce_failure is Failure.FORBIDDEN:
        return say(
            "⚠️ J’ai ",
            Strong("désactivé"),
            " l’annonce : je n’avais plus le droit d’écrire là où je la publiais.",
        )
    hour = pickers.hour_name(community.announce_hour)
    if community.announce_room is None:
        return say("📣 L’annonce quotidienne est ", Strong("désactivée"), f". Son heure : {hour}.")
    where = "ici" if is_here else "ailleurs"
    return say("✅ L’annonce est ", Strong("activée"), f" {where}, chaque jour à {hour}.")


def _roles(community: Community, may_mention_role: bool, may_give_role: bool) -> list[Text]:
    mentioned, champion = (
        Role(role) if role else "aucun" for role in (community.announce_role, community.champion_role)
    )
    lines = [say("📢 ", Strong("Rôle mentionné"), " : ", mentioned)]
    if community.announce_role and not may_mention_role:
        lines.append(say("⚠️ Personne ne sera prévenu : ce rôle doit être mentionnable, dans ses paramètres."))
    lines.append(say("👑 ", Strong("Rôle du champion"), " : ", champion))
    if community.champion_role and not may_give_role:
        lines.append(
            say(
                "⚠️ Je ne peux pas le donner : il me faut « Gérer les rôles », ",
                "être placé au-dessus de lui, et qu’il n’ait aucun droit de modération. Le reste marche.",
            )
        )
    return lines
