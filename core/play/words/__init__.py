"""The solvers, on the bot's own word lists."""
