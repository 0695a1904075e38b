"""Words and commands that were not quite meant for where they were typed."""

import unicodedata

import pytest

from bot.chat.flood import BURST
from bot.chat.notices import REPLY_HINT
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
    assert ("reste visible" in handoff.text, "verrait" in handoff.text) == (not said.deleted, said.deleted)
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
    for line in ("merci pour l’aide", "Quoi ?!", "j’ai compris", "comment tu as trouvé ?", "sans indice !"):
        assert await alice.say(line, alice.group, reply_to=announcement) is None
    for line in ("plage", "aide"):
        assert await alice.say(line, alice.group, reply_to=chatter) is None

    assert stage.server.calls["deleteMessage"] == 0
    assert await stage.world.db.reader.value("SELECT count(*) FROM members") == 1


async def test_a_flood_of_such_guesses_is_never_quoted(stage, alice, announcement, refusals):
    alice.group.bot_status = "member"

    for _ in range(BURST + 1):
        await alice.say("plage", alice.group, reply_to=announcement)

    assert "Doucement" in stage.channel()[-1]
    assert "plage" not in written_by_the_bot(alice.group)
    assert len(refusals()) == BURST + 1


async def test_a_call_for_help_in_reply_to_the_announcement_leads_to_it(stage, alice, announcement):
    page = (await alice.say("/aide")).text
    for line in ("aide", "Je ne comprends pas", "c’est quoi ?", "Comment on joue ?", "?", "Aidez-moi svp"):
        stage.clock.advance(seconds=5)
        handoff = await alice.say(line, alice.group, reply_to=announcement)
        assert (await alice.press("en privé", handoff)).text == page

    await alice.say("/wordle tarie")
    handoff = await alice.say("indice", alice.group, reply_to=announcement)
    assert "indice" in (await alice.press("en privé", handoff)).text.lower()
    assert len((await alice.game()).moves) == 1


async def test_a_reply_to_a_notice_is_a_move_on_the_rooms_board(stage, alice, hangman):
    await stage.rig("TABLE")
    await hangman(alice, "PLAGE")
    told = (await alice.say("/libre 99", alice.group)).handle

    for talk in ("merci", "ah bon", "jardin"):
        assert await alice.say(talk, alice.group, reply_to=told) is None
    assert "P _ _ _ _" in await alice.say("p", alice.group, reply_to=told)
    assert "Gagné" in await alice.say("plage", alice.group, reply_to=told)

    assert (await alice.game()).board.tries == ("P", "PLAGE")
    assert stage.server.calls["deleteMessage"] == 0


async def test_a_board_says_how_to_type_only_until_someone_has(stage, alice):
    await stage.rig("PLAGE")
    assert "Écris" in await alice.say("/wordle")
    for line in ("zzzzz", "table", "/wordle"):
        assert "Écris" not in await alice.say(line)

    board = await alice.say("/pendu", alice.group)
    assert REPLY_HINT in board.handle.text
    await alice.say("/pendu w", alice.group)
    assert REPLY_HINT not in board.handle.text


async def test_a_bare_command_that_is_plainly_ours_is_answered_in_a_group(stage, alice):
    for name in ("regles", "règles", "indice", "hier", "sutom", "clasement"):
        stage.clock.advance(seconds=5)
        assert await alice.say(f"/{name}@autre_bot", alice.group) is None
        assert (await alice.say(f"/{name}", alice.group)).buttons


@pytest.mark.parametrize("name", ["stats", "top"])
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
