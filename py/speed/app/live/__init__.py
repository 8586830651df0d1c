"""Rooms: playing friends on other devices. `speed.match.room` has the protocol."""
