"""What a player was last shown, which tells an answer from a guess, and whether a board was seen."""

from dataclasses import dataclass, field

from bot.chat.screen import Button, Screen, Text


@dataclass(frozen=True, slots=True)
class LastScreen:
    choices: tuple[Button, ...] = field(default=(), repr=False)
    is_question: bool = False
    shows_board: bool = False
    # The game and version of the latest board that came in answer to a word. It may not be the one expected.
    board_after_word: tuple[int, int] | None = None

    def then(self, screen: Screen, answers_a_word: bool) -> "LastScreen":
        """What is kept once that screen has followed this one."""
        board = self.board_after_word
        buttons = tuple(button for row in screen.buttons for button in row if not button.typed)
        if screen.board_of is not None:
            board = (screen.board_of, screen.version) if answers_a_word else board
            return LastScreen(buttons, shows_board=True, board_after_word=board)
        endings = (block.spans[-1] for block in screen.blocks if isinstance(block, Text) and block.spans)
        is_question = any(isinstance(ending, str) and ending.endswith("?") for ending in endings)
        return LastScreen(
            (*buttons, *(Button(key.label, key.verb) for key in screen.keys)),
            is_question,
            board_after_word=board,
        )
