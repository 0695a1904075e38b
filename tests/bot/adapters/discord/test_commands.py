"""The commands that Discord has, and those named in a message."""

import pytest

from bot.adapters.discord import client
from bot.chat.arguments import assign
from bot.chat.screen import Audience, Code, Name, Notice, Screen, Text
from bot.features.catalogue import CATALOGUE


async def test_they_are_clickable_even_after_a_restart_that_sent_none(stage):
    await stage.restart()
    stage.answer_with(Notice("Voir /aide, et/ou /inconnue, puis `/pendu jour`."))

    told = await stage.slash("mot")

    ids = {name: command["id"] for name, command in stage.server.commands.items()}
    assert stage.server.syncs == 1
    assert told.text == (
        f"Voir </aide:{ids['aide']}>, et\\/ou /inconnue, puis </pendu:{ids['pendu']}> `niveau:jour`."
    )


async def test_their_options_are_named_and_a_players_name_is_left_alone(stage):
    examples = {
        "/solveur _A__ON ers": "`grille:_A__ON ers`",
        "/libre 6 initiale": "`longueur:6 initiale:True`",
        "/config fuseau Bruxelles": "`action:fuseau ville:Bruxelles`",
        "/options fuseau Saint Denis": "`fuseau:Saint Denis`",
    }
    blocks = [*(Text((Code(typed),)) for typed in examples), Text((Name("/aide"),))]
    stage.answer_with(Screen(Audience.PLAYER, blocks))

    *lines, name = (await stage.slash("mot")).text.splitlines()

    assert [line.partition("> ")[2] for line in lines] == list(examples.values())
    assert name == "/aide"


def test_discords_syntax_is_understood_where_it_is_typed():
    assert assign(CATALOGUE.verbs["options"].options, "code:ABCD2345") == ("ABCD2345", "")
    assert assign(CATALOGUE.verbs["libre"].options, "6 mot: plage salon:False") == ("6", "", "plage", "", "")


@pytest.mark.parametrize(
    "change",
    [
        lambda commands: commands.clear(),
        lambda commands: commands.update(autre=commands["aide"] | {"name": "autre", "id": "7"}),
        lambda commands: commands["aide"].update(description="Autrefois"),
        lambda commands: commands["config"].update(default_member_permissions=None),
        lambda commands: commands["wordle"].update(contexts=[0]),
        lambda commands: commands["libre"]["options"][0].update(max_value=99),
        lambda commands: commands["pendu"]["options"][0]["choices"].pop(),
    ],
)
async def test_commands_that_another_program_changed_are_sent_again_once(stage, change):
    def declared():
        return {name: repr(each | {"id": 0, "version": 0}) for name, each in stage.server.commands.items()}

    before = declared()
    change(stage.server.commands)

    await stage.restart()
    await stage.restart()

    assert (declared(), stage.server.syncs) == (before, 2)


async def test_a_running_bot_brings_back_wiped_commands_and_links_to_their_new_ids(stage, monkeypatch):
    monkeypatch.setattr(client, "_SYNC_AGAIN_SECONDS", 0.01)
    await stage.restart()
    stage.answer_with(Notice("/aide"))

    stage.server.commands.clear()
    await stage.server.wait_for(lambda: stage.server.commands)
    checks = stage.server.calls["commands"]
    await stage.server.wait_for(lambda: stage.server.calls["commands"] > checks + 1)

    assert (await stage.slash("mot")).text == f"</aide:{stage.server.commands['aide']['id']}>"
    assert stage.server.syncs == 2


@pytest.mark.parametrize("install", [0, 1])
async def test_only_the_applications_own_kinds_of_install_are_declared(stage, install):
    stage.server.installation["integration_types_config"] = {str(install): {}}

    await stage.restart()

    assert {tuple(each["integration_types"]) for each in stage.server.commands.values()} == {(install,)}
    assert stage.server.violations == []
