"""What each weakness costs a simulated player. Written by `bench coach --write`."""

DEALS = 4000
DELAY_MS = 300
MISPLAY_SHARE = 0.135
CURED_WIN_RATE = 0.478
WIN_RATES = {
    "corner": 0.381,
    "court": 0.338,
    "follow-up": 0.299,
    "misplay": 0.411,
    "pile": 0.235,
    "slot": 0.371,
}
