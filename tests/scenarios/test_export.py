import json
from io import BytesIO
from zipfile import ZipFile

from core.model.people import Account
from core.play.people import export, visitors
from core.store.people import personal_data


async def exported(person):
    account = Account(person.stage.platform, person.user_id, person.name)
    return await export.export_of(
        person.stage.world, await visitors.identify(person.stage.world, account, None)
    )


async def test_an_export_is_plain_json_until_it_is_large(discord_stage, monkeypatch):
    zoe = discord_stage.person('Zoé "Z"')
    await zoe.win_today(misses=1)
    stored = await personal_data.export(discord_stage.world.db.reader, (await zoe.game()).player_id)

    small = await exported(zoe)
    monkeypatch.setattr(export, "LARGEST_PLAIN_BYTES", len(small.content) - 1)
    large = await exported(zoe)

    assert (small.name, large.name) == ("motamot.json", "motamot.zip")
    assert json.loads(small.content) == stored | {"rating_history": []}
    assert ZipFile(BytesIO(large.content)).read("motamot.json") == small.content
    assert len(large.content) < len(small.content)


async def test_a_terminal_is_never_given_an_archive(terminal_stage, monkeypatch):
    monkeypatch.setattr(export, "LARGEST_PLAIN_BYTES", 0)

    assert json.loads((await exported(terminal_stage.person("Alice"))).content)["accounts"]
