"""Words and commands that were not quite meant for where they were typed."""

import unicodedata

import pytest

from bot.chat.flood import BURST
from bot.chat.typography import notice
from bot.features.catalogue import CATALOGUE
from bot.features.rankings.verbs import ShowRanking


@pytest.fixture
def alice(stage):
    return stage.person("Alice")


@pytest.fixture
async def announcement(stage):
    await stage.rig("PLAGE")
    await stage.person("Admin", admin=True).say("/config annonce", stage.group())
    await stage.tick()
    return stage.group().bot_messages[-1]


def written_by_the_bot(group):
    return str([message.wire() for message in group.writes]).lower()


@pytest.mark.parametrize("rank", ["administrator", "member"])
@pytest.mark.parametrize(("typed", "word"), [("plage", "PLAGE"), ("E\u0301cole ?", "ECOLE")])
async def test_a_guess_in_reply_to_the_announcement_is_hidden_and_offered_in_private(
    stage, alice, announcement, refusals, rank, typed, word
):
    alice.group.bot_status = rank
    said = stage.server.say(alice.user, typed, alice.group, reply_to=announcement)
    await stage.handled(said.update)
    handoff = alice.group.bot_messages[-1]

    assert said.deleted == (rank == "administrator") == (refusals() == [])
    assert word[1:].lower() not in str(handoff.wire()).lower()
    assert "Mot du jour" in await stage.person("Bob").tap(handoff, label="en privé")
    offer = await alice.tap(handoff, label="en privé")
    assert (word in offer, offer.public) == (True, False)
    assert await stage.world.db.reader.value("SELECT count(*) FROM moves") == 0
    await alice.tap(offer.handle, label=offer.buttons[0])
    assert [move.text for move in (await alice.game()).moves] == [word]


async def test_each_player_gets_their_own_word_and_not_for_ever(stage, announcement):
    people = {word: stage.person(word) for word in ("plume", "table", "pomme")}
    for word, person in people.items():
        handoff = (await person.say(word, person.group, reply_to=announcement)).handle

    for word in ("plume", "table"):
        assert word.upper() in await people[word].tap(handoff, label="en privé")
    stage.clock.advance(minutes=11)
    assert "POMME" not in await people["pomme"].tap(handoff, label="en privé")


async def test_talk_is_left_alone(stage, alice, announcement):
    chatter = stage.server.say(stage.server.user("Zoé"), "Quel mot ?", alice.group)

    for line in ("merci", "Bravo", "trop dur", "Voilà.", "belle !", "belle 👏", "zzzzz", "ok", "magnifiques"):
        assert await alice.say(line, alice.group, reply_to=announcement) is None
    assert await alice.say("plage", alice.group, reply_to=chatter) is None

    assert stage.server.calls["deleteMessage"] == 0
    assert await stage.world.db.reader.value("SELECT count(*) FROM members") == 1


async def test_a_flood_of_such_guesses_is_never_quoted(stage, alice, announcement, refusals):
    alice.group.bot_status = "member"

    for _ in range(BURST + 1):
        await alice.say("plage", alice.group, reply_to=announcement)

    assert "Doucement" in stage.channel()[-1]
    assert "plage" not in written_by_the_bot(alice.group)
    assert len(refusals()) == BURST + 1


@pytest.mark.parametrize("name", ["stats", "règles", "wordel"])
async def test_a_guessed_command_gets_a_button_unless_it_may_be_another_bots(alice, name):
    assert await alice.say(f"/{name}", alice.group) is None
    assert await alice.say(f"/{name}@autre_bot", alice.group) is None

    in_private = await alice.say(f"/{name}")
    in_group = await alice.say(f"/{name}@motamot_bot", alice.group)

    assert len(in_private.buttons) == 1
    assert in_group.buttons == in_private.buttons
    assert not (await alice.tap(in_group.handle, label=in_group.buttons[0])).public


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("line", ["/défi 2", "/Défi@motamot_bot 2"])
async def test_a_command_may_have_its_accent(stage, alice, line, form):
    await alice.say(unicodedata.normalize(form, line), alice.group)

    assert "2 mots" in stage.channel()[0]


async def test_a_notices_commands_can_be_tapped_or_copied(alice, monkeypatch):
    async def handler(turn, verb):
        return notice("Essaie /aide ou `/defi 5`.")

    monkeypatch.setitem(CATALOGUE.handlers, ShowRanking, handler)

    for chat in (alice.private, alice.group):
        message = (await alice.say("/classement", chat)).handle
        assert [(each.type, each.text) for each in message.entities] == [
            ("bot_command", "/aide"),
            ("code", "/defi 5"),
        ]
    assert (await alice.tap(message, data="classement")).text == "Essaie /aide ou /defi 5."
