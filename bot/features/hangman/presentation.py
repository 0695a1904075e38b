"""How hangman is named and explained."""

from bot.chat.screen import Button, Strong, Text
from bot.chat.typography import say, title
from bot.features.hangman.verbs import DAILY, PlayHangman
from bot.features.presentation import Presentation


def _rules(accessible: bool) -> list[Text]:
    return [
        title("Le pendu"),
        say("Six vies. Une lettre absente en coûte une ; un mot entier faux aussi."),
        say(
            Strong("À plusieurs"),
            " : /pendu, et tout le monde joue. Trois lettres de suite au plus, quand d’autres sont là.",
        ),
        say(
            Strong("Trois niveaux"),
            " s’adaptent à toi : on gagne 9 fois sur 10 en facile, 3 sur 4 en moyen, 1 sur 2 en difficile.",
        ),
        say(Strong("Le pendu du jour"), " se joue en privé, une fois. Il a sa série et son rang."),
        say(Strong("À l’envers"), " : avec /devine, c’est moi qui cherche ton mot."),
    ]


PRESENTATION = Presentation(
    name="pendu",
    asked_as=("pendu_du_jour",),
    summary="Une lettre à la fois, avec six vies",
    icon="🪢",
    title="Pendu",
    daily_title="Pendu du jour",
    in_daily="au pendu du jour",
    shared_title="Pendu du jour",
    free_title=lambda game: f"Pendu {game.setup.level}",
    button=Button("🪢 Pendu du jour", PlayHangman(DAILY)),
    rules=_rules,
)
