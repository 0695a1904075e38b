"""Subcommands about leaderboards and ratings."""
