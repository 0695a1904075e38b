"""A line typed in private: a move if it surely is one, a question if it may be, or else what it asks for."""

from bot.chat.reading.rows import is_shared_grid
from bot.chat.screen import Button, Reply, Screen
from bot.chat.turn import HANDLERS, Turn, handles
from bot.chat.verb import Verb
from bot.features import navigation
from bot.features.account.verbs import ChooseZone, ShowOptions
from bot.features.challenge import handlers as challenge
from bot.features.challenge.settings import code_in
from bot.features.challenge.verbs import AskChallenge
from bot.features.course.verbs import GuessInRun
from bot.features.games import screens as games
from bot.features.games import talk
from bot.features.games.look import hint_button
from bot.features.games.verbs import PlayMove, StopGame
from bot.features.help.verbs import RULES_OF, ShowHelp, Topic
from bot.features.reverse_hangman import handlers as reverse_hangman
from bot.features.solver import handlers as solver
from bot.features.solver.verbs import ShowHint, Solve
from bot.features.understanding import answers, screens, vocabulary
from bot.features.understanding.verbs import OfferWord, PlayText
from bot.features.understanding.vocabulary import GIVE_UP, HINT, PLAY, THANKS
from core.model.game import AnyGame
from core.play.challenges import codes
from core.play.games.modes.table import TERMS
from core.play.meaning import move_or_talk, which_game
from core.play.meaning.move_or_talk import Intent
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import Variant

# The buttons that only show something, and so are followed without asking first.
_HARMLESS = (
    navigation.HOME,
    navigation.LEADERBOARD,
    navigation.PROFILE,
    navigation.REPORT,
    navigation.ARCHIVES,
)
_ASKED_FOR = (ShowHelp, ShowOptions, ChooseZone)  # the last two also carry the answer to a question


@handles
async def play_text(turn: Turn, verb: PlayText) -> Reply | Refusal:
    world, visitor, text = turn.world, turn.visitor, verb.text
    if code := _code_in(text):
        return screens.suggestion(Button("⚔️ Rejoindre le défi", AskChallenge(code)))
    if is_shared_grid(text):
        return solver.offer_for(text)
    if draft := await challenge.on_pasted_list(turn, text):
        return draft
    game = await which_game.game_for_text(world, visitor)
    meant = vocabulary.meant_by_text(text) or await answers.button_named(turn, text)
    if game is None:
        return await _in_no_game(turn, text, meant)
    if game.variant is Variant.REVERSE_HANGMAN:
        return await _in_reverse_hangman(turn, game, text, meant)
    if game.outcome or TERMS[game.mode].is_too_late(game, visitor.clock, visitor.sent_at):
        return await _after_the_end(turn, game, text, meant)
    is_reply = answers.is_reply(turn, text)
    reading = await move_or_talk.read(world, game, text, has_other_meaning=bool(meant) or is_reply)
    word = reading.word
    if reading.intent is Intent.MOVE:
        return await _play(turn, game, word)
    # In « c’est quoi ? » or « je veux jouer », the word is part of the request.
    if word and not (len(move_or_talk.words_in(text)) > 1 and vocabulary.meant_by_text(word)):
        other = turn.last_screen.choices[0] if is_reply and turn.last_screen.choices else meant
        return talk.move_or(word, _move_in(game, word), await _instead_of_a_move(turn, game, other))
    if is_reply:
        return screens.use_the_buttons(turn.last_screen)
    return await _follow(turn, meant, text, game) if meant else await _board(turn, game, talk.help_in(game))


@handles
async def offer_word(turn: Turn, verb: OfferWord) -> Reply:
    world, word = turn.world, fold(verb.text)
    if grids := await which_game.daily_grids_for(world, turn.visitor, word):
        return screens.word_offer(word, grids)
    length = (
        await which_game.length_still_to_find(world, turn.visitor) if world.lexicon.is_valid(word) else None
    )
    return screens.other_length(word, length) if length and length != len(word) else games.no_game()


async def _play(turn: Turn, game: AnyGame, word: str) -> Reply | Refusal:
    """Plays a plain guess, unless it may be for another board than this one."""
    world, visitor, move = turn.world, turn.visitor, _move_in(game, word)
    is_unseen = turn.is_overtaken and move_or_talk.is_blank(game)
    if is_unseen or move_or_talk.is_echo(game, word, visitor.sent_at):
        return await _offer_on_board(turn, game, word)
    if earlier := await which_game.earlier_game_for(world, visitor, game, word):
        return screens.for_yesterday(word, _move_in(earlier, word), await _way_back(turn, game))
    is_forgotten = which_game.is_left_over(game, visitor) and not turn.last_screen.shows_board
    if is_forgotten and (grids := await which_game.daily_grids_for(world, visitor, word)):
        is_playable = game.variant is not Variant.COURSE and await move_or_talk.would_take(world, game, word)
        return screens.word_offer(word, grids, game if is_playable else None)
    return await _run(turn, move)


async def _in_no_game(turn: Turn, text: str, meant: Button | None) -> Reply | Refusal:
    if meant is None and move_or_talk.is_enumeration(turn.world.lexicon, text):
        return await challenge.on_pasted_list(turn, ", ".join(text.split())) or screens.no_game(None)
    word = move_or_talk.proposed_in(text)
    is_guess = word and not (vocabulary.meant_by_text(word) or move_or_talk.is_small_talk(word))
    again = answers.replay_button(turn)
    if again and answers.asks_again(text) and meant in (None, navigation.FREE_WORDLE):
        return screens.suggestion(again)
    if meant and not (is_guess and meant is PLAY):
        return await _follow(turn, meant, text, None)
    if move_or_talk.is_yes_or_no(text):
        return screens.use_the_buttons(turn.last_screen)
    if is_guess and move_or_talk.words_in(text) == [word] and len(word) > 1:
        return await offer_word(turn, OfferWord(word))
    # A sentence may hold a guess, but its words are not to be counted letter by letter.
    grids = await which_game.daily_grids_for(turn.world, turn.visitor, word) if is_guess else []
    return screens.word_offer(word, grids) if grids else screens.no_game(again)


async def _in_reverse_hangman(turn: Turn, game: AnyGame, text: str, meant: Button | None) -> Reply | Refusal:
    """There the player answers and the bot guesses, so its own buttons are read by its own reader."""
    if meant and not (turn.last_screen.shows_board and meant in turn.last_screen.choices):
        return await _follow(turn, meant, text, None if game.outcome else game)
    if which_game.is_left_over(game, turn.visitor) and (
        grids := await which_game.daily_grids_for(turn.world, turn.visitor, fold(text))
    ):
        return screens.word_offer(fold(text), grids)
    return await reverse_hangman.answer_typed(turn, game, text)


async def _after_the_end(turn: Turn, game: AnyGame, text: str, meant: Button | None) -> Reply | Refusal:
    """Answers a line for a board that is over, which its player may not know. Nothing is played."""
    if meant and meant not in (PLAY, THANKS):
        return await _follow(turn, meant, text, None)
    word = "" if meant or move_or_talk.is_small_talk(text) else move_or_talk.proposed_in(text)
    if following := await which_game.open_next_word(turn.world, turn.visitor, game):
        return await _offer_on_board(turn, following, "" if word == game.answer else word)
    if meant and game.day != turn.visitor.today:
        return await _follow(turn, meant, text, None)
    return await _run(turn, _move_in(game, word))


async def _follow(turn: Turn, meant: Button, text: str, game: AnyGame | None) -> Reply | Refusal:
    """Does what the line asks if that only shows something, and otherwise offers its button."""
    if meant is THANKS:
        return screens.welcome_back(await _way_back(turn, game) if game else navigation.DAILY_WORD)
    if meant is PLAY and game:
        return await _board(turn, game)
    if meant is GIVE_UP and game and game.variant is not Variant.REVERSE_HANGMAN and not _can_stop(game):
        return screens.cannot_stop(await _way_back(turn, game), talk.help_in(game))
    meant, is_one_word = _in_context(meant, game), len(move_or_talk.words_in(text)) == 1
    is_hint = is_one_word and isinstance(meant.verb, Solve | ShowHint) and meant is not navigation.SOLVER
    is_harmless = meant in _HARMLESS or isinstance(meant.verb, _ASKED_FOR)
    # Opening the day's word would take the next guess from the game in hand.
    if is_hint or is_harmless or (meant == navigation.DAILY_WORD and game is None):
        shown = await _run(turn, meant.verb)
        if game and isinstance(meant.verb, ShowHelp) and isinstance(shown, Screen):
            return screens.with_way_back(shown, await _way_back(turn, game))
        return shown
    return await _board(turn, game, meant) if game and not is_one_word else screens.suggestion(meant)


def _in_context(meant: Button, game: AnyGame | None) -> Button:
    """The button that a keyword stands for, in that game or in none."""
    if meant is PLAY:
        return navigation.DAILY_WORD
    if meant is GIVE_UP:
        return Button("Arrêter la partie", StopGame(game.id)) if game and _can_stop(game) else navigation.HOME
    if meant is HINT and game is None:
        return navigation.help_on(Topic.HINTS)
    if meant is HINT and game and TERMS[game.mode].hint_cost:
        return hint_button(game)  # it shows a price, which a second `/solveur` would pay
    return navigation.help_on(RULES_OF[game.variant]) if meant is navigation.HELP and game else meant


def _can_stop(game: AnyGame) -> bool:
    return game.variant is not Variant.REVERSE_HANGMAN and TERMS[game.mode].can_stop


async def _instead_of_a_move(turn: Turn, game: AnyGame, meant: Button | None) -> Button:
    if meant is None or meant in (PLAY, THANKS, navigation.HOME) or isinstance(meant.verb, answers.MOVES):
        return await _way_back(turn, game)
    return _in_context(meant, game)


async def _board(turn: Turn, game: AnyGame, offered: Button | None = None) -> Reply | Refusal:
    board = await _run(turn, await solver.way_back(turn, game))
    return talk.with_nothing_played(board, offered) if isinstance(board, Screen) and offered else board


async def _offer_on_board(turn: Turn, game: AnyGame, word: str) -> Reply | Refusal:
    """Shows a board that its player had not seen, with their word one tap away if it can take it."""
    is_playable = word and await move_or_talk.would_take(turn.world, game, word)
    return await _board(turn, game, games.play_button(word, _move_in(game, word)) if is_playable else None)


async def _way_back(turn: Turn, game: AnyGame) -> Button:
    return talk.way_back(await solver.way_back(turn, game))


async def _run(turn: Turn, verb: Verb) -> Reply | Refusal:
    return await HANDLERS[type(verb)](turn, verb)


def _move_in(game: AnyGame, word: str) -> Verb:
    return GuessInRun(game.id, word) if game.variant is Variant.COURSE else PlayMove(game.id, word)


def _code_in(text: str) -> str | None:
    found = filter(None, map(code_in, [text, *text.split()]))
    return next(filter(codes.could_be_drawn, found), None)
