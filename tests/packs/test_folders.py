"""Packs as folders: found, made into wheels, and started by `speed new-rival`."""

import subprocess
import sys
from zipfile import ZipFile

import pytest

from speed_tools.checks import ROOT
from speed_tools.cli import main
from speed_tools.errors import CommandError
from speed_tools.new_rival import command as new_rival
from speed_tools.packs.folder import build_wheel
from speed_tools.site.sources import SHIPPED_PACK, pack_folders
from tests.packs.wheels import PAGE, documented, guest_source, guests, make_folder

ANN = '[project]\nname = "Ann.Pack"\n[project.entry-points."speed.rivals"]\nann = "ann:GUEST"\n'


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(new_rival, "packs_home", lambda: tmp_path / "packs")
    return tmp_path / "packs"


def test_the_shipped_pack_is_reproducible_and_keeps_its_keys(tmp_path):
    first = build_wheel(SHIPPED_PACK, tmp_path).read_bytes()
    assert build_wheel(SHIPPED_PACK, tmp_path).read_bytes() == first
    assert [(guest["key"], guest["name"]) for guest in guests([SHIPPED_PACK, SHIPPED_PACK])] == [
        ("tess", "Tess the Planner"),
        ("mort", "Miser Mort"),
        ("hal", "Hasty Hal"),
    ]


def test_every_folder_with_a_project_file_is_a_pack(tmp_path):
    names = ["a/zed", "a/guests", "a/ann", "a/.old", "b/ann"]
    make_folder(tmp_path, {f"{name}/pyproject.toml": "" for name in names} | {"a/notes/x.py": ""})
    found = pack_folders(tmp_path / "a", tmp_path / "b", tmp_path / "none")
    assert found == tuple(tmp_path / name for name in ("a/guests", "b/ann", "a/zed"))


def test_the_readme_shows_that_whole_rival_in_twenty_lines():
    assert documented("python") in (PAGE.parents[1] / "README.md").read_text("utf-8")
    assert len(documented("python").splitlines()) <= 20


def test_the_documented_rival_is_a_pack_as_she_stands(tmp_path, capsys):
    files = {"rita.py": documented("python"), "pyproject.toml": documented("toml")}
    (rita,) = guests([make_folder(tmp_path, files)])
    assert (rita["name"], rita["portrait"], rita["place"]) == ("Steady Rita", "guest", "club")
    assert 1 <= rita["level"] <= 6
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("root", ["", "src/"])
def test_a_folder_as_people_really_leave_it(tmp_path, root):
    kept = {"ann.py": guest_source().replace("\n", "\r\n"), "data/a, b.txt": "", "LICENSE": ""}
    litter = ["build/lib/ann.py", "ann.egg-info/x", "__pycache__/x.pyc", ".DS_Store", "a.whl"]
    litter += ["env/pyvenv.cfg", "env/x.so", "tests/test_ann.py", "test_ann.py", "setup.py"]
    files = {root + name: text for name, text in (kept | dict.fromkeys(litter, "")).items()}
    folder = make_folder(tmp_path / "Ann (new)", files | {"pyproject.toml": "\ufeff" + ANN})
    with ZipFile(build_wheel(folder, tmp_path)) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == kept.keys()
    assert [guest["wheel"] for guest in guests([folder])] == ["ann_pack-0-py3-none-any.whl"]


@pytest.mark.parametrize(
    ("project", "cause"),
    [
        ("[project", "is not TOML"),
        (ANN.encode("utf-16"), "is not TOML in UTF-8"),
        (ANN.replace('"speed.rivals"', "speed.rivals"), r'no \[project.entry-points."speed.rivals'),
        (ANN.replace("name", 'dependencies = ["numpy"]\nname'), "depends on numpy"),
        (ANN.replace('"ann:', '"anne:'), "anne is not in the pack"),
    ],
    ids=["broken", "utf-16", "unquoted", "dependency", "misspelt"],
)
def test_a_broken_project_file_is_refused_with_the_cause(tmp_path, project, cause):
    folder = make_folder(tmp_path / "mine", {"pyproject.toml": project, "ann.py": guest_source()})
    with pytest.raises(CommandError, match=f"mine: .*{cause}"):
        guests([folder])


def test_a_new_rival_has_a_face_a_place_and_a_level_and_builds_with_pip_too(home, capsys):
    assert main(["new-rival", "rita"]) == 0
    assert "simulate --rival guest:rita" in capsys.readouterr().out
    (rita,) = guests(pack_folders(home))
    assert (rita["name"], rita["portrait"], rita["place"]) == ("Rita", "guest:rita", "guest:rita")
    assert rita["level"] in (3, 4)
    assert capsys.readouterr().err == ""

    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel"]
    subprocess.run(build, cwd=home / "rita", check=True, capture_output=True)
    with ZipFile(next(home.glob("rita/dist/*.whl"))) as wheel:
        assert {"rita_rival/__init__.py", "rita_rival/portrait.svg"} < set(wheel.namelist())


def test_a_rival_called_test_is_not_left_out_as_the_packs_tests(home, tmp_path):
    module = new_rival.new_rival("test", home)
    with ZipFile(build_wheel(home / "test", tmp_path)) as wheel:
        assert module.relative_to(home / "test").as_posix() in wheel.namelist()


@pytest.mark.parametrize(
    ("typed", "key", "name"),
    [
        ("big-al", "big-al", "Big Al"),
        (' José  "$peedy" O\'Neil', "jose-peedy-o-neil", "José ”$peedy” O'Neil"),
        ("class", "class", "Class"),
    ],
)
def test_a_name_is_taken_as_it_is_typed(home, typed, key, name):
    module = new_rival.new_rival(typed, home)
    found = {}
    exec(module.read_bytes(), found)
    assert (module.parents[1], found["GUEST"].name) == (home / key, name)
    assert module.parent.name.isidentifier()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Mine", "is already there"),
        ("Tess", "already a guest called tess"),
        ("7up", "must start with a letter"),
        ("../..", "must start with a letter"),
        ("a" * 25, "up to 24"),
        ("Con", "Windows cannot"),
    ],
)
def test_a_name_that_cannot_be_used_writes_nothing(home, capsys, name, cause):
    (home / "mine").mkdir(parents=True)
    assert main(["new-rival", name]) == 1
    assert cause in capsys.readouterr().err
    assert list(home.rglob("*")) == [home / "mine"]


def test_the_linter_leaves_a_forks_own_pack_alone(tmp_path):
    make_folder(tmp_path, {"pyproject.toml": (ROOT / "pyproject.toml").read_bytes()})
    make_folder(tmp_path / "py/packs", {"ann/ann.py": "", "guests/a.py": ""})
    ruff = [sys.executable, "-m", "ruff", "check", "--show-files", ".", "py/packs/guests"]
    files = subprocess.run(ruff, cwd=tmp_path, check=True, capture_output=True).stdout
    assert b"a.py" in files
    assert b"ann.py" not in files
