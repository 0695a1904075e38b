"""From outside a community, only those whom its platform still counts as members read it or post there."""

from dataclasses import fields
from itertools import product
from unittest.mock import patch

import pytest

from bot.chat.request import Call, Request
from bot.chat.screen import Screen
from bot.features.catalogue import CATALOGUE
from core.model.people import Account, Address
from core.play.people import visitors
from tests.scenarios.challenges.acts import start


async def in_private(person, call):
    async def is_admin():
        return False

    stage = person.stage
    stage.clock.advance(seconds=61)  # past the flood guard, and past the platform's last answer
    account = Account(stage.platform, person.user_id, person.name)
    return await stage.router.handle(Request(call, account, None, stage.clock(), is_admin))


def calls_with(ids):
    """Each verb that has a field for one of these ids, with each of them."""
    for name, verb in CATALOGUE.verbs.items():
        if ids.keys() & {field.name for field in fields(verb)} and not verb.description:
            choices = [
                ids.get(field.name) or ["", *getattr(option, "values", ["1"])[:1]]
                for field, option in zip(fields(verb), verb.options, strict=True)
            ]
            yield from (Call(name, tuple(map(str, each))) for each in product(*choices))


async def test_no_id_gets_someone_who_left_more_than_it_gets_a_stranger(discord_stage):
    stage, db = discord_stage, discord_stage.world.db
    alice, bob, stranger = stage.person("Alice"), stage.person("Bob"), stage.person("Zoé", "Bureau")
    await stage.hurry()
    await alice.win_today()
    own_game = (await alice.game()).id
    await bob.command("libre", salon=True)
    grid = await bob.game()
    await alice.send(f"move:{grid.id}", grid.answer)
    await bob.command("pendu")
    hangman = await bob.game()
    await alice.send(f"move:{hangman.id}", "E")
    challenge = await start(bob)
    await bob.send(f"close:{challenge.code}:on")
    await stage.tick()
    await alice.leave()
    posts, community = len(stage.channel()), [challenge.room.community_id]

    async def as_alice(call):
        """Each time, the bot has yet to learn that she has left."""
        async with db.transaction() as tx:
            await tx.run("UPDATE members SET departed = 0")
        return await in_private(alice, call)

    ids = {"community": community, "to": community, "player": [grid.player_id], "code": [challenge.code]}
    leaks = set()
    for call in calls_with(ids | {"game": [grid.id, hangman.id]}):
        shown, to_stranger = await as_alice(call), await in_private(stranger, call)
        if isinstance(shown, Screen) and not isinstance(to_stranger, Screen):
            leaks.add(call.verb)
        if len(stage.channel()) > posts:
            leaks.add(f"{call.verb} posts")
            posts = len(stage.channel())
    for call in [Call("solveur"), Call("classement"), Call("share", (str(own_game), "grid"))]:
        shown = str(await as_alice(call))
        if any(each in shown for each in ("Amis", "Bob", "TakeHint")):
            leaks.add(call.verb)

    assert (leaks, len(stage.channel())) == (set(), posts)
    assert isinstance(await in_private(bob, Call("hint", (str(hangman.id),))), Screen)
    assert "Amis" in str(await in_private(bob, Call("rematch", (challenge.code,))))


@pytest.fixture
async def well_travelled(discord_stage):
    """Alice has played in thirteen conversations without the bot, and then in a server that has it."""
    alice = discord_stage.person("Alice")
    account = Account(discord_stage.platform, alice.user_id, alice.name)
    for number in range(1, 14):
        address = Address(discord_stage.platform, str(number), f"Chez {number}", str(number))
        await visitors.identify(discord_stage.world, account, address)
    await alice.win_today()
    return alice


async def test_a_conversation_without_the_bot_is_read_only_from_inside(well_travelled):
    ranking = await in_private(well_travelled, Call("classement"))

    assert ("Amis" in str(ranking), "Chez" in str(ranking)) == (True, False)
    assert "réservé à ses membres" in (await in_private(well_travelled, Call.of("page:1"))).text


async def test_a_platform_that_is_not_connected_vouches_for_no_one(discord_stage):
    alice = discord_stage.person("Alice")
    await alice.win_today()
    assert "Amis" in str(await in_private(alice, Call("classement")))

    with patch.dict(discord_stage.ticker.senders.by_platform, clear=True):
        assert "Amis" not in str(await in_private(alice, Call("classement")))


@pytest.mark.parametrize(
    ("answer", "is_shown"), [({"return_value": None}, False), ({"side_effect": TimeoutError}, True)]
)
async def test_a_platform_that_will_not_say_vouches_for_an_hour_and_a_slow_one_locks_no_one_out(
    discord_stage, answer, is_shown
):
    alice = discord_stage.person("Alice")
    await alice.win_today()

    with patch.object(discord_stage.bot.sender, "has_member", **answer):
        assert "Amis" in str(await in_private(alice, Call("classement")))
        discord_stage.clock.advance(hours=1)
        assert ("Amis" in str(await in_private(alice, Call("classement")))) == is_shown


async def test_the_last_of_many_rankings_can_still_be_left(well_travelled):
    first = await in_private(well_travelled, Call("listed"))
    next_page = next(button for button in first.buttons[-1] if "Suivant" in button.label)

    assert "Quitter Amis" in str(await in_private(well_travelled, Call.of(next_page.verb.action)))


async def test_the_last_of_many_servers_is_on_the_menus_next_page(well_travelled):
    sender = well_travelled.stage.bot.sender
    with (
        patch.object(sender, "is_member_of", return_value=True),
        patch.object(sender, "has_member", return_value=True),
    ):
        first = await in_private(well_travelled, Call("classement"))
        next_page = next(button for row in first.buttons for button in row if "Suivant" in button.label)
        second = await in_private(well_travelled, Call.of(next_page.verb.action))

    assert ("Amis" in str(first), "Amis" in str(second)) == (False, True)
