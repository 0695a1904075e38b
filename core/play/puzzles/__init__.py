"""The calendar: drawing each day's puzzles, and closing past days."""
