import pytest

from testbed.discord import Permission
from testbed.discord.rest import install_link

COMMANDS_ONLY = install_link(["applications.commands"], 0)


@pytest.mark.parametrize(
    ("contexts", "expected"),
    [
        ({"0": install_link(["bot"]), "1": COMMANDS_ONLY}, []),
        ({"0": install_link(["bot"], Permission.ADMINISTRATOR), "1": {}}, []),
        ({"0": {}}, ["tick User Install"]),
        (
            {"0": install_link(["bot"], Permission.USUAL & ~Permission.ATTACH_FILES), "1": {}},
            [": Attach Files"],
        ),
        ({"1": COMMANDS_ONLY}, ["tick Guild Install"]),
        ({"0": COMMANDS_ONLY, "1": COMMANDS_ONLY}, ["bot scope", "View Channels, Send"]),
    ],
)
async def test_advice_has_a_line_for_each_thing_to_fix(stage, contexts, expected):
    stage.server.installation["integration_types_config"] = contexts

    advice = await stage.service.advice()

    assert len(advice) == len(expected)
    assert all(words in line for words, line in zip(expected, advice, strict=True))
