"""Mentions, role menus, members and roles, against simcord's model of permissions."""

from types import SimpleNamespace

import pytest

from bot.chat.request import Call
from bot.chat.screen import Audience, Button, Screen, Text
from bot.chat.sender import NotSentError
from bot.features.admin.verbs import ChangeSetting, Configure
from core.model.people import Failure
from tests.stages.discord import DiscordStage, menus_of

HELLO = [Text(("Bonjour",))]


@pytest.fixture
async def stage(tmp_path, lexicon):
    async with DiscordStage(tmp_path / "motamot.db", lexicon) as stage:
        stage.alice = stage.person("Alice")
        await stage.env.settle()
        stage.community = SimpleNamespace(external_id=str(stage.guilds["Amis"].id))
        yield stage


def answer_with(stage, screen):
    """Returns the calls that the router gets."""
    calls = []

    async def handle(request):
        calls.append(request.content)
        return screen

    stage.router.handle = handle
    return calls


async def test_a_post_mentions_its_role_and_an_edit_does_not(stage):
    role, room = str((await stage.role("Joueurs")).id), str(stage.room().id)
    screen = Screen(Audience.CHANNEL, [Text(("@everyone",))], role=role, silent=True)

    message_id = await stage.bot.sender.post(stage.community, room, screen, "key")
    posted = stage.channel()[-1]
    await stage.bot.sender.edit(stage.community, room, message_id, screen)

    assert (posted.roles, posted.silent, posted.handle.mention_everyone) == ([role], True, False)
    assert (stage.channel()[-1].roles, stage.channel()[-1].text) == ([], posted.text)


async def test_a_reply_is_silent_or_mentions_only_when_asked_and_never_everyone(stage):
    role = str((await stage.role("Joueurs")).id)
    answer_with(stage, Screen(Audience.CHANNEL, HELLO, role=role, silent=True))
    quiet = await stage.alice.command("aide")
    answer_with(stage, Screen(Audience.CHANNEL, HELLO, role=stage.community.external_id))
    plain = await stage.alice.command("aide")

    assert (quiet.silent, quiet.roles) == (True, [role])
    assert (plain.silent, plain.roles, plain.text) == (False, [], "Bonjour")


async def test_a_role_menu_fills_the_last_field(stage):
    role = await stage.role("Joueurs")
    menu = Button("Rôle", ChangeSetting(value=str(role.id)), picks_role=True)
    row = [Button("Stop", Configure("stop")), menu]
    calls = answer_with(stage, Screen(Audience.ASKER, HELLO, [row]))
    shown = await stage.alice.command("aide")

    for choice in (await stage.role("Autres"), None, stage.guilds["Amis"].default_role):
        await stage.alice.pick_role(choice)

    other = str(stage.guilds["Amis"].roles["Autres"].id)
    assert calls[1:] == [Call("panel", ("", "", last)) for last in (other, "", "")]
    assert [chosen.id for chosen in menus_of(shown.handle)[0].default_values] == [role.id]


async def test_a_role_is_given_only_with_the_right_and_from_above(stage):
    sender, plain = stage.bot.sender, await stage.role("Champion")
    others = [await stage.role("Chef", position=99), await stage.role("Robot", managed=True)]
    ids = [str(role.id) for role in (plain, *others)] + [stage.community.external_id, "1", ""]

    await stage.let_bot(manage_roles=False)
    with pytest.raises(NotSentError) as refused:
        await sender.set_role(stage.community, ids[0], stage.alice.user_id, True)
    await stage.let_bot(manage_roles=True)

    assert refused.value.failure is Failure.FORBIDDEN
    assert [each for each in ids if sender.may_give_role(stage.community, each)] == ids[:1]
    for held, holders in ((True, ["Alice"]), (False, [])):
        await sender.set_role(stage.community, ids[0], stage.alice.user_id, held)
        assert stage.holders(plain) == holders


async def test_someone_who_left_is_no_member_and_holds_no_role(stage):
    sender, role = stage.bot.sender, str((await stage.role("Champion")).id)
    await stage.let_bot(manage_roles=True)
    assert await sender.has_member(stage.community, stage.alice.user_id) is True

    await stage.alice.leave()

    assert await sender.has_member(stage.community, stage.alice.user_id) is False
    await sender.set_role(stage.community, role, stage.alice.user_id, False)
    with pytest.raises(NotSentError) as refused:
        await sender.set_role(stage.community, role, stage.alice.user_id, True)
    assert refused.value.failure is Failure.GONE
