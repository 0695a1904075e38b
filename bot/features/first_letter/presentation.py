"""How the first-letter grid is named and explained."""

from bot.chat.screen import Button, Code, Text
from bot.chat.typography import say, title
from bot.features.first_letter.verbs import PlayFirstLetter
from bot.features.presentation import Presentation


def _rules(accessible: bool) -> list[Text]:
    return [
        title("L’initiale du jour"),
        say(
            "Six essais pour un mot de 6 à 9 lettres, dont la première est donnée. "
            "Chaque essai commence par elle."
        ),
        say("Les lettres déjà placées s’affichent sur la ligne suivante. Tu es libre de les ignorer."),
        say(
            "/initiale a sa propre série et compte pour ton rang. Pour t’entraîner : ",
            Code("/libre initiale"),
        ),
    ]


PRESENTATION = Presentation(
    name="initiale",
    asked_as=("initiale", "sutom", "motus", "tusmo"),
    summary="La première lettre est donnée",
    icon="🔤",
    title="Initiale",
    daily_title="Initiale du jour",
    in_daily="à l’initiale",
    shared_title="Initiale",
    free_title=lambda game: "Initiale commune" if game.room else "Initiale libre",
    button=Button("🔤 Initiale", PlayFirstLetter()),
    rules=_rules,
)
