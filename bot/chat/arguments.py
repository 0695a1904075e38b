"""The arguments that a verb takes: read from plain words, then checked, whatever their origin."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from core.rules.letters import fold

_NUMBER = re.compile(r"(?:N[°O]|#)?(\d{1,18})", re.ASCII)
_LINKS = frozenset({"A", "DE", "DU", "EN", "N°", "NO", "NUMERO", "#"})
_LONGEST_PHRASE = 10  # words


class BadArgumentError(Exception):
    def __init__(self, option: "Option | None") -> None:
        self.option = option  # none when there was no option left to take it


@dataclass(frozen=True, slots=True)
class _Option:
    name: str
    description: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Number(_Option):
    allowed: range = range(10**18)
    required: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice(_Option):
    values: Sequence[str]
    synonyms: Mapping[str, str] | None = None  # from folded words
    required: bool = False


@dataclass(frozen=True, slots=True)
class Flag(_Option):
    """An option that is set by typing its name."""

    elsewhere: str = ""  # the word for it where its name, which is Discord's, would be odd

    @property
    def typed(self) -> str:
        return self.elsewhere or self.name


@dataclass(frozen=True, slots=True, kw_only=True)
class Words(_Option):
    """Text: a phrase that it recognises, such as an hour, or else whatever the other options leave."""

    is_secret: bool = False
    is_member: bool = False
    recognises: Callable[[str], bool] | None = None
    expected: str = ""  # said of a phrase that it does not recognise


Option = Number | Choice | Flag | Words


def is_secret(option: Option) -> bool:
    return isinstance(option, Words) and option.is_secret


def assign(options: Sequence[Option], text: str) -> tuple[str, ...]:
    """Split a typed line between the options. They come in any order, but free text comes last."""
    rest, given = _named_apart(options, text)
    option: Option | None = None
    while rest:
        word, *tail = rest.split(maxsplit=1)
        unset = [option for option in options if option.name not in given]
        if phrase := _phrase_at_start(unset, rest):
            option, given[phrase[0].name], rest = phrase
        elif _is_filler(word, "".join(tail), unset, after_number=isinstance(option, Number)):
            rest, option = "".join(tail), None
        elif option := next((option for option in unset if _takes(option, word)), None):
            given[option.name], rest = word, "".join(tail)
        elif tail and (option := next((each for each in unset[1:] if _is_words_named(each, word)), None)):
            given[option.name], rest = tail[0], ""
        elif option := next((option for option in unset if _is_free_text(option)), None):
            given[option.name], rest = rest, ""
        else:
            raise BadArgumentError(unset[0] if unset else None)
    return tuple(given.get(option.name, "") for option in options)


def values_of(options: Sequence[Option], arguments: Sequence[str]) -> list[object]:
    if len(arguments) > len(options):
        raise BadArgumentError(None)
    padded = [*arguments, *[""] * (len(options) - len(arguments))]
    return [_value(option, argument.strip()) for option, argument in zip(options, padded, strict=True)]


def _named_apart(options: Sequence[Option], text: str) -> tuple[str, dict[str, str]]:
    """The text without its `name:value` pairs, and those pairs. People copy them from Discord."""
    names = "|".join(re.escape(option.name) for option in options)
    rest, *pairs = re.split(rf"(?<!\S)({names}):", text) if options else [text]
    given = {name: value.strip() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
    return rest.strip(), {name: "" if value == "False" else value for name, value in given.items()}


def _phrase_at_start(options: Sequence[Option], text: str) -> tuple[Option, str, str] | None:
    """The option that recognises the text's first words, as many of them as it does, and the rest."""
    words = text.split()
    for option in options:
        for count in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            if _recognises(option, phrase := " ".join(words[:count])):
                return option, phrase, " ".join(words[count:])
    return None


def _recognises(option: Option, phrase: str) -> bool:
    if isinstance(option, Words):
        return bool(option.recognises and option.recognises(phrase))
    return isinstance(option, Choice) and " " in fold(phrase) and _takes(option, phrase)


def _is_free_text(option: Option) -> bool:
    return isinstance(option, Words) and option.recognises is None


def _is_words_named(option: Option, word: str) -> bool:
    """Whether the word is the name of a free-text option, as in `/options fuseau Montréal`."""
    return _is_free_text(option) and fold(word) == fold(option.name)


def _is_filler(word: str, rest: str, unset: Sequence[Option], after_number: bool) -> bool:
    """Whether the word only links others, as in `/pendu du jour` or `/libre en 6 lettres`."""
    if after_number and fold(word) == "LETTRES":
        return True
    return fold(word) in _LINKS and any(
        _takes(option, next_word) for next_word in rest.split()[:1] for option in unset
    )


def _takes(option: Option, word: str) -> bool:
    match option:
        case Number():
            return _number(option, word) is not None
        case Choice():
            return _choice(option, word) is not None
        case Flag():
            return fold(word) in (fold(option.name), fold(option.typed))
        case Words():
            return False


def _value(option: Option, argument: str) -> object:
    match option:
        case Words():
            if not (argument and option.recognises) or option.recognises(argument):
                return argument
        case Flag():
            return bool(argument)
        case _ if not argument and not option.required:
            return None
        case Number() if (number := _number(option, argument)) is not None and number in option.allowed:
            return number
        case Choice() if choice := _choice(option, argument):
            return choice
    raise BadArgumentError(option)


def _number(option: Number, word: str) -> int | None:
    digits = _NUMBER.fullmatch(fold(word))
    return int(digits[1]) if digits else None


def _choice(option: Choice, word: str) -> str | None:
    folded = fold(word).replace("’", "'")
    return next(
        (value for value in option.values if fold(value) == folded), (option.synonyms or {}).get(folded)
    )
