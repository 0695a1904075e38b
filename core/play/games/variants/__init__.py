"""A file for each variant with one secret word: how it is dealt and advised."""
