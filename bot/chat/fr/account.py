"""A player's options, linked accounts and data."""

from collections.abc import Sequence

from bot.chat.fr import common
from bot.chat.fr.typography import listing, note, say, title
from bot.chat.request import action
from bot.chat.screen import Audience, Button, Code, File, Name, Screen, Strong, Style
from core.model.people import Community, Member, Platform, Player
from core.play.announcing.reminders import REMINDER_HOUR
from core.play.people.linking import CODE_MINUTES

_BACK = Button("Retour aux options", action("options"))


def options(player: Player, platforms: Sequence[Platform]) -> Screen:
    switches = (
        (
            "palette",
            player.accessible,
            "Palette contrastée",
            "orange et bleu, avec deux formes distinctes sur la grille",
        ),
        (
            "hard",
            player.hard_mode,
            "Mode difficile",
            "les lettres trouvées sont à réutiliser (sauf grille déjà commencée)",
        ),
        (
            "reminder",
            bool(player.reminder),
            "Rappel",
            f"un message privé à {REMINDER_HOUR} h si ta série est en jeu",
        ),
    )
    lines = [
        title("⚙️ Tes options"),
        *(say("✅ " if on else "⬜ ", Strong(name), f" : {what}.") for _, on, name, what in switches),
    ]
    if len(platforms) > 1:
        lines.append(say(f"🔗 Comptes liés : {listing([platform.capitalize() for platform in platforms])}."))
    toggles = [
        Button(name, action("set", key, None if on else "on"), Style.GOOD if on else Style.PLAIN)
        for key, on, name, _ in switches
    ]
    return Screen(
        Audience.PLAYER,
        lines,
        [
            toggles[:2],
            [toggles[2], Button("🏆 Mes classements", action("listed"))],
            [
                Button("🔗 Lier un compte", action("link")),
                Button("Confidentialité", action("aide", "confidentialité")),
            ],
            [
                Button("Exporter mes données", action("export")),
                Button("Tout effacer", action("erase"), Style.DANGER),
            ],
        ],
    )


def rankings(memberships: Sequence[Member], here: Community | None) -> Screen:
    shown = sorted(memberships, key=lambda member: here is None or member.community.id != here.id)[
        : common.CHOICES_SHOWN
    ]
    lines, buttons = [title("🏆 Tes classements")], []
    for member in shown:
        name, state = member.community.name, "tu l’as quitté" if member.has_left else "tu y figures"
        lines.append(say(Name(name), " : un admin t’en a retiré." if member.removed else f" : {state}."))
        if not member.removed:
            label = f"{'Revenir dans' if member.has_left else 'Quitter'} {name}"
            buttons.append(
                Button(label, action("listed", member.community.id, "on" if member.has_left else None))
            )
    lines.append(
        note("Quitter un classement ne touche ni à tes XP ni à ta série.")
        if shown
        else say("Aucun pour l’instant.")
    )
    return Screen(Audience.PLAYER, lines, common.in_rows([*buttons, _BACK], 2), in_place=True)


def link_code(code: str) -> Screen:
    how = "Si tu as déjà un code, envoie-moi /options, suivi de ce code."
    return Screen(
        Audience.PLAYER,
        [
            title("🔗 Un seul joueur, partout"),
            say("Depuis ton autre compte, Discord ou Telegram, envoie-moi en privé :"),
            say(Code(f"/options {code}")),
            say(f"Ce code sert une fois, pendant {CODE_MINUTES} minutes. Ne le donne à personne."),
            note(
                "Tu auras une seule série, un seul Rating et une partie par jour. C’est définitif. "
                "Les jours où les deux comptes ont joué, la première partie compte."
            ),
        ],
        [[Button("J’ai déjà un code", action("options"), typed=how)]],
    )


def linked() -> Screen:
    text = say("🔗 Tes comptes sont liés : une seule série, un seul Rating, où que tu joues.")
    return Screen(Audience.PLAYER, [text], [[common.DAILY_WORD, common.PROFILE]])


def export(content: bytes) -> Screen:
    return Screen(Audience.PLAYER, [say("Voici tout ce que je sais de toi."), File("motamot.json", content)])


def confirm_erasure(player_id: int) -> Screen:
    return Screen(
        Audience.PLAYER,
        [
            title("Effacer toutes tes données ?"),
            say(
                "Ton nom, tes parties, tes XP, tes séries et ton Rating disparaîtront, "
                "sur tous tes comptes liés."
            ),
            note("C’est définitif. Les parties du jour et le parcours déjà commencés ne se rejouent pas."),
        ],
        [
            [
                Button("Oui, tout effacer", action("erase", player_id), Style.DANGER),
                Button("Non", action("options")),
            ]
        ],
        in_place=True,
    )


def erased() -> Screen:
    return Screen(
        Audience.PLAYER, [say("C’est fait : tes données sont effacées. Merci d’avoir joué !")], in_place=True
    )
