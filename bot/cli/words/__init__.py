"""Subcommands about words and the calendar."""
