"""`/initiale`: the day's word with its first letter given."""
