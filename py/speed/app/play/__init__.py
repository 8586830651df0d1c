"""A deal from start to finish: its Start card, its play and its result."""
