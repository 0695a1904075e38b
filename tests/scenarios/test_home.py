"""The home screen and the help: one phone screen each, from which everything is within reach."""

import re

import pytest

from bot.features.catalogue import CATALOGUE
from bot.features.help import screens
from bot.features.help.verbs import Topic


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
    said = [(await alice.say(f"/aide {topic}")).text for topic in Topic]
    said += [verb.description for verb in CATALOGUE.commands]
    said.append((await alice.say("/libre 99")).text)
    said.append((await alice.say("/libre groupe", alice.group)).text)

    assert "[groupe]" in said[-2]
    assert "Grille commune" in said[-1]
    assert not re.search("salon|serveur", " ".join(said))
