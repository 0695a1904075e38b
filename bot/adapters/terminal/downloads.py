"""A spreadsheet is saved in the current folder: copied from the screen, it would lose its encoding."""

from itertools import count
from pathlib import Path

from bot.chat.screen import Block, Code, File
from bot.chat.typography import say


def downloaded(block: Block) -> Block:
    """What to print for a block. Any other file is printed as it is, and so is one that cannot be saved."""
    if not (isinstance(block, File) and block.name.endswith(".csv")):
        return block
    try:
        return say("Fichier enregistré : ", Code(str(_save(block).resolve())))
    except OSError:
        return block


def _save(file: File) -> Path:
    """Saves the file, but never over an earlier copy, which its owner may have edited."""
    wanted = Path(file.name)
    paths = (wanted.with_stem(f"{wanted.stem}-{copy}") if copy > 1 else wanted for copy in count(1))
    path = next(path for path in paths if not path.exists())
    path.write_bytes(file.content)
    return path
