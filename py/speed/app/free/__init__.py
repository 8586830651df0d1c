"""Free play: any rules, any seats, and matches."""
