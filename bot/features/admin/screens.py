"""The welcome, and the community's settings. A whole group may read them, so they say « tu » to nobody."""

from collections import defaultdict
from collections.abc import Sequence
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
from bot.chat.typography import counted, note, notice, say, title, whole
from bot.features import navigation, pickers
from bot.features.admin.settings import SETTINGS, ButtonSetting, PanelState, RoleSetting, Setting
from bot.features.admin.verbs import ChangeSetting, Configure, RemoveMember
from bot.features.hangman.verbs import PlayHangman
from core.model.people import Community, Member, Platform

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
            [Button(SETTINGS[Setting.ANNOUNCE].label, Configure(Setting.ANNOUNCE), Style.GOOD)],
        ],
    )


def panel(shown: PanelState, removed: Sequence[Member], players: tuple[int, int]) -> Screen:
    """The panel. `players` is how many members played this week, and the week before."""
    lines, menus = [title("⚙️ Réglages")], []
    buttons: defaultdict[int, list[Button]] = defaultdict(list)
    for setting, record in SETTINGS.items():
        if isinstance(record, ButtonSetting):
            lines += record.lines(shown)
            if record.is_offered(shown):
                buttons[record.row].append(Button(record.label, ChangeSetting(setting), record.style))
        elif shown.community.platform is Platform.DISCORD:
            lines += _role_lines(record, shown)
            pick = ChangeSetting(setting, None, record.role(shown.community) or "")
            menus.append([Button(record.label, pick, picks_role=True)])
    rows = [*(buttons[row] for row in sorted(buttons)), *menus]
    this_week, last_week = players
    lines.append(
        say(
            "👥 ",
            Strong(counted(this_week, "joueur")),
            f" cette semaine, {whole(last_week)} la semaine dernière.",
        )
    )
    lines.append(
        note(
            "Pour retirer quelqu’un des classements et des parties communes : son /profil, puis « Détails »."
        )
    )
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
        " ne figure plus dans les classements, et ne joue plus aux parties communes."
        if removed
        else " figure de nouveau dans les classements.",
    )
    rows = [*[[_restore(player_id, name)]] * removed, [Button("⚙️ Réglages", ChangeSetting())]]
    return Screen(Audience.ASKER, [text], rows, in_place=True)


def _restore(player_id: int, name: str) -> Button:
    return Button(f"Réintégrer {name}", RemoveMember(player_id))


def _role_lines(record: RoleSetting, shown: PanelState) -> list[Text]:
    community, sender = shown.community, shown.sender
    role = record.role(community)
    lines = [say(f"{record.icon} ", Strong(record.heading), " : ", Role(role) if role else "aucun")]
    if role and not (sender and record.is_usable(sender, community, role)):
        lines.append(say(f"⚠️ {record.warning}"))
    return lines
