"""A page of the others' grids."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.chat.illustration import squares
from bot.chat.screen import Audience, Block, Button, Code, Figure, Name, Screen, Span, Strong, Text
from bot.chat.typography import counted, note, say, title
from bot.features import navigation
from bot.features.alt_text import alt_of
from bot.features.challenge import card
from bot.features.legend import legend
from bot.features.paging import CHOICES_SHOWN
from bot.features.presentations import PRESENTATIONS
from bot.features.their_words.rows import HIDDEN, width_of
from bot.features.their_words.verbs import ShowConsent, ShowEntrantsWords, ShowTheirWords
from bot.pictures import names
from bot.pictures.grids import NamedGrid, draw_grids
from core.model.challenge import Challenge
from core.play.people.their_words import InChallenge, InCommunity, Others

_TITLE = "Leurs mots"
_MY_CHOICE = Button("🔒 Mon choix", ShowConsent())


@dataclass(frozen=True, slots=True)
class GridsPage:
    grids: Sequence[NamedGrid]
    number: int
    pages: int
    buttons: Sequence[Button]  # to its neighbours
    accessible: bool


def of_day(found: InCommunity, page: GridsPage) -> Screen:
    own = found.others.own
    subject = f"{PRESENTATIONS[own.variant].daily_title} n° {found.puzzle_number}"
    choices = [Button(each.name, ShowTheirWords(own.id, 1, each.id)) for each in found.elsewhere]
    again = ShowTheirWords(own.id, page.number, found.community.id)
    menu = [Button("Autre communauté", again, choices=choices[:CHOICES_SHOWN])] if choices else []
    blocks = _blocks(subject, [Name(found.community.name)], found.others, page)
    return Screen(
        Audience.PLAYER, blocks, list(filter(None, [page.buttons, menu, [_MY_CHOICE, navigation.HOME]]))
    )


def of_challenge(challenge: Challenge, found: InChallenge, page: GridsPage) -> Screen:
    count = len(challenge.words)
    subject = f"Défi · mot {found.number}/{count}" if count > 1 else "Défi"
    choices = [
        Button(f"{each}. {challenge.spellings[each - 1]}", ShowEntrantsWords(challenge.code, 1, each))
        for each in found.numbers
        if each != found.number
    ]
    again = ShowEntrantsWords(challenge.code, page.number, found.number)
    menu = [Button("Autre mot", again, choices=choices)] if choices else []
    blocks = _blocks(subject, [Strong(challenge.spellings[found.number - 1])], found.others, page)
    last = [_MY_CHOICE, card.scores_button(challenge)]
    return Screen(Audience.PLAYER, blocks, list(filter(None, [page.buttons, menu, last])))


def _blocks(subject: str, where: Sequence[Span], others: Others, page: GridsPage) -> list[Block]:
    heading = title(f"👀 {_TITLE} · {subject}")
    if not page.grids:
        return [
            heading,
            say(*where, " : personne d’autre ne montre ses mots pour l’instant."),
            note(
                "Une grille paraît ici dès qu’elle est finie, si son joueur a dit oui avant de la commencer."
            ),
        ]
    stand_ins = names.stand_ins(grid.name for grid in page.grids)
    figure = Figure(
        partial(draw_grids, _TITLE, subject, page.grids, width_of(others.own), page.accessible),
        alt_of(say(*_named(grid), " : ", ", ".join(row.word for row in grid.rows)) for grid in page.grids),
        instead=(heading, *(line for grid in page.grids for line in _as_text(grid, page.accessible))),
        caption=legend(stand_ins),
    )
    position = f" · page {page.number}/{page.pages}" * (page.pages > 1)
    has_hidden = any(HIDDEN in row.word for grid in page.grids for row in grid.rows)
    return [
        figure,
        say("👀 ", *where, f" · {counted(len(others.names), 'grille')}{position}"),
        *[note(f"{HIDDEN * 3} : un mot que je n’affiche pas.")] * has_hidden,
    ]


def _named(grid: NamedGrid) -> list[Span]:
    return [Name(grid.name), f" · {grid.score}" + " 💡" * grid.hinted]


def _as_text(grid: NamedGrid, accessible: bool) -> list[Text]:
    """A grid where no picture can be shown."""
    rows = (say(Code(row.word), " ", squares(row.marks, accessible)) for row in grid.rows)
    return [say(*_named(grid)), *rows]
