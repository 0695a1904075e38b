"""Who counts in a community, and what leaving it means."""

import pytest

from bot.chat.request import Call, Request
from core.model.people import Account, Platform
from core.play.games import daily
from core.play.people import administration, linking, visitors
from core.rules.refusal import Reason, Refusal
from core.rules.variants import Variant


async def latest_announcement(stage):
    stage.clock.advance(minutes=1)
    await stage.tick()
    return [seen for seen in stage.channel() if "Motamot · " in seen][-1]


@pytest.mark.parametrize("how", ["left", "removed", "departed", "erased"])
async def test_someone_who_no_longer_counts_is_in_no_line_and_no_figure(discord_stage, how):
    stage = discord_stage
    admin, alice, bob = stage.person("Admin", admin=True), stage.person("Alice"), stage.person("Bob")
    await admin.command("config", action="annonce")
    await stage.let_bot(attach_files=False)
    await stage.play_days({alice: 0, bob: 6}, 2)
    before = await latest_announcement(stage)

    player = (await alice.game()).player_id
    match how:
        case "left":
            await alice.send("listed:1")
        case "removed":
            await admin.send(f"remove:{player}:on", admin=True)
        case "departed":
            await administration.member_departed(
                stage.world, stage.platform, stage.address("Amis").external_id, alice.user_id
            )
        case "erased":
            await alice.send(f"erase:{player}")
    after = await latest_announcement(stage)

    assert ("Alice" in before, "Série de la communauté" in before) == (True, True)
    assert ("Alice" in after, "Série de la communauté" in after) == (False, False)
    assert "Personne ici ne l’a trouvé" in after
    assert "1 partie, aucune réussite" in await bob.command("archives", numéro="1")


async def test_someone_who_left_the_server_unseen_is_found_out_and_counts_again_on_their_return(
    discord_stage,
):
    alice, bob = discord_stage.person("Alice"), discord_stage.person("Bob")
    await alice.win_today()
    await bob.win_today()
    await alice.leave()

    discord_stage.clock.go_to(4)
    await discord_stage.tick()
    assert "Alice" not in await bob.command("classement", vue="total")

    await alice.send("start")
    assert "Alice" in await bob.command("classement", vue="total")


async def test_someone_who_never_played_is_found_out_too_but_later(discord_stage):
    bob, departed = discord_stage.person("Bob"), []
    await bob.command("aide")
    await bob.leave()

    for day in (4, 16):
        discord_stage.clock.go_to(day)
        await discord_stage.tick()
        departed.append(await discord_stage.world.db.reader.value("SELECT departed FROM members"))

    assert departed == [0, 1]


async def test_someone_who_left_cannot_read_its_ranking_from_a_private_chat(discord_stage):
    alice = discord_stage.person("Alice")
    await alice.win_today()
    await alice.leave()
    account = Account(discord_stage.platform, alice.user_id, alice.name)

    for action in ("classement", "page:1:total"):
        request = Request(Call.of(action), account, None, discord_stage.clock(), is_admin=None)
        assert "Alice" not in str(await discord_stage.router.handle(request))


async def test_losing_erasing_and_linking_an_account_that_only_looked_gives_no_second_go(terminal_stage):
    world, alice = terminal_stage.world, terminal_stage.person("Alice")
    other = Account(Platform.TELEGRAM, "1", "Alice")
    looked = await daily.open_today(world, await visitors.identify(world, other, None), Variant.WORDLE)
    await alice.win_today(misses=6)
    await alice.send(f"erase:{(await alice.game()).player_id}")

    assert "liés" in await alice.write(
        f"/options {await linking.issue_code(world, await visitors.identify(world, other, None))}"
    )
    assert "avant d’effacer" in await alice.command("wordle")
    await alice.send(f"move:{looked.game.id}", looked.game.answer)
    assert await world.db.reader.value("SELECT count(*) FROM results") == 1


async def test_erasing_again_after_a_link_gives_the_other_account_no_second_go(terminal_stage):
    world, alice = terminal_stage.world, terminal_stage.person("Alice")
    other = Account(Platform.TELEGRAM, "1", "Alice")
    await alice.win_today(misses=6)
    await alice.send(f"erase:{(await alice.game()).player_id}")
    linked = await visitors.identify(world, other, None)
    assert "liés" in await alice.write(f"/options {await linking.issue_code(world, linked)}")

    await alice.send(f"erase:{linked.id}")

    opened = await daily.open_today(world, await visitors.identify(world, other, None), Variant.WORDLE)
    assert opened == Refusal(Reason.PUZZLE_SPENT)


async def test_a_win_that_hints_made_a_loss_is_listed_with_its_reason(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.win_today(misses=5)
    async with terminal_stage.world.db.transaction() as tx:
        await tx.run("UPDATE results SET result = 7, hints = 2")

    assert "X/6 (trouvé, mais avec 2 indices" in await alice.command("classement", vue="jour")
