"""The commands, from a checkout and installed. Each failure is one line."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from speed_tools import checkout, cli
from speed_tools.checks import ROOT
from tests.browser.hosting import Host


def one_line(capsys):
    [line] = capsys.readouterr().err.splitlines()
    return line


def test_missing_node(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert cli.main(["build", str(tmp_path)]) == 1
    assert one_line(capsys).startswith("speed: node is not on PATH. Install Node.js")


def test_failed_download(tmp_path, monkeypatch, capsys):
    with Host(tmp_path) as empty_registry:
        monkeypatch.setenv("SPEED_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        monkeypatch.setenv("npm_config_registry", empty_registry.url)
        assert cli.main(["build", str(tmp_path / "site")]) == 1
    assert re.match("speed: npm could not download the packages: .*404", one_line(capsys))
    assert list((tmp_path / "cache").iterdir()) == []


def test_busy_port(tmp_path, capsys):
    with Host(tmp_path) as other:
        assert checkout.main(["serve", "--port", str(other.server_port)]) == 1
    expected = f"build.py: port {other.server_port} is busy. Choose another with --port."
    assert one_line(capsys) == expected


def test_a_file_where_the_folder_should_be(site, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert cli.main(["build", str(tmp_path / "file")]) == 1
    assert "is a file" in one_line(capsys)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "COMMAND"),
        ("deal", "invalid choice"),
        ("build", "DIR"),
        ("build out --url example.org", "is not like https://"),
        ("serve --port 65536", "from 0 to 65535"),
        ("serve --port eighty", "from 0 to 65535"),
    ],
)
def test_bad_arguments(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(arguments.split())
    assert cause in one_line(capsys)


def test_installed_from_git_it_builds_and_serves_the_same_site_anywhere(site, tmp_path):
    def run(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, env=environment, check=True)

    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}
    repository = tmp_path / "repository"
    for folder in ("py", "web"):
        shutil.copytree(ROOT / folder, repository / folder)
    for file in ROOT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, repository)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "--message=Test"]):
        run(*git, *step, cwd=repository)

    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-index", "--no-build-isolation", f"git+{repository.as_uri()}")
    shutil.rmtree(repository)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(*pip, "--python", "venv", "install", "--no-index", *tmp_path.glob("*.whl"))

    speed = tmp_path / "venv" / "bin" / "speed"
    run(speed, "build", "out")
    page = (site / "index.html").read_text()
    assert (tmp_path / "out" / "index.html").read_text() == page
    command = [speed, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            with urllib.request.urlopen(address) as response:
                assert response.read().decode() == page
        finally:
            server.terminate()
