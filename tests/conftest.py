"""Settings and fixtures that every test shares."""

import pytest
from hypothesis import HealthCheck, settings

from speed_tools.site.builder import library
from speed_tools.site.sources import Sources

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def in_pyodide():
    """Runs Python under Node against the very library that the page loads; returns its output."""
    return library(Sources.find()).run
