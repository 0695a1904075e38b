"""One record for each of a community's settings, from which the panel and `/config` follow."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from types import MappingProxyType

from bot.chat.screen import Strong, Style, Text
from bot.chat.sender import Sender
from bot.chat.typography import listing, long_date, note, say
from bot.features import dates, pickers
from core.model.clock import Clock
from core.model.people import Community, Failure
from core.model.timetable import Pause, Timetable
from core.play.games import rounds


class Setting(StrEnum):
    """A community's settings. The values are what admins type, and what buttons carry."""

    ANNOUNCE = "annonce"
    STOP = "stop"
    ZONE = "fuseau"
    SOUND = "son"
    SILENCE = "silence"
    HOUR = "heure"
    ROUNDS = "manche"
    MENTION = "mention"
    CHAMPION = "champion"


@dataclass(frozen=True, slots=True)
class PanelState:
    """What the panel tells of a community."""

    community: Community
    clock: Clock
    sender: Sender | None
    is_here: bool  # the announcement is in the room where the panel is
    next_day: date  # the first that has yet to be announced
    timetable: Timetable
    has_rounds_here: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ButtonSetting:
    """A setting that has a button, and can also be typed."""

    label: str
    style: Style = Style.PLAIN
    row: int  # of the panel's buttons
    synonyms: tuple[str, ...]  # typed instead of its value; folded
    is_offered: Callable[[PanelState], bool]
    lines: Callable[[PanelState], list[Text]]
    changed: Callable[[Community], Community] | None  # none if the handler has to ask or check first


@dataclass(frozen=True, slots=True, kw_only=True)
class RoleSetting:
    """A setting that is picked from a Discord server's roles, and so cannot be typed."""

    label: str
    icon: str
    heading: str
    role: Callable[[Community], str | None]
    changed: Callable[[Community, str | None], Community]
    is_usable: Callable[[Sender, Community, str], bool]
    warning: str  # shown when the role is not usable


def _announcement_lines(panel: PanelState) -> list[Text]:
    community, clock = panel.community, panel.clock
    state = _announcement_state(community, panel.is_here)
    if community.announce_room is None:
        return [state]
    if panel.next_day == clock.today() and community.announce_hour <= clock.hour():
        return [state, note("La prochaine paraît dans un instant.")]
    return [
        state,
        note(f"La prochaine paraîtra le {long_date(panel.next_day)}, à {community.announce_hour} h."),
    ]


def _announcement_state(community: Community, is_here: bool) -> Text:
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


def _zone_lines(panel: PanelState) -> list[Text]:
    zone = say("🌍 ", Strong("Fuseau"), f" : {pickers.zone_name(panel.clock)}. Le mot change à minuit.")
    return [zone, *dates.ahead_of_the_calendar(panel.clock)]


def round_lines(timetable: Timetable, clock: Clock, is_here: bool) -> list[Text]:
    hours = listing([pickers.hour_name(hour) for hour in timetable.hours])
    if not hours:
        return [say("🎲 Aucune ", Strong("manche"), " n’est programmée.")]
    if timetable.pause:
        why = (
            f"personne n’a joué aux {rounds.IGNORED_BEFORE_A_PAUSE} dernières"
            if timetable.pause is Pause.IGNORED
            else "je ne pouvais plus les publier"
        )
        return [say(f"⏸️ Les manches de {hours} sont ", Strong("en pause"), f" : {why}.")]
    day, hour = rounds.next_start(timetable, clock)
    when = f"{'aujourd’hui' if day == clock.today() else 'demain'} à {pickers.hour_name(hour)}"
    if (day, hour) == (clock.today(), clock.hour()):
        when = "dans un instant, si aucune partie n’y est en cours"
    return [
        say(
            "🎲 ",
            Strong("Manches"),
            f" {'ici' if is_here else 'ailleurs'}, à {hours}. La prochaine : {when}.",
        )
    ]


# In the panel's order.
SETTINGS: MappingProxyType[Setting, ButtonSetting | RoleSetting] = MappingProxyType(
    {
        Setting.ANNOUNCE: ButtonSetting(
            label="📣 Annoncer ici",
            style=Style.GOOD,
            row=1,
            synonyms=("ON",),
            is_offered=lambda panel: not panel.is_here,
            lines=_announcement_lines,
            changed=None,
        ),
        Setting.HOUR: ButtonSetting(
            label="🕗 Heure", row=2, synonyms=(), is_offered=lambda _: True, lines=lambda _: [], changed=None
        ),
        Setting.SOUND: ButtonSetting(
            label="🔔 Avec son",
            row=3,
            synonyms=(),
            is_offered=lambda panel: not panel.community.announce_sound,
            lines=lambda panel: [say("🔔 Elle fait sonner les téléphones.")] * panel.community.announce_sound,
            changed=lambda community: replace(community, announce_sound=True),
        ),
        Setting.SILENCE: ButtonSetting(
            label="🔕 Sans son",
            row=3,
            synonyms=(),
            is_offered=lambda panel: panel.community.announce_sound,
            lines=lambda panel: [say("🔕 Elle ne fait pas de bruit.")] * (not panel.community.announce_sound),
            changed=lambda community: replace(community, announce_sound=False),
        ),
        Setting.ZONE: ButtonSetting(
            label="🌍 Fuseau",
            row=2,
            synonyms=("ZONE",),
            is_offered=lambda _: True,
            lines=_zone_lines,
            changed=None,
        ),
        Setting.STOP: ButtonSetting(
            label="⏹️ Arrêter l’annonce",
            row=3,
            synonyms=("OFF", "ARRETER"),
            is_offered=lambda panel: panel.community.announce_room is not None,
            lines=lambda _: [],
            changed=None,
        ),
        Setting.ROUNDS: ButtonSetting(
            label="🎲 Manches",
            row=2,
            synonyms=("MANCHES",),
            is_offered=lambda _: True,
            lines=lambda panel: round_lines(panel.timetable, panel.clock, panel.has_rounds_here),
            changed=None,
        ),
        Setting.MENTION: RoleSetting(
            label="Rôle à mentionner",
            icon="📢",
            heading="Rôle mentionné",
            role=lambda community: community.announce_role,
            changed=lambda community, role: replace(community, announce_role=role),
            is_usable=lambda sender, community, role: sender.may_mention_role(community, role),
            warning="Personne ne sera prévenu : ce rôle doit être mentionnable, dans ses paramètres.",
        ),
        Setting.CHAMPION: RoleSetting(
            label="Rôle du champion",
            icon="👑",
            heading="Rôle du champion",
            role=lambda community: community.champion_role,
            changed=lambda community, role: replace(community, champion_role=role),
            is_usable=lambda sender, community, role: sender.may_give_role(community, role),
            warning="Je ne peux pas le donner : il me faut « Gérer les rôles », "
            "être placé au-dessus de lui, et qu’il n’ait aucun droit de modération. Le reste marche.",
        ),
    }
)
# Built by looking up every setting, so that one without a record stops the program at its start.
TYPED = MappingProxyType(
    {
        setting: record.synonyms
        for setting in Setting
        if isinstance(record := SETTINGS[setting], ButtonSetting)
    }
)
