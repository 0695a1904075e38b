"""The leaderboards."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.chat.screen import (
    BACK,
    Audience,
    Block,
    Button,
    Figure,
    Name,
    Notice,
    Screen,
    Strong,
    Style,
    Text,
    in_rows,
)
from bot.chat.typography import counted, long_date, note, notice, ordinal, say, title, typeset, whole
from bot.features import navigation
from bot.features.alt_text import alt_of
from bot.features.legend import legend
from bot.features.paging import page_of_choices, pager
from bot.features.presentations import PRESENTATIONS
from bot.features.rankings import honours, lines, views
from bot.features.rankings.verbs import FindOwnRank, ListCommunities, ListViews, ShowPage
from bot.features.rankings.views import Step, View
from bot.pictures import names
from bot.pictures.podium import Winner, draw_podium, named_on_podium, podium_stand_ins
from core.model.people import Community, Platform
from core.model.standings import Title
from core.play.standings.honours import CHAMPION_GAMES
from core.play.standings.rankings import By, Leaderboard, Ranking
from core.rules.variants import Variant

_NOBODY_YET = "Personne pour l’instant : la première place est à prendre !"
_NO_RACE_YET = "Aucune partie ne compte encore ce mois-ci."


def screen(leaderboard: Leaderboard, audience: Audience, is_personal: bool, askers_day: date) -> Screen:
    """A leaderboard's page.

    Only a personal one points at the asker's line. A public one has a button that finds it.
    """
    view = views.view_of(leaderboard.ranking)
    heading = title(f"🏆 {view.title} · ", Name(leaderboard.community.name))
    own, listed = leaderboard.own if is_personal else None, list(leaderboard.page.lines)
    blocks: list[Block] = [heading]
    if leaderboard.podium.lines:
        winners = _winners(leaderboard)
        named = len(named_on_podium(winners))
        blocks, listed = [_podium(leaderboard, heading, winners, named)], listed[named:]
    blocks += [lines.line(leaderboard.ranking, line, line == own) for line in listed]
    if leaderboard.is_partial:
        blocks.append(say("⏳ Je calcule encore d’anciennes parties : ce classement est incomplet."))
    elif not leaderboard.page.lines:
        blocks.append(say(_NO_RACE_YET if leaderboard.ranking.by is By.RACE else _NOBODY_YET))
    elif is_personal and own not in listed:
        blocks.append(say(f"👉 {_own_rank_line(leaderboard)}"))
    for variant, page in leaderboard.beside.items():
        if page.lines:
            game, beside = PRESENTATIONS[variant], Ranking(By.RESULT, variant)
            blocks.append(say(Strong(f"{game.icon} {game.daily_title}")))
            blocks += [lines.line(beside, line) for line in page.lines]
    if leaderboard.ranking.by is By.RACE:
        blocks.append(honours.race_terms(leaderboard.day))
    blocks.append(
        note(
            view.rule
            + (f" Page {leaderboard.number} sur {leaderboard.pages}." if leaderboard.pages > 1 else "")
        )
    )
    if askers_day != leaderboard.day and leaderboard.ranking.by is By.RESULT:
        blocks.append(
            note(f"🌍 Ce sont les résultats du {long_date(leaderboard.day)}, la date de cette communauté.")
        )
    find = Button("📍 Ma place", FindOwnRank(leaderboard.community.id, view.name))
    second = navigation.HOME if is_personal or not leaderboard.page.lines else find
    return Screen(
        audience, blocks, _buttons(leaderboard.community, view, leaderboard.number, leaderboard.pages, second)
    )


def own_rank(leaderboard: Leaderboard) -> Notice:
    return notice(_own_rank_line(leaderboard))


def past_winners(community: Community, titles: Sequence[Title], page: int, audience: Audience) -> Screen:
    blocks, pages = honours.blocks(community, titles, page)
    return Screen(
        audience, blocks, _buttons(community, views.HONOURS, min(page, pages), pages, navigation.HOME)
    )


def further_views(community: Community, back_to: str | None, audience: Audience) -> Screen:
    buttons = [Button(view.title, ShowPage(community.id, view.name)) for view in views.on_step(Step.FURTHER)]
    heading = title("🏆 Plus de classements · ", Name(community.name))
    # With its page, it differs from that view's own button: Discord refuses two that do the same.
    back = Button(BACK, ShowPage(community.id, back_to, 1))
    return Screen(audience, [heading], in_rows([*buttons, back], 2), in_place=True)


def alone(platform: Platform) -> Screen:
    where = "un serveur" if platform is Platform.DISCORD else "un groupe"
    text = say(f"Un classement se joue à plusieurs : ajoute-moi à {where}, et joues-y une fois.")
    elsewhere = note("Tu joues déjà quelque part ? Demande /classement sur place.")
    return Screen(Audience.ASKER, [text, elsewhere], [[navigation.PROFILE, navigation.HOME]])


def not_a_member() -> Notice:
    return notice("Ce classement est réservé à ses membres. Si tu en es, demande /classement sur place.")


def choose(communities: Sequence[Community], view: str | None, page: int) -> Screen:
    shown, page_buttons = page_of_choices(communities, page, partial(ListCommunities, view))
    buttons = [Button(each.name or "Sans nom", ShowPage(each.id, view)) for each in shown]
    question = say("Quel classement veux-tu voir ?")
    return Screen(Audience.ASKER, [question], in_rows([*buttons, *page_buttons, navigation.HOME], 2))


def _winners(leaderboard: Leaderboard) -> list[Winner]:
    """Everyone on the podium. In a large tie, the last ones have no name and are only counted."""
    ranking = leaderboard.ranking
    winners = [
        Winner(
            line.rank,
            line.name,
            typeset(lines.score_and_detail(ranking, line)[0]),
            lines.is_provisional(ranking, line),
        )
        for line in leaderboard.podium.lines
    ]
    return winners + [winners[-1]._replace(name="")] * (leaderboard.podium.total - len(winners))


def _podium(leaderboard: Leaderboard, heading: Text, winners: Sequence[Winner], named: int) -> Figure:
    name, community = (
        views.view_of(leaderboard.ranking).title,
        names.legible(leaderboard.community.name) or "",
    )
    caption = (heading, *(lines.line(leaderboard.ranking, line) for line in leaderboard.podium.lines[:named]))
    if others := len(winners) - named:
        caption += (note(f"Et {counted(others, 'autre')} ex æquo."),)
    draw = partial(draw_podium, winners, name, lines.subtitle(leaderboard, community))
    return Figure(draw, alt_of(caption), caption, legend(podium_stand_ins(winners)))


def _own_rank_line(leaderboard: Leaderboard) -> str:
    own, asker = leaderboard.own, leaderboard.asker
    if asker and asker.removed:
        return "Un admin t’a retiré des classements de cette communauté."
    if asker and asker.has_left:
        return "Tu as quitté ces classements. Pour y revenir : /options, puis « Mon compte »."
    if leaderboard.is_partial:
        return "Je calcule encore d’anciennes parties : reviens dans quelques minutes."
    if own is None and leaderboard.ranking.by is By.RACE:
        return f"Aucune de tes parties ne compte encore ce mois-ci. Le titre en demande {CHAMPION_GAMES}."
    if own is None:
        return "Tu n’y figures pas pour l’instant."
    result = "".join(lines.score_and_detail(leaderboard.ranking, own))
    return f"Ta place : {ordinal(own.rank, feminine=True)} sur {whole(leaderboard.page.total)} · {result}"


def _buttons(
    community: Community, shown: View, page: int, pages: int, second: Button
) -> list[Sequence[Button]]:
    game = navigation.button_of(shown.ranking.variant if shown.ranking else Variant.WORDLE)
    if shown.ranking and shown.ranking.by is By.POINTS:
        game = navigation.HANGMAN  # the daily word scores no points
    offered = (view for view in views.on_step(Step.MENU) if view.name != shown.name)
    others = (
        *(Button(view.title, ShowPage(community.id, view.name)) for view in offered),
        Button("Plus de classements…", ListViews(community.id, shown.name)),
    )
    menu = Button("Autres classements", ShowPage(community.id, shown.name, page), choices=others)
    pages_row = pager(page, pages, partial(ShowPage, community.id, shown.name))
    return [[Button("Jouer", game.verb, Style.MAIN), second], pages_row, [menu]]
