"""« Leurs mots »: the others' guesses on a word that the player has finished, and the consent to it."""
