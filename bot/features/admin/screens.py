"""What admins read: the welcome, and the community's settings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.screen import Audience, Button, Code, Name, Notice, Role, Screen, Strong, Style, Text, in_rows
from bot.chat.typography import note, notice, say, title
from bot.features import navigation, pickers
from bot.features.admin.verbs import ChangeSetting, Configure, RemoveMember, Setting
from bot.features.hangman.verbs import PlayHangman
from bot.features.paging import CHOICES_SHOWN
from core.model.clock import Clock
from core.model.people import Community, Failure, Member, Platform

_ANNOUNCE_HERE = Button("📣 Annoncer ici", Configure(Setting.ANNOUNCE), Style.GOOD)
_BACK = Button("Retour aux réglages", ChangeSetting())


def welcome() -> Screen:
    return Screen(
        Audience.CHANNEL,
        [
            title("Bonjour, je suis Motamot !"),
            say("Chaque jour, un mot à trouver en privé. Et pour jouer ensemble : /pendu."),
            say(
                "Tu es admin ? ",
                Code("/config"),
                " règle l’annonce quotidienne et le fuseau horaire.",
            ),
        ],
        [[navigation.DAILY_WORD, Button("🪢 Pendu", PlayHangman())], [_ANNOUNCE_HERE, navigation.HELP]],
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
        lines.append(note("Celle d’aujourd’hui arrive dans la minute."))
    lines.append(say("🔔 Elle fait sonner les téléphones." if has_sound else "🔕 Elle ne fait pas de bruit."))
    lines.append(say("🌍 ", Strong("Fuseau"), f" : {pickers.zone_name(clock)}. Le mot change à minuit."))
    switches = [] if is_here else [replace(_ANNOUNCE_HERE, verb=ChangeSetting(Setting.ANNOUNCE))]
    switches += [Button("Arrêter", ChangeSetting(Setting.STOP), Style.DANGER)] * is_on
    sound = (
        Button("🔕 Sans son", ChangeSetting(Setting.SILENCE))
        if has_sound
        else Button("🔔 Avec son", ChangeSetting(Setting.SOUND))
    )
    rows = [
        switches,
        [
            Button("🕗 Heure", ChangeSetting(Setting.HOUR)),
            sound,
            Button("🌍 Fuseau", ChangeSetting(Setting.ZONE)),
        ],
    ]
    if community.platform is Platform.DISCORD:
        lines += _roles(community, may_mention_role, may_give_role)
        rows.append(
            [
                Button(
                    "Rôle à mentionner",
                    ChangeSetting(Setting.MENTION, None, community.announce_role or ""),
                    picks_role=True,
                )
            ]
        )
        rows.append(
            [
                Button(
                    "Rôle du champion",
                    ChangeSetting(Setting.CHAMPION, None, community.champion_role or ""),
                    picks_role=True,
                )
            ]
        )
    lines.append(note("Pour retirer quelqu’un du classement : /profil, suivi de son nom, puis « Détails »."))
    restore = [_restore(member.player_id, member.name) for member in removed[:CHOICES_SHOWN]]
    return Screen(Audience.ASKER, lines, [*rows, *in_rows(restore, 3)], in_place=True)


def hours(community: Community) -> Screen:
    example = _typed(community.platform, "/config annonce 7", "/config action:annonce heure:7")
    lines = [say("À quelle heure, l’annonce ?"), note("Ou, là où tu la veux : ", Code(example))]
    keys = pickers.hour_keys(community.announce_hour, partial(ChangeSetting, Setting.HOUR))
    return Screen(Audience.ASKER, lines, [[_BACK]], keys, in_place=True)


def zones(platform: Platform, unknown: bool, likeliest: Sequence[str]) -> Screen:
    example = _typed(platform, "/config fuseau Bruxelles", "/config ville:Bruxelles")
    return pickers.zone_picker(unknown, likeliest, example, partial(ChangeSetting, Setting.ZONE, None), _BACK)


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
    return Screen(Audience.ASKER, [text], [[_restore(player_id, name)]] if removed else [])


def _restore(player_id: int, name: str) -> Button:
    return Button(f"Réintégrer {name}", RemoveMember(player_id))


def _state(community: Community, is_here: bool) -> Text:
    if community.announce_failure is Failure.GONE:
        return say("⚠️ J’ai ", Strong("désactivé"), " l’annonce : son salon n’existe plus.")
    if community.announce_failure is Failure.FORBIDDEN:
        return say(
            "⚠️ J’ai ",
            Strong("désactivé"),
            " l’annonce : je n’avais plus le droit de voir son salon ou d’y écrire.",
        )
    hour = pickers.hour_name(community.announce_hour)
    if community.announce_room is None:
        return say("📣 L’annonce quotidienne est ", Strong("désactivée"), f". Son heure : {hour}.")
    where = "ici" if is_here else "dans un autre salon"
    return say("✅ L’annonce est ", Strong("activée"), f" {where}, chaque jour à {hour}.")


def _roles(community: Community, may_mention_role: bool, may_give_role: bool) -> list[Text]:
    mentioned, champion = (
        Role(role) if role else "aucun" for role in (community.announce_role, community.champion_role)
    )
    lines = [say("📢 ", Strong("Rôle mentionné"), " : ", mentioned)]
    if community.announce_role and not may_mention_role:
        lines.append(say("⚠️ Personne ne sera prévenu : rends ce rôle mentionnable, dans ses paramètres."))
    lines.append(say("👑 ", Strong("Rôle du champion"), " : ", champion))
    if community.champion_role and not may_give_role:
        lines.append(
            say(
                "⚠️ Je ne peux pas le donner : il me faut « Gérer les rôles », ",
                "être placé au-dessus de lui, et qu’il n’ait aucun droit de modération. Le reste marche.",
            )
        )
    return lines


def _typed(platform: Platform, plain: str, on_discord: str) -> str:
    return on_discord if platform is Platform.DISCORD else plain
