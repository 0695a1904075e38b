"""What one player is told about a challenge, around its boards and its card."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.chat.screen import (
    BACK,
    Audience,
    Button,
    Code,
    Name,
    Notice,
    Screen,
    Span,
    Strong,
    Style,
    Text,
    in_rows,
)
from bot.chat.typography import counted, note, notice, say, short_date, title
from bot.features import navigation, pickers
from bot.features.challenge import card, settings
from bot.features.challenge.verbs import (
    AskChallenge,
    ChooseWords,
    CloseChallenge,
    ListChallenges,
    PickChallenge,
    PostCard,
    ShowScores,
)
from bot.features.paging import pager
from core.model.challenge import Challenge, Origin
from core.model.clock import Clock
from core.model.people import Community
from core.play.challenges import limits
from core.play.challenges.standings import HeadToHead
from core.rules.variants import Variant

_LISTED = 6  # challenges on a page
_WORDS_RECALLED = 3

MINE = Button("⚔️ Mes défis", ListChallenges())
_OWN_WORDS = Button("✍️ Avec mes mots", ChooseWords())


def kinds() -> Screen:
    lines = [
        title("⚔️ Lancer un défi"),
        say("Les mêmes mots pour tout le monde : qui fera le mieux ? Choisis lesquels."),
    ]
    rows = [
        [Button("🎲 Un mot au hasard", AskChallenge(), Style.MAIN)],
        [Button("🎲 Cinq mots", AskChallenge("5")), _OWN_WORDS],
        [
            Button("🌱 Cinq mots faciles", AskChallenge("5 facile")),
            Button("📖 Avec définitions", AskChallenge("5 définitions")),
        ],
        [MINE, navigation.HOME],
    ]
    return Screen(Audience.PLAYER, lines, rows)


def started(challenge: Challenge, where: Text, post_buttons: Sequence[Button]) -> Screen:
    """Tells the author that the challenge has started. `where` says what became of the card."""
    lines = [title("⚔️ Ton défi est lancé !"), say(card.summary(challenge))]
    if challenge.origin is Origin.CHOSEN:
        lines.append(say("🤫 ", Strong(", ".join(challenge.spellings))))
    is_drawn = challenge.origin is Origin.DRAWN
    rows = [
        *[[card.play_button(challenge)]] * is_drawn,
        *post_rows(challenge, post_buttons),
        [_OWN_WORDS if is_drawn else card.scores_button(challenge), MINE],
        [navigation.HOME],
    ]
    return Screen(Audience.PLAYER, [*lines, where], rows, copy=card.code_to_copy(challenge))


def posted_in(challenge: Challenge, community: Community) -> Text:
    return say("📣 Il est publié dans ", Name(community.name), ". ", *card.invitation(challenge).spans)


def not_posted(challenge: Challenge, community: Community) -> Text:
    return say(
        "Je n’arrive pas à écrire dans ", Name(community.name), ". ", *card.invitation(challenge).spans
    )


def to_pass_on(challenge: Challenge) -> Text:
    _, *ways = card.invitation(challenge).spans
    return say("🔑 Pour inviter des joueurs, envoie-leur ", *ways)


def on_request_only(challenge: Challenge) -> Text:
    return say(
        "Ici, je ne peux le publier que si tu appuies sur « Publier ici ». ",
        *card.invitation(challenge).spans,
    )


def post_button(challenge: Challenge, community: Community, is_here: bool) -> Button:
    label = "📣 Publier ici" if is_here else f"📣 Publier dans {community.name}"
    return Button(label, PostCard(challenge.code, community.id), Style.GOOD)


def post_rows(challenge: Challenge, post_buttons: Sequence[Button]) -> list[list[Button]]:
    return pickers.rows_or_menu(Button("📣 Publier", ShowScores(challenge.code, 1)), post_buttons)


def started_here() -> Notice:
    """A notice that the challenge has started, which a group may go without: its card says as much."""
    return replace(notice("Le défi est lancé !"), optional=True)


def already_posted() -> Notice:
    return notice("La carte de ce défi est déjà publiée.")


def ask_words(verb: ChooseWords) -> Screen:
    """Asks in private for a challenge's words, with a command that repeats what was asked in the group."""
    games = [name for name, variant in settings.GAMES.items() if variant == verb.variant != Variant.WORDLE]
    hours = (verb.seconds or limits.USUAL_SECONDS) // limits.HOUR
    duration = [] if hours == 24 else [f"{hours} h" if hours % 24 else f"{hours // 24} jours"]
    lengths = limits.GRID_LENGTHS
    lines = [
        title("✍️ Fais deviner tes mots"),
        say("Envoie ici un seul message, qui commence par la commande et finit par tes mots. Par exemple :"),
        say(Code(" ".join(["/defi", *games, *duration, "volcan séisme"]))),
        say(
            "Tu peux coller ta liste telle quelle, et donner un indice : ", Code("magma : roche fondue"), "."
        ),
        note(
            f"Jusqu’à {limits.MOST_WORDS} mots, de {lengths[0]} à {lengths[-1]} lettres. "
            "Personne d’autre ne les verra avant de les jouer."
        ),
    ]
    return Screen(
        Audience.PLAYER, lines, [[Button("🎲 Mot au hasard", AskChallenge()), Button(BACK, PickChallenge())]]
    )


def recent(challenges: Sequence[Challenge], page: int, reader_id: int, clock: Clock) -> Screen:
    pages = max(1, math.ceil(len(challenges) / _LISTED))
    page = min(page, pages)
    shown = challenges[(page - 1) * _LISTED :][:_LISTED]
    lines = [title("⚔️ Mes défis"), *(line for each in shown for line in _entry(each, reader_id, clock))]
    kept = f"Un défi est gardé {limits.DAYS_KEPT} jours après sa fin."
    lines.append(note(kept) if shown else say("Aucun défi pour l’instant."))
    rows = [
        [Button("⚔️ Nouveau défi", PickChallenge(), Style.MAIN), _OWN_WORDS],
        *in_rows([Button(each.code, ShowScores(each.code, 1)) for each in shown], 3),
        [*pager(page, pages, ListChallenges), navigation.HOME],
    ]
    return Screen(Audience.PLAYER, lines, rows)


def _entry(challenge: Challenge, reader_id: int, clock: Clock) -> list[Text]:
    """A challenge's lines in a list. Whoever chose its words sees them, to recognise it."""
    day = short_date(datetime.fromtimestamp(challenge.opened_at, clock.zone).date())
    author: list[Span] = [" · ", Name(challenge.author_name)] if challenge.author_id else []
    words = ", ".join(challenge.spellings[:_WORDS_RECALLED]) + "…" * (len(challenge.words) > _WORDS_RECALLED)
    return [
        say("⏳ " if challenge.is_open(clock.now()) else "🏁 ", Code(challenge.code), f" · {day}", *author),
        note(words if challenge.is_set_by(reader_id) else card.summary(challenge)),
    ]


def name_will_show(name: str) -> Text:
    return say("👋 Si tu joues, ton nom (", Name(name), ") sera visible de tous ceux qui voient ce défi.")


def confirm_closing(challenge: Challenge) -> Screen:
    text = say("Clore ce défi maintenant ? Plus personne ne pourra jouer, et ses mots seront révélés.")
    close = Button("Oui, clore", CloseChallenge(challenge.code, confirmed=True), Style.DANGER)
    return Screen(
        Audience.ASKER, [text], [[close, Button(BACK, ShowScores(challenge.code, 1))]], in_place=True
    )


def closed() -> Notice:
    return notice("🏁 Le défi est clos.")


def head_to_head(record: HeadToHead, rival: str) -> Text:
    draws = f", {counted(record.draws, 'égalité')}" if record.draws else ""
    tally = f"{counted(record.wins, 'victoire')}, {counted(record.losses, 'défaite')}{draws}"
    return say("⚔️ Défis contre ", Name(rival), f" : {tally}")
