"""Numbers as players read them."""


def count(number: int, noun: str) -> str:
    """Give "1 card" or "2 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def seconds(ms: float, places: int = 1) -> str:
    """Give "12.3 s", with a space that doesn't break."""
    return f"{ms / 1000:.{places}f}\u00a0s"
