"""Offers to do what seems to be meant. Nothing has been played yet."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.last_screen import LastScreen
from bot.chat.screen import Audience, Button, Notice, Screen, Strong, Style, in_rows
from bot.chat.typography import notice, say
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.games import screens as games
from bot.features.games.verbs import PlayMove, PlayToday
from bot.features.presentations import PRESENTATIONS
from bot.features.understanding.vocabulary import meant_by_command
from core.model.game import AnyGame
from core.rules.variants import Variant

_MOST_REPEATED = 4  # buttons


def unknown_command(name: str) -> Screen:
    """The answer to an unknown command. It never repeats what was typed, which may be a guess."""
    if (meant := meant_by_command(name)) is None:
        text = say("Je ne connais pas cette commande. /aide les présente toutes.")
        return Screen(Audience.ASKER, [text], [[navigation.HELP, navigation.HOME]])
    command = (
        f" C’est sans doute /{meant.verb.name}."
        if meant.verb.description
        else " Ce bouton y mène sans doute."
    )
    return Screen(Audience.ASKER, [say(f"Je ne connais pas cette commande.{command}")], [[_main(meant)]])


def suggestion(meant: Button) -> Screen:
    return Screen(Audience.PLAYER, [say("C’est par ici :")], [[_main(meant), navigation.HOME]])


def word_offer(word: str, grids: Sequence[Variant], left_over: AnyGame | None = None) -> Screen:
    if len(grids) == 1 and left_over is None:
        question = say("Veux-tu jouer ", Strong(word), f" {PRESENTATIONS[grids[0]].in_daily} ?")
        buttons = [
            Button(f"Jouer {word}", PlayToday(grids[0], word)),
            Button("Voir la grille", PlayToday(grids[0])),
        ]
    else:
        question = say("Où veux-tu jouer ", Strong(word), " ?")
        buttons = [Button(PRESENTATIONS[variant].daily_title, PlayToday(variant, word)) for variant in grids]
        buttons += [Button("Ma partie en cours", PlayMove(left_over.id, word))] if left_over else []
    return Screen(Audience.PLAYER, [question], [[_main(buttons[0])], buttons[1:]], is_refusal=True)


def for_yesterday(word: str, move: Verb, way_back: Button) -> Screen:
    question = say("Veux-tu jouer ", Strong(word), " dans ta partie d’hier ?")
    buttons = [Button(f"Jouer {word}", move, Style.MAIN), replace(way_back, label="Celle d’aujourd’hui")]
    return Screen(Audience.PLAYER, [question], [buttons], is_refusal=True)


def no_game(again: Button | None) -> Screen:
    """It keeps the button that replays the game just ended, which a word too many would push away."""
    screen = games.no_game()
    return replace(screen, buttons=[[again], *screen.buttons]) if again else screen


def other_length(word: str, length: int) -> Screen:
    text = say(f"Aujourd’hui, le mot a {length} lettres, et ", Strong(word), f" en a {len(word)}.")
    return Screen(Audience.PLAYER, [text], [[navigation.DAILY_WORD, navigation.HOME]], is_refusal=True)


def with_way_back(help_page: Screen, way_back: Button) -> Screen:
    """The page of help, leading back to the game in hand instead of into another."""
    (_, *beside), *below = help_page.buttons
    return replace(help_page, buttons=[[_main(way_back), *beside], *below])


def cannot_stop(way_back: Button, help_in_game: Button) -> Screen:
    text = say("Cette partie ne s’abandonne pas, mais tu peux la laisser là, ou te faire aider.")
    return Screen(Audience.PLAYER, [text], [[_main(help_in_game), way_back], [navigation.HOME]])


def welcome_back(onward: Button) -> Screen:
    return Screen(Audience.PLAYER, [say("😊 Tout le plaisir est pour moi !")], [[_main(onward)]])


def use_the_buttons(last: LastScreen) -> Screen | Notice:
    """The answer to a typed yes or no. A question's buttons come again, if they are few."""
    if last.is_question and 0 < len(last.choices) <= _MOST_REPEATED:
        text = say("Pour me répondre, appuie sur un bouton. Lequel ?")
        return Screen(Audience.PLAYER, [text], in_rows(last.choices, 2))
    return notice("Pour me répondre, appuie sur un bouton de mon dernier message. Sinon : /aide.")


def _main(button: Button) -> Button:
    return replace(button, style=Style.MAIN)
