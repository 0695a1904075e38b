"""No public message has a secret. A word that is there for another reason is only a coincidence."""

import re
from datetime import date
from functools import cache
from pathlib import Path

import bot
from bot.chat.request import Typed
from bot.chat.screen import Audience, Screen
from bot.features.words.verbs import ListHardest
from core.model.clock import monday_of
from core.rules.letters import fold
from tests.scenarios.machine.reading import controls, ids_in, prose_of, text_of
from tests.scenarios.machine.town import NAMES


def check(watch, step, before, after):
    for message in step.messages:
        if not message.is_public:
            continue
        content = message.content
        assert not (isinstance(content, Screen) and content.audience is Audience.PLAYER), "a private screen"
        secrets, harmless = _sorted_words(after, watch.first_open_day)
        shown = _words_in(content) - _typed_for_all(step, message) - set(map(fold, NAMES))
        if (analysed := _analysed_game(step, message)) is not None:
            # Its other words are the player's and the solver's, which know no secret.
            shown &= set(after.games[analysed].words)
            watch.reach("public analysis")
        elif any(isinstance(each.verb, ListHardest) for each in controls(content)):
            shown -= {word for word in shown & secrets.keys() if word in _hardest(watch.world, len(word))}
        leaks = {word: secrets[word] for word in shown & secrets.keys() - harmless}
        assert not leaks, f"a public {message.how} gives away {leaks}:\n{text_of(content)}"
        watch.reach(f"public {message.how}")
        if shown & harmless:
            watch.reach("word made public once it is over")


def _sorted_words(facts, earliest):
    """The secrets, each with whose it is, and the words that a message may have for a reason of its own."""
    secrets, harmless = {}, set()

    def file(words, is_secret, whose):
        if is_secret:
            secrets.update(dict.fromkeys(words, whose))
        else:
            harmless.update(words)

    for variant, day, words in facts.puzzles.values():
        since = str(monday_of(date.fromisoformat(earliest))) if variant == "course" else earliest
        file(words.split(), day >= since, f"the {variant} of {day}")
    for challenge, (is_open, setups) in facts.challenges.items():
        file([setup["word"] for setup in setups], is_open, f"challenge {challenge}")
    replayed = {game for challenge, game in facts.challenge_games if facts.challenges[challenge][0]}
    for game in facts.games.values():
        if game.mode in ("free", "shared") and game.id not in replayed:
            file(game.words, game.outcome is None, f"{game.mode} game {game.id}")
        if game.mode == "shared":
            harmless.update(set(game.moves) - set(game.words))
            harmless.update(
                word for word in game.words if game.variant != "hangman" and _is_spelt_out(word, game.moves)
            )
    return secrets, harmless


def _is_spelt_out(word, guesses):
    """Whether a room's own guesses have put each of its letters in place."""
    rows = [guess for guess in guesses if len(guess) == len(word)]
    return all(any(row[place] == letter for row in rows) for place, letter in enumerate(word))


def _words_in(content):
    text = prose_of(content)
    # A spaced word is still that word.
    text += " " + re.sub(r"(?<=\b[A-Z]) (?=[A-Z]\b)", "", text)
    tokens = re.findall(r"[^\W\d_]{4,}", " ".join([text, *ids_in(content)]))
    return {fold(token) for token in tokens if token.isupper() or fold(token) not in _own_vocabulary()}


@cache
def _own_vocabulary():
    """The bot's sentences use common words. It writes a game's word in capitals."""
    root = Path(bot.__file__).parent
    files = [*root.rglob("*.py"), *(root.parent / "core").rglob("*.py")]
    words = set(re.findall(r"[^\W\d_]{4,}", " ".join(path.read_text() for path in files)))
    return {fold(word) + plural for word in words for plural in ("", "S")}


def _hardest(world, length):
    """The lists of `/durs`, which no game changes."""
    return {hard.word for with_wk in (False, True) for hard in world.hangman_words.hardest(length, with_wk)}


def _typed_for_all(step, message):
    """What a player wrote in front of the group and was left there, or sent to the room's own board."""
    if step.request is None or step.is_concealed:
        return set()
    is_rooms_board = message.how == "reply" and getattr(message.content, "live", None)
    if step.request.can_whisper and not is_rooms_board:
        return set()
    content = step.request.content
    return set(fold(content.text if isinstance(content, Typed) else " ".join(content.arguments)).split())


def _analysed_game(step, message):
    content = step.request and step.request.content
    is_analysis = getattr(content, "verb", "") == "share" and content.arguments[1] == "analysis"
    return int(content.arguments[0]) if is_analysis and isinstance(message.content, Screen) else None
