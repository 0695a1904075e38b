"""The secrecy check excuses a coincidence, and only that."""

from types import SimpleNamespace

import pytest

from bot.chat.request import Call, Request
from bot.chat.screen import Audience, Button, Live, Screen
from bot.chat.typography import say
from bot.features.words.verbs import ListHardest
from tests.scenarios.machine import secrecy
from tests.scenarios.machine.facts import StoredGame
from tests.scenarios.machine.town import Message, Step


def leaks(world, secret, screen, typed=""):
    game = StoredGame(1, "hangman", "free", 1, "2027-01-04", None, 1, None, {"word": secret}, [])
    facts = SimpleNamespace(games={1: game}, puzzles={}, challenges={}, challenge_games=[])
    request = Request(Call("libre", ("", "salon", typed)), None, None, 0, None)
    step = Step("", request, screen, messages=[Message(screen, "10", True, "reply")])
    try:
        secrecy.check(
            SimpleNamespace(world=world, first_open_day=game.day, reach=lambda _: None), step, facts, facts
        )
    except AssertionError as broken:
        return secret in str(broken)
    return False


@pytest.mark.parametrize(
    ("typed", "live", "is_leak"),
    [("volcan", Live(2, None), False), ("maison", Live(2, None), True), ("volcan", None, True)],
)
async def test_a_word_is_echoed_only_on_the_rooms_board_it_was_sent_to(terminal_stage, typed, live, is_leak):
    screen = Screen(Audience.CHANNEL, [say("VOLCAN a 6 lettres.")], live=live)

    assert leaks(terminal_stage.world, "VOLCAN", screen, typed) == is_leak


@pytest.mark.parametrize(("word", "is_leak"), [("BIZARRE", False), ("VOITURE", True)])
async def test_the_hardest_words_excuse_no_other(terminal_stage, word, is_leak):
    screen = Screen(Audience.CHANNEL, [say(word)], [[Button("8 lettres", ListHardest(8))]])

    assert leaks(terminal_stage.world, word, screen) == is_leak
