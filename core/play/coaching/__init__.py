"""The coach: results without luck, a player's report, and training."""
