"""`/libre`: an unrated grid, alone or for a room."""
