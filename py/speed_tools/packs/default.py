"""Builds the pack that every site gets.

Its pyproject.toml builds with pip too, but that fetches a build backend, and a site's build must
work with no network.
"""

import tomllib
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from speed_tools.packs.listing import GROUP


def build_default_pack(source: Path, out_dir: Path) -> Path:
    """Writes the same bytes for the same source, and returns the wheel."""
    project = tomllib.loads((source / "pyproject.toml").read_text("utf-8"))["project"]
    package = project["name"].replace("-", "_")
    stem = f"{package}-{project['version']}"
    info = f"{stem}.dist-info"
    entries = "".join(f"{key} = {value}\n" for key, value in project["entry-points"][GROUP].items())
    files = {
        path.relative_to(source).as_posix(): path.read_text("utf-8")
        for path in sorted((source / package).rglob("*.py"))
    } | {
        f"{info}/METADATA": "Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".format(
            **project
        ),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[{GROUP}]\n{entries}",
    }
    record = "".join(_record_line(name, text.encode()) for name, text in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n"

    wheel = out_dir / f"{stem}-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        for name, text in files.items():
            member = ZipInfo(name)  # Dated 1980, whenever it is built.
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, text)
    return wheel


def _record_line(name: str, data: bytes) -> str:
    digest = urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(data)}\n"
