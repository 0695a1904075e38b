"""Lists in the shapes that teachers paste, all model-written."""

import re
from random import Random

import pytest

from bot.features.challenge.reading import read
from core.play.challenges import words
from core.play.challenges.words import Cause, ListedWord
from core.play.words import clues
from core.rules.variants import Variant

# Each list, and the words of its hangman. All are also read on one line, as Discord sends them.
LISTS = {
    "le volcan, l'école, se déguiser": "volcan,école,déguiser",
    "une heure, minute, seconde": "heure,minute,seconde",
    "grille, portail, jardin": "grille,portail,jardin",
    "grille\nportail\njardin": "grille,portail,jardin",
    "corde, potence, pendu": "corde,potence,pendu",
    "la minute\nla seconde\nune heure": "minute,seconde,heure",
    "porte-clés, pomme de terre": "porte-clés,pomme de terre",
    "Liste 3 : volcan, lave": "volcan,lave",
    "Liste de mots: volcan, lave": "volcan,lave",
    "1- volcan\n2- lave\n3- feu": "volcan,lave,feu",
    "1\tvolcan\n2\tlave": "volcan,lave",
    "1 jour\n2 nuit\n3 semaine": "jour,nuit,semaine",
    "1) un mois\n2) une semaine\n3) un jour": "mois,semaine,jour",
    "11. le loup\n12. la forêt": "loup,forêt",
    "a) le loup\nb) la forêt": "loup,forêt",
    "volcan (n.m.)\nlave (n.f.)\njaillir (v.)": "volcan,lave,jaillir",
    "volcan n.m.\nlave n. f.\nchaud adj.": "volcan,lave,chaud",
    "grand(e), petit(e)s, heureux/euse, joli·e, actif, -ive": "grand,petits,heureux,joli,actif",
    "un/une élève\nle/la dentiste\nun(e) ami(e)": "élève,dentiste,ami",
    "beau / belle\nvieux/vieille": "beau,belle,vieux,vieille",
    "Mots de la semaine 12\n\n• la mer\n• le sable\n• un château": "mer,sable,château",
    "Dictée 4 CE1\nNoms : le chat, un rat\nVerbes : se cacher\nAdjectifs : gris(e)": "chat,rat,cacher,gris",
    "LISTE 7\nLes noms\nun roi\nLes verbes\nrégner\nMots invariables\nhier": "roi,régner,hier",
    "Semaine du 12 janvier : l’hiver – la neige – s’habiller": "hiver,neige,habiller",
    "Le son [ou] : la poule, un loup, rouge": "poule,loup,rouge",
    "Période 2 - Semaine 3\nmaman ; papa ; bébé": "maman,papa,bébé",
    "je mange\ntu finis\nil/elle prend\nj'aime\nils se lavent": "mange,finis,prend,aime,lavent",
    "je, tu, nous, vous, elles": "nous,vous,elles",
    "Vocabulaire de la cuisine\ndu pain\nde la farine\nde l'eau\ndes œufs": "pain,farine,eau,œufs",
    "la salle de bain\nun sac à dos\naujourd'hui": "salle de bain,sac à dos,aujourd’hui",
    "Fruits : pomme, poire\nLégumes : carotte, navet": "pomme,poire,carotte,navet",
    "Les volcans : lave, magma, cratère.": "lave,magma,cratère",
    "un cheval → des chevaux\nun bijou → des bijoux": "cheval,chevaux,bijou,bijoux",
    "Paris, Léa, la France, or, un os, Léa": "paris,léa,france",
    "- mon père\n- ma mère\n- mes frères": "père,mère,frères",
    "✅ lundi ✅ mardi ✅ mercredi": "lundi,mardi,mercredi",
    "« volcan », « lave » et « magma »": "volcan,lave,magma",
    "avec\ndans\npour\nparce que\nsans": "avec,dans,pour,parce que,sans",
    "Mots à apprendre pour lundi :\nle vent\tla pluie\tl' orage": "vent,pluie,orage",
    "jour\nsemaine\nmois\nannée": "jour,semaine,mois,année",
    "magma : roche fondue\nle cratère : trou, au sommet\nlave = elle coule": "magma,cratère,lave",
    "semaine : 7 jours\nannée : dure 365 jours": "semaine,année",
    "1. magma : roche fondue\n2. pomme de terre : on en fait des frites": "magma,pomme de terre",
    "dans\navec\nelle\nnous\npour\nsans": "dans,avec,elle,nous,pour,sans",
    "Bonjour, voici les mots pour lundi : chat, chien": "chat,chien",
    "Verbes du 1er groupe : chanter\nAutres mots : très - puis": "chanter,très,puis",
    "Les mots en -eau : bateau, gâteau\nÀ apprendre pour le 12/01": "bateau,gâteau",
    "se souvenir de, penser à qqn, tout le monde, il y a": "souvenir,penser,tout le monde,il y a",
    "verbe : il dit l’action\nnom : il désigne une chose": "verbe,nom",
    "Unité 4 (A2)\nréserver (une chambre)\nle billet": "réserver,billet",
}
# These need their line breaks.
LINES = {
    "Les animaux de la ferme\nla vache\nle cochon": "vache,cochon",
    "La mer\n1. vague\n2. sable": "vague,sable",
    "Liste 3 : les volcans\nlave\nmagma": "lave,magma",
    "Thème : la cuisine\nfour\npoêle": "four,poêle",
    "Le volcan\nLa lave\nLe magma": "volcan,lave,magma",
    "Pomme de terre\nCarotte": "pomme de terre,carotte",
    "tout à coup\nbien sûr\nensuite\nenfin": "tout à coup,bien sûr,ensuite,enfin",
    "volcan lave\nmagma cratère": "volcan,lave,magma,cratère",
    "le chien\tdog\nla vache\tcow": "chien,vache",
    "le vent\tla pluie\nla neige\tle gel": "vent,pluie,neige,gel",
    "Mots\tIndices\nlave\troche qui coule\ncratère\ttrou": "lave,cratère",
    "CE2 - Dictée 3 - Le cirque\nun clown, jongler, etc.": "clown,jongler",
    "Verbes à l’infinitif : 1er groupe : plier\n2e groupe : finir": "plier,finir",
    "se laver les mains\ndormir\nmanger": "laver les mains,dormir,manger",
    "le volcan\nmagma : roche fondue": "volcan,magma",
    "Les sports (CM2)\nle judo x2\nla boxe\nBon travail à tous !": "judo,boxe",
    "magma - roche fondue\nlave\troche qui coule": "magma,lave",
}
ONE_LINE = {re.sub("[\n\t]", " ", text): kept for text, kept in LISTS.items()}


def sort(lexicon, text, variant=Variant.HANGMAN):
    wanted = read(text, None, None)
    found = words.sort(lexicon, variant, wanted.words, wanted.has_definitions)
    found.set_aside += wanted.set_aside
    return wanted, found


@pytest.mark.parametrize(("text", "kept"), (LISTS | LINES | ONE_LINE).items())
def test_a_pasted_list_gives_its_words_and_no_setting(lexicon, text, kept):
    wanted, found = sort(lexicon, text)

    assert ",".join(word.text for word in found.kept).lower() == kept
    assert (wanted.variant, wanted.seconds) == (Variant.WORDLE, 86400)


@pytest.mark.parametrize(
    "text", ["volcan séisme", "volcan, feu, mer", "1. volcan\n2. lave", "pendu volcan 3 jours"]
)
def test_a_plain_list_needs_no_confirmation(lexicon, text):
    wanted, found = sort(lexicon, text)

    assert found.is_as_typed
    assert not wanted.is_doubtful


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Noël\nsapin, cadeau", ["NOEL"]),
        ("L’hiver\n- la neige\n- un bonnet", ["HIVER"]),
        ("Cuisine four poêle", ["CUISINE"]),
        ("cuisine\n1. four\n2. poêle", ["CUISINE"]),
    ],
)
def test_a_first_entry_that_stands_apart_may_be_the_title(text, title):
    wanted = read(text, None, None)

    assert wanted.is_doubtful
    assert wanted.other_reading.words == title


def test_a_list_with_two_kinds_of_separator_is_shown_first():
    assert read("nuit, bruit + révisions", None, None).is_doubtful


def test_a_list_that_starts_unasked_has_lost_no_word(lexicon):
    rng, started = Random(1), 0
    parts = [*re.findall(r"[^\s,]+", " ".join(LISTS)), *[word.lower() for word in lexicon.answers(7)[:600]]]
    for _ in range(1500):
        text = rng.choice([" ", ", ", "\n"]).join(
            ["cratère", *rng.choices(parts, k=rng.randint(2, 4)), "fumée"]
        )
        wanted, found = sort(lexicon, text)
        if found.is_as_typed and not wanted.is_doubtful:
            started += 1
            assert " ".join(word.text for word in wanted.words).split() == re.findall(
                r"(?![ab]\))[^\W\d][\w’-]*", text.replace("'", "’")
            )
    assert started > 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("côte, côté", Cause.SAME_LETTERS),
        ("lave, la lave", Cause.REPEATED),
        ("lave, os", Cause.TOO_SHORT),
        ("lave, électroménager", Cause.TOO_LONG),
        ("lave, porte-clés", Cause.COMPOUND),
        ("lave, R2D2", Cause.NOT_LETTERS),
        ("lave, salope", Cause.WITHHELD),
        ("lave, sale-con", Cause.WITHHELD),
        ("lave (très chaude)", Cause.REMARK),
        ("Liste 2 : lave", Cause.TITLE),
    ],
)
def test_an_entry_is_set_aside_with_its_cause(lexicon, text, cause):
    _, found = sort(lexicon, text, Variant.WORDLE)

    assert (len(found.kept), [aside.cause for aside in found.set_aside]) == (1, [cause])


def test_clues_are_told_apart_on_one_line():
    assert read("magma : roche fondue, très chaude le cratère : un trou", None, None).words == [
        ListedWord("magma", "roche fondue, très chaude"),
        ListedWord("cratère", "un trou"),
    ]


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("VOLCAN", "un Volcan, des volcans, c’est volcanique", "un …, des …, c’est …"),
        ("CHEVAL", "au pluriel, chevaux", "au pluriel, …"),
        ("ÉCOLE", "l’ecolier y va", "l’… y va"),
        ("FEU", "ça s’écrit f-e-u", "ça s’écrit …"),
        ("MAGMA", "écris m a g m a", "écris …"),
        ("AIMER", "il aime", "il …"),
        ("ŒIL", "un des yeux", "un des …"),
        ("POMME DE TERRE", "pousse sous terre", "pousse sous …"),
        ("LAVE", "cette salope coule", "cette … coule"),
        ("PANIER", "pour le pique-nique", "pour le pique-nique"),
        ("LAVE", "lave", ""),
    ],
)
def test_a_clue_gives_away_neither_its_word_nor_a_withheld_one(lexicon, word, clue, shown):
    assert clues.made_safe(lexicon, word, clue) == shown
