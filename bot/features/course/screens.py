"""The weekly course: its rules, a run in progress, and a run's result."""

from dataclasses import replace

from bot.chat import notices
from bot.chat.screen import BACK, Audience, Block, Button, Code, Notice, Screen, Strong, Style, Text, in_rows
from bot.chat.typography import counted, note, say, stopwatch, title
from bot.features import navigation, phrases
from bot.features.course.verbs import GuessInRun, ShowCourse, ShowRunSide, StartRun
from bot.features.rankings import views
from bot.features.rankings.verbs import ShowRanking
from bot.features.review import sharing
from bot.features.review.verbs import ShareGame
from core.play.games.courses import Overview
from core.play.games.modes.weekly import CourseGame
from core.play.games.reviews import Shareable
from core.rating.prediction import Prediction
from core.rules import course
from core.rules.course import Leg
from core.rules.refusal import Refusal


def screen(found: Overview, accessible: bool, too_late: bool = False) -> Screen:
    run = found.shown
    late = [say("⌛ Le temps était écoulé pour ce mot : ton essai n’a pas été joué.")] if too_late else []
    if run and run.outcome is None:
        board = running(found, run, accessible)
        return replace(board, blocks=[*late, *board.blocks])
    number = found.puzzle.number
    heading = title(f"Parcours n° {number} · " + ("cette semaine" if found.is_current else "hors classement"))
    start = Button("⏱️ Lancer le chrono", StartRun(number), Style.MAIN)
    buttons = [start] * found.may_start
    if run:
        buttons.append(Button("📣 Partager", ShareGame(run.id, Shareable.GRID), Style.GOOD))
        buttons.append(Button("Détails", ShowRunSide(run.id, details=True)))
    buttons.append(Button("🏆 Classement", ShowRanking(views.COURSE.name)))
    if number > 1:
        buttons.append(Button(f"Parcours n° {number - 1}", ShowCourse(number - 1)))
    return Screen(
        Audience.PLAYER,
        [*late, heading, *(_result(found, run) if run else rules())],
        in_rows([*buttons, navigation.HOME], 2),
        copy=sharing.run(run, found.puzzle, "", accessible).copy if run else None,
        board_of=run.id if run else None,
        version=len(run.moves) if run else 0,
    )


def details(found: Overview, game: CourseGame) -> Screen:
    number = found.puzzle.number
    lines = [
        title(f"Parcours n° {number} · passage n° {game.attempt}"),
        say(f"⭐ +{found.earned} XP" if found.earned else "Ce passage ne rapporte pas d’XP."),
    ]
    return Screen(Audience.PLAYER, lines, [[Button(BACK, ShowRunSide(game.id))]], in_place=True)


def no_such_course(refused: Refusal) -> Screen:
    latest = replace(navigation.COURSE, style=Style.MAIN)
    return Screen(Audience.PLAYER, [say(*notices.refusal(refused).spans)], [[latest, navigation.HOME]])


def rules() -> list[Text]:
    return [
        say(
            f"{course.WORDS_PER_RUN} mots de {course.WORD_LENGTH} lettres à trouver d’affilée, "
            "le plus vite possible."
        ),
        say(
            f"Chaque essai ajoute {course.GUESS_SECONDS} s, un mot manqué {course.LOST_WORD_SECONDS} s. "
            f"Un mot laissé {course.ABANDON_SECONDS // 60} min sans essai compte pour "
            f"{course.ABANDON_SECONDS} s."
        ),
        note(
            "Le premier passage est le même pour tous, et ne se rejoue pas. Ensuite, une fois par jour, "
            f"tu repars avec {course.WORDS_PER_RUN} mots tirés des {course.POOL_SIZE} de la semaine."
        ),
    ]


def running(
    found: Overview, game: CourseGame, accessible: bool, refused: str = "", cause: Notice | None = None
) -> Screen:
    run = game.run
    done, grid = run.finished, run.current.grid
    blocks: list[Block] = [
        title(f"Parcours n° {found.puzzle.number} · mot {len(done) + 1} sur {len(run.legs)}")
    ]
    if done and not grid.guesses:
        blocks.append(_leg(found, done[-1]))
    blocks.append(phrases.tiles(grid.rows, course.WORD_LENGTH, accessible, playing=True, refused=refused))
    if cause:
        blocks.append(say("⚠️ ", *cause.spans))
    blocks.append(
        say(f"⏱️ {stopwatch(run.seconds)}, pénalités comprises." if game.moves else "⏱️ C’est parti !")
    )
    buttons = [[phrases.guess_button(GuessInRun(game.id), course.WORD_LENGTH), navigation.HOME]]
    return Screen(Audience.PLAYER, blocks, buttons, board_of=game.id, version=len(game.moves))


def _result(found: Overview, game: CourseGame) -> list[Text]:
    run = game.run
    lines = [
        say(f"Passage n° {game.attempt} : ", Strong(stopwatch(run.seconds))),
        *(_leg(found, leg) for leg in run.legs),
        *(note(*phrases.word(entry)) for entry in found.missed),
    ]
    if len(found.times) > 1:
        best = min(found.times[: course.RANKED_RUNS])
        lines.append(say(f"Premier passage : {stopwatch(found.times[0])} · Record : {stopwatch(best)}"))
    if found.prediction:
        lines.append(_forecast(found.prediction, run.seconds))
    if found.is_last_day and not found.may_start:
        return [*lines, note("Un nouveau parcours ouvre à minuit.")]
    when = "Tu peux repartir" if found.may_start else "Reviens demain"
    return [*lines, note(f"{when} pour un nouveau tirage parmi les mêmes {course.POOL_SIZE} mots.")]


def _forecast(expected: Prediction, seconds: int) -> Text:
    """The line that compares a run with its forecast. A slower run is not remarked on."""
    span = f"de {stopwatch(expected.low)} à {stopwatch(expected.high)}"
    gain = expected.value - seconds
    cheer = f" Tu as mis {stopwatch(gain)} de moins !" if gain > 0 else ""
    return note(f"🔮 Pronostic : {stopwatch(expected.value)} ({span}).{cheer}")


def _leg(found: Overview, leg: Leg) -> Text:
    how = (
        counted(len(leg.grid.guesses), "essai")
        if leg.grid.won
        else "abandonné"
        if leg.abandoned
        else "manqué"
    )
    return say(
        "✅ " if leg.grid.won else "❌ ",
        Code(found.spellings[leg.grid.answer]),
        f" {how}, {stopwatch(leg.seconds)}",
    )
