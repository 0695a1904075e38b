"""Buttons and lines that several screens share."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import TypeVar
from urllib.parse import quote

from bot.chat.fr.typography import about, counted, delay, note, say
from bot.chat.request import action
from bot.chat.screen import Board, Button, Link, Name, Span, Strong, Style, Text
from core.lexicon.card import Entry, Part
from core.model.game import Game, Outcome
from core.play.games.hints import AFTER_PRICE
from core.play.games.reports import Daily, Report
from core.rules import xp
from core.rules.difficulty import Tier
from core.rules.results import DAILY_RESULTS, HANGMAN_FLAWLESS, HANGMAN_LOSS, WORDLE_LOSS
from core.rules.variants import Variant
from core.rules.wordle import MAX_GUESSES, Mark, Row, best_marks

T = TypeVar("T")

DAILY_WORD = Button("🟩 Mot du jour", action("wordle"), Style.MAIN)
DAILY_HANGMAN = Button("🪢 Pendu du jour", action("pendu", "jour"))
FREE_WORDLE = Button("🎲 Partie libre", action("libre"))
COURSE = Button("⏱️ Parcours", action("parcours"))
LEADERBOARD = Button("🏆 Classement", action("classement"))
HELP = Button("❔ Aide", action("aide"))
PROFILE = Button("👤 Mon profil", action("profil"))
GAMES = ((DAILY_WORD, DAILY_HANGMAN), (FREE_WORDLE, HELP))
CHOICES_SHOWN = 12  # buttons that each name a player or a community

_PARTS = MappingProxyType(
    {Part.NOUN: "nom", Part.ADJECTIVE: "adjectif", Part.VERB: "verbe", Part.ADVERB: "adverbe"}
)
_TIER_ICONS = MappingProxyType(
    {Tier.FACILE: "🌱", Tier.COSTAUD: "💪", Tier.DIFFICILE: "🌶️", Tier.EXPERT: "💎"}
)
_MARKS = ("absente", "mal placée", "bien placée")


def in_rows(items: Sequence[T], width: int) -> list[Sequence[T]]:
    return [items[start : start + width] for start in range(0, len(items), width)]


def pager(page: int, pages: int, *call: object) -> list[Button]:
    """`call` is the verb and the arguments that come before the page's number."""
    steps = (("◀ Précédent", page - 1), ("Suivant ▶", page + 1))
    verb, *arguments = call
    return [Button(label, action(str(verb), *arguments, to)) for label, to in steps if 1 <= to <= pages]


def word(entry: Entry) -> list[Span]:
    """With its accents, its part of speech and its definition."""
    part = f" ({_PARTS[entry.part]})" if entry.part in _PARTS else ""
    link = Link("définition", f"https://fr.wiktionary.org/wiki/{quote(entry.spelling)}")
    return [Strong(entry.spelling.upper()), f"{part} · ", link]


def tier(level: Tier) -> str:
    return f"{_TIER_ICONS[level]} {level}"


def board(rows: Sequence[Row], length: int, accessible: bool, playing: bool) -> Board:
    """A game in play shows its empty rows and the keyboard."""
    told = [
        f"{row.word} : "
        + ", ".join(f"{letter} {_MARKS[mark]}" for letter, mark in zip(row.word, row.marks, strict=True))
        for row in rows
    ]
    alt = ". ".join(told) if rows else f"Grille vide de {length} lettres"
    if len(alt) > 1000:
        alt = "2 bien placée, 1 mal placée, 0 absente. " + ". ".join(
            " ".join([row.word, *(str(mark.value) for mark in row.marks)]) for row in rows
        )
    absent = sorted(letter for letter, mark in best_marks(rows).items() if mark is Mark.ABSENT)
    ruled_out = f"Lettres écartées : {' '.join(absent)}" if absent and playing else ""
    return Board(
        tuple(rows), length, MAX_GUESSES if playing else len(rows), accessible, playing, alt, ruled_out
    )


def guess_button(verb: str, game: Game, length: int) -> Button:
    return Button(
        "✏️ Proposer un mot", action(verb, game.id), Style.MAIN, f"Écris un mot de {length} lettres."
    )


def hint_button(game: Game) -> Button:
    return Button("💡 Indice", action("hint", game.id, AFTER_PRICE))


def stop_button(game: Game) -> Button:
    return Button("Arrêter", action("stop", game.id))


def share_button(game: Game) -> Button:
    return Button("📣 Partager", action("share", game.id, "grid"), Style.GOOD)


def result(variant: Variant, value: float) -> str:
    """A rated result, as a leaderboard shows it."""
    if variant is Variant.HANGMAN:
        return counted(int(value) - HANGMAN_FLAWLESS, "erreur") if value < HANGMAN_LOSS else "perdu"
    return f"{int(value) if value < WORDLE_LOSS else 'X'}/{MAX_GUESSES}"


def mover(report: Report, player_id: int) -> Span:
    return Name(report.names[player_id]) if player_id in report.names else "Quelqu’un"


def earnings(report: Report, player_id: int) -> str:
    return f" (+{earned} XP)" if (earned := report.earned.get(player_id)) else ""


def forecast(report: Report) -> list[Text]:
    daily = report.daily
    if daily is None or (expected := daily.prediction) is None:
        return []
    unit, base = ("essai", 0) if report.game.variant is Variant.WORDLE else ("erreur", HANGMAN_FLAWLESS)
    loss = DAILY_RESULTS[report.game.variant][-1]
    high = "perdu" if expected.high >= loss else expected.high - base
    span = f" (de {expected.low - base} à {high})" if expected.low < expected.high else ""
    told = "partie très difficile" if expected.value >= loss else about(expected.exact - base, unit) + span
    if report.entry is None:
        return [note(f"🔮 D’après ton niveau et ce mot, pronostic : {told}.")]
    if daily.result >= loss:
        verdict = "Ce sera pour demain."
    elif daily.result == expected.value:
        verdict = "Pile comme prévu."
    elif daily.result < expected.value:
        verdict = "Tu as fait mieux !"
    else:
        verdict = "C’est dans la fourchette." if daily.result <= expected.high else "Ce sera pour demain."
    return [note(f"🔮 Pronostic : {told}. {verdict}")]


def daily_ending(report: Report, daily: Daily) -> list[Text]:
    game = report.game
    earned = report.earned.get(game.player_id, 0)
    streak = f"🔥 Série : {counted(daily.streak, 'jour')}" if daily.streak else "Nouvelle série dès demain"
    if daily.best_streak > daily.streak:
        streak += f" (record : {daily.best_streak})"
    lines = [say(Strong(f"+{earned} XP"), f" · {streak}")]
    if (level := xp.level_of(daily.total_xp)) > xp.level_of(max(0, daily.total_xp - earned)):
        lines.append(say(f"⭐ Te voilà au niveau {level} !"))
    if (hints := game.hints_taken(game.player_id)) and game.outcome is Outcome.WON:
        lines.append(
            note(
                f"💡 Avec {counted(hints, 'indice')}, ton résultat classé : "
                f"{result(game.variant, daily.result)}."
            )
        )
    return [*lines, *forecast(report), note(f"Prochain mot dans {delay(daily.seconds_to_next)}.")]
