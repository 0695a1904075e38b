"""Five communities on one instance, through every clock change of a year."""

import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from core.model.people import Address
from core.play.people import time_zones
from core.play.puzzles import efforts
from core.rules.letters import fold
from core.rules.variants import Variant
from core.store.games import puzzles

ZONES = {
    "Paris": "Europe/Paris",
    "Montréal": "America/Montreal",
    "Réunion": "Indian/Reunion",
    "Nouméa": "Pacific/Noumea",
    "Tahiti": "Pacific/Tahiti",
}
# Each player's communities. The first gives them their zone.
PLAYERS = {"Alice": ("Montréal", "Paris"), "Bob": ("Nouméa", "Réunion"), "Chloé": ("Tahiti", "Nouméa")}
FIRST, DAYS = date(2027, 1, 5), 365


def midnights():
    days = (FIRST + timedelta(number) for number in range(DAYS))
    starts = (
        (day, city, datetime(day.year, day.month, day.day, tzinfo=ZoneInfo(zone)))
        for day in days
        for city, zone in ZONES.items()
    )
    return sorted((start.timestamp(), city, day) for day, city, start in starts)


def date_in(city, instant):
    return datetime.fromtimestamp(instant, ZoneInfo(ZONES[city])).date()


async def test_one_post_and_one_game_a_day_and_no_word_public_while_a_member_can_play_it(stage, monkeypatch):
    async def skipped(*_):
        """Ratings have their own tests, and would take most of the time."""

    async def win(name, city):
        person = stage.person(name, city)
        await person.send("wordle")
        if not (game := await person.game()).outcome:
            await person.send("wordle", game.answer)

    await stage.hurry()
    monkeypatch.setattr(stage.world.schedule, "play_ghosts", skipped)
    monkeypatch.setattr(efforts, "of_puzzle", skipped)
    monkeypatch.setattr(stage.world.ratings, "close", skipped)
    for city, zone in ZONES.items():
        await time_zones.choose_for_community(stage.world, Address(stage.platform, city, city), zone)
        await stage.announce_in(city)
    for name, cities in PLAYERS.items():
        for city in cities:
            await win(name, city)
    stage.clock.advance(hours=1)
    await stage.tick()
    stage.sent.posts.clear()

    for instant, city, _ in midnights():
        stage.clock.seconds = instant
        await stage.tick()
        for name, cities in PLAYERS.items():
            if city in cities:
                await win(name, city)

    words = {
        puzzle.word: puzzle.day for puzzle in await puzzles.history(stage.world.db.reader, Variant.WORDLE)
    }
    for city in ZONES:
        posts = [at.timestamp() for at, _ in stage.sent.posts[city]]
        assert posts == [instant for instant, each, _ in midnights() if each == city]
        revealed = set()
        for at, text in (*stage.sent.posts[city], *stage.sent.edits[city]):
            if shown := re.search(r"le mot était (\w+)", text):
                revealed.add(day := words[fold(shown[1])])
                homes = [city, *(cities[0] for cities in PLAYERS.values() if city in cities)]
                assert day < min(date_in(home, at.timestamp()) for home in homes)
        assert len(revealed) >= DAYS - 1
    query = """SELECT count(*), count(DISTINCT day), julianday(max(day)) - julianday(min(day)) + 1
               FROM results GROUP BY player_id"""
    for games, days, span in await stage.world.db.reader.all(query):
        assert games == days == span >= DAYS
    assert await stage.world.db.reader.value("SELECT min(length) FROM streaks") >= DAYS
