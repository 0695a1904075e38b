"""A line that is not understood costs nothing and leads on, whichever way it came."""

import pytest

from bot.chat.request import Call, Request
from bot.features import navigation
from bot.features.course.verbs import GuessInRun
from bot.features.games.verbs import PlayMove
from core.model.people import Account
from tests.scenarios.challenges.acts import join, play, start
from tests.scenarios.test_talk import alice, open_game, spent  # noqa: F401

NOT_COUNTED = "pas compté ton message"


@pytest.fixture
def player(alice):  # noqa: F811
    return alice


@pytest.mark.parametrize(
    "command", ["/wordle", "/initiale", "/libre", "/libre salon", "/pendu", "/pendu jour"]
)
async def test_a_sentence_after_a_command_shows_the_board_and_a_hint(player, command):
    await player.write(command)
    for line in ("je ne sais pas", "il me reste combien d'essais ?", "😭"):
        seen = await player.write(f"{command} {line}")
        assert NOT_COUNTED in seen, line
        assert seen.label("Indice")
    assert await spent(player.stage) == 0


@pytest.mark.parametrize("command", ["/wordle", "/libre 5 salon", "/parcours"])
async def test_a_form_asks_about_a_question_and_plays_a_bare_word(player, command):
    await open_game(player, command)
    form = (GuessInRun if command == "/parcours" else PlayMove)((await player.game()).id).action

    async def fill(text):
        return str(await player.send(form, text))

    assert NOT_COUNTED in await fill("je sais pas")
    assert "Proposer JAUNE" in await fill("jaune ?")
    assert await spent(player.stage) == 0
    await fill("merci")
    assert await spent(player.stage) == 1


async def test_options_in_a_sentence_are_asked_about(player):
    assert "/libre 6 facile" in await player.write("/libre très facile en 6 lettres")
    assert await player.stage.world.db.reader.value("SELECT count(*) FROM games") == 0
    await player.press("Oui")
    game = await player.game()
    assert game.setup.clue
    assert len(game.answer) == 6


@pytest.mark.parametrize("line", ["/analyse hier", "/aide jaune", "/libre 9", "/libre 5 initiale"])
async def test_an_argument_that_is_not_understood_leads_on(player, line):
    refused = await player.write(line)
    assert refused.label("Accueil")
    assert (await player.press(line.split()[0])).text != refused.text


def test_every_command_can_be_offered_without_arguments():
    assert all(Call.of(command().action) == Call(command.name) for command in navigation.COMMANDS)


async def test_a_hint_does_not_sell_the_clue(player):
    await player.write("/libre facile")
    await player.guess(player.stage.wrong_words((await player.game()).answer, 1)[0])
    assert "la définition" not in await player.press("Indice")
    await player.press("Prendre")
    second = await player.press("Indice suivant")
    assert "Définition" not in second
    assert not any("suivant" in label for label in second.buttons)


async def test_words_with_no_commas_are_a_list_but_a_sentence_is_not(player):
    for line in ("chat chien lapin", "Volcan lave cratère séisme", "pomme courir rouge école", "feu mer sac"):
        assert "Je lance ce défi" in await player.write(line), line
    for line in (
        *("le chat dort", "je suis là", "quelle belle journée", "bonne journée madame", "maman est partie"),
        *("trop dur aujourd'hui", "joyeux noël maman", "papa mange tard", "chat chien lapin ?"),
        *("pas mal ton truc", "mon frère triche", "rien compris moi", "personne répond ici"),
    ):
        assert "Je lance ce défi" not in await player.write(line), line


async def test_a_board_opened_again_days_later_takes_a_word_at_once(player):
    await player.write("/libre 5")
    await player.stage.rig_game(player, "POULE")
    await player.write("tarie")
    player.stage.clock.go_to(3)
    await player.stage.rig("PLAGE")

    await player.write("/libre")
    await player.write("vexez")

    assert await spent(player.stage) == 2


@pytest.mark.parametrize(("hours", "shown"), [(3, "· 3 h"), (72, "· 3 jours")])
async def test_a_list_played_over_hours_or_days_is_not_timed_in_minutes(player, hours, shown):
    teacher = player.stage.person("Prof")
    challenge = await start(teacher, "1 semaine volcan séisme")
    await play(player, challenge, 0)
    player.stage.clock.advance(hours=hours)
    await play(player, challenge, 0)

    assert shown in await join(teacher, challenge)


async def test_the_button_that_opens_the_solver_accepts_no_price(player):
    await player.write("/wordle tarie")
    await player.write("/solveur")
    account = Account(player.stage.platform, player.user_id, player.name)
    press = Request(Call("solveur"), account, None, player.stage.clock(), is_admin=None, is_press=True)

    assert "Prendre l’indice" in str(await player.stage.router.handle(press))
    assert await spent(player.stage) == 1
