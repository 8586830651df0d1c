"""Rival packs: pure-Python wheels that declare guests under the `speed.rivals` entry point."""

from speed_tools.packs.catalogue import guests, importable
from speed_tools.packs.default import build_default_pack
from speed_tools.packs.listing import Listing

__all__ = ["Listing", "build_default_pack", "guests", "importable"]
