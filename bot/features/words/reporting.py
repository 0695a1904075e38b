"""The offer to report a refused word, and the answers to it."""

from dataclasses import replace

from bot.chat.screen import Button, Notice, Screen
from bot.chat.typography import notice
from bot.features.words.verbs import ReportWord
from core.rules.refusal import Reason, Refusal


def button(word: str) -> Button:
    return Button("🚩 Signaler ce mot", ReportWord(word))


def on_board(board: Screen, refused: Refusal, told: Notice) -> Screen:
    """The board with its refusal, to replace the one that the player was playing on."""
    report = [[button(refused.subject)]] if refused.reason is Reason.UNKNOWN_WORD and not board.live else []
    return replace(board, buttons=[*board.buttons, *report], in_place=True, toast=told.plain, is_refusal=True)


def thanks(word: str) -> Notice:
    return notice(f"Merci ! {word} est signalé à l’hébergeur du bot, sans ton nom.")


def already_playable(word: str) -> Notice:
    return notice(f"{word} est dans mon dictionnaire : tu peux le jouer.")


def which_word(longest: int) -> Notice:
    return notice(f"Écris le mot juste après la commande : `/signaler mot` ({longest} lettres au plus).")
