"""Private chats, groups and their admins each have a command menu."""

from bot.features.navigation import COMMANDS


async def published(stage):
    """The descriptions are set after the menus."""
    await stage.server.wait_for(lambda: all(stage.server.descriptions.values()))


async def restart(stage):
    stage.server.descriptions["short_description"] = ""
    stage.server.calls.clear()
    await stage.restart()


async def test_each_chat_is_offered_the_commands_that_serve_there(stage):
    alice, admin = stage.person("Alice"), stage.person("Chef", admin=True)
    stage.server.commands["default"] = {"config": "Left by an earlier release"}
    await published(stage)

    private = list(stage.server.menu(admin.private, admin.user))
    members, admins = (list(stage.server.menu(each.group, each.user)) for each in (alice, admin))

    assert private == [verb.name for verb in COMMANDS if verb.name != "config"]
    assert members == ["wordle", "initiale", "pendu", "libre", "defi", "classement", "profil", "durs", "aide"]
    assert admins == [*members[:-1], "config", "aide"]
    assert private[:3] == members[:3]


async def test_a_restart_writes_only_the_menus_that_differ(stage):
    await published(stage)
    await restart(stage)
    await published(stage)
    assert (stage.server.calls["getMyCommands"], stage.server.calls["setMyCommands"]) == (3, 0)

    del stage.server.commands["all_group_chats"]["pendu"]
    await restart(stage)
    await published(stage)

    assert stage.server.calls["setMyCommands"] == 1
    assert "pendu" in stage.server.commands["all_group_chats"]


async def test_rate_limited_menus_hold_up_no_game_and_are_set_later(stage):
    await published(stage)
    stage.server.commands.clear()
    lockout = stage.server.fail("setMyCommands", 429, retry_after=900)

    await restart(stage)
    await stage.server.wait_for(lambda: lockout.hits)
    assert await stage.person("Alice").say("/aide")
    assert (stage.server.commands, stage.server.calls["setMyCommands"]) == ({}, 1)

    stage.server.fail("setMyCommands", 500, times=4)
    await restart(stage)
    await published(stage)
    assert len(stage.server.commands) == 3
