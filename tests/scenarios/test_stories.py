from itertools import pairwise

import pytest

from bot.features.announcement import story
from core.model.story import Plot, Story
from core.play.announcing import bulletins, storytelling
from core.rules.variants import Variant
from core.store.people import communities, stories


@pytest.fixture
async def stage(terminal_stage):
    await terminal_stage.person("Alice").write("/config annonce")
    return terminal_stage


async def community_of(stage):
    return (await communities.memberships(stage.world.db.reader, 1))[0].community


async def told(stage):
    return (await bulletins.bulletin(stage.world, await community_of(stage), stage.world.clock.today())).story


async def all_that_is_true(stage, day):
    world, community = stage.world, await community_of(stage)
    puzzle = await world.schedule.puzzle(Variant.WORDLE, world.clock.today())
    stage.clock.go_to(day + 1)
    facts = storytelling._Day(
        world, community, puzzle, await stories.played(world.db.reader, community.id, puzzle)
    )
    return {each.plot: (each.names, each.number) for plot in Plot if (each := await facts.story(plot))}


async def play(person, *words):
    await person.command("wordle")
    for word in words:
        await person.write(word)


async def test_each_story_is_true_and_names_no_loser(stage):
    await stage.rig("POULE")
    await play(stage.person("Driss"), "BOULE", "FOULE", "MOULE", "ROULE", "COULE", "HOULE")
    await play(stage.person("Alice"), "BOULE", "FOULE", "POULE")
    await play(stage.person("Bob"), "MOULE", "ROULE", "POULE")
    await play(stage.person("Chloé"), "TAPIS", "CHIEN", "NUAGE", "TRAIN", "VACHE", "POULE")

    assert await all_that_is_true(stage, 0) == {
        Plot.FIRST_WIN: (("Alice", "Bob", "Chloé"), 0),
        Plot.TRAP: ((), 3),
        Plot.RESCUE: (("Chloé",), 0),
        Plot.TWINS: (("Alice", "Bob"), 0),
        Plot.BEST: (("Alice", "Bob"), 3),
        Plot.EARLIEST: (("Alice",), 0),
    }


async def test_a_room_that_lost_has_no_story(stage):
    await stage.play_days({stage.person("Alice"): 6, stage.person("Bob"): 6}, days=1)

    assert await told(stage) is None


async def test_days_that_are_alike_get_different_stories_and_news_comes_first(stage):
    alice, bob, chloe = (stage.person(name) for name in ("Alice", "Bob", "Chloé"))
    seen = []
    for day in range(11):
        await stage.play_days({alice: 2, bob: 3 if day < 10 else 1, chloe: 5}, days=1, first_day=day)
        seen.append(await told(stage))
        assert "".join(getattr(span, "text", span) for span in story.line(seen[-1]).spans).split() == next(
            line.split()
            for line in stage.channel()[-1].said.splitlines()
            if line[0] == story.line(seen[-1]).spans[0][0]
        )

    assert all(one.plot is not other.plot for one, other in pairwise(seen))
    assert len({each.plot for each in seen[:5]}) == 5
    assert seen[6] == Story(Plot.RUN, ("Alice", "Bob", "Chloé"), 7)
    assert seen[9:] == [Story(Plot.LEAD, ("Alice",)), Story(Plot.RECORD, ("Bob",), 2)]


async def test_the_story_stays_through_the_days_edits(stage):
    alice, bob = stage.person("Alice"), stage.person("Bob")
    await stage.play_days({alice: 2, bob: 3}, days=1)
    await stage.play_days({alice: 2, bob: 3, stage.person("Zoé", "Bureau"): 0}, days=1, first_day=1)
    first = await told(stage)

    for person in (bob, stage.person("Zoé")):
        await person.win_today()
        stage.clock.advance(minutes=2)
        await stage.tick()
        assert await told(stage) == first == Story(Plot.BEST, ("Alice",), 3)


async def test_no_story_is_told_while_yesterday_is_played_somewhere(stage):
    await stage.person("Zoé", "Québec").write("/config fuseau Montréal")
    await stage.person("Zoé", "Québec").command("wordle")
    await stage.play_days({stage.person("Alice"): 2}, days=1, first_day=2)
    assert await told(stage) is None

    stage.clock.go_to(3, 7)
    assert await told(stage) == Story(Plot.FIRST_WIN, ("Alice",))
