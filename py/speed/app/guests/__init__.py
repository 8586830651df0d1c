"""Rivals from packs: fetching them, and playing them."""
