"""Reads a wheel's name and requirements with `packaging`, which the caller has made importable."""

from email import message_from_bytes

from packaging.requirements import InvalidRequirement, Requirement
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from speed_tools.errors import CommandError

GAME = "speed-card-game"
PURE = Tag("py3", "none", "any")
# A requirement's marker is asked about the page, not about the machine that builds it.
_PYODIDE = {
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": "3.13.2",
    "python_version": "3.13",
    "sys_platform": "emscripten",
}


def project_of(file_name: str) -> str:
    """The project that a pure-Python wheel's file is named for."""
    try:
        project, _version, _build, tags = parse_wheel_filename(file_name)
    except InvalidWheelFilename:
        raise CommandError("a wheel is named like my_pack-1.0-py3-none-any.whl") from None
    if PURE not in tags:
        raise CommandError(f"it is built for {min(map(str, tags))}, not pure Python ({PURE})")
    return project


def is_named_for(project: str, dist_info: str) -> bool:
    return canonicalize_name(dist_info.rpartition(".")[0].rpartition("-")[0]) == project


def check_requirements(metadata: bytes) -> None:
    for line in message_from_bytes(metadata).get_all("Requires-Dist", []):
        try:
            needs = Requirement(str(line))
        except InvalidRequirement:
            raise CommandError(f"its requirement {str(line)!r} cannot be read") from None
        applies = needs.marker is None or needs.marker.evaluate(_PYODIDE)
        if applies and canonicalize_name(needs.name) != GAME:
            raise CommandError(
                f"it depends on {needs.name}, and the site installs nothing but packs"
            )
