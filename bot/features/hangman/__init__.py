"""`/pendu`: hangman, daily, free or shared by a room."""
