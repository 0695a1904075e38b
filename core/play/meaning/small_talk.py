"""The words that people say in mid-game, and that a board could mistake for a guess.

They are in lower case and without accents. An underscore joins the words of a phrase.
"""

GREETINGS = "bonjour bonsoir salut coucou hello"
PARTING_WORDS = "merci bravo super genial bisou bisous bises a_demain bonne_nuit au_revoir"
_ANSWERS = """
    oui ouais ouaip ouep yes ok okay d_accord d_acc dac entendu compris volontiers absolument carrement
    exactement evidemment bien_sur vas_y non nan nope no non_merci jamais
"""
_TAKING_BACK = "annule annuler annulez corrige efface effacer effacez supprime"
_EXCLAMATIONS = """
    adieu aie allez allo argh attend attendez attends bah baleze beaucoup beurk bientot bigre bingo bof bon
    bordel bravissimo bravos bref certes chiant chiante ciao clairement combien comment cool dacodac desole
    desolee diantre dommage enfin ensuite euh eureka excuse excusez facile fastoche felicitations fichtre
    flute franchement gagne gagnee geniale haha hein helas hmm houlala hourra lol mdr merde mince mouais
    nickel ohlala ouah ouf ouille oulala oups pardon parfait perdu perdue pff pitie pourquoi presque ptdr
    punaise puree putain quand quoi recommence reessaie reflechis relou saperlipopette sapristi serieusement
    serieux sorry surement tabarnak trouve trouvee voila voyons vraiment waouh wesh wow yeah yess youhou
    youpi zut
"""
_REMARKS = """
    abuse attention aussi bizarre champion chance chanceux chapeau chouette classe complique costaud courage
    deja demain difficile dingue enorme epatant erreur evident exact excellent extra fini formidable galere
    grave grille impossible impressionnant incroyable joli jolie magnifique marrant mignon nulle pareil
    patience penible propre rate respect retour rien rigolo style suivant superbe sympa termine tiens triche
    tricheur victoire
"""
_AROUND_A_WORD = """
    a ah allez alors avec bah ben bon c ca ce d dirais dis donc du essaie essaye essayer essayons est et
    etre euh hmm j je joue jouer l la le lettre ma mets moi mon mot ok on ou pas pense peut plait pourquoi
    propose proposer qu que reponse s serait stp svp t te tente tenter teste un une va vais vous y
"""


def _folded(words: str) -> frozenset[str]:
    return frozenset(words.upper().split())


ANSWERS = _folded(_ANSWERS)  # to a question that takes yes or no
# An exclamation is far more often said than guessed. A remark is as likely to be either.
EXCLAMATIONS = _folded(f"{_ANSWERS} {GREETINGS} {PARTING_WORDS} {_TAKING_BACK} {_EXCLAMATIONS}")
REMARKS = _folded(_REMARKS)
AROUND_A_WORD = _folded(_AROUND_A_WORD)  # as in « je propose porte »
