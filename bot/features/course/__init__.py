"""`/parcours`, the weekly course."""
