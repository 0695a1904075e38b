"""Commands named in a message."""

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
    assert assign(CATALOGUE.verbs["libre"].options, "6 mot: plage salon:False") == ("6", "", "plage", "")
