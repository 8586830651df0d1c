"""Start-up: what is downloaded and when, and what a player is told when it goes wrong."""

import gzip
import queue
import threading

import pytest
from playwright.sync_api import expect

from speed_tools.site.server import Handler
from speed_tools.site.sources import Sources
from tests.browser.chromium import wait_until_ready
from tests.browser.hosting import Host
from tests.browser.player import button

RUNTIME = ("pyodide.", "stdlib.", "game.")


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


def gzipped(host, paths):
    return sum(len(gzip.compress(host.find(path).read_bytes(), 6)) for path in paths)


def answer_with(change, content_type="application/wasm"):
    def fault(request):
        body = change(request.server.find(request.path).read_bytes())
        request.send_response(200)
        request.send_header("Content-Type", content_type)
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        request.wfile.write(body)

    return fault


def in_quarters(allowed):
    """Sends a quarter of the file each time something is put in the queue."""

    def fault(request):
        body = request._begin()
        quarter = len(body) // 4 + 1
        for start in range(0, len(body), quarter):
            allowed.get()
            request.wfile.write(body[start : start + quarter])

    return fault


def wait_for_progress(page, at_least):
    bar = page.locator("#boot-bar")
    while bar.evaluate("bar => bar.position") < at_least:
        expect(page.locator("#boot-failure")).to_be_hidden()


def expect_failure(page, cause, *, retry):
    expect(page.locator("#boot-failure")).to_contain_text(cause, use_inner_text=True)
    expect(page.locator("body")).to_have_attribute("data-screen", "error")
    expect(page.get_by_role("button")).to_have_text(["Retry"] if retry else [])


def test_home_and_help_need_only_100_kb_and_an_early_play_is_remembered(open_game, host):
    release = threading.Event()
    held = [*RUNTIME, "/rest."]
    host.faults = dict.fromkeys(held, lambda request: release.wait() and Handler.do_GET(request))
    # This server speaks HTTP/1, so the held files take all of a browser's connections but one.
    del host.faults["game."]
    page = open_game(url=host.url, phone=True, ready=False)
    expect(button(page, "Play")).to_be_visible()
    # A screen that only the later stylesheet hides would show through here.
    expect(page.locator("main > section:visible")).to_have_id("home")
    page.get_by_role("button", name="How to play").tap()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    button(page, "Back").tap()
    button(page, "Play").tap()
    expect(page.get_by_text("Shuffling the cards")).to_be_visible()
    used = page.evaluate("""() => performance.getEntriesByType("resource")
      .filter((entry) => ["link", "css", "other", "use"].includes(entry.initiatorType))
      .map((entry) => new URL(entry.name).pathname)""")
    first = {"/", *used, *(path for path in host.log if "/main." in path)}
    assert gzipped(host, first) <= 100_000

    release.set()
    expect(page.locator("body")).to_have_attribute("data-screen", "tables")
    expect(page.locator("#boot-progress")).to_be_hidden()
    assert gzipped(host, host.log) <= 4_500_000


def test_a_slow_download_shows_progress_and_is_not_given_up(open_game, host):
    allowed = queue.Queue()
    host.faults[".wasm"] = in_quarters(allowed)
    page = open_game(url=host.url, ready=False)
    sizes = {path.suffix: 0 for path in host.folder.glob("assets/*")}
    for path in host.folder.glob("assets/*"):
        sizes[path.suffix] += path.stat().st_size
    for quarters in range(1, 4):
        allowed.put(True)
        arrived = sizes[".bin"] + sizes[".wasm"] * quarters / 4
        wait_for_progress(page, 0.9 * arrived / (sizes[".bin"] + sizes[".wasm"]))
        page.clock.run_for(19_000)
    allowed.put(True)
    wait_until_ready(page)


def test_a_stalled_download_says_so(open_game, host, axe):
    allowed = queue.Queue()
    allowed.put(True)
    host.faults[".wasm"] = in_quarters(allowed)
    page = open_game(url=host.url, ready=False)
    wait_for_progress(page, 0.2)
    while page.locator("#boot-failure").is_hidden():
        page.clock.run_for(20_000)
    expect_failure(page, "Loading has stalled", retry=True)
    axe(page)


def missing(request):
    request.send_error(404)


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        (".wasm", missing, "is missing"),
        ("/pyodide.", missing, "is missing"),
        ("/rest.", missing, "is missing"),
        ("stdlib.", lambda request: None, "Check your connection"),
        ("game.", answer_with(lambda _: b"<h1>Sign in to this Wi-Fi</h1>"), "arrived damaged"),
    ],
)
def test_a_failed_download_names_the_cause(open_game, host, file, fault, cause):
    host.faults[file] = fault
    page = open_game(url=host.url, ready=False, allow="Failed to load resource")
    expect_failure(page, cause, retry=True)


def test_retry_gets_past_a_damaged_copy_in_the_browsers_cache_and_a_wrong_type(open_game, host):
    host.faults["game."] = answer_with(lambda body: body[:-1])
    page = open_game(url=host.url, ready=False)
    expect_failure(page, "arrived damaged", retry=True)
    page.evaluate("async () => { for (const name of await caches.keys()) caches.delete(name) }")
    host.faults = {".wasm": answer_with(lambda body: body, "text/plain")}
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_until_ready(page)


def test_a_runtime_that_will_not_compile_says_so(open_game):
    refuse = """const { compile } = WebAssembly;
      WebAssembly.compile = (bytes) =>
        bytes.length > 1e6 ? Promise.reject(new Error("Out of memory")) : compile(bytes);"""
    page = open_game(ready=False, script=refuse)
    expect_failure(page, "Out of memory", retry=True)


def test_no_webassembly(open_game):
    page = open_game(ready=False, script="delete globalThis.WebAssembly")
    expect_failure(page, "needs WebAssembly", retry=False)


def test_no_javascript(open_game):
    page = open_game(ready=False, java_script_enabled=False, clock=None)
    expect(page.get_by_role("heading", name="Speed needs JavaScript")).to_be_in_viewport()


def test_the_script_itself_is_missing(open_game, host):
    host.faults["/main."] = missing
    page = open_game(url=host.url, ready=False, allow="404", reduced_motion="reduce")
    page.wait_for_load_state()
    page.locator("#boot-silent").evaluate("notice => notice.getAnimations()[0].finish()")
    expect(page.get_by_text("script is missing or blocked")).to_be_visible()


def test_opened_as_a_file(open_game, site):
    page = open_game(url=(site / "index.html").as_uri(), ready=False, allow="CORS|ERR_FAILED")
    expect_failure(page, "opened as a file", retry=False)
    page.goto(Sources.find().page.as_uri())
    expect(page.get_by_text("python build.py serve")).to_be_visible()


def test_it_starts_in_a_frame_with_no_storage_or_digests(open_game, site_url, host):
    frame = f'<link rel="icon" href="data:,"><iframe src="{site_url}"></iframe>'.encode()
    host.faults["index.html"] = answer_with(lambda _: frame, "text/html")
    plain_http = "delete Crypto.prototype.subtle; delete globalThis.caches"
    page = open_game(url=f"{host.url}index.html", ready=False, script=plain_http, allow="origin")
    expect(page.frame_locator("iframe").locator("body[data-ready]")).to_be_attached()
