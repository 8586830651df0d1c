"""`python build.py pictures`: plays the built site, and remakes the README's two pictures.

The seed is fixed and the page's clock moves a frame at a time, so every run shows the same deal,
however slow the machine is.
"""

import tempfile
from datetime import timedelta
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from speed_tools.site.builder import build
from tests.browser.chromium import CHEAP, LEAN, PHONE, launch_options, wait_until_ready
from tests.browser.conftest import NO_WORKER, NOON, SEEDED
from tests.browser.hosting import Host
from tests.browser.player import COUNT_MS, GUARD_MS, Player, button

IMAGES = Path(__file__).parents[2] / "docs/images"
SEED, TABLE = 1, 4
PACE_MS = 350
"""How long the simulated player takes over each card."""
FRAME_MS, RESULT_MS, LAST_FRAME_MS = 50, 1000, 2000
SCREEN = {"width": 390, "height": 720}
FILM_SIZE = (286, 528)
"""The README shows it small, and a smaller film is a smaller file."""
GAP, CORNER = 24, 24

# Animations follow the real clock, so each is stopped and moved on by hand.
MOVE_ON = """(ms) => {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === "paused" ? animation.currentTime + ms : 0;
    animation.pause();
    animation.currentTime = time;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}"""


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(site := Path(scratch, "site"))
        with Host(site) as host:
            page = open_game(playwright.chromium.launch(**launch_options(LEAN, *CHEAP)), host.url)
            stills = [still(page)]
            climb(page)
            stills.append(still(page))
            frames = film(page)
            button(page, "Review").tap()
            stills += [frames[len(frames) // 3], still(page)]
    frames = [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    save(
        frames[0],
        "deal.webp",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        quality=55,
        minimize_size=True,
    )
    save(side_by_side(stills), "screens.webp", quality=85)


def open_game(browser, url):
    context = browser.new_context(**PHONE | {"viewport": SCREEN}, locale="en-GB", timezone_id="UTC")
    context.clock.install(time=NOON - timedelta(minutes=1))
    context.clock.pause_at(NOON)
    context.add_init_script(f"({SEEDED})({SEED}); {NO_WORKER}")
    page = context.new_page()
    page.goto(url, wait_until="commit")
    wait_until_ready(page)
    return page


def climb(page):
    """Win at each table below the one that is filmed, and end on the table list."""
    button(page, "Play").tap()
    for table in range(1, TABLE):
        sit_at(page, table)
        page.clock.run_for(COUNT_MS)
        player = Player(page)
        while player.table()["screen"] == "playing":
            page.clock.run_for(PACE_MS)
            play_a_card(player)
        page.clock.run_for(2 * GUARD_MS)
        button(page, "Back").tap()


def sit_at(page, table):
    page.clock.run_for(GUARD_MS)
    page.locator(f'[data-table="{table}"]').tap()
    page.clock.run_for(GUARD_MS)
    button(page, "Start").tap()


def play_a_card(player):
    """Say whether there was one that went."""
    table = player.table()
    if table["screen"] != "playing":
        return False
    plays = [(slot, piles) for slot, piles in player.choices(table).items() if piles]
    if plays:
        player.by_taps(*plays[0])
    return bool(plays)


def film(page):
    """Give the frames of one deal, from its first cards until the result has settled."""
    sit_at(page, TABLE)
    page.clock.run_for(COUNT_MS)
    player, frames, waited = Player(page), [still(page, wait_ms=0)], 0
    while (table := player.table())["screen"] == "playing":
        waited = waited + FRAME_MS if any(player.choices(table).values()) else 0
        if waited >= PACE_MS and play_a_card(player):
            waited = 0
        frames.append(next_frame(page))
    frames += [next_frame(page) for _ in range(RESULT_MS // FRAME_MS)]
    frames.append(still(page))
    assert page.locator('[data-result="won"]').count(), "The deal was lost. Try another SEED."
    return frames


def next_frame(page):
    page.evaluate(MOVE_ON, 0)
    page.clock.run_for(FRAME_MS)
    page.evaluate(MOVE_ON, FRAME_MS)
    return photograph(page)


def still(page, wait_ms=GUARD_MS):
    page.clock.run_for(wait_ms)
    page.wait_for_load_state("networkidle")
    return photograph(page, animations="disabled")


def photograph(page, **options):
    return Image.open(BytesIO(page.screenshot(**options))).convert("RGB")


def side_by_side(stills):
    width, height = stills[0].size
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    sheet = Image.new("RGBA", (len(stills) * (width + GAP) - GAP, height))
    for number, picture in enumerate(stills):
        sheet.paste(picture, (number * (width + GAP), 0), outline)
    return sheet


def save(picture, name, **options):
    picture.save(IMAGES / name, method=4, **options)
    print(f"Wrote {IMAGES / name} ({(IMAGES / name).stat().st_size / 1000:.0f} kB).")  # noqa: T201


if __name__ == "__main__":
    main()
