"""The protocol's version, its times in milliseconds, and what it will take from others."""

VERSION = 4
"""Every device runs the referee and the rivals, so a change to either needs a new version too."""

BUSY_BEAT_MS = 250
IDLE_BEAT_MS = 1000
WATCHING_BEAT_MS = 1250
"""Nobody waits for a watcher."""
LOST_MS = 5000
REACTION_GAP_MS = 1000
GATHERING_MS = 1500
"""A new deal has this long to begin, before it shows as paused or is withdrawn."""

MOST_MEMBERS = 8
MOST_PAIRS = MOST_MEMBERS * (MOST_MEMBERS - 1) // 2
MOST_CONTACTS = 12
LONGEST_TEXT = 22_000
MOST_BRACKETS = 800
REPORTS_A_SECOND = 50
LARGEST_COUNT = 999_999
"""With no more digits than these, a room's totals fit in one report."""
LAST_MINUTE = 2**31
