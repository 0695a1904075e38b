"""`/defi`: challenges, in which several players get the same words."""
