-- When the player agreed to show their guesses, in the games begun later. None until they do, or once they withdraw.
ALTER TABLE players ADD COLUMN shows_words_since REAL;
