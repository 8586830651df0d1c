"""Checking and listing packs."""

import pytest

from speed_tools.errors import CommandError
from tests.packs.wheels import guest_source, guests, make_wheel

ENTRIES = "{info}/entry_points.txt"


def test_a_pack_may_print_use_the_standard_library_and_depend_on_the_game(tmp_path):
    source = guest_source(imports="import fractions, statistics, xml.dom.minidom; print('hello')")
    needs = "Name: ann_pack\nRequires-Dist: speed-card-game>=1\nRequires-Dist: ruff; extra == 'dev'"
    wheel = make_wheel(tmp_path, "ann", source, {"{info}/METADATA": needs})
    assert [guest["key"] for guest in guests([wheel])] == ["ann"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ann_pack.py": "def broken(:"}, "importing ann_pack:GUEST raised SyntaxError"),
        ({"ann_pack.py": "import pytest"}, "pytest is not in the pack, and not in Pyodide"),
        ({"ann_pack.py": "import sqlite3"}, "sqlite3 is not in the pack, and not in Pyodide"),
        # The probe has already imported this one, by way of zipfile.
        ({"ann_pack.py": "import lzma"}, "lzma is not in the pack, and not in Pyodide"),
        ({"ann_pack.py": "import os; os._exit(0)"}, "made Python exit"),
        ({"ann_pack.py": "GUEST = 3"}, "is not a speed.rivals.interface.Guest"),
        ({"ann_pack.py": guest_source(name="A" * 25)}, "1 to 24 characters"),
        ({ENTRIES: None}, "declares no speed.rivals entry point"),
        ({ENTRIES: "[speed.rivals]\nann"}, "entry_points.txt cannot be read"),
        ({ENTRIES: "[speed.rivals]\nAnn! = ann_pack:GUEST"}, "lower-case letters"),
        ({ENTRIES: "[speed.rivals]\nann = ann_pack"}, "must be module:NAME"),
        ({"{info}/METADATA": None}, "has no ann_pack-1.0.dist-info/METADATA"),
        ({"{info}/METADATA": "Requires-Dist: numpy>=2"}, "depends on numpy"),
        ({"{info}/METADATA": "Requires-Dist: numpy; os_name != 'extra'"}, "depends on numpy"),
        ({"{info}/METADATA": "Requires-Dist: numpy >>= 2"}, "cannot be read"),
        ({"other-1.0.dist-info/METADATA": ""}, "exactly one .dist-info"),
        ({"fast.so": ""}, "compiled code, fast.so"),
        ({"json.py": ""}, "its module json has the name"),
        ({"big.txt": "0" * 5_000_001}, "more than 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_wheel_is_refused_with_the_cause(tmp_path, changes, cause):
    wheel = make_wheel(tmp_path, "ann", changes=changes)
    with pytest.raises(CommandError) as refusal:
        guests([wheel])
    assert cause in str(refusal.value)
    assert wheel.name in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_file_that_is_no_pure_wheel_is_refused(tmp_path):
    cut_short = make_wheel(tmp_path, "ann")
    cut_short.write_bytes(cut_short.read_bytes()[:200])
    for wheel, cause in [
        (cut_short, "damaged"),
        (tmp_path / "missing.whl", "no such file"),
        (tmp_path, "has no pyproject.toml"),
        (make_wheel(tmp_path, "bob").rename(tmp_path / "bob.zip"), "a wheel is named like"),
        (make_wheel(tmp_path, "di").rename(tmp_path / "x-1-py3-none-any.whl"), "named for x"),
        (make_wheel(tmp_path, "cy", tags="cp311-cp311-linux_x86_64"), "not pure Python"),
    ]:
        with pytest.raises(CommandError, match=cause):
            guests([wheel])


def test_a_pack_may_need_the_game_and_whatever_the_page_would_never_install(tmp_path):
    needs = ["Speed.Card_Game>=1", "pytest; extra == 'test'", "colorama; sys_platform == 'win32'"]
    changes = {"{info}/METADATA": "".join(f"Requires-Dist: {each}\n" for each in needs)}
    assert guests([make_wheel(tmp_path, "ann", changes=changes, tags="py2.py3-none-any")])


def test_two_packs_cannot_share_a_guest_name(tmp_path):
    other = make_wheel(tmp_path, "bob", changes={ENTRIES: "[speed.rivals]\nann = bob_pack:GUEST"})
    with pytest.raises(CommandError, match="both use the guest name ann"):
        guests([make_wheel(tmp_path, "ann"), other])
