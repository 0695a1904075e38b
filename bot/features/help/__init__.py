"""`/start` and `/aide`: the greeting and the rules."""
