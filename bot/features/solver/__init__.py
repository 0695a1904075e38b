"""`/solveur`: hints, and help with games played elsewhere."""
