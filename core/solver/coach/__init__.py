"""What a finished grid, and a run of them, teach their player."""
