"""The game in another site's page, framed exactly as the hosting page says."""

import json
import re

from playwright.sync_api import expect

from speed.app.frame.painter import SHIELD_MS
from speed_tools.checks import ROOT
from tests.browser.hosting import Host
from tests.browser.player import button


def test_the_documented_sandbox_allows_help_and_export(open_game, site_url, hosts, tmp_path):
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    [frame] = re.findall(r"<iframe.*?</iframe>", manual, re.DOTALL)
    assert "sandbox=" in frame
    frame = frame.replace("https://example.org/speed/", site_url)
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}', "utf-8")
    blog = hosts.enter_context(Host(tmp_path))
    # Chromium reports each `autofocus` in a frame from another origin, sandboxed or not.
    page = open_game(url=blog.url, ready=False, allow="another origin|Blocked autofocusing")
    game = page.frame_locator("iframe")
    expect(game.locator("body[data-ready]")).to_be_attached()

    def press(name):
        button(game, name).click()
        page.clock.run_for(SHIELD_MS)

    press("How to play")
    press("Back")
    expect(game.locator("#help")).to_be_hidden()
    press("Settings")
    if not button(game, "Export").is_visible():
        press("Move progress")
    with page.expect_download() as download:
        press("Export")
    assert json.loads(download.value.path().read_bytes())["format"] == "speed-save"
