"""Reading a list of words as a teacher pastes it, on many lines or on one.

It is cut into lines, then at colons, then at commas, then into entries. Whatever is left out on the way is
either set aside by name, or is grammar: an article, a pronoun, an ending. Both make the reading doubtful.
"""

import re
import unicodedata
from dataclasses import dataclass, field

from core.play.challenges.words import Cause, ListedWord, SetAside


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_WORD = r"[^\W\d_][\w’-]*"
_ARTICLE = "les?|la|une?|des|du|de la"
_PRONOUN = "je|tu|ils?|elles?|on|nous|vous|[mts]e"
_LEADER = f"{_ARTICLE}|{_PRONOUN}|[mts](?:on|a|es)|ce|cet|cette|ces"
_ELIDED = "(?:de l|[ljsmt])’"
_LEADERS = rf"(?:(?:{_LEADER}) |{_ELIDED})*"
_LINK = "(?:de|à|en|aux?) |d’"
_LINKED = rf"(?: (?!de l[a’])(?:à l(?:a |’)|{_LINK})(?!(?:{_LEADER}) )\S+)*"
# Among words with only spaces between them: an entry, with what leads it and what is linked to it.
_ENTRY = _pattern(
    rf"il y a\b|{_LEADERS}(?:(?:parce|tandis|est-ce) que\b|(?<=[ ’])(?:ai|as|a|avons|avez|ont) \S+[éiu]\b"
    rf"|[^\W\d]\S*{_LINKED}|\S+)"
)
_LEADING = _pattern(rf"^(?!il y a){_LEADERS}(?=\S)")
_LAST_ENTRY = _pattern(rf"(?<![\w’-]){_LEADERS}{_WORD}(?: (?:{_LINK}){_WORD})? *$")
_CONJUGATED = _pattern(rf"(?:{_PRONOUN}) |[jsmt]’")
_ONLY_LEADERS = _pattern(rf"(?:(?:{_LEADER})\b ?)+")

_PART = r"(?:noms|verbes|adjectifs|adverbes|pronoms|déterminants|prépositions|expressions|invariables)"
_TITLE = r"(?:liste|(?:auto)?dictée|th[èe]me|vocabulaire|lexique|orthographe|mots|devoirs|à apprendre)"
_UNIT = r"(?:semaine|période|leçon|série|unité|chapitre|séquence|module|dossier|fiche|niveau|groupe|sons?)"
_CLASS = r"(?:CP|CE[12]|CM[12]|FLE|[AB][12]|[3-6](?:e|[èe]me))"
_MONTH = "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre"
_NUMBER = rf"(?:(?:n ?[°o]|du|au|#) ?)?\d+(?:er|e|[èe]me|(?:/\d+)+)?(?: (?:{_MONTH}))?\b"
_QUALIFIER = (
    rf"(?:{_NUMBER}|{_CLASS}\b|\[\w+\]|à (?:apprendre|savoir|retenir|réviser|connaître)"
    r"|à l’infinitif|au (?:présent|pluriel|participe passé)"
    r"|(?:invariables?|outils?|communs?|propres?|masculins?|féminins?|qualificatifs?|fréquents|groupe)\b)"
)
_SUBJECT = rf"(?:de l[a’]|des?|du|d’|sur l(?:es?|a|’)|pour(?: le)?) ?{_WORD}|(?:en|avec) -?\w{{1,4}}(?= ?:)"
_QUALIFIED = (
    rf"(?=[ -]+(?:{_QUALIFIER}|{_SUBJECT}))(?:[ -]+{_QUALIFIER})*(?: (?:{_SUBJECT}))?(?:[ -]+{_QUALIFIER})*"
)
_HEADING = _pattern(
    rf"(?<![\w’-])(?:(?:bonjour,? )?voici )?(?:(?:les?|la|mes|ma|des|autres|\d+) )?"
    rf"(?:(?:{_TITLE}|{_PART}){_QUALIFIED}"
    rf"|{_UNIT} (?:{_NUMBER}|\[\w+\])(?:{_QUALIFIED})?"
    rf"|[1-3](?:er|e|[èe]me) groupe|(?:{_PART}|{_CLASS})\b(?! ?[,;])"
    rf"|{_TITLE}(?= ?:))(?: ?:)?"
)
_OPENING = _pattern(rf"(?:(?:les?|la|mes|ma) )?(?:{_TITLE}|{_UNIT}|{_CLASS})\b")
_ENDS_IN_HEADING = _pattern(rf"(?:\b(?:{_TITLE}|{_UNIT})|n ?°) ?$")
_NUMBERING = _pattern(r"(?<![^\s,;:])(\d{1,2})( ?(?:°?[.)/]|-|°|\t)\s*| +)(?=[^\W\d]|[(«\"])")
_BULLET = re.compile(r"^[^\w(\[«\"]+")
_BRACKETS = re.compile(r"\([^()\n]*\)|\[[^\[\]\n]*\]")
_GRAMMAR = r"(?:n\.? ?[mf]|adj|adv|inv|pl|masc|fém|prép|conj|v\.? ?(?:tr|intr|pr)|[nvmf](?=\.))\b\.?"
_ENDING = "e|es|s|x|se|sse|euse|ère|ive|ve|ne|le|te|t?rice|i?enne|onne|ette|ale|e?aux|che|que"
_NOTE = _pattern(
    rf"(?<![\w’-]){_GRAMMAR}|(?<=\w\w)(?:(?:[/·.]|,? -)(?:{_ENDING})|-e|, ?e)+(?![\w’-])(?! (?<=le ))"
    r"|\betc\b\.?| [x×] ?\d\b|(?:(?<=[ei]r)|(?<=re)) (?:de|à)(?: qq?(?:n|ch)\.?)?(?= *(?:[,;]|$))"
    rf"|\b(?:{_LEADER}) ?/ ?(?=(?:{_LEADER})\b)"
)
_BRACKETED_NOTE = _pattern(rf"\b(?:{_GRAMMAR}|(?:{_ENDING}|{_LEADER}|[nvmflsj]|nom|verbe)\b)")
_SEPARATOR = _pattern(r"[^\w ’&@#-]+|(?<!\S)-+|-+(?!\S)| {2,}| et ")
_COLUMN_NAMES = _pattern(r"(?:mot|français)s?\W+(?:définition|indice|traduction|sens|anglais)s?")
_WITH_CLASS = _pattern(rf"[^:=]+ \(?{_CLASS}\)?")
_LAST_WORDS = re.compile(r"(?:\n| {2}|[.] )([A-ZÀÉ][^\n,;:=.!]* [^\n,;:=.!]*\w ?!+)$")
_CLUE_SIGN = re.compile("[:=]")
_DASH = re.compile(r" - |\t")
_SIGNS = str.maketrans(dict.fromkeys("'‘ʼ`", "’") | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"))


@dataclass(slots=True)
class WordList:
    entries: list[ListedWord] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    is_doubtful: bool = False  # something was trimmed, or could be cut otherwise


def tidy(text: str) -> str:
    """The text with one kind of space, hyphen and apostrophe, and a line for each numbered entry."""
    text = unicodedata.normalize("NFKC", text.replace("´", "’")).translate(_SIGNS)
    text = "".join(each for each in "\n".join(text.splitlines()) if each.isprintable() or each in "\n\t")
    text = re.sub(r"\b([ljsdLJSD]’) +(?=\w)", r"\1", text)
    text = re.sub(r"(?<!\S)[a-t]\) ", "\n• ", text)
    last = 0

    def unnumbered(found: re.Match[str]) -> str:
        nonlocal last
        number, is_marked = int(found[1]), bool(found[2].strip(" "))
        starts = is_marked or (number == 1 and re.search(r"\s2\s", text[found.end() :]))
        if (last and number == last + 1) or (starts and not _ENDS_IN_HEADING.search(text, 0, found.start())):
            last = number
            return "\n• "
        return found[0]

    return _NUMBERING.sub(unnumbered, text).strip()


def read(text: str) -> WordList:
    """Reads a tidy text as a list."""
    found = WordList()
    if (last := _LAST_WORDS.search(text)) and "!" not in text[: last.start()]:
        found.set_aside.append(SetAside(last[1], Cause.REMARK))
        text = text[: last.start()]
    lines = [line.strip() for line in text.split("\n") if re.search(r"\w", line)]
    if len(lines) > 1 and _is_title(lines[0], lines[1:]):
        found.set_aside.append(SetAside(lines.pop(0), Cause.TITLE))
    pieces: list[ListedWord] = []
    lines = [_BULLET.sub("", each) for each in lines]
    has_clues = len(lines) > 1 and _has_a_column_of_clues(lines)
    for line in lines:
        sides = _columns(line)
        for section in _sections(":".join(sides) if has_clues and sides else line, found):
            pieces += _pieces(section, found)
    # Beside pieces of one entry, a longer one is an expression. Elsewhere, spaces separate entries.
    runs = [_entries(piece.text) for piece in pieces]
    has_pairs = "/" in _bare(text) and "," not in text
    has_expressions = len(runs) > 1 and any(len(run) == 1 for run in runs) and not has_pairs
    for piece, run in zip(pieces, runs, strict=True):
        is_a_run = len(run) > 3 or (len(run) > 1 and all(map(_is_led, run)) and not _is_a_verb_phrase(run))
        entries = [piece.text] if piece.clue or (has_expressions and not is_a_run) else run
        found.is_doubtful |= len(run) > 1 if len(pieces) > 1 else len(run) <= piece.text.count(" ")
        found.is_doubtful |= any(map(_is_led, entries))
        found.entries += [ListedWord(word, piece.clue) for word in _unled(entries, found)]
    return found


def _columns(line: str) -> list[str]:
    """The two sides of a line that a dash or a tab cuts in two, or nothing."""
    sides = _DASH.split(line)
    return sides if len(sides) == 2 and not (_CLUE_SIGN.search(line) or _OPENING.match(line)) else []


def _has_a_column_of_clues(lines: list[str]) -> bool:
    """Whether the second column explains the first: it has a phrase, or it alone has no article."""
    rows = list(filter(None, map(_columns, lines)))
    is_translated = len(rows) > 1 and all(_is_led(word) and not _is_led(clue) for word, clue in rows)
    return is_translated or any(len(_entries(_bare(clue))) > 1 for _, clue in rows)


def _is_a_verb_phrase(run: list[str]) -> bool:
    """Whether the entries are a verb and its object, as in « se brosser les dents »."""
    return len(run) == 2 and bool(_CONJUGATED.match(run[0])) and not _CONJUGATED.match(run[1])


def _unled(entries: list[str], found: WordList) -> list[str]:
    """The entries without their articles and pronouns.

    With only spaces between entries, ELLE or SON may be one. They are kept where few entries have such a
    word before them, and named otherwise.
    """
    words, is_usual = [], 2 * sum(map(_is_led, entries)) >= len(entries)
    for entry in entries:
        word = _LEADING.sub("", entry)
        leaders = [each for each in entry.removesuffix(word).split() if len(each) > 2 and len(entries) > 1]
        for leader in leaders:
            if is_usual or (leader == leaders[-1] and re.fullmatch(_ARTICLE, leader, re.IGNORECASE)):
                found.set_aside.append(SetAside(leader, Cause.GRAMMAR))
            else:
                words.append(leader)
        words.append(word)
    return words


def opening_title(text: str) -> str:
    """The first entry of a text, if it may announce the list as well as belong to it.

    It names a list, or stands apart: above bullets, commas or clues, or as the only one with a capital.
    """
    opening = _OPENING.match(text)
    if opening and text[opening.end() :][:1].isspace():
        return opening[0]
    line, *others = [each.strip() for each in text.split("\n") if re.search(r"\w", each)] or [""]
    if others and len(_entries(line)) == 1 and _stands_out(line, others):
        return line
    first = _ENTRY.match(text)
    if first is None or not (text[0].isupper() and first[0][-1].isalpha()):
        return ""
    return first[0] if text[first.end() :][:1].isspace() and text[first.end() :].islower() else ""


def _is_title(line: str, others: list[str]) -> bool:
    """Whether a list's first line is its title: it names a list, or is not made like the lines under it."""
    if re.search("[,;]", line) or (_BULLET.match(line) and _BULLET.match(others[0])):
        return False
    if _COLUMN_NAMES.fullmatch(line) or _WITH_CLASS.fullmatch(line):
        return True
    if _HEADING.match(line):
        rest = _SEPARATOR.sub(" ", _bare(_HEADING.sub("", line)))
        return bool(_OPENING.match(line)) and len(_entries(rest.strip())) <= 2
    if _CLUE_SIGN.search(line) or " " not in _bare(line):
        return False
    is_long = len(_entries(_bare(line))) > 1
    if _stands_out(line, others):
        return is_long or not line[0].islower()
    is_a_phrase = is_long or (_is_led(line) and not any(map(_is_led, others)))
    return line[0].isupper() and is_a_phrase and not _is_like_a_run(others)


def _stands_out(line: str, others: list[str]) -> bool:
    """Whether every line but the first has a bullet, a comma or a colon."""
    is_first_marked, *are_marked = (
        _BULLET.match(each) or re.search("[,;:]", each) for each in (line, *others)
    )
    return all(are_marked) and not is_first_marked


def _is_like_a_run(lines: list[str]) -> bool:
    return all(len(_entries(_bare(line))) > 1 for line in lines)


def _sections(line: str, found: WordList) -> list[str]:
    """What lies between a line's headings, which are set aside. A clue that names verbs stays whole."""
    sections, start = [], 0
    for heading in _HEADING.finditer(line):
        before = line[start : heading.start()]
        if heading[0].endswith(":") or not _CLUE_SIGN.search(before):
            found.set_aside.append(SetAside(heading[0].rstrip(" :"), Cause.TITLE))
            sections.append(before)
            start = heading.end()
    return [*sections, line[start:]]


def _pieces(section: str, found: WordList) -> list[ListedWord]:
    """A section's pieces. What stands before a colon is a heading, or a word with its clue."""
    before, *others = _CLUE_SIGN.split(section)
    if not others:
        return _split(before, found)
    *pieces, label = _split(before, found) or [ListedWord("")]
    for number, after in enumerate(others, 1):
        following = ListedWord("")
        if number < len(others) and (last := _LAST_ENTRY.search(_BRACKETS.sub(_blanked, after))):
            after, following = after[: last.start()], ListedWord(last[0].strip())
        if _is_heading(label.text, after):
            found.set_aside += [SetAside(label.text, Cause.TITLE)] * bool(label.text)
            pieces += _split(after, found)
        else:
            # A clue ends at the sign that separates the entries around it.
            clue, _, rest = after.partition("," if "," in before and ";" not in after else ";")
            run = _entries(label.text)
            *earlier, word = run if len(run) > 2 else [label.text]
            pieces += [
                *map(ListedWord, earlier),
                ListedWord(word, clue.strip(" \t,-•/|")),
                *_split(rest, found),
            ]
            found.is_doubtful = True
        label = following
    return pieces


def _is_heading(label: str, after: str) -> bool:
    runs = [run for piece in re.split(r"[,;/•|\t]| - ", _bare(after)) if (run := _entries(piece.strip(" .")))]
    if not (label and runs) or re.search(r"\d", label):
        return True
    if re.fullmatch(_PART, f"{label}s", re.IGNORECASE):
        return len(runs[0]) == 1
    if len(runs) > 1:
        is_defined = label[0].islower() and len(runs[0]) > 1
        return not is_defined and sum(len(run) > 1 for run in runs) <= len(runs) // 4
    is_plural = label[0].isupper() and label[-1] in "sxSX"
    is_a_sentence = re.search(r"\b(?:qui|que?|où|pour|dans|avec|sur|est|de|d|à)\b", after)
    is_a_run = len(runs[0]) > 2 or (len(runs[0]) > 1 and _is_led(label))
    return (is_plural or len(_entries(label)) > 1) and is_a_run and not is_a_sentence


def _split(text: str, found: WordList) -> list[ListedWord]:
    """The pieces between commas and their like, without notes of grammar."""
    for bracketed in _BRACKETS.findall(text):
        if re.search(r"\w", _BRACKETED_NOTE.sub("", bracketed)):
            found.set_aside.append(SetAside(bracketed, Cause.REMARK))
    bare = _bare(text)
    signs = {sign.strip(' .«»"') for sign in _SEPARATOR.findall(bare)} - {"", "et"}
    found.is_doubtful |= bare != text.strip() or len(signs) > 1
    return [ListedWord(piece) for each in _SEPARATOR.split(bare) if (piece := each.strip(" ’_"))]


def _bare(text: str) -> str:
    return _NOTE.sub("", re.sub(rf" ?(?:{_BRACKETS.pattern})", "", text)).strip()


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _entries(piece: str) -> list[str]:
    """The entries among words with only spaces between them. Pronouns that lead nothing are entries."""
    return piece.split() if _ONLY_LEADERS.fullmatch(piece) else _ENTRY.findall(piece)


def _is_led(entry: str) -> bool:
    """Whether an article or a pronoun comes before the entry's word."""
    return _LEADING.sub("", entry) != entry
