"""The weekly course: its rules, a run in progress, and a run's result."""

from bot.chat.screen import Audience, Block, Button, Code, Screen, Strong, Style, Text
from bot.chat.typography import counted, delay, note, say, stopwatch, title
from bot.features import phrases
from bot.features.course.verbs import GuessInRun, ShowCourse, StartRun
from bot.features.rankings.verbs import ShowRanking
from core.play.games.courses import Overview
from core.play.games.modes.weekly import CourseGame
from core.play.standings.rankings import View
from core.rules import course
from core.rules.course import Leg

_WARNING_SECONDS = 3600


def screen(found: Overview, accessible: bool, too_late: bool = False) -> Screen:
    run = found.latest
    late = [say("⌛ Le temps était écoulé pour ce mot : ton essai n’a pas été joué.")] if too_late else []
    if run and run.outcome is None:
        guess = phrases.guess_button(GuessInRun(run.id), course.WORD_LENGTH)
        return Screen(
            Audience.PLAYER,
            [*late, *_running(found, run, accessible)],
            [[guess]],
            board_of=run.id,
            version=len(run.moves),
        )
    number = found.puzzle.number
    heading = title(f"Parcours n° {number} · " + ("cette semaine" if found.is_current else "hors classement"))
    start = Button("⏱️ Lancer le chrono", StartRun(number), Style.MAIN)
    others = [Button("🏆 Classement", ShowRanking(View.COURSE))]
    if number > 1:
        others.append(Button(f"Parcours n° {number - 1}", ShowCourse(number - 1)))
    return Screen(
        Audience.PLAYER,
        [*late, heading, *(_result(found, run) if run else rules()), *_closing(found)],
        [[start], others] if found.may_start else [others],
        board_of=run.id if run else None,
        version=len(run.moves) if run else 0,
    )


def _closing(found: Overview) -> list[Text]:
    if not found.may_start or found.closes_in is None or found.closes_in > _WARNING_SECONDS:
        return []
    return [say(f"⚠️ Il ferme à minuit, dans {delay(found.closes_in)} : les mots restants seront perdus.")]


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


def _running(found: Overview, game: CourseGame, accessible: bool) -> list[Block]:
    run = game.run
    done, grid = run.finished, run.current.grid
    blocks: list[Block] = [
        title(f"Parcours n° {found.puzzle.number} · mot {len(done) + 1} sur {len(run.legs)}")
    ]
    if done and not grid.guesses:
        blocks.append(_leg(done[-1]))
    blocks.append(phrases.tiles(grid.rows, course.WORD_LENGTH, accessible, playing=True))
    blocks.append(
        say(f"⏱️ {stopwatch(run.seconds)}, pénalités comprises." if game.moves else "⏱️ C’est parti !")
    )
    if expected := found.prediction:
        span = f"de {stopwatch(expected.low)} à {stopwatch(expected.high)}"
        blocks.append(note(f"🔮 Pronostic : {stopwatch(expected.value)} ({span})."))
    return blocks


def _result(found: Overview, game: CourseGame) -> list[Text]:
    run = game.run
    earned = f" · +{found.earned} XP" if found.earned else ""
    lines = [
        say(f"Passage n° {game.attempt} : ", Strong(stopwatch(run.seconds)), earned),
        *map(_leg, run.legs),
        *(note(*phrases.word(entry)) for entry in found.missed),
    ]
    if len(found.times) > 1:
        best = min(found.times[: course.RANKED_RUNS])
        lines.append(say(f"Premier passage : {stopwatch(found.times[0])} · Record : {stopwatch(best)}"))
    if expected := found.prediction:
        gap = expected.value - run.seconds
        against = f"Tu as mis {stopwatch(abs(gap))} de {'moins' if gap > 0 else 'plus'}." if gap else "Pile !"
        lines.append(note(f"🔮 Pronostic : {stopwatch(expected.value)}. {against}"))
    if found.closes_in is not None and not found.may_start:
        return [*lines, note("Un nouveau parcours ouvre à minuit.")]
    when = "Tu peux repartir" if found.may_start else "Reviens demain"
    return [*lines, note(f"{when} pour un nouveau tirage parmi les mêmes {course.POOL_SIZE} mots.")]


def _leg(leg: Leg) -> Text:
    how = (
        counted(len(leg.grid.guesses), "essai")
        if leg.grid.won
        else "abandonné"
        if leg.abandoned
        else "manqué"
    )
    return say("✅ " if leg.grid.won else "❌ ", Code(leg.grid.answer), f" {how}, {stopwatch(leg.seconds)}")
