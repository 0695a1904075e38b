"""How the daily word is named and explained."""

from bot.chat.screen import Block, Button, Style
from bot.chat.typography import note, say, title
from bot.features import phrases
from bot.features.presentation import Presentation
from bot.features.wordle.verbs import PlayDailyWord
from core.rules.wordle import Row, mark

# None of these is ever drawn, so the example cannot show a word of the day.
EXAMPLE = ("ROUES", "TAIRE", "FAIRE")


def _rules(accessible: bool) -> list[Block]:
    rows = [Row(guess, mark(guess, EXAMPLE[-1])) for guess in EXAMPLE]
    return [
        title("Comment jouer"),
        say("Trouve le mot du jour en six essais. Les couleurs te guident :"),
        phrases.tiles(rows, len(rows[0].word), accessible, playing=False),
        phrases.colours(accessible),
        say("Le mot est le même pour tous, et change à minuit. Tes essais restent secrets."),
        note(
            "Les accents ne comptent pas, et un mot inconnu ne coûte rien. "
            "La solution n’est jamais un pluriel ni un verbe conjugué."
        ),
    ]


PRESENTATION = Presentation(
    name="wordle",
    asked_as=("wordle", "lemot", "mot_du_jour"),
    summary="Un mot à trouver en six essais",
    icon="🟩",
    title="Grille",
    daily_title="Mot du jour",
    in_daily="au mot du jour",
    shared_title="Motamot",
    free_title=lambda game: "Grille commune" if game.room else "Partie libre",
    button=Button("🟩 Mot du jour", PlayDailyWord(), Style.MAIN),
    rules=_rules,
)
