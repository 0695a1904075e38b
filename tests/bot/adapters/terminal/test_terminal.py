import asyncio

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from bot.adapters.terminal.lines import from_prompt
from bot.adapters.terminal.render import lines_of
from bot.chat.screen import Name
from bot.chat.typography import say
from bot.features import phrases
from bot.features.hangman import look as hangman
from bot.pictures.theme import GREEN, SURFACE, YELLOW
from core.rules.wordle import Row, mark

ROWS = [Row("ESSAI", mark("ESSAI", "TASSE"))]
UP, TAB = "\x1b[A", "\t"


def test_a_board_in_colour_has_its_tiles_and_a_keyboard_without_the_absent_letters():
    lines = list(lines_of(phrases.tiles(ROWS, 5, accessible=False, playing=True), in_colour=True))

    fills = [span.style.split()[-1] for span in lines[0].spans[:5]]
    assert fills == [YELLOW, YELLOW, GREEN, YELLOW, SURFACE]
    assert "".join(lines[0].plain.split()) == "ESSAI" + "AZERTYU·OP"
    assert len(lines) == 6


def test_the_accessible_palette_marks_letters_that_are_elsewhere_without_colour():
    (line,) = lines_of(phrases.tiles(ROWS, 5, accessible=True, playing=False), in_colour=True)

    assert line.plain.split() == ["(E)", "(S)", "S", "(A)", "I"]


def test_each_miss_adds_one_stroke_to_the_gallows():
    drawings = (
        "".join(map(str, lines_of(hangman.gallows("_A", "", lives), True))) for lives in range(6, -1, -1)
    )
    strokes = [len(drawing.replace(" ", "")) for drawing in drawings]

    assert strokes == list(range(strokes[0], strokes[0] + 7))


def test_a_name_is_not_read_as_markup():
    assert [line.plain for line in lines_of(say(Name("[red]:smile:")), True)] == ["[red]:smile:"]


async def test_the_prompt_completes_commands_and_recalls_the_last_line():
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()) as session:
        lines = from_prompt()

        async def enter(typed, key):
            """Completions and history load in the background, so the key is pressed until it acts."""
            line = asyncio.ensure_future(anext(lines))
            keyboard.send_text(typed)
            async with asyncio.timeout(20):
                while not session.app or session.app.current_buffer.text in ("", typed):
                    keyboard.send_text(key)
                    await asyncio.sleep(0.1)
            keyboard.send_text("\r")
            return await line

        assert await enter("/PENDU diff", TAB) == "/pendu difficile"
        assert await enter("", UP) == "/pendu difficile"
