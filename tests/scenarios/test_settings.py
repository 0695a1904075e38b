"""An admin's first day: the welcome, and `/config` as people type it."""

import pytest

from bot.features.admin.screens import welcome
from core.store.people import communities


async def test_the_welcomes_button_answers_its_admin_aside_and_leaves_the_welcome_alone(chat_stage):
    admin = chat_stage.person("Admin", admin=True)
    await admin.command("classement")
    (member,) = await communities.memberships(chat_stage.world.db.reader, 1)
    sender = chat_stage.ticker.senders.by_platform[chat_stage.platform]
    await sender.post(member.community, member.room, welcome(), "welcome")
    before = chat_stage.channel()

    told = await admin.press("Annoncer ici", on=before[-1])

    assert "activée ici, chaque jour à minuit" in told
    assert not told.public
    assert [seen.text for seen in chat_stage.channel()] == [seen.text for seen in before]


@pytest.mark.parametrize(
    ("typed", "announcement", "zone"),
    [
        ("heure de Montréal", "désactivée. Son heure : minuit", "Montréal"),
        ("heure d’Alger", "désactivée. Son heure : minuit", "Alger"),
        ("fuseau horaire Dakar", "désactivée. Son heure : minuit", "Dakar"),
        ("heure 7 Dakar", "désactivée. Son heure : 7 h", "Dakar"),
        ("annonce à 8 h heure de Montréal", "chaque jour à 8 h", "Montréal"),
        ("annonce 8h du soir heure de l’Est", "chaque jour à 20 h", "Montréal"),
        ("heure 8pm CEST", "désactivée. Son heure : 20 h", "Paris"),
        ("8h Nouméa", "chaque jour à 8 h", "Nouméa"),
    ],
)
async def test_a_place_after_an_hour_is_a_time_zone(terminal_stage, typed, announcement, zone):
    panel = await terminal_stage.person("Admin").write(f"/config {typed}")

    assert announcement in panel
    assert f"Fuseau : {zone}" in panel


async def test_an_hour_with_a_doubtful_place_is_kept_while_the_place_is_asked(terminal_stage):
    admin = terminal_stage.person("Admin")

    assert "Est-ce l’un de ces fuseaux" in await admin.write("/config annonce 8 h Canada")
    assert "chaque jour à 8 h" in await admin.press("Moncton")


async def test_a_time_between_two_hours_offers_both(terminal_stage):
    admin = terminal_stage.person("Admin")

    assert (await admin.write("/config annonce 8 heures et demie")).buttons == ["8 h", "9 h"]
    assert "chaque jour à 9 h" in await admin.press("9 h")
    assert (await admin.write("/options rappel 11:30 PM")).buttons == ["23 h", "Minuit"]
    assert "23 h" in await admin.press("23 h")


async def test_every_example_has_discords_named_options(discord_stage):
    admin = discord_stage.person("Admin", admin=True)
    examples = []
    for command, label in (("config", "Heure"), ("config", "Fuseau"), ("options", "Fuseau")):
        await admin.command(command)
        examples.append((await admin.press(label)).text.splitlines()[-1].partition(" : ")[2])

    assert examples == [
        "/config action:heure heure:7",
        "/config action:fuseau ville:Bruxelles",
        "/options fuseau:Bruxelles",
    ]


async def test_what_is_no_place_changes_nothing(terminal_stage):
    admin = terminal_stage.person("Admin")

    for typed in ("annonce 7 h 75", "annonce 25", "heure tard", "25h"):
        assert "Je ne lis pas cette heure" in await admin.write(f"/config {typed}")
    assert "Je ne connais pas ce lieu" in await admin.write("/config heure de Trifouillis")
    assert "Paris" in (await admin.write("/config fuseau Etc/GMT+1")).buttons

    panel = await admin.write("/config")
    assert "désactivée. Son heure : minuit" in panel
    assert "Fuseau : Paris" in panel


async def test_on_telegram_an_announcement_elsewhere_is_in_no_salon(telegram_stage):
    admin = telegram_stage.person("Admin", admin=True)
    await admin.command("config", action="annonce")
    async with telegram_stage.world.db.transaction() as tx:
        await tx.run("UPDATE communities SET announce_room = '12'")

    assert "activée ailleurs" in await admin.command("config")
