"""A file for each mode: what its screens say around the board."""
