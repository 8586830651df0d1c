"""The art covers every name that the game asks for, and stays small."""

import gzip
import re
from pathlib import Path

import pytest

from speed.rivals.cast import REGULARS

WEB = Path(__file__).parents[1] / "web"


def named(attribute, pattern):
    source = "".join(path.read_text("utf-8") for path in WEB.glob(pattern))
    return set(re.findall(f'{attribute}="([^"]+)"', source))


@pytest.mark.parametrize("attribute", ["data-icon", "data-who"])
def test_every_picture_that_a_screen_names_is_drawn(attribute):
    plain = {"guest"}  # A portrait's default needs no rule.
    asked = named(attribute, "screens/*.html")
    assert asked
    assert asked - plain <= named(attribute, "css/first/*.css")


def test_every_regular_has_a_portrait_and_a_place():
    assert {rival.portrait for rival in REGULARS} <= named("data-who", "css/first/portraits.css")
    assert {rival.place for rival in REGULARS} == named("data-place", "css/places.css")


def test_what_a_player_downloads_is_under_100_kb():
    files = [*WEB.glob("art/**/*.svg"), *WEB.glob("art/**/*.woff2"), *WEB.glob("art/pips/*.png")]
    assert 0 < sum(len(gzip.compress(path.read_bytes())) for path in files) < 100_000
