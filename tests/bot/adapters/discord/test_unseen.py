"""Servers that limit external apps, where Discord makes a user-installed app's replies private."""

import pytest

UNSEEN = "Personne d’autre ne voit ce message"


@pytest.fixture(autouse=True)
def limited(stage):
    guild = stage.server.guild_without_bot()
    guild.external_apps_denied.add(stage.alice.id)
    stage.room = guild.channel


async def told(stage, asking):
    """The reply, once it has said that it is private."""
    message = (await asking).message
    await stage.server.wait_for(lambda: UNSEEN in message.text)
    return message


def press(stage, message, label, user=None):
    (button,) = (each for each in message.buttons if label in each.label)
    return stage.server.press(user or stage.alice, message, button.custom_id)


@pytest.mark.parametrize("way", ["at once", "deferred", "answer lost"])
async def test_a_grid_that_nobody_saw_can_be_shared_later(stage, slow_handler, way):
    await stage.rig("PLAGE")
    board = (await stage.slash("wordle", mot="plage")).message
    if way == "answer lost":
        stage.server.fail("callback", "drop")

    def share():
        return stage.server.press(stage.alice, board, "share:1:grid:1")

    await told(stage, slow_handler(share) if way == "deferred" else share())
    assert stage.room.messages == stage.rows("SELECT * FROM shares") == []

    stage.room.guild.external_apps_denied.clear()
    shared = await share()
    assert (stage.room.messages, UNSEEN in shared.text) == ([shared.message], False)
    assert "déjà partagé" in (await share()).text


async def test_an_analysis_that_nobody_saw_is_not_recorded(stage):
    await stage.rig("PLAGE")
    await stage.slash("wordle", mot="plage")
    stage.clock.go_to(2)
    await stage.tick()

    published = await told(
        stage, stage.server.press(stage.alice, (await stage.slash("mot")).message, "share:1:analysis:1")
    )

    assert published.files
    assert stage.rows("SELECT * FROM shares") == []


@pytest.mark.parametrize(
    ("command", "options"),
    [("pendu", {}), ("libre", {"salon": True}), ("libre", {"salon": True, "initiale": True})],
)
async def test_a_rooms_board_invites_nobody_who_cannot_see_it(stage, command, options):
    board = await told(stage, stage.slash(command, **options))

    assert "tout le monde" not in board.text.lower()
    assert stage.rows("SELECT message_id FROM games") == [(None,)]


@pytest.mark.parametrize("command", ["classement", "profil", "durs", "defi"])
async def test_any_other_reply_for_the_room_says_so_too(stage, command):
    await told(stage, stage.slash(command))

    assert stage.rows("SELECT * FROM challenges WHERE message_id IS NOT NULL") == []
    assert stage.server.violations == []


async def test_a_card_is_refreshed_in_place_and_can_still_be_published(stage):
    card = await told(stage, stage.slash("defi"))

    refreshed = await press(stage, card, "Actualiser")
    assert (refreshed.kind, refreshed.text.count(UNSEEN)) == ("update", 1)

    stage.room.guild.external_apps_denied.clear()
    published = await press(stage, (await press(stage, card, "Résultats")).message, "Publier ici")
    assert stage.room.messages == [published.message]


async def test_a_private_copy_is_played_on_after_a_restart(stage):
    board = await stage.hangman("CHAMPIGNONS")
    await stage.server.wait_for(lambda: UNSEEN in board.text)
    await stage.restart()

    moved = await stage.key(board, "C", stage.alice)

    assert (moved.kind, board.text.count(UNSEEN)) == ("update", 1)
    assert [each.disabled for each in board.buttons if each.label == "C"] == [True]


async def test_a_private_copy_leaves_the_rooms_board_up_and_its_moves_show_on_both(stage):
    public = (await stage.server.slash(stage.server.user("Modératrice"), stage.room, "pendu")).message
    await stage.until(lambda: stage.rows("SELECT message_id FROM games") == [(str(public.id),)])
    copy = await told(stage, stage.slash("pendu"))
    letter = next(each.label for each in copy.buttons if not each.disabled)

    await stage.key(copy, letter, stage.alice)

    await stage.server.wait_for(lambda: public.edits)
    assert (stage.room.messages, public.buttons, UNSEEN in public.text) == ([public], copy.buttons, False)
    assert stage.rows("SELECT message_id FROM games") == [(str(public.id),)]


async def test_a_reply_that_cannot_be_corrected_is_followed_by_the_truth(stage):
    stage.server.refuse("webhook_edit", 50035, times=None)

    asked = stage.slash("pendu")

    (follow_up,) = await stage.server.wait_for(lambda: asked.followups)
    assert UNSEEN in follow_up.text


async def test_a_reply_that_was_meant_to_be_private_is_left_alone(stage):
    board = (await stage.slash("wordle")).message
    await stage.heard_everything()

    assert (board.edits, UNSEEN in board.text) == (0, False)
