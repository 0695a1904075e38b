"""The one table of all that a player can ask. It feeds every platform's menu, and the help.

A button's id is a verb and its arguments. Once released, a verb keeps its name and its arguments' order.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from types import MappingProxyType

from bot.chat.arguments import Choice, Flag, Number, Option, Words, is_secret
from bot.chat.fr import help as fr_help
from bot.chat.fr import menu
from bot.chat.handlers import account, admin, course, duel, games, profile, rankings, review, solver, words
from bot.chat.request import Call
from bot.chat.screen import Reply
from bot.chat.turn import Turn
from core.play.games.hints import AFTER_PRICE
from core.play.games.reviews import Shareable
from core.rules.letters import fold
from core.rules.refusal import Refusal
from core.rules.variants import DAILY_VARIANTS

# What the flood guard charges for work that keeps a processor busy.
_HEAVY = 5
_LONGEST_NAME = 40


def _always(*_: object) -> bool:
    return True


def _never(*_: object) -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    run: Callable[..., Awaitable[Reply | Refusal]]  # given a Turn, then the value of each option
    options: tuple[Option, ...] = ()
    description: str = ""  # only commands have one; other verbs come from buttons
    is_private: Callable[..., bool] = _always  # from the options' values
    for_admins: bool = False  # it is given the world and the place, not a Turn
    cost: int = 1

    @property
    def usage(self) -> str:
        shown = ("|".join(each.values) if isinstance(each, Choice) else each.name for each in self.options)
        return " ".join([f"/{self.name}", *(f"[{text}]" for text in shown)])


async def _help(turn: Turn, topic: str | None) -> Reply:
    listed = [(verb.name, verb.description) for verb in COMMANDS]
    return fr_help.page(topic, listed, turn.accessible)


async def _start(_: Turn) -> Reply:
    return fr_help.greeting()


COMMANDS = (
    Verb("wordle", games.wordle, (menu.GUESS,), menu.WORDLE),
    Verb(
        "pendu", games.hangman, (menu.LEVEL, menu.ATTEMPT), menu.PENDU, lambda level, _: level == games.DAILY
    ),
    Verb("libre", games.free_wordle, (menu.FREE_LENGTH, menu.SHARED, menu.GUESS), menu.LIBRE, games.is_solo),
    Verb("parcours", course.overview, (menu.COURSE_NUMBER,), menu.PARCOURS),
    Verb("devine", duel.start, (menu.DUEL_LENGTH,), menu.DEVINE),
    Verb("solveur", solver.solve, (menu.GRID,), menu.SOLVEUR, cost=_HEAVY),
    Verb("analyse", review.analyse, (), menu.ANALYSE, cost=_HEAVY),
    Verb("classement", rankings.show, (menu.VIEW,), menu.CLASSEMENT, _never, cost=2),
    Verb("profil", profile.show, (menu.MEMBER,), menu.PROFIL, _never, cost=_HEAVY),
    Verb("mot", words.card, (menu.WORD,), menu.MOT),
    Verb("durs", words.hardest, (menu.HARDEST_LENGTH, menu.WITH_WK), menu.DURS, _never, cost=2),
    Verb("options", account.options, (menu.LINK_CODE,), menu.OPTIONS),
    Verb("config", admin.configure, (menu.SETTING, menu.HOUR), menu.CONFIG, for_admins=True),
    Verb("aide", _help, (menu.TOPIC,), menu.AIDE),
)
PLAIN_TEXT = Verb("text", games.plain_text, (Words("text", is_secret=True),))

_GAME, _PLAYER, _COMMUNITY, _TURN = (
    Number(name, required=True) for name in ("game", "player", "community", "turn")
)
_PAGE = Number("page", allowed=range(1, 10**6))
_TEXT, _ON = Words("text", is_secret=True), Flag("on")

_BUTTONS = (
    Verb("start", _start),
    # Whether these two are private depends on the game, so their handlers check.
    Verb("move", games.move, (_GAME, _TEXT), is_private=_never),
    Verb("stop", games.stop, (_GAME,), is_private=_never),
    Verb("resume", games.resume, (_GAME,)),
    Verb("run", course.start, (Number("course", required=True),)),
    Verb("lap", course.guess, (_GAME, _TEXT)),
    Verb("tell", duel.tell, (_GAME, _TURN, _TEXT)),
    Verb("pick", duel.pick, (_GAME, _TURN, Number("places"))),
    Verb("undo", duel.undo, (_GAME, _TURN)),
    Verb("hint", solver.hint, (_GAME, Number("hint")), cost=_HEAVY),
    Verb("review", review.analyse, (_GAME, Flag("details")), cost=_HEAVY),
    Verb(
        "share",
        review.share,
        (_GAME, Choice("what", values=tuple(Shareable), required=True), Number("to")),
        cost=2,
    ),
    Verb("page", rankings.turn_page, (_COMMUNITY, menu.VIEW, _PAGE), is_private=_never, cost=2),
    Verb("player", profile.pick, (_PLAYER,), is_private=_never, cost=_HEAVY),
    Verb("details", profile.details, (_PLAYER,), is_private=_never),
    Verb(
        "why",
        profile.explain,
        (_PLAYER, Choice("game", values=DAILY_VARIANTS, required=True), _PAGE),
        is_private=_never,
        cost=2,
    ),
    Verb("remove", admin.set_removed, (_PLAYER, _ON), for_admins=True),
    Verb("set", account.set_option, (Choice("option", values=account.SWITCHES, required=True), _ON)),
    Verb("listed", account.rankings, (Number("community"), _ON)),
    Verb("link", account.link),
    Verb("export", account.export, cost=_HEAVY),
    Verb("erase", account.erase, (Number("confirmed"),)),
)

VERBS = MappingProxyType({verb.name: verb for verb in (*COMMANDS, *_BUTTONS)})


def typed_command(name: str) -> Verb | None:
    """`/start` and `/help` are what Telegram's own buttons and habits send."""
    name = fold(name[:_LONGEST_NAME]).lower()
    verb = VERBS.get("aide" if name == "help" else name)
    return verb if verb and (verb.description or name == "start") else None


def linked_call(action: str) -> Call:
    """What a link into the private chat may ask. Anyone can write one, so it plays no move."""
    call = Call.of(action)
    verb = VERBS.get(call.verb)
    if verb is None or not (verb.description or verb.name in ("hint", "review")):
        return Call("start")
    if verb.name == "hint":
        return Call(verb.name, (*call.arguments[:1], str(AFTER_PRICE)))
    kept = zip(verb.options, call.arguments, strict=False)
    return Call(verb.name, tuple("" if is_secret(option) else argument for option, argument in kept))
