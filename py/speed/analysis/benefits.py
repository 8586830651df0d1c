"""What each weakness costs a simulated player. Written by `bench coach --write`."""

DEALS = 400
DELAY_MS = 300
MISPLAY_SHARE = 0.194
CURED_WIN_RATE = 0.477
WIN_RATES = {
    "corner": 0.380,
    "court": 0.333,
    "follow-up": 0.312,
    "misplay": 0.372,
    "pile": 0.203,
    "slot": 0.422,
}
