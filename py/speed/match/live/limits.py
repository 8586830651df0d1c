"""The protocol's version, its times in milliseconds, and what it will take from others."""

VERSION = 1
"""Every device runs the referee and the rivals, so a change to either needs a new version too."""

BUSY_BEAT_MS = 250
IDLE_BEAT_MS = 1000
LEAD_IN_MS = 2500
"""From the host's word to the first moment of play: time for it to arrive, and for the count."""
MOST_AHEAD_MS = 2000
"""A device stops once it has played this far past what it is certain of."""
LOST_MS = 4000
PATIENCE_MS = 120_000
INVITATION_MS = 1_800_000

LONGEST_REPORT = 4096
REPORTS_A_SECOND = 50
REACTION_GAP_MS = 1000
MOST_CONTACTS = 8
ACTS_A_REPORT = 32
LONGEST_NAME = 12
