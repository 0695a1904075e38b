import asyncio

from core.model.challenge import Phase
from core.play.challenges.ending import claim_news
from core.store.challenges import challenges
from tests.scenarios.challenges.acts import card, join, latest, play, solve


async def dare(person, misses):
    await person.command("libre")
    person.stage.clock.advance(hours=3)
    await solve(person, misses)
    if "Publier" in str((await person.press("Défier")).buttons):
        await person.press("Publier")
    return await latest(person.stage)


async def test_a_duel_ends_when_both_have_played_and_its_sender_is_told_once(telegram_stage):
    stage = telegram_stage
    alice, bob = stage.person("Alice"), stage.person("Bob")
    duel = await dare(alice, 1)

    await join(bob, duel)
    await bob.write(stage.wrong_words(duel.words[0], 1)[0])
    stage.clock.advance(minutes=5)
    ending = await bob.write(duel.words[0])

    assert "Alice remporte le défi" in ending
    assert (await card(stage)).label("Revanche")
    await card(stage)
    assert sum("Alice remporte" in message.text for message in alice.private.messages.values()) == 1

    await bob.press("Revanche", on=ending)
    rematch = await latest(stage)
    await play(bob, rematch, 0)
    assert "Bob remporte le défi" in await play(alice, rematch, 2)


async def test_someone_who_is_still_playing_has_a_quarter_of_an_hour(terminal_stage):
    stage = terminal_stage
    duel = await dare(stage.person("Alice"), 2)
    await join(stage.person("Chloé"), duel)

    await play(stage.person("Bob"), duel, 0)
    assert (await latest(stage)).phase is Phase.OPEN
    stage.clock.advance(minutes=15)

    assert "Bob remporte le défi" in await card(stage)


async def test_nobody_is_dared_without_a_move_or_on_a_published_word(terminal_stage):
    alice = terminal_stage.person("Alice")
    await alice.command("libre")
    assert "Défier" not in str((await alice.press("Arrêter")).buttons)

    await alice.command("libre")
    await solve(alice, 1)
    game = await alice.game()
    await alice.command("analyse")
    await alice.press("Publier")
    assert "ne peut pas" in (await alice.send(f"dare:{game.id}")).text

    terminal_stage.clock.advance(days=1)
    await terminal_stage.tick()
    await alice.command("archives", numéro=1)
    assert "Défier" not in str((await solve(alice)).buttons)


async def test_a_rematch_waits_for_its_sender_however_many_rivals_have_played(terminal_stage):
    stage = terminal_stage
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await play(bob, await dare(alice, 1), 0)
    await bob.press("Revanche")
    rematch = await latest(stage)

    for rival in (alice, stage.person("Chloé")):
        await play(rival, rematch, 1)

    assert (await latest(stage)).phase is Phase.OPEN
    assert "Bob remporte le défi" in await play(bob, rematch, 0)


async def test_of_two_claims_at_once_only_one_gets_a_duels_ending(terminal_stage):
    stage = terminal_stage
    duel = await dare(stage.person("Alice"), 1)
    async with stage.world.db.transaction() as tx:
        await challenges.end_duel(tx, duel.id, stage.clock())
        await challenges.close(tx, duel.id, stage.clock())

    claims = await asyncio.gather(*(claim_news(stage.world, [stage.platform]) for _ in range(2)))

    assert sorted(map(len, claims)) == [0, 1]
