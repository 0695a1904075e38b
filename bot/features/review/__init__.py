"""After a game: `/analyse` with its report and training, and sharing."""
