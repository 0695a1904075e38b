"""A player's options, linked accounts and data."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.screen import Audience, Button, Code, File, Name, Screen, Strong, Style, in_rows
from bot.chat.typography import listing, note, say, title
from bot.features import navigation, pickers
from bot.features.account.verbs import (
    ChooseReminder,
    ChooseZone,
    EraseData,
    ExportData,
    LinkAccount,
    SetListed,
    SetOption,
    ShowOptions,
    Switch,
)
from bot.features.help.verbs import ShowHelp, Topic
from bot.features.paging import CHOICES_SHOWN
from core.model.clock import Clock
from core.model.people import Community, Member, Platform, Player
from core.play.people.export import Export
from core.play.people.linking import CODE_MINUTES

_BACK = Button("Retour aux options", ShowOptions())
_SWITCHES = {
    Switch.PALETTE: ("Palette contrastée", "orange et bleu, avec deux formes distinctes sur la grille"),
    Switch.HARD: ("Mode difficile", "les lettres trouvées sont à réutiliser (sauf grille déjà commencée)"),
    Switch.REMINDER: ("Rappel", "un message privé à {hour} si ta série est en jeu"),
}


def options(player: Player, clock: Clock, platforms: Sequence[Platform]) -> Screen:
    lines, toggles = [title("⚙️ Tes options")], []
    for switch, on in zip(Switch, (player.accessible, player.hard_mode, bool(player.reminder)), strict=True):
        name, what = _SWITCHES[switch]
        lines.append(
            say(
                "✅ " if on else "⬜ ",
                Strong(name),
                f" : {what.format(hour=pickers.hour_name(player.reminder_hour))}.",
            )
        )
        toggles.append(Button(name, SetOption(switch, not on), Style.GOOD if on else Style.PLAIN))
    lines.append(say("🌍 ", Strong("Fuseau"), f" : {pickers.zone_name(clock)}. Ton mot change à minuit."))
    if len(platforms) > 1:
        lines.append(say(f"🔗 Comptes liés : {listing([platform.capitalize() for platform in platforms])}."))
    others = (
        Button("🕗 Heure du rappel", ChooseReminder()),
        Button("🌍 Fuseau", ChooseZone()),
        Button("🏆 Mes classements", SetListed()),
        Button("🔗 Lier un compte", LinkAccount()),
        Button("Confidentialité", ShowHelp(Topic.PRIVACY)),
        Button("Exporter mes données", ExportData()),
        Button("Tout effacer", EraseData(), Style.DANGER),
    )
    return Screen(Audience.PLAYER, lines, in_rows([*toggles, *others], 2))


def zones(platform: Platform, unknown: bool, likeliest: Sequence[str]) -> Screen:
    example = "/options fuseau:Bruxelles" if platform is Platform.DISCORD else "/options fuseau Bruxelles"
    return replace(
        pickers.zone_picker(unknown, likeliest, example, ChooseZone, _BACK), audience=Audience.PLAYER
    )


def reminder_hours(player: Player) -> Screen:
    lines = [say("⏰ À quelle heure veux-tu un rappel, les jours où ta série est en jeu ?")]
    if player.account.platform is Platform.TERMINAL:
        lines.append(note("Par exemple : ", Code("/options rappel 19")))
    return Screen(
        Audience.PLAYER,
        lines,
        [[_BACK]],
        pickers.hour_keys(player.reminder_hour if player.reminder else None, ChooseReminder),
    )


def rankings(memberships: Sequence[Member], here: Community | None) -> Screen:
    shown = sorted(memberships, key=lambda member: here is None or member.community.id != here.id)[
        :CHOICES_SHOWN
    ]
    lines, buttons = [title("🏆 Tes classements")], []
    for member in shown:
        name, state = member.community.name, "tu l’as quitté" if member.has_left else "tu y figures"
        lines.append(say(Name(name), " : un admin t’en a retiré." if member.removed else f" : {state}."))
        if not member.removed:
            label = f"{'Revenir dans' if member.has_left else 'Quitter'} {name}"
            buttons.append(Button(label, SetListed(member.community.id, member.has_left)))
    lines.append(
        note("Quitter un classement ne touche ni à tes XP ni à ta série.")
        if shown
        else say("Aucun pour l’instant.")
    )
    return Screen(Audience.PLAYER, lines, in_rows([*buttons, _BACK], 2), in_place=True)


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
        [[Button("J’ai déjà un code", ShowOptions(), typed=how)]],
    )


def linked() -> Screen:
    text = say("🔗 Tes comptes sont liés : une seule série, un seul Rating, où que tu joues.")
    return Screen(Audience.PLAYER, [text], [[navigation.DAILY_WORD, navigation.PROFILE]])


def export(made: Export) -> Screen:
    return Screen(Audience.PLAYER, [say("Voici tout ce que je sais de toi."), File(made.name, made.content)])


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
                Button("Oui, tout effacer", EraseData(player_id), Style.DANGER),
                Button("Non", ShowOptions()),
            ]
        ],
        in_place=True,
    )


def erased() -> Screen:
    return Screen(
        Audience.PLAYER, [say("C’est fait : tes données sont effacées. Merci d’avoir joué !")], in_place=True
    )
