"""What players do with a challenge, on any stage."""

from bot.chat.request import Call
from core.model.people import Platform
from core.store.challenges import challenges


async def latest(stage):
    reader = stage.world.db.reader
    return await challenges.load(reader, await reader.value("SELECT max(id) FROM challenges"))


async def start(person, text=""):
    """Its card ends up in the person's community."""
    seen = await person.command("defi", **({"mots": text} if text else {}))
    if any("Publier" in label for label in seen.buttons):
        await person.press("Publier")
    return await latest(person.stage)


async def join(person, challenge):
    return await person.command("defi", mots=challenge.code)


async def solve(person, misses=0):
    answer = (await person.game()).answer
    for word in [*person.stage.wrong_words(answer, misses), answer][:6]:
        seen = await person.guess(word)
    return seen


async def play(person, challenge, *misses):
    """A number of misses for each word. Six lose it."""
    for count in misses:
        await join(person, challenge)
        seen = await solve(person, count)
    return seen


async def card(stage, challenge=None):
    """As it stands once its edits are out. A terminal edits nothing, so there it is asked for again."""
    stage.clock.advance(seconds=5)
    await stage.tick()
    if stage.platform is Platform.TERMINAL:
        passer_by = stage.person("Passant")
        await passer_by.session.ask(Call.of(f"scores:{(challenge or await latest(stage)).code}"))
        return passer_by.session.last
    return [seen for seen in stage.channel() if seen.text.startswith("⚔️ Défi")][-1]


async def erase(person):
    await person.command("options")
    await person.press("Mon compte")
    await person.press("Tout effacer")
    await person.press("Oui")
