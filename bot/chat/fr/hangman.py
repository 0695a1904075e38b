"""The hangman screen: daily or free, alone or shared."""

from dataclasses import replace

from bot.chat.fr import common, notices
from bot.chat.fr.typography import counted, joined, note, notice, say, title, typeset
from bot.chat.illustration import spaced
from bot.chat.request import action
from bot.chat.screen import Audience, Button, Gallows, Key, Live, Notice, Screen, Strong, Style, Text
from core.model.game import Game, Outcome
from core.play.games.reports import Report
from core.rules.hangman import LIVES, Hangman
from core.rules.hangman_levels import Level
from core.rules.letters import ALPHABET
from core.rules.refusal import Reason, Refusal
from core.rules.xp import letters_found


def screen(report: Report) -> Screen:
    game, state, playing = report.game, report.game.hangman, report.entry is None
    name = f"Pendu du jour n° {report.daily.puzzle.number}" if report.daily else f"Pendu {game.level}"
    missed = "".join(miss for miss in state.misses if len(miss) == 1)
    return Screen(
        Audience.CHANNEL if game.room else Audience.PLAYER,
        [
            title(f"{name} · {len(game.answer)} lettres"),
            gallows(state.pattern, missed, state.lives_left),
            *(_progress(report) if playing else _ending(report)),
        ],
        _playing_buttons(game) if playing else _ending_buttons(game),
        [_key(game.id, state, letter) for letter in ALPHABET if playing],
        live=Live(game.id, game.message_id) if game.room else None,
        version=len(game.moves) + (not playing),
    )


def gallows(pattern: str, missed: str, lives_left: int) -> Gallows:
    return Gallows(
        pattern, missed, lives_left, f"Potence. {counted(lives_left, 'vie')}. Mot : {spaced(pattern)}"
    )


def toast(game: Game) -> str:
    state = game.hangman
    attempt = state.tries[-1]
    verdict = f"✅ {attempt} : bien vu !" if state.is_hit(attempt) else f"❌ {attempt} : raté."
    return typeset(f"{verdict}  {spaced(state.pattern)}")


def refusal(refused: Refusal, game: Game) -> Notice:
    ask = f"Joue une seule lettre, ou le mot entier ({len(game.answer)} lettres). Aucune vie perdue."
    told = (
        notice(ask)
        if refused.reason in (Reason.WRONG_LENGTH, Reason.NOT_LETTERS)
        else notices.refusal(refused)
    )
    return replace(told, pattern=game.hangman.pattern)


def none_running() -> Screen:
    return Screen(
        Audience.ASKER, [say("Aucun pendu n’est en cours ici. Choisis un niveau :")], [_levels(None)]
    )


def _key(game_id: int, state: Hangman, letter: str) -> Key:
    if letter not in state.used:
        return Key(letter, action("move", game_id, letter))
    return Key(
        letter, action("move", game_id, letter), Style.GOOD if letter in state.answer else Style.DANGER, True
    )


def _progress(report: Report) -> list[Text]:
    game, state = report.game, report.game.hangman
    misses = f" · Raté : {', '.join(state.misses)}" if state.misses else ""
    lines = [say(f"❤️ {counted(state.lives_left, 'vie')}{misses}")]
    if not game.moves:
        gift = (
            " Quelques lettres sont offertes."
            if len(game.given) > 1
            else " Une lettre est offerte." * len(game.given)
        )
        rule = "Tout le monde peut jouer une lettre." if game.room else "Une lettre absente coûte une vie."
        handicap = " Trop de victoires : la partie commence avec moins de vies !" * (game.lives < LIVES)
        lines.append(note(rule + gift + handicap))
    elif game.room:
        attempt = state.tries[-1]
        verb = "a trouvé" if state.is_hit(attempt) else "a tenté"
        lines.append(note(common.mover(report, game.movers[-1]), f" {verb} {attempt}."))
    return lines + common.forecast(report)


def _ending(report: Report) -> list[Text]:
    game, state = report.game, report.game.hangman
    assert report.entry is not None
    if game.outcome is Outcome.WON:
        how = f"Avec {counted(len(state.misses), 'erreur')}." if state.misses else "Sans la moindre erreur."
        verdict = say("🎉 ", Strong("Gagné !"), f" {how}")
    else:
        verdict = say("Pendu… Plus une seule vie." if game.outcome is Outcome.LOST else "Partie arrêtée.")
    lines = [verdict, say("Le mot était ", *common.word(report.entry))]
    if report.daily:
        return lines + common.daily_ending(report, report.daily)
    if game.room and (found := letters_found(state, game.movers)):
        finders = (
            (common.mover(report, player), f" : {' '.join(letters)}{common.earnings(report, player)}")
            for player, letters in found.items()
        )
        lines.append(say("👏 ", *joined(finders, " · ")))
    elif earned := report.earned.get(game.player_id):
        lines.append(say(Strong(f"+{earned} XP")))
    return lines


def _playing_buttons(game: Game) -> list[list[Button]]:
    how = "Écris une lettre, ou le mot entier."
    buttons = [Button("✏️ Le mot", action("move", game.id), Style.MAIN, how), common.hint_button(game)]
    return [buttons if game.is_daily else [*buttons, common.stop_button(game)]]


def _ending_buttons(game: Game) -> list[list[Button]]:
    if game.is_daily:
        return [
            [common.share_button(game), Button("🏆 Classement", action("classement", "pendu"))],
            [common.DAILY_WORD, common.FREE_WORDLE],
        ]
    return [[Button("🪢 Rejouer", action("pendu"), Style.MAIN), *_levels(but=game.level)]]


def _levels(but: str | None) -> list[Button]:
    return [Button(level.capitalize(), action("pendu", level)) for level in Level if level != but]
