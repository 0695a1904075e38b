"""The leaderboards."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType

from bot.chat.screen import Audience, Block, Button, Figure, Name, Screen, Strong, Style, Text, in_rows
from bot.chat.typography import counted, note, say, stopwatch, title, typeset, whole
from bot.features import navigation, phrases
from bot.features.games.table import LOOKS
from bot.features.paging import CHOICES_SHOWN, pager
from bot.features.rankings import honours
from bot.features.rankings.verbs import TurnPage
from bot.pictures.podium import Winner, draw_podium
from core.model.people import Community
from core.model.standings import Line, Title
from core.play.standings.rankings import Leaderboard, View
from core.rating.departures import LISTED_FROM, PROVISIONAL_UNTIL
from core.rules.results import HANGMAN_LOSS, WORDLE_LOSS
from core.rules.variants import Variant

MEDALS = ("🥇", "🥈", "🥉")
_RATING_RULE = (
    f"Le Rating mesure le talent, pas l’assiduité. On y entre après {LISTED_FROM} parties ; "
    "il change une fois la journée finie partout."
)
_DAY_RULE = "Le moins d’essais gagne. Un indice 💡 compte comme un essai."
_XP_RULE = (
    "Chaque partie rapporte des XP ; le bonus du mot du jour s’affiche une fois la journée finie partout."
)
# A button's label, the title, and what the numbers mean.
_VIEWS = MappingProxyType(
    {
        View.RATING: ("Rating", "Rating", _RATING_RULE),
        View.TODAY: ("Jour", "Mot du jour", _DAY_RULE),
        View.FIRST_LETTER: ("Initiale", "Initiale du jour", _DAY_RULE),
        View.WEEK: (
            "Semaine",
            "XP de la semaine",
            f"{_XP_RULE} Tout repart de zéro le lundi.",
        ),
        View.MONTH: ("Mois", "XP du mois", f"{_XP_RULE} Tout repart de zéro le 1er."),
        View.ALL_TIME: ("Total", "XP depuis le début", _XP_RULE),
        View.STREAKS: ("Séries", "Séries en cours", "Le nombre de mots du jour trouvés d’affilée."),
        View.HANGMAN: ("Pendu", "Rating du pendu", _RATING_RULE),
        View.COURSE: (
            "Parcours",
            "Parcours de la semaine",
            "Le meilleur temps de chacun, pénalités comprises.",
        ),
    }
)


def screen(board: Leaderboard, asker: int) -> Screen:
    _, heading, rule = _VIEWS[board.view]
    if board.stands_in:
        heading, rule = "Pendu du jour", f"Le Rating du pendu prendra le relais après {LISTED_FROM} parties."
    blocks: list[Block] = [title(f"🏆 {heading} · ", Name(board.community.name))]
    lines = board.page.lines
    if board.number == 1 and len(lines) > 1:
        winners = [Winner(line.rank, line.name, typeset(_score(board, line))) for line in lines[:3]]
        blocks.append(
            Figure(partial(draw_podium, winners), "Podium : " + ", ".join(each.name for each in winners))
        )
    blocks += [_line(board, line, asker) for line in lines]
    if own := board.page.own:
        blocks += [say("…"), _line(board, own, asker)]
    elif not lines:
        blocks.append(say("Personne pour l’instant : la première place t’attend !"))
    elif all(line.player_id != asker for line in lines):
        blocks.append(say("👉 Tu n’y figures pas pour l’instant."))
    if board.first_letter and board.first_letter.lines:
        beside = (*board.first_letter.lines, *filter(None, [board.first_letter.own]))
        blocks += [say(Strong("🔤 Initiale du jour")), *(_line(board, line, asker) for line in beside)]
    blocks.append(note(rule + (f" Page {board.number} sur {board.pages}." if board.pages > 1 else "")))
    return Screen(Audience.CHANNEL, blocks, _buttons(board.community, board.view, board.number, board.pages))


def past_winners(community: Community, titles: Sequence[Title], page: int) -> Screen:
    blocks, pages = honours.blocks(community, titles, page)
    return Screen(Audience.CHANNEL, blocks, _buttons(community, View.HONOURS, min(page, pages), pages))


def choose(communities: Sequence[Community], view: View | None) -> Screen:
    if not communities:
        text = say(
            "Un classement se joue à plusieurs : ajoute-moi à un groupe ou à un serveur, et joues-y une fois."
        )
        return Screen(Audience.ASKER, [text], [[navigation.PROFILE]])
    buttons = [Button(each.name, TurnPage(each.id, view)) for each in communities[:CHOICES_SHOWN]]
    return Screen(Audience.ASKER, [say("Quel classement veux-tu voir ?")], in_rows(buttons, 3))


def _line(board: Leaderboard, line: Line, asker: int) -> Text:
    place = MEDALS[line.rank - 1] if line.rank <= len(MEDALS) else f"{whole(line.rank)}."
    own = " 👈" if line.player_id == asker else ""
    return say(f"{place} ", Name(line.name), " · ", Strong(_score(board, line)), _detail(board, line) + own)


def _score(board: Leaderboard, line: Line) -> str:
    match board.view:
        case View.HANGMAN if board.stands_in:
            return LOOKS[Variant.HANGMAN].score(line.value)
        case View.TODAY | View.FIRST_LETTER:
            return LOOKS[Variant.WORDLE].score(line.value)
        case View.RATING | View.HANGMAN:
            return whole(line.value)
        case View.STREAKS:
            return counted(int(line.value), "jour")
        case View.COURSE:
            return stopwatch(line.value)
        case _:
            return f"{whole(line.value)} XP"


def _detail(board: Leaderboard, line: Line) -> str:
    if board.view in (View.TODAY, View.FIRST_LETTER) or board.stands_in:
        return phrases.hint_mark(line, HANGMAN_LOSS if board.stands_in else WORDLE_LOSS)
    if board.view in (View.RATING, View.HANGMAN) and line.detail < PROVISIONAL_UNTIL:
        return " (provisoire)"
    if board.view is View.STREAKS and line.detail > line.value:
        return f" (record : {line.detail})"
    if board.view is View.COURSE and line.detail > line.value:
        return f" (1er passage : {stopwatch(line.detail)})"
    return ""


def _buttons(community: Community, shown: View, page: int, pages: int) -> list[Sequence[Button]]:
    labels = {view: label for view, (label, _, _) in _VIEWS.items()} | {View.HONOURS: "Palmarès"}
    views = [
        Button(label, TurnPage(community.id, view), Style.MAIN if view is shown else Style.PLAIN)
        for view, label in labels.items()
    ]
    games = {
        View.HANGMAN: navigation.DAILY_HANGMAN,
        View.COURSE: navigation.COURSE,
        View.FIRST_LETTER: navigation.FIRST_LETTER,
    }
    play = Button("Jouer", games.get(shown, navigation.DAILY_WORD).verb, Style.GOOD)
    return [*in_rows([*views, play], 3), pager(page, pages, partial(TurnPage, community.id, shown))]
