"""The records that every layer speaks of."""
