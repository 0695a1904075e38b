"""How a first-letter grid differs from a Wordle on screen."""

from bot.chat.screen import Button, Notice, Strong, Style, Text
from bot.chat.typography import notice, say
from bot.features import navigation
from bot.features.wordle.look import WordleLook
from bot.features.wordle.verbs import PlayFreeGrid
from core.model.game import Game
from core.model.puzzle import Puzzle
from core.play.games.reports import Report
from core.rules.refusal import Reason, Refusal
from core.rules.wordle import GridSetup


class FirstLetterLook(WordleLook):
    daily_name = "Initiale du jour"
    in_daily = "à l’initiale"
    daily_button = navigation.FIRST_LETTER
    shared_as = "Initiale"

    def name(self, game: Game[GridSetup]) -> str:
        return "Initiale commune" if game.room else "Initiale libre"

    def daily_tier(self, puzzle: Puzzle) -> str:
        return ""

    def progress(self, report: Report[GridSetup], accessible: bool) -> list[Text]:
        rule = say("Le mot commence par ", Strong(report.game.board.first), ", et chaque essai aussi.")
        return [*([] if report.game.moves else [rule]), *super().progress(report, accessible)]

    def refusal(self, game: Game[GridSetup], refused: Refusal) -> Notice:
        if refused.reason is Reason.HINT_TOO_EARLY:
            return notice(f"Joue d’abord un mot en {game.board.first} : je t’aiderai ensuite.")
        return super().refusal(game, refused)

    def replay_buttons(self, game: Game[GridSetup]) -> list[Button]:
        return [Button("🎲 Rejouer", PlayFreeGrid(shared=bool(game.room), first_letter=True), Style.MAIN)]
