"""`motamot word`: a word's card."""

from collections.abc import Iterator
from dataclasses import asdict
from types import MappingProxyType
from typing import Annotated

import typer

from bot.cli.output import JsonFlag, print_json
from bot.cli.settings import load_settings
from core.errors import OperatorError
from core.lexicon.card import Exclusion, WordCard
from core.lexicon.lexicon import ANSWER_LENGTHS
from core.rules.letters import fold, is_word

app = typer.Typer()

_WHY_NOT = MappingProxyType(
    {
        Exclusion.UNKNOWN: "it is not in the dictionary",
        Exclusion.BANNED: "an overrides file bans it",
        Exclusion.OFFENSIVE: "it touches a sensitive subject, or is used as an insult",
        Exclusion.SENSITIVE: "it does not suit a family or a class",
        Exclusion.VARIANT: "it is mostly met in another spelling, in the plural or in one phrase",
        Exclusion.LENGTH: f"answers have {ANSWER_LENGTHS[0]} to {ANSWER_LENGTHS[-1]} letters",
        Exclusion.INFLECTED: "it is not a dictionary form",
        Exclusion.RARE: "it is too rare",
        Exclusion.TOO_OBVIOUS: "it is grammatical, one of the commonest words, or a usual opener",
        Exclusion.REGISTER: "it is slang, jargon, archaic, a raw loan or a name",
        Exclusion.REGIONAL: "it belongs to one region",
        Exclusion.LEARNED_LATE: "it is learned too late",
        Exclusion.UNFAMILIAR: "it is not familiar enough",
        Exclusion.UNSUITABLE: "its suitability is too low",
    }
)


@app.command()
def word(words: Annotated[list[str], typer.Argument(metavar="WORD...")], as_json: JsonFlag = False) -> None:
    """Show each word's card: playable or not, difficulty, and why it is or is not a possible answer."""
    for text in words:
        if not is_word(fold(text)):
            raise OperatorError(f"{text[:40]!r} is not one word of letters")
    cards = map(load_settings().lexicon().card, words)
    if as_json:
        print_json(list(map(_fields, cards)))
    else:
        print("\n\n".join("\n  ".join(_lines(card)) for card in cards))


def _fields(card: WordCard) -> dict[str, object]:
    entry = card.entry
    source = "wiktionnaire" if entry and entry.is_quoted else "model"
    return asdict(card) | {
        "entry": entry and {"spelling": entry.spelling, "part": entry.part},
        "valid": card.valid,
        "answer": card.answer,
        "definition": card.definition,
        "definition_source": card.definition and source,
    }


def _lines(card: WordCard) -> Iterator[str]:
    yield f"{card.word} ({card.entry.spelling}, {card.entry.part})" if card.entry else card.word
    if card.entry and card.definition:
        yield f"Definition   {card.definition}" + " (Wiktionnaire, CC BY-SA 4.0)" * card.entry.is_quoted
    yield f"Playable     {'yes' if card.valid else 'no'}"
    yield f"Answer       {f'no: {_WHY_NOT[card.exclusion]}' if card.exclusion else 'possible'}"
    parts = (f"{name.replace('_', ' ')} {points:.1f}" for name, points in asdict(card.components).items())
    yield f"Difficulty   {card.score}, {card.tier}"
    yield f"             {', '.join(parts)}"
    yield f"Hangman cost {card.hangman_cost}"
    if known := card.criteria:
        yield f"Suitability  {card.suitability:.2f}"
        yield f"Familiarity  {known.familiarity:.1f} out of 7"
        yield (
            f"Measured     frequency {known.frequency:g} per million, senses {known.senses}, "
            f"letter diversity {known.diversity:.2f}"
        )
        yield (
            f"Model labels age {known.age}, {known.register}, {known.feeling}, "
            f"{'regional' if known.regional else 'every region'}, {known.season or 'any season'}"
        )
