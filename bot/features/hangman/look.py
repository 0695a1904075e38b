"""How a hangman is shown."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.illustration import spaced
from bot.chat.screen import Block, Button, Gallows, Key, Notice, Strong, Style, Text, in_rows
from bot.chat.typography import counted, listing, note, say, typeset
from bot.features.games.look import Look, hint_button, mover, stopped
from bot.features.games.verbs import PlayMove
from bot.features.hangman.verbs import PlayHangman
from core.model.game import Game, Outcome
from core.play.games.reports import Report
from core.rules.hangman import BLANK, HANGMAN_FLAWLESS, HANGMAN_LOSS, LIVES, HangmanSetup
from core.rules.hangman_levels import Level
from core.rules.letters import ALPHABET
from core.rules.marks import Letterless, Mark
from core.rules.refusal import Reason, Refusal

_WALL_ROW = 6


class HangmanLook(Look[HangmanSetup]):
    one_miss = "une erreur"
    counted_in = ("erreur", HANGMAN_FLAWLESS)

    def on_the_wall(self, marks: Letterless) -> Sequence[Sequence[Mark]]:
        """A finished game's tries, folded into rows for the announcement's picture."""
        return in_rows(marks[0], _WALL_ROW)

    def picture(self, report: Report[HangmanSetup], accessible: bool, refused: str) -> list[Block]:
        board = report.game.board
        missed = [miss for miss in board.misses if len(miss) == 1]
        if report.game.room:
            missed.sort()  # in the order played, they could be made to spell a word
        shown = gallows(board.shown, "".join(missed), board.tries_left)
        lives = say(f"❤️ {counted(board.tries_left, 'vie')}", f" · Raté : {', '.join(missed)}" * bool(missed))
        return [shown if report.is_over else replace(shown, instead=(lives,))]

    def progress(self, report: Report[HangmanSetup], accessible: bool) -> list[Text]:
        game, board = report.game, report.game.board
        if game.moves:
            words = [miss for miss in board.misses if len(miss) > 1 and miss not in report.withheld]
            return [say(f"Ce n’est pas {listing(words).replace(' et ', ' ni ')}.")] if words else []
        gift = ("", " Une lettre est offerte.", " Quelques lettres sont offertes.")[min(len(board.given), 2)]
        handicap = " Trop de victoires : la partie commence avec moins de vies !" * (board.lives < LIVES)
        alone = note("Une lettre absente coûte une vie." + gift + handicap)
        together = note("Tout le monde peut jouer une lettre." + gift + handicap)
        return [replace(together, if_unseen=alone) if game.room else alone]

    def verdict(self, report: Report[HangmanSetup]) -> Text:
        outcome, misses = report.game.outcome, len(report.game.board.misses)
        if outcome is not Outcome.WON:
            return say("Pendu… Plus une seule vie." if outcome is Outcome.LOST else stopped(report))
        how = f"Avec {counted(misses, 'erreur')}." if misses else "Sans la moindre erreur."
        return say("🎉 ", Strong("Gagné !"), f" {how}")

    def last_move(self, report: Report[HangmanSetup]) -> Text:
        move = report.game.moves[-1]
        did = "a trouvé" if report.game.board.is_hit(move.text) else "a tenté"
        return note(
            mover(report, move.player_id),
            f" {did} {'un mot' if move.text in report.withheld else move.text}.",
        )

    def move_buttons(self, game: Game[HangmanSetup]) -> list[Button]:
        return [
            Button("✏️ Le mot", PlayMove(game.id), Style.MAIN, "Écris une lettre, ou le mot entier."),
            hint_button(game),
        ]

    def keys(self, game: Game[HangmanSetup]) -> list[Key]:
        used = {letter: Style.GOOD if letter in game.answer else Style.DANGER for letter in game.board.used}
        return [
            Key(letter, PlayMove(game.id, letter), used.get(letter, Style.PLAIN), letter in used)
            for letter in ALPHABET
        ]

    def replay_buttons(self, game: Game[HangmanSetup]) -> list[Button]:
        return [Button("🪢 Rejouer", PlayHangman(), Style.MAIN), *level_buttons(but=game.setup.level)]

    def toast(self, game: Game[HangmanSetup]) -> str:
        attempt = game.moves[-1].text
        verdict = f"✅ {attempt} : bien vu !" if game.board.is_hit(attempt) else f"❌ {attempt} : raté."
        return typeset(f"{verdict}  {spaced(game.board.shown)}")

    def pattern(self, game: Game[HangmanSetup]) -> str:
        return game.board.shown

    def notice(self, game: Game[HangmanSetup], refused: Refusal) -> Notice:
        told = super().notice(game, refused)
        is_misshapen = refused.reason in (Reason.WRONG_LENGTH, Reason.NOT_LETTERS)
        ask = f"Joue une seule lettre, ou le mot entier ({len(game.answer)} lettres). Aucune vie perdue."
        # In a group, a reply to the board that cannot be its word is most often just talk.
        is_chatter = game.room is not None and (is_misshapen or refused.reason is Reason.DOES_NOT_FIT)
        return replace(told, text=typeset(ask) if is_misshapen else told.text, optional=is_chatter)

    def score(self, result: float) -> str:
        return counted(int(result) - HANGMAN_FLAWLESS, "erreur") if result < HANGMAN_LOSS else "perdu"


def gallows(pattern: str, missed: str, lives_left: int) -> Gallows:
    scene = "Potence." if BLANK in pattern else "Le pendu est sauvé, les bras levés."
    misses = f" Raté : {', '.join(missed)}." if missed else ""
    return Gallows(
        pattern, missed, lives_left, f"{scene} {counted(lives_left, 'vie')}.{misses} Mot : {spaced(pattern)}"
    )


def level_buttons(but: str | None) -> list[Button]:
    return [Button(level.capitalize(), PlayHangman(level)) for level in Level if level != but]
