"""Forty cards against the clock."""
