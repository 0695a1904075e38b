"""What `/pendu` asks when it cannot tell what is meant. Nothing has been played yet."""

from bot.chat.screen import Audience, Button, Screen, Strong, Style
from bot.chat.typography import say
from bot.features.games.verbs import PlayMove, StopGame
from bot.features.hangman.look import level_buttons
from bot.features.hangman.verbs import DAILY, OpenHangman
from core.play.meaning.which_hangman import HangmanGame


def none_running() -> Screen:
    text = say("Aucun pendu n’est en cours ici. À quel niveau en lancer un ?")
    return Screen(Audience.ASKER, [text], [level_buttons(None)])


def which_game(word: str, own: HangmanGame, free: HangmanGame) -> Screen:
    buttons = [
        Button("Mon pendu", PlayMove(own.id, word)),
        Button("Le pendu commun" if free.room else "Le pendu libre", PlayMove(free.id, word)),
    ]
    return Screen(
        Audience.PLAYER, [say("Tu as deux pendus en cours. Où jouer ", Strong(word), " ?")], [buttons]
    )


def guess_or_stop(word: str, game: HangmanGame) -> Screen:
    return _guess_or(word, game, Button("Arrêter la partie", StopGame(game.id)))


def guess_or_open(word: str, game: HangmanGame, opening: OpenHangman) -> Screen:
    label = "Ouvrir le pendu du jour" if opening.level == DAILY else f"Jouer au niveau {opening.level}"
    return _guess_or(word, game, Button(label, opening))


def _guess_or(word: str, game: HangmanGame, other: Button) -> Screen:
    text = say("Faut-il proposer le mot ", Strong(word), " ? S’il est faux, il coûte une vie.")
    guess = Button(f"Proposer {word}", PlayMove(game.id, word), Style.MAIN)
    return Screen(Audience.ASKER if game.room else Audience.PLAYER, [text], [[guess, other]])
