"""`motamot autoplay hangman`: the solver plays a list of words."""

from pathlib import Path
from typing import Annotated

import typer

from bot.chat.reading.pattern import LENGTHS
from bot.cli.output import JsonFlag, print_json, with_progress
from bot.cli.settings import load_settings
from bot.cli.solving.hangman import BlindFlag
from bot.cli.solving.word_lists import load_words
from core.errors import OperatorError
from core.play.words.hangman_words import HangmanWords
from core.solver.hangman.autoplay import play_words

MAX_WORDS = 100_000

app = typer.Typer()


@app.command()
def hangman(
    words: Annotated[Path, typer.Option(metavar="FILE", help="The words to play, one a line.")],
    blind: BlindFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Have the hangman solver play each word of a file, with six lives."""
    secrets = _read_secrets(words)
    solver = HangmanWords(load_settings().lexicon())
    advise = solver.advise_blind if blind else solver.advise
    played = play_words(secrets, lambda position: advise(position).letter)
    games = list(with_progress(played, "Playing", len(secrets)))
    lost = [game.answer for game in games if not game.won]
    win_rate = (len(games) - len(lost)) / len(games)
    if as_json:
        print_json({"win_rate": win_rate, "games": {game.answer: "".join(game.tries) for game in games}})
        return
    print(f"Won {len(games) - len(lost)} of {len(games)} ({win_rate:.1%})")
    if lost:
        print("Lost:", *lost)


def _read_secrets(path: Path) -> list[str]:
    secrets = load_words(path)
    if len(secrets) > MAX_WORDS:
        raise OperatorError(f"{path}: {len(secrets):,} words; at most {MAX_WORDS:,} are played")
    for word in secrets:
        if len(word) > LENGTHS[-1]:
            raise OperatorError(f"{path}: {word[: LENGTHS[-1]]}... has more than {LENGTHS[-1]} letters")
    return secrets
