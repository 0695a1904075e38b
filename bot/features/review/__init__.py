"""After a game: `/analyse`, and sharing."""
