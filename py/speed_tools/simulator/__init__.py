"""Plays the page's own engine and rivals against each other, with no page."""
