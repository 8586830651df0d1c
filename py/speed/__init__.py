"""Speed, the card game: everything that runs in the page."""
