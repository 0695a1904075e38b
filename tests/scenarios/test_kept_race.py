"""The month's race is kept between views, and never shows anything stale."""

from unittest.mock import patch

from core.play.people import visitors
from core.play.standings import honours
from core.store.people import players, titles
from tests.scenarios.challenges.acts import erase


async def test_it_is_ranked_again_only_when_its_order_may_have_changed(terminal_stage):
    stage = terminal_stage
    await stage.hurry()
    alice, bob, chloe = map(stage.person, ("Alice", "Bob", "Chloé"))
    await stage.play_days({alice: 0, bob: 1, chloe: 2}, 2)
    world, bobs = stage.world, await bob.game()
    account = await players.find(world.db.reader, stage.platform, alice.user_id)
    community = (await visitors.identify(world, account.account, stage.address("Amis"))).community

    async def rankings_for_a_view():
        today = world.clock.today()
        with patch.object(titles, "months", wraps=titles.months) as months:
            page = await honours.race_page(world, community, today, 0, 10, bobs.player_id)
        assert list(page.lines) == await honours.race(world, community, today)
        return months.call_count

    await rankings_for_a_view()
    await bob.win_today()
    await stage.person("David").win_today()
    alice.name = "Alicia"
    await alice.send("wordle")
    assert await rankings_for_a_view() == 0

    for switch in (":on", ""):
        await alice.send(f"remove:{bobs.player_id}{switch}", admin=True)
        assert await rankings_for_a_view() == 1
    await erase(chloe)
    assert await rankings_for_a_view() == 1
    stage.clock.go_to(3)
    assert await rankings_for_a_view() == 1
