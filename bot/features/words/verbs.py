"""The requests to look up, list or report words."""

from typing import Annotated

from bot.chat.arguments import Flag, Number, Words
from bot.chat.verb import Verb
from core.rules.hardest import LENGTHS


class ShowWord(Verb, name="mot", description="La fiche d’un mot : difficulté, définition"):
    word: Annotated[str, Words("mot", "Le mot à examiner", is_secret=True)] = ""


class ShowWordSide(Verb, name="fiche"):
    """Asks for either side of a word's card, in place of the other."""

    word: str
    details: bool = False


# A command that is in no menu. In the terminal it takes no number, so the board's buttons keep theirs.
class ReportWord(Verb, name="signaler", description="Signaler un mot qui manque au dictionnaire"):
    word: Annotated[str, Words("mot", "Le mot refusé", is_secret=True)] = ""


class ListHardest(Verb, name="durs", description="Les mots les plus durs au pendu"):
    is_public, cost = True, 2
    length: Annotated[int | None, Number("longueur", "Le nombre de lettres", allowed=LENGTHS)] = None
    with_wk: Annotated[bool, Flag("wk", "Inclure les mots avec un W ou un K")] = False
