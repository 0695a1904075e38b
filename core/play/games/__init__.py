"""Playing: moves, hints and reviews, in every variant and mode."""
