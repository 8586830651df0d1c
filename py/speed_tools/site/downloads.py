"""What a build downloads for the page. Each is pinned by hash, and cached."""

import shutil
from functools import partial
from pathlib import Path

from speed_tools.libraries import download_wheel
from speed_tools.programs import cached, digest, node_program, run

MICROPIP = (
    "micropip==0.11.1"
    " --hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)


def node_modules(web: Path, *, for_tests: bool = False) -> Path:
    """The packages of web/package-lock.json: Pyodide and esbuild, and for tests the linters."""
    scope = "--include=dev" if for_tests else "--omit=dev"
    manifests = [web / "package.json", web / "package-lock.json"]

    def install(folder: Path) -> None:
        npm = node_program("npm")
        print("Downloading packages with npm (once)...", flush=True)
        for manifest in manifests:
            shutil.copy(manifest, folder)
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1", scope]
        run(npm, "ci", *options, cwd=folder, failure="npm could not download the packages")

    key = digest(scope, *(manifest.read_bytes() for manifest in manifests))
    return cached("npm", key, install) / "node_modules"


def micropip_wheel() -> Path:
    """micropip, which Pyodide's npm package leaves out."""
    folder = cached("micropip", digest(MICROPIP), partial(download_wheel, MICROPIP))
    return next(folder.glob("*.whl"))
