"""The Python libraries that the tools use. Each is pinned by hash, fetched once and cached."""

import importlib.util
import shutil
import sys
from pathlib import Path

from speed_tools.programs import cached, digest, run

BABEL = (
    "babel==2.19.0 --hash=sha256:6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"
)
PACKAGING = (
    "packaging==26.4 --hash=sha256:81383611a09c1bc0b08b76e0fd5829d7c6824c65b27a6aee339da133f4233ea2"
)


def make_importable(requirement: str) -> None:
    """A checkout builds with nothing installed, so call this before importing a library."""
    name = requirement.partition("=")[0]

    def unpack(folder: Path) -> None:
        print(f"Downloading {name} (once)...", flush=True)
        wheel = download_wheel(requirement, folder)
        shutil.unpack_archive(wheel, folder, "zip")
        wheel.unlink()

    folder = str(cached(name, digest(requirement), unpack))
    if folder not in sys.path:
        sys.path.insert(0, folder)


def download_wheel(requirement: str, folder: Path) -> Path:
    (folder / "requirements.txt").write_text(requirement, encoding="utf-8")
    options = ["--no-deps", "--only-binary=:all:", "--python-version=3.13", "--retries=1"]
    command = [*_pip(), "download", *options, "-r", "requirements.txt"]
    run(*command, cwd=folder, failure=f"pip could not download {requirement.partition('=')[0]}")
    return next(folder.glob("*.whl"))


def _pip() -> list[str]:
    """This Python's pip or, since uv and pipx make environments without one, the system's."""
    system = None if importlib.util.find_spec("pip") else shutil.which("pip3")
    return [system] if system else [sys.executable, "-m", "pip"]
