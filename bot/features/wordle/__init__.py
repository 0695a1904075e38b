"""`/wordle`: the daily word."""
