"""A saved live deal has its seat after its heading's id, as in "live:1". Only the save knows."""

from speed.engine.rules import SEAT_COUNTS

_SEATS = {f"live:{seat}": seat for seat in range(max(SEAT_COUNTS))}


def stored_heading(heading_id: str, live_seat: int | None) -> str:
    """Join the two."""
    return heading_id if live_seat is None else f"live:{live_seat}"


def heading_and_seat(stored: str) -> tuple[str, int | None]:
    """Take them apart."""
    return ("live", _SEATS[stored]) if stored in _SEATS else (stored, None)
