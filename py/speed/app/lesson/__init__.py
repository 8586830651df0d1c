"""The first-run lesson, played on the real board."""
