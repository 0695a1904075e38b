"""A dealer for grids and one for hangmen: each draws its games' words and gives their hints."""
