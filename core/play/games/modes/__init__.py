"""A file for each mode: who may move and see, when a game ends, what it earns, what a hint costs."""
