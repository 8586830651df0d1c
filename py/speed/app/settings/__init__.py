"""The Settings screen, and the two that open from it."""
