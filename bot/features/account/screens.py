"""A player's options, linked accounts and data."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.screen import (
    BACK,
    Audience,
    Block,
    Button,
    Code,
    Copy,
    File,
    Name,
    Screen,
    Strong,
    Style,
    Text,
    in_rows,
)
from bot.chat.typography import listing, long_date, note, say, title
from bot.features import dates, navigation, pickers
from bot.features.account.verbs import (
    ChooseReminder,
    ChooseZone,
    EraseData,
    ExportData,
    LinkAccount,
    SetListed,
    SetOption,
    ShowAccount,
    ShowOptions,
    StopReminder,
    Switch,
)
from bot.features.help.verbs import Topic
from bot.features.paging import page_of_choices
from bot.features.their_words.verbs import THEIR_WORDS, ShowConsent
from core.model.clock import Clock
from core.model.people import Community, Member, Platform, Player
from core.play.people.export import Export
from core.play.people.linking import CODE_MINUTES

_TO_OPTIONS = Button(BACK, ShowOptions())
_TO_ACCOUNT = Button(BACK, ShowAccount())


def options(player: Player, clock: Clock) -> Screen:
    hour, has_reminder = pickers.hour_name(player.reminder_hour), player.reminder is not None
    lines = [
        title("⚙️ Tes options"),
        _state(player.accessible, "Palette contrastée", "orange et bleu, avec deux formes"),
        _state(
            player.hard_mode, "Mode difficile", "réutiliser les lettres trouvées, dès la prochaine grille"
        ),
        _state(has_reminder, "Rappel", f"un message privé à {hour} si ta série est en jeu"),
        say("🌍 ", Strong("Fuseau"), f" : {pickers.zone_name(clock)}. Ton mot change à minuit."),
        *dates.ahead_of_the_calendar(clock),
    ]
    buttons = (
        _switch("🎨 Palette", Switch.PALETTE, player.accessible),
        _switch("Mode difficile", Switch.HARD, player.hard_mode),
        Button("⏰ Rappel", ChooseReminder(from_options=True), Style.GOOD if has_reminder else Style.PLAIN),
        Button("🌍 Fuseau", ChooseZone()),
        Button("👤 Mon compte", ShowAccount()),
        navigation.HOME,
    )
    return Screen(Audience.PLAYER, lines, in_rows(buttons, 2))


def account(player: Player, platforms: Sequence[Platform]) -> Screen:
    state = "Tu joues sur Discord et sur Telegram ? Lie tes comptes pour n’avoir qu’une série."
    if len(platforms) > 1:
        state = f"🔗 Comptes liés : {listing([platform.capitalize() for platform in platforms])}."
    buttons = (
        Button("🔗 Lier un compte", LinkAccount()),
        Button("🏆 Mes classements", SetListed()),
        Button("📄 Exporter", ExportData()),
        Button("Tout effacer", EraseData(), Style.DANGER),
        Button(
            THEIR_WORDS, ShowConsent(from_options=True), Style.GOOD if player.shows_words else Style.PLAIN
        ),
        _TO_OPTIONS,
    )
    lines = [
        title("👤 Ton compte et tes données"),
        say(state),
        _state(player.shows_words, "Leurs mots", "montrer tes essais aux autres, et voir les leurs"),
        note("Qui voit quoi : ", Code(f"/aide {Topic.PRIVACY}")),
    ]
    return Screen(Audience.PLAYER, lines, in_rows(buttons, 2), in_place=True)


def zones(unknown: bool, likeliest: Sequence[str]) -> Screen:
    picker = pickers.zone_picker(unknown, likeliest, "/options", ChooseZone, _TO_OPTIONS)
    return replace(picker, audience=Audience.PLAYER)


def reminder_hours(player: Player) -> Screen:
    lines = [say("⏰ À quelle heure veux-tu un rappel, les jours où ta série est en jeu ?")]
    if player.account.platform is Platform.TERMINAL:
        lines.append(note("Par exemple : ", Code("/options rappel 19")))
    stop = [Button("🔕 Plus de rappel", StopReminder())] if player.reminder else []
    keys = pickers.hour_keys(player.reminder_hour if player.reminder else None, ChooseReminder)
    return Screen(Audience.PLAYER, lines, [[*stop, _TO_OPTIONS]], keys)


def rankings(memberships: Sequence[Member], here: Community | None, page: int) -> Screen:
    ordered = sorted(memberships, key=lambda member: here is None or member.community.id != here.id)
    shown, page_buttons = page_of_choices(ordered, page, partial(SetListed, None, False))
    lines, buttons = [title("🏆 Tes classements")], []
    for member in shown:
        name, state = member.community.name, "tu l’as quitté" if member.has_left else "tu y figures"
        lines.append(say(Name(name), " : un admin t’en a retiré." if member.removed else f" : {state}."))
        if not member.removed:
            label = f"{'Revenir dans' if member.has_left else 'Quitter'} {name}"
            buttons.append(Button(label, SetListed(member.community.id, member.has_left, page)))
    lines.append(
        note("Quitter un classement ne touche ni à tes parties ni à ta série.")
        if shown
        else say("Aucun pour l’instant.")
    )
    rows = pickers.rows_or_menu(Button("Quitter ou revenir", SetListed()), buttons)
    return Screen(Audience.PLAYER, lines, [*rows, [*page_buttons, _TO_ACCOUNT]], in_place=True)


def link_code(code: str) -> Screen:
    how = "Si tu as déjà un code, envoie-moi /options, suivi de ce code."
    return Screen(
        Audience.PLAYER,
        [
            title("🔗 Un seul joueur, partout"),
            say("Depuis ton autre compte, Discord ou Telegram, envoie-moi en privé :"),
            # Not one command, which would be written in this platform's syntax and not the other's.
            say("/options ", Code(code)),
            say(f"Ce code sert une fois, pendant {CODE_MINUTES} minutes. Ne le donne à personne."),
            note(
                "Tu auras une seule série, un seul rang et une partie par jour. C’est définitif. "
                "Les jours où les deux comptes ont joué, la première partie compte."
            ),
        ],
        [[Button("J’ai déjà un code", ShowOptions(), typed=how), _TO_ACCOUNT]],
        copy=Copy("📋 Copier", f"/options {code}"),
        in_place=True,
    )


def linked(clock: Clock) -> Screen:
    text = say("🔗 Tes comptes sont liés : une seule série, un seul rang, où que tu joues.")
    zone = note(f"Et un seul fuseau : {pickers.zone_name(clock)}. Tu en es au {long_date(clock.today())}.")
    return Screen(Audience.PLAYER, [text, zone], [[navigation.DAILY_WORD, navigation.PROFILE]])


def export(made: Export) -> Screen:
    blocks: list[Block] = [say("Voici tout ce que je sais de toi."), File(made.name, made.content)]
    return Screen(Audience.PLAYER, blocks, [[navigation.HOME]])


def confirm_erasure(player_id: int) -> Screen:
    return Screen(
        Audience.PLAYER,
        [
            title("Effacer toutes tes données ?"),
            say("Ton nom, tes parties, tes séries et ton rang disparaîtront, sur tous tes comptes liés."),
            note(
                "C’est définitif. Les parties du jour, le parcours et les défis commencés ne se rejouent pas."
            ),
        ],
        [
            [
                Button("Oui, tout effacer", EraseData(player_id), Style.DANGER),
                Button("Non", ShowAccount()),
            ]
        ],
        in_place=True,
    )


def erased() -> Screen:
    """The confirmation of an erasure. It has no button, since a press would store the player again."""
    text = say("C’est fait : tes données sont effacées. Merci d’avoir joué !")
    again = note("Si tu m’écris ou appuies sur un de mes boutons, je t’enregistre de nouveau.")
    return Screen(Audience.PLAYER, [text, again], in_place=True)


def _state(is_on: bool, name: str, meaning: str) -> Text:
    return say("✅ " if is_on else "⬜ ", Strong(name), f" : {meaning}.")


def _switch(label: str, switch: Switch, is_on: bool) -> Button:
    return Button(label, SetOption(switch, not is_on), Style.GOOD if is_on else Style.PLAIN)
