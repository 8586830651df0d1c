"""`--relay` and `--stun`."""

import re

import pytest

from speed_tools import cli
from speed_tools.site import command
from speed_tools.site.servers import PUBLIC, Servers


@pytest.fixture
def servers_for(monkeypatch):
    def servers_for(line):
        given = {}
        monkeypatch.setattr(command, "build", lambda _, **options: given.update(options))
        try:
            cli.main(["build", "site", *line.split()])
        except SystemExit:
            return None
        return given.get("servers")

    return servers_for


def connects_to(site):
    return re.search("connect-src (.*?);", (site / "index.html").read_text("utf-8"))[1].split()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", PUBLIC),
        ("--relay none", Servers()),
        ("--relay ws://127.0.0.1:9001", Servers(("ws://127.0.0.1:9001",))),
        ("--relay ws://localhost/ --relay ws://localhost/", Servers(("ws://localhost/",))),
        (
            "--relay WSS://a.example/mqtt --relay wss://b.example:8081 --stun stun:a.example:3478",
            Servers(("wss://a.example/mqtt", "wss://b.example:8081"), ("stun:a.example:3478",)),
        ),
    ],
)
def test_naming_any_server_drops_all_the_public_ones(servers_for, line, expected):
    assert servers_for(line) == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--relay ws://a.example", "only for this machine"),
        ("--relay ws://127.0.0.1.example", "only for this machine"),
        ("--relay https://a.example", "not like wss://"),
        ("--relay wss://a.example;script-src", "not like wss://"),
        ("--relay wss://a.example:99999", "not like wss://"),
        ("--relay wss://a.example --stun a.example:3478", "not like stun:"),
        ("--stun stun:a.example", "Name a broker"),
        ("--relay none --relay wss://a.example", "can't be given with"),
    ],
)
def test_a_mistake_is_named(servers_for, capsys, line, cause):
    assert servers_for(line) is None
    assert cause in capsys.readouterr().err


def test_the_policy_names_each_relay_and_the_worker_keeps_live_play_through_a_deploy(site):
    assert connects_to(site) == ["'self'", *PUBLIC.origins]
    assert len(PUBLIC.origins) == len(PUBLIC.relays)
    [carrier] = site.glob("assets/live.*.js")
    assert carrier.name in (site / "sw.js").read_text("utf-8")


def test_a_network_that_allows_only_the_webs_own_port_can_reach_a_default_relay():
    assert any(origin.endswith(":443") for origin in PUBLIC.origins)


def test_a_site_with_no_relay_names_no_other_origin(tmp_path):
    assert cli.main(["build", str(tmp_path), "--relay", "none"]) == 0
    assert connects_to(tmp_path) == ["'self'"]
    assert not list(tmp_path.glob("assets/live.*"))
    [script] = tmp_path.glob("assets/main.*.js")
    assert not re.search("wss:|stun:", script.read_text("utf-8"))
