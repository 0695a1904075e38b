"""What admins read: the welcome, and the community's settings."""

from collections.abc import Sequence

from bot.chat.screen import Audience, Button, Code, Name, Screen, Strong, Style, Text, in_rows
from bot.chat.typography import note, say, title
from bot.features import navigation
from bot.features.admin.verbs import Configure, RemoveMember
from bot.features.hangman.verbs import PlayHangman
from bot.features.paging import CHOICES_SHOWN
from core.model.people import Community, Failure, Member

_ANNOUNCE_HERE = Button("📣 Annoncer ici", Configure("annonce"), Style.GOOD)
_USUAL_HOURS = (0, 8, 12, 18)


def welcome() -> Screen:
    return Screen(
        Audience.CHANNEL,
        [
            title("Bonjour, je suis Motamot !"),
            say("Chaque jour, un mot à trouver en privé. Et pour jouer ensemble : /pendu."),
            say(
                "Tu es admin ? ",
                Code("/config annonce"),
                " active l’annonce quotidienne dans le salon de ton choix.",
            ),
        ],
        [[navigation.DAILY_WORD, Button("🪢 Pendu", PlayHangman())], [_ANNOUNCE_HERE, navigation.HELP]],
    )


def settings(
    community: Community, is_here: bool, is_imminent: bool, zone: str, removed: Sequence[Member]
) -> Screen:
    is_on = community.announce_room is not None
    lines = [title("⚙️ Annonce quotidienne"), _state(community, is_here, zone)]
    if is_on and is_imminent:
        lines.append(say("Celle d’aujourd’hui arrive dans la minute."))
    if is_here:
        lines.append(
            note("Pour une autre heure : ", Code("/config annonce 7"), ". Le mot change toujours à minuit.")
        )
    lines.append(note("Pour retirer quelqu’un du classement : /profil, suivi de son nom, puis « Détails »."))
    switches = [
        *([] if is_here else [_ANNOUNCE_HERE]),
        *([Button("Arrêter", Configure("stop"), Style.DANGER)] * is_on),
    ]
    hours = [
        Button(f"À {_hour(hour)}", Configure("annonce", hour))
        for hour in _USUAL_HOURS
        if is_here and hour != community.announce_hour
    ]
    restore = [_restore(member.player_id, member.name) for member in removed[:CHOICES_SHOWN]]
    return Screen(Audience.ASKER, lines, [hours, switches, *in_rows(restore, 3)])


def removal(player_id: int, name: str, removed: bool) -> Screen:
    text = say(
        Name(name),
        " ne figure plus dans les classements." if removed else " figure de nouveau dans les classements.",
    )
    return Screen(Audience.ASKER, [text], [[_restore(player_id, name)]] if removed else [])


def _restore(player_id: int, name: str) -> Button:
    return Button(f"Réintégrer {name}", RemoveMember(player_id))


def _state(community: Community, is_here: bool, zone: str) -> Text:
    if community.announce_failure is Failure.GONE:
        return say("⚠️ Je l’ai ", Strong("désactivée"), " : son salon n’existe plus.")
    if community.announce_failure is Failure.FORBIDDEN:
        return say(
            "⚠️ Je l’ai ", Strong("désactivée"), " : je n’avais plus le droit de voir son salon ou d’y écrire."
        )
    if community.announce_room is None:
        return say("Elle est ", Strong("désactivée"), ".")
    hour = _hour(community.announce_hour)
    where = "ici" if is_here else "dans un autre salon"
    return say("✅ Elle est ", Strong("activée"), f" {where}, chaque jour à {hour} (fuseau {zone}).")


def _hour(hour: int) -> str:
    return {0: "minuit", 12: "midi"}.get(hour, f"{hour} h")
