"""Subcommands that run a solver."""
