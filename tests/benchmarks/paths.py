"""Plays live between two homes behind real NAT, and says which path carried each deal.

python build.py bench paths

It needs Linux, and Debian's coturn, iproute2 and nftables. The homes and the servers are in a
sealed network of their own, which goes with all its processes when this command ends.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from speed_tools.site.builder import build
from speed_tools.site.downloads import node_modules
from speed_tools.site.servers import Servers
from speed_tools.site.sources import Sources
from tests.browser.chromium import CHEAP, LEAN, PHONE, wait_until_ready
from tests.browser.hosting import Host
from tests.browser.live.broker import Broker
from tests.browser.live.friends import (
    NOTE_ATTEMPTS,
    expect_link,
    invite,
    join,
    play,
    shorten,
    winner,
)
from tests.browser.player import button

PROGRAMS = ("chromium", "ip", "nft", "turnserver", "unshare")
SEALED = "--user --map-root-user --net --mount --pid --mount-proc --fork --kill-child"
SERVER, BROKER_PORT = "198.51.100.1", 9001  # The addresses are those kept for documentation.
HOMES = (1, 2)
PATIENCE_MS = 120_000
FIRST_TRY_MS = 12_000

NATS = {
    # One outside port for each inside one, open only to those whom it has sent to.
    "ordinary": ("", "masquerade"),
    # A new outside port for each destination, so what STUN reports is of no use to a friend.
    "symmetric": ("", "masquerade fully-random"),
    "no UDP": ("meta l4proto udp drop", "masquerade"),
}
TRIALS = [
    ("ordinary", "ordinary", "direct"),
    ("ordinary", "symmetric", "relay"),
    ("symmetric", "symmetric", "relay"),
    ("ordinary", "no UDP", "relay"),
]
ROUTER = """table ip router {{
  counter from_friend {{}}
  chain input {{ type filter hook input priority filter; iifname wan drop; }}
  chain forward {{
    type filter hook forward priority filter
    {block}
    iifname wan ct state != established drop
    iifname wan ip saddr != {server} counter name from_friend
  }}
  chain outgoing {{ type nat hook postrouting priority srcnat; oifname wan {translate}; }}
}}"""
# The site and the broker listen only on loopback.
SERVERS = f"""table ip servers {{
  chain incoming {{
    type nat hook prerouting priority dstnat
    ip daddr {SERVER} meta l4proto tcp dnat to 127.0.0.1
  }}
}}"""


def sh(script, given=None):
    run = subprocess.run(
        ["sh", "-ec", script], input=given, stdout=subprocess.PIPE, text=True, check=True
    )
    return run.stdout


def lay_the_internet():
    sh(f"""
        mount -t tmpfs names /run
        ip link set lo up
        ip link add internet type bridge
        ip address add {SERVER}/24 dev internet
        ip link set internet up
        echo 1 > /proc/sys/net/ipv4/conf/internet/route_localnet
    """)
    sh("nft -f -", SERVERS)


@contextmanager
def home_network(number, nat):
    """A device behind a router, each in a namespace of its own."""
    home, router = f"home{number}", f"router{number}"
    sh(f"""
        ip netns add {home}
        ip netns add {router}
        ip link add line{number} type veth peer name wan netns {router}
        ip link set line{number} master internet up
        ip -n {router} link add lan type veth peer name eth0 netns {home}
        ip -n {router} address add 198.51.100.1{number}/24 dev wan
        ip -n {router} address add 192.168.{number}.1/24 dev lan
        ip -n {router} link set wan up
        ip -n {router} link set lan up
        ip netns exec {router} sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'
        ip -n {home} address add 192.168.{number}.2/24 dev eth0
        ip -n {home} link set lo up
        ip -n {home} link set eth0 up
        ip -n {home} route add default via 192.168.{number}.1
    """)
    block, translate = NATS[nat]
    rules = ROUTER.format(block=block, translate=translate, server=SERVER)
    sh(f"ip netns exec {router} nft -f -", rules)
    yield home
    sh(f"ip link delete line{number}; ip netns delete {home}; ip netns delete {router}")
    sh("ip neighbour flush dev internet")


def packets_from_friend(number):
    listed = sh(f"ip netns exec router{number} nft --json list counter router from_friend")
    return json.loads(listed)["nftables"][-1]["counter"]["packets"]


@contextmanager
def homes(playwright, site_port, nats):
    """Gives, for each home, a function that opens the game there in a browser of its own."""

    def open_live(launcher, link):
        # By the name localhost, the site counts as secure without a certificate.
        flags = [LEAN, *CHEAP, f"--host-resolver-rules=MAP localhost {SERVER}"]
        browser = playwright.chromium.launch(executable_path=launcher, args=flags)
        device = PHONE | {"service_workers": "block", "reduced_motion": "reduce"}
        page = stack.enter_context(browser).new_page(**device)
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(NOTE_ATTEMPTS)
        page.goto(f"http://localhost:{site_port}/{link[link.index('#') :]}")
        wait_until_ready(page)
        return page

    with ExitStack() as stack:
        openers = []
        for number, nat in zip(HOMES, nats, strict=True):
            home = stack.enter_context(home_network(number, nat))
            launcher = Path(f"/run/{home}")
            launcher.write_text(f'#!/bin/sh\nexec ip netns exec {home} chromium "$@"\n', "utf-8")
            launcher.chmod(0o700)
            openers.append(partial(open_live, launcher))
        yield openers


def play_a_deal(playwright, site_port, nats, path):
    """The routers' own counts say whether anything passed straight between the homes."""
    with Broker(port=BROKER_PORT) as broker, homes(playwright, site_port, nats) as (here, there):
        ann, link = invite(here)
        pages = [ann, join(there, link, "Ben")]
        shorten(ann)
        if path == "direct":
            expect_link(pages, path)
            broker.stop()  # So that nothing else can be carrying the deal.
        else:
            ann.wait_for_timeout(FIRST_TRY_MS)
        button(ann, "Start").click()
        play(pages)
        winner(pages)
        expect_link(pages, path)
        packets = [packets_from_friend(number) for number in HOMES]
        assert all(packets) if path == "direct" else not any(packets), packets
        assert all(page.evaluate("attempts.length") for page in pages), "no path was tried"
    print(f"{' and '.join(nats)}: {path}, with {sum(packets)} packets between the homes")


def gather_eight(playwright, site_port):
    """Seven people in the two homes press Join together, and the only broker drops bursts."""
    capped = Broker(port=BROKER_PORT, most_a_second=8)
    with capped, homes(playwright, site_port, ("ordinary", "ordinary")) as openers:
        ann, link = invite(openers[0])
        pages = [ann, *(openers[nth % 2](link) for nth in range(1, 8))]
        began = time.perf_counter()
        for page in pages[1:]:
            button(page, "Join").dispatch_event("click")
        for page in pages:
            page.wait_for_function("() => connected() === 7")
        took = time.perf_counter() - began
        expect_link(pages, "direct")
        again = sum(page.evaluate("attempts.length") - 7 for page in pages)
    print(f"Eight people: 28 pairs direct in {took:.1f} s, with {again} further attempts.", end=" ")
    print(f"The broker dropped {capped.dropped} messages.")
    assert not again


def run_trials(folder):
    """Only for the sealed network that `main` makes."""
    lay_the_internet()
    expect.set_options(timeout=PATIENCE_MS)
    stun = f"turnserver -n --stun-only --no-cli --no-tls --no-dtls --listening-ip {SERVER}"
    files = "--log-file stdout --pidfile /run/stun.pid --db /run/stun.db"
    subprocess.Popen(f"{stun} {files}".split(), stdout=subprocess.DEVNULL)
    with Host(Path(folder)) as site, sync_playwright() as playwright:
        for *nats, path in TRIALS:
            play_a_deal(playwright, site.server_port, nats, path)
        gather_eight(playwright, site.server_port)


def main():
    argparse.ArgumentParser(prog="bench paths", description=__doc__.splitlines()[0]).parse_args()
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        sys.exit(f"These are not on PATH: {', '.join(missing)}.")
    node_modules(Sources.find().web, for_tests=True)  # Nothing can be downloaded from inside.
    with tempfile.TemporaryDirectory() as folder:
        servers = Servers((f"ws://localhost:{BROKER_PORT}/",), (f"stun:{SERVER}:3478",))
        build(Path(folder), servers=servers)
        trials = f"from {__spec__.name} import run_trials; run_trials({folder!r})"
        return subprocess.call(["unshare", *SEALED.split(), sys.executable, "-uc", trials])


if __name__ == "__main__":
    sys.exit(main())
