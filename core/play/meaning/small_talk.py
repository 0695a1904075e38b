"""The words that people say to be sociable, and that a game could mistake for a guess."""

# In lower case and without accents. An underscore joins the words of a phrase.
GREETINGS = "bonjour bonsoir salut coucou hello"
_PRAISE = "merci bravo super genial"
_FAREWELLS = "bisous bises a_demain bonne_nuit au_revoir"
_EXCLAMATIONS = "cool joli ouais allez mince dommage chapeau"
_REMARKS = """
    arrete aussi baleze beaucoup bientot bravos champion chance chanceux chouette classe comment costaud
    courage demain desole desolee dingue encore enfin enorme exact extra facile fastoche gagne geniale grave
    helas hourra jolie jamais merde nickel pardon pareil parfait perdu pourquoi presque propre puree putain
    quand respect serieux style superbe sympa termine triche tricheur trouve voila vraiment waouh youpi
"""

PARTING_WORDS = f"{_PRAISE} {_FAREWELLS}"  # said to the bot, once it has done its part
CHEERS = frozenset(f"{_PRAISE} {_EXCLAMATIONS}".upper().split())  # said to a room in mid-game
EVERY_WORD = frozenset(f"{GREETINGS} {PARTING_WORDS} {_EXCLAMATIONS} {_REMARKS}".upper().split())
