"""Reading what people type or paste: grids, patterns and places."""
