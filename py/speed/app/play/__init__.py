"""A deal on screen, from its Start button to its result card."""
