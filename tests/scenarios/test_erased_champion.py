"""An erased champion's id is kept only to take the role back, and never for long."""

import pytest

from core.play.standings import honours
from core.store.people import communities


@pytest.mark.parametrize("obstacle", [None, "role deleted", "right withdrawn", "not connected"])
async def test_the_id_goes_whether_or_not_the_role_can_be_taken_back(discord_stage, obstacle):
    stage, world = discord_stage, discord_stage.world
    alice, bob, role = stage.person("Alice"), stage.person("Bob"), await stage.role("Champion")
    await stage.let_bot(manage_roles=True)
    for person in (alice, bob):
        await person.win_today()
        community = await communities.find(world.db.reader, stage.platform, stage.address("Amis").external_id)
        await stage.bot.sender.set_role(community, str(role.id), person.user_id, True)
        await honours.role_changed(world, community, str(role.id), person.user_id, True)
    if obstacle == "role deleted":
        await stage.bot.http.delete_role(community.external_id, role.id)
        await stage.env.settle()
    await stage.let_bot(manage_roles=obstacle != "right withdrawn")

    await alice.send(f"erase:{(await alice.game()).player_id}")
    with pytest.MonkeyPatch.context() as patch:
        if obstacle == "not connected":
            patch.delitem(stage.ticker.senders.by_platform, stage.platform)
            await stage.tick()
            stage.clock.advance(days=1)
        await stage.tick()

    kept = [user_id for (user_id,) in await world.db.reader.all("SELECT user_id FROM role_holders")]
    assert kept == [bob.user_id] * bool(obstacle)
    assert obstacle or list(stage.holders(role)) == []
    assert not any(alice.user_id.encode() in file.read_bytes() for file in stage.path.parent.glob("*.db*"))
