"""Getting faster: the Progress screen, the coach, drills and sparring."""
