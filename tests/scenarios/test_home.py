"""The home screen and the help: one phone screen each, from which everything is within reach."""

import re
from pathlib import Path

import pytest

from bot.chat.screen import Code
from bot.features.catalogue import CATALOGUE
from bot.features.help import screens
from bot.features.help.verbs import TOPICS, Topic


@pytest.mark.parametrize("screen", [screens.home(in_room=True), screens.page(None, accessible=False)])
def test_the_first_screens_are_short(screen):
    assert len(screen.blocks) <= 6
    assert len(screen.buttons) <= 4
    assert screen.buttons[0][0].verb.name == "wordle"


async def test_the_other_games_are_in_one_menu(stage):
    alice = stage.person("Alice")
    home = await alice.say("/start")

    assert "Parcours n° 1" in await alice.choose("Parcours", home)


async def test_the_help_turns_its_pages_from_a_menu_and_leads_home(stage):
    alice = stage.person("Alice")
    await alice.command("aide")

    commands = await alice.choose("Commandes")

    assert {verb.name for verb in CATALOGUE.commands} <= set(re.findall(r"/(\w+)", commands.text))
    assert "Bienvenue" in await alice.press("Accueil")


async def test_telegram_is_told_of_groups_and_discord_of_channels(telegram_stage):
    alice = telegram_stage.person("Alice")
    said = [(await alice.say(f"/aide {topic}")).text for topic in TOPICS]
    said += [verb.description for verb in CATALOGUE.commands]
    said.append((await alice.say("/libre 99")).text)
    said.append((await alice.say("/libre groupe", alice.group)).text)

    assert "[groupe]" in said[-2]
    assert "Grille commune" in said[-1]
    assert not re.search("salon|serveur", " ".join(said))


async def test_each_solver_example_in_the_guide_and_the_help_gets_advice(terminal_stage):
    alice = terminal_stage.person("Alice")
    guide = (Path(__file__).parents[2] / "docs" / "guide.md").read_text(encoding="utf-8")
    page = screens.page(Topic.HINTS, accessible=False)
    examples = re.findall(r"`(/solveur [^`\[]+)`", guide)
    examples += [span.text for line in page.blocks for span in line.spans if isinstance(span, Code)]

    assert len(examples) == 7
    for example in examples:
        advice = await alice.say(example)
        assert re.search("mots? possibles?|seul mot que je peux|ouvertures", advice.text), example
