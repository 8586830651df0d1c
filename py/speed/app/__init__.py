"""Turns what the player does into moves and screens, and says what to draw."""
