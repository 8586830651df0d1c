"""Deals played over again: the review, the replay, the daily deal and challenges."""
