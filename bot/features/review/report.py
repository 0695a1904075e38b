"""A player's report: their level, what they do well, and one habit to mend."""

from types import MappingProxyType
from typing import NamedTuple

from bot.chat.screen import Audience, Button, Screen, Strong, Style, Text
from bot.chat.typography import about, counted, decimal, listing, note, say, title
from bot.features import navigation
from bot.features.review import remarks
from bot.features.review.verbs import Train
from core.play.coaching.reports import Coaching
from core.play.coaching.training import Exercise
from core.solver.coach.faults import Habit
from core.solver.coach.report import FEWEST_GRIDS, PlayerReport, Strength, Weakness


class _Lesson(NamedTuple):
    habit: str
    advice: str


_LESSONS = MappingProxyType(
    {
        Habit.ABSENT: _Lesson(
            "rejouer des lettres éliminées",
            "Avant de valider, vérifie que ton mot n’a aucune lettre déjà éliminée.",
        ),
        Habit.PLACED: _Lesson(
            "lâcher des lettres bien placées",
            "Pose d’abord les lettres bien placées, puis cherche un mot autour d’elles.",
        ),
        Habit.ELSEWHERE: _Lesson(
            "négliger des lettres mal placées",
            "Une lettre mal placée est dans le mot : garde-la, et essaie-la à une autre place.",
        ),
        Habit.INFLECTED: _Lesson(
            "tenter des pluriels ou des mots conjugués",
            "Je tire les mots tels qu’ils sont au dictionnaire : pense à l’infinitif et au singulier.",
        ),
        Habit.TRAP: _Lesson(
            "essayer un à un des mots qui se ressemblent",
            "Quand plusieurs mots collent, joue un mot qui teste d’un coup les lettres qui les distinguent.",
        ),
        Habit.OPENER: _Lesson(
            "ouvrir avec un mot faible",
            "Commence par des lettres courantes et toutes différentes : E, A, R, I, T.",
        ),
    }
)
_STRENGTHS = MappingProxyType(
    {
        Strength.CLUES: "Tu exploites bien les indices : {} essais sur {}.",
        Strength.OPENERS: "Tu ouvres bien : {} grilles sur {}.",
    }
)


def screen(coached: Coaching, spell: remarks.Spell) -> Screen:
    if (report := coached.report) is None:
        missing = counted(FEWEST_GRIDS - len(coached.games), "grille")
        text = say(f"🎯 Trop peu de parties pour un bilan : termine encore {missing}, du jour ou libres.")
        return Screen(Audience.PLAYER, [text], [[navigation.DAILY_WORD, navigation.FREE_WORDLE]])
    lines = [
        title(f"🎯 Ton bilan sur {report.grids} grilles"),
        say(
            Strong(f"{about(report.without_luck, 'essai')} sans la chance"), f", en moyenne. {_trend(report)}"
        ),
        *(say(f"✅ {text}") for text in _strengths(report)),
        *(
            _weakness(report.weakness, coached, spell)
            if report.weakness
            else [say("💡 Rien ne ressort : aucune habitude ne te coûte d’essais.")]
        ),
    ]
    train = Button("🏋️ M’entraîner", Train(), Style.MAIN)
    return Screen(Audience.PLAYER, lines, [[train], [navigation.FREE_WORDLE, navigation.HOME]])


def introduction(exercise: Exercise) -> Text:
    """The line above a position to train on."""
    return note("Te revoilà dans une de tes parties. " * exercise.is_own + _LESSONS[exercise.habit].advice)


def _trend(report: PlayerReport) -> str:
    if report.trend is None:
        return "Il est trop tôt pour une tendance."
    if not report.trend:
        return "Ton niveau est stable."
    change = about(abs(report.trend), "essai")
    return (
        f"Tu progresses : {change} de moins qu’avant !"
        if report.trend < 0
        else f"C’est {change} de plus qu’avant."
    )


def _strengths(report: PlayerReport) -> list[str]:
    told = [_STRENGTHS[strength].format(*figures) for strength, *figures in report.strengths]
    return told or [f"Tu as trouvé {counted(report.wins, 'mot')} sur {report.grids}."] * bool(report.wins)


def _weakness(weakness: Weakness, coached: Coaching, spell: remarks.Spell) -> list[Text]:
    lesson, (index, rows) = _LESSONS[weakness.habit], weakness.occasions[0]
    grid = coached.games[index].board
    cost = about(weakness.cost, "essai") if weakness.cost >= 0.1 else f"{decimal(weakness.cost, 2)} essai"
    when = f"En cherchant {spell(grid.answer)}" + f", après {listing(grid.guesses[:rows])}" * bool(rows)
    return [
        say("💡 Ce qui te coûte le plus : ", Strong(lesson.habit), f", environ {cost} par partie."),
        say(f"{when} : ", *remarks.on_guess(weakness.example, spell, [weakness.habit])),
        say(f"👉 {lesson.advice}"),
    ]
