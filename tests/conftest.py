"""Settings and fixtures that every test shares."""

import gc
import os
import shutil
from dataclasses import replace

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from speed_tools.site.builder import build, library
from speed_tools.site.sources import SHIPPED_PACK, Sources
from tests.browser.hosting import SITE_PATH

pytest.register_assert_rewrite("tests.shim.contract")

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


def pytest_configure(config):
    """Text that is read or written with no encoding would pass here, and fail on Windows."""
    config.addinivalue_line("filterwarnings", "ignore::EncodingWarning")
    config.addinivalue_line("filterwarnings", r"error::EncodingWarning:speed|tests\.(?!browser)")


def pytest_collection_finish():
    """Spares the garbage collector from walking all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def only_the_shipped_pack():
    """A fork may add any rival to py/packs, and no test should notice."""
    ours = replace(Sources.find(), packs=(SHIPPED_PACK,))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sources, "find", lambda: ours)
        yield


@pytest.fixture(scope="session")
def in_pyodide():
    """Runs Python under Node against the very library that the page loads; returns its output."""
    return library(Sources.find()).run


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. All of a run's processes share one build: don't change it."""
    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = run / "host" / SITE_PATH.strip("/")
    with FileLock(run / "site.lock"):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture
def sources(tmp_path):
    """A copy of the site's sources that a test may change."""
    ours, copy = Sources.find(), tmp_path / "sources"
    return replace(
        ours,
        web=shutil.copytree(ours.web, copy / "web", ignore=shutil.ignore_patterns("node_modules")),
        game=shutil.copytree(ours.game, copy / "speed"),
        page=shutil.copy(ours.page, copy / "index.html"),
    )
