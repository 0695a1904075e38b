"""How a grid is shown."""

from dataclasses import replace

from bot.chat.screen import Block, Button, Notice, Strong, Style, Text
from bot.chat.typography import counted, note, notice, say, typeset
from bot.features import phrases
from bot.features.free_grid.verbs import PlayFreeGrid
from bot.features.games import shared_grid
from bot.features.games.look import Look, hint_button, mover, stopped
from bot.features.games.verbs import PlayMove
from bot.features.review.verbs import ReviewGame
from core.model.game import Game, Outcome
from core.play.games.reports import Report
from core.play.games.reviews import is_analysable
from core.rules.refusal import Reason, Refusal
from core.rules.wordle import MAX_GUESSES, WORDLE_LOSS, GridSetup

_CHEERS = ("Incroyable", "Magnifique", "Superbe", "Bravo", "Bien joué", "Ouf")


class GridLook(Look[GridSetup]):
    one_miss = "un essai"
    counted_in = ("essai", 0)

    def is_hard(self, game: Game[GridSetup]) -> bool:
        return game.setup.hard

    def picture(self, report: Report[GridSetup], accessible: bool, refused: str) -> list[Block]:
        grid, playing = report.game.board, not report.is_over
        if report.game.room:
            tiles = shared_grid.tiles(grid, report.withheld, accessible, playing, refused)
        else:
            reminder = grid.reminder * playing
            tiles = phrases.tiles(grid.rows, len(grid.answer), accessible, playing, reminder, refused)
        return [tiles] if playing or grid.guesses else []

    def progress(self, report: Report[GridSetup], accessible: bool) -> list[Text]:
        game, left = report.game, report.game.board.tries_left
        if game.moves:
            counts = shared_grid.counts(game.board) if game.room else []
            return [say(f"Encore {left} essais." if left > 1 else "Dernier essai !"), *counts]
        alone = say(f"Trouve le mot en {left} essais.")
        together = say(f"Une seule grille pour tout le monde : {left} essais. Les lettres valent des points.")
        goal = replace(together, if_unseen=alone) if game.room else alone
        given = say("Le mot commence par ", Strong(game.board.first), ", et chaque essai aussi.")
        return [*[given] * bool(game.board.first), goal, phrases.colours(accessible)]

    def verdict(self, report: Report[GridSetup]) -> Text:
        game, tries = report.game, len(report.game.moves)
        if game.outcome is not Outcome.WON:
            return say("Pas cette fois…" if game.outcome is Outcome.LOST else stopped(report))
        if game.room:
            return say("🎉 ", mover(report, game.movers[-1]), f" a trouvé, en {counted(tries, 'essai')} !")
        return say("🎉 ", Strong(f"{_CHEERS[tries - 1]} !"), f" Trouvé en {counted(tries, 'essai')}.")

    def last_move(self, report: Report[GridSetup]) -> Text:
        return note("Dernier mot joué par ", mover(report, report.game.movers[-1]), ".")

    def move_buttons(self, game: Game[GridSetup]) -> list[Button]:
        guess = phrases.guess_button(PlayMove(game.id), len(game.answer))
        return [guess, hint_button(game)] if game.moves else [guess]

    def review_buttons(self, game: Game[GridSetup]) -> list[Button]:
        return [Button("🔍 Analyser", ReviewGame(game.id))] if game.moves and is_analysable(game) else []

    def replay_buttons(self, game: Game[GridSetup]) -> list[Button]:
        again = PlayFreeGrid(len(game.answer), shared=bool(game.room), is_easy=bool(game.setup.clue)).of(
            game.variant
        )
        return [Button("🎲 Rejouer", again, Style.MAIN)]

    def notice(self, game: Game[GridSetup], refused: Refusal) -> Notice:
        if refused.reason is Reason.HINT_TOO_EARLY:
            return notice(f"Joue d’abord un mot en {game.board.first} : je t’aiderai ensuite.")
        if refused.reason is Reason.NOT_LETTERS:
            ask = "Il me faut un seul mot, fait de lettres. Ça ne coûte rien."
            return replace(notice(ask), is_refusal=True)
        return super().notice(game, refused)

    def toast(self, game: Game[GridSetup]) -> str:
        return typeset(f"{game.moves[-1].text} : c’est joué !")

    def score(self, result: float) -> str:
        return f"{int(result) if result < WORDLE_LOSS else 'X'}/{MAX_GUESSES}"
