"""A challenge's results, in private: by player, by word, and as a spreadsheet."""

import csv
import math
import re
from collections.abc import Sequence
from functools import partial
from io import StringIO
from statistics import mean

from bot.chat.screen import BACK, Audience, Button, File, Screen, Strong, Style, Text
from bot.chat.typography import about, note, say, title
from bot.features import navigation
from bot.features.challenge import card, screens
from bot.features.challenge.verbs import ChooseWords, DownloadScores, ReuseWords, ShowScores, ShowScoresByWord
from bot.features.paging import pager
from bot.features.their_words.verbs import THEIR_WORDS, ShowEntrantsWords
from core.model.challenge import LOST_EFFORT, Challenge, Entrant
from core.model.clock import Clock
from core.play.challenges.standings import ChallengeTable

# A spreadsheet that splits on another sign than ours ignores our quotes, and starts a cell inside a name.
# The last four signs are the full-width forms of the first four.
_BEFORE_A_FORMULA = re.compile(r'[,;][\s"]*(?=[=+\-@\uff1d\uff0b\uff0d\uff20])')


def by_player(
    table: ChallengeTable,
    clock: Clock,
    reader_id: int,
    page: int,
    can_play: bool,
    post_buttons: Sequence[Button],
) -> Screen:
    """The card in full, with what this reader may do."""
    challenge, pages = table.challenge, max(1, math.ceil(len(table.ranked) / card.LINES))
    page, is_setter = min(page, pages), challenge.is_set_by(reader_id)
    shown = list(table.ranked[(page - 1) * card.LINES :][: card.LINES])
    if (own := table.line_of(reader_id)) and own not in shown:
        shown.append(own)
    has_marks = is_setter and len(challenge.words) > 1
    lines = card.heading(table)
    lines += [card.line(challenge, *each, _marks(challenge, each[1]) * has_marks) for each in shown]
    if has_marks and shown:
        lines.append(note("✅ trouvé · ❌ raté · ⏳ en cours · ▫️ pas joué"))
    if table.is_open and not shown:
        lines.append(note("Personne n’a encore terminé de mot."))
    if table.is_open and is_setter:
        lines.append(note("Tu as choisi les mots : tu ne joues pas."))
    last = [card.close_button(challenge)] * (table.is_open and challenge.author_id == reader_id)
    buttons = [
        [card.play_button(challenge)] * can_play if table.is_open else _next_buttons(challenge, is_setter),
        [Button(THEIR_WORDS, ShowEntrantsWords(challenge.code))] * bool(own and not can_play),
        pager(page, pages, partial(ShowScores, challenge.code)),
        [Button("📊 Par mot", ShowScoresByWord(challenge.code)), _download(challenge)] * is_setter,
        *screens.post_rows(challenge, post_buttons),
        [*last, screens.MINE, navigation.HOME],
    ]
    return Screen(
        Audience.PLAYER,
        [*lines, *card.footing(table, clock)],
        list(filter(None, buttons)),
        copy=card.code_to_copy(challenge) if table.is_open else None,
    )


def by_word(table: ChallengeTable) -> Screen:
    challenge = table.challenge
    lines = [_word_line(table, number, word) for number, word in enumerate(challenge.spellings, 1)]
    legend = note(f"Combien l’ont trouvé, et la moyenne de leurs {card.unit(challenge)}s.")
    buttons = [_download(challenge), Button(BACK, ShowScores(challenge.code, 1))]
    return Screen(Audience.PLAYER, [title("📊 Résultats par mot"), legend, *lines], [buttons], in_place=True)


def spreadsheet(table: ChallengeTable) -> Screen:
    """The results as a CSV file.

    Semicolons and a byte order mark are what a French Excel needs to open it with a double click.
    """
    challenge, text = table.challenge, StringIO()
    units, numbers = f"{card.unit(challenge)}s", range(1, len(challenge.words) + 1)
    rows = csv.writer(text, delimiter=";")
    rows.writerow(["Rang", "Joueur", "Mots trouvés", units.capitalize(), "Temps (s)", *challenge.spellings])
    for rank, entrant in table.ranked:
        cells = [_cell(entrant, number) for number in numbers]
        place = rank if entrant.has_played else ""
        rows.writerow([place, _as_text(entrant.name), entrant.found, entrant.spent, entrant.seconds, *cells])
    told = say(
        f"Une ligne par joueur, avec son total d’{units}. Sous un mot trouvé : ses {units}. Sinon « raté », "
        f"« inachevé » ou « en cours » (avec ses {units}), et rien s’il ne l’a pas commencé."
    )
    file = File(f"defi-{challenge.code}.csv", text.getvalue().encode("utf-8-sig"))
    return Screen(Audience.PLAYER, [told, file], [[card.scores_button(challenge), navigation.HOME]])


def _next_buttons(closed: Challenge, is_setter: bool) -> list[Button]:
    """The buttons under a closed challenge. Whoever chose its words is offered to choose again."""
    if not is_setter:
        return [card.rematch_button(closed)]
    return [
        Button("✍️ Nouveaux mots", ChooseWords(closed.variant), Style.MAIN),
        Button("🔁 Mêmes mots", ReuseWords(closed.code)),
    ]


def _cell(entrant: Entrant, number: int) -> int | str:
    if (unfound := entrant.unfound.get(number)) is None:
        return entrant.costs.get(number) or 0 if number in entrant.costs else ""
    if unfound.effort == LOST_EFFORT:
        return "raté"
    return f"{'inachevé' if number in entrant.costs else 'en cours'} ({unfound.cost})"


def _as_text(name: str) -> str:
    """The name as a cell that is plain text. Excel would run `=1+1`, and read `1/2` as a date."""
    name = _BEFORE_A_FORMULA.sub(r"\g<0>'", name)
    return name if name[:1].isalpha() else f"'{name}"


def _download(challenge: Challenge) -> Button:
    return Button("📄 Tableau CSV", DownloadScores(challenge.code))


def _marks(challenge: Challenge, entrant: Entrant) -> str:
    marks = dict.fromkeys(entrant.unfound, "⏳")
    marks |= {number: "❌" if cost is None else "✅" for number, cost in entrant.costs.items()}
    return "".join(marks.get(number, "▫️") for number in range(1, len(challenge.words) + 1))


def _word_line(table: ChallengeTable, number: int, word: str) -> Text:
    played = table.costs_of(number)
    found = [cost for cost in played if cost is not None]
    if not played:
        return say(Strong(word), " · pas joué")
    average = f" · {about(mean(found), card.unit(table.challenge))}" if found else ""
    return say(Strong(word), f" · {len(found)} sur {len(played)}{average}")
