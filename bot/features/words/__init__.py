"""`/mot`, `/durs`, and reporting a refused word."""
