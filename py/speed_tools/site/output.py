"""The files of a built site, held in memory until the whole build has worked."""

import re
from pathlib import Path, PurePath

from speed_tools.errors import CommandError
from speed_tools.programs import digest

# Stands in index.html with the build's id, so it also tells our folder from someone else's.
STAMP = '<meta name="speed-build"'
ASSET = re.compile(r".+\.[0-9a-f]{12}\.\w+")


class Output:
    """Content by its path in the site."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, content: str | bytes) -> str:
        self.files[path] = content.encode() if isinstance(content, str) else content
        return path

    def asset(self, name: str, content: str | bytes) -> str:
        """Adds a file under a name that changes with its content, so no cache can be stale."""
        file = PurePath(name)
        return self.add(f"assets/{file.stem}.{digest(content)}{file.suffix}", content)

    def copy(self, source: Path, name: str | None = None) -> str:
        return self.asset(name or source.name, source.read_bytes())

    def sized(self, path: str) -> dict[str, object]:
        return {"path": path, "size": len(self.files[path])}

    def write(self, folder: Path) -> None:
        """Replaces an earlier build in the folder, and touches nothing else that is there."""
        if folder.exists() and not folder.is_dir():
            raise CommandError(f"{folder} is a file. Name a folder to build the site into.")
        page = folder / "index.html"
        earlier = page.is_file() and STAMP.encode() in page.read_bytes()
        in_the_way = [path for path in self.files if "/" not in path and (folder / path).exists()]
        if in_the_way and not earlier:
            raise CommandError(
                f"{folder} has its own {in_the_way[0]}, which the build would overwrite."
                " Name an empty folder."
            )
        assets = folder / "assets"
        assets.mkdir(parents=True, exist_ok=True)
        # Assets first and the worker last: a folder that is being served names no missing file.
        for path in sorted(self.files):
            (folder / path).write_bytes(self.files[path])
        for old in assets.iterdir():
            if earlier and ASSET.fullmatch(old.name) and f"assets/{old.name}" not in self.files:
                old.unlink()
