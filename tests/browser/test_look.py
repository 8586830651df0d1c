"""What only a browser can show about the cards and the screens round a deal."""

from speed.engine.cards import RANKS, SUITS
from tests.browser.player import COUNT_MS, Player, button, expect_screen

SCREENS = [(320, 568), (390, 844), (568, 320), (844, 390), (1440, 900)]

OVERFLOW = """screen => Math.max(
  screen.scrollHeight - screen.clientHeight, screen.scrollWidth - screen.clientWidth)"""

DRAW_FACES = """(card, faces) => faces.map((face) => {
  card.dataset.face = face;
  const [rank, court] = ["::before", "::after"].map((part) => getComputedStyle(card, part));
  return {
    rank: rank.content.split('"')[1],
    pip: getComputedStyle(card).backgroundImage,
    colour: rank.color,
    court: court.content !== "none" && court.backgroundImage + court.backgroundPosition,
  };
})"""

SCENES_LOADED = """() => new Promise((resolve) => {
  const scenes = new Set();
  new PerformanceObserver((list) => {
    for (const { name, initiatorType } of list.getEntries())
      if (initiatorType === "css" && name.includes("/scene.")) scenes.add(name);
    if (scenes.size === 6) resolve([...scenes]);
  }).observe({ type: "resource", buffered: true });
})"""
AT_HAND = "paths => paths.map((src) => Object.assign(new Image(), { src }).complete)"


def overflowing(page, name):
    """The screen sizes at which a screen would scroll or be cut off."""
    screen, before, sizes = page.locator(f"#{name}"), page.viewport_size, []
    screen.evaluate("s => s.getAnimations({ subtree: true }).forEach((a) => a.cancel())")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        if screen.evaluate(OVERFLOW) > 0:
            sizes.append((width, height))
    page.set_viewport_size(before)
    return sizes


def test_every_face_is_drawn_from_its_name_alone(open_game):
    page = open_game()
    button(page, "How to play").click()
    card = page.locator("#help .card").first
    faces = [rank + suit for rank in RANKS for suit in SUITS]
    drawn = dict(zip(faces, card.evaluate(DRAW_FACES, faces), strict=True))

    assert [look["rank"] for look in drawn.values()] == [f[0].replace("T", "10") for f in faces]
    assert len({(look["rank"], look["pip"]) for look in drawn.values()}) == 52
    courts = {face: look["court"] for face, look in drawn.items() if look["court"]}
    assert {face[0] for face in courts} == set("JQK")
    assert len(set(courts.values())) == 12
    assert len({look["colour"] for look in drawn.values()}) == 2

    four_colours = f"""(card, faces) => {{
      document.body.dataset.fourColour = "";
      return ({DRAW_FACES})(card, faces);
    }}"""
    assert len({look["colour"] for look in card.evaluate(four_colours, faces)}) == 4


def test_the_screens_round_a_deal_fit_without_scrolling(open_game):
    page = open_game(phone=True)
    assert not overflowing(page, "home")
    button(page, "Play").click()
    page.locator('[data-table="1"]').click()
    expect_screen(page, "ready")
    assert not overflowing(page, "ready")

    player = Player(page)
    player.start()
    button(page, "Pause").click()
    assert not overflowing(page, "paused")

    player.start("Resume")
    player.play_out(player.by_taps)
    assert page.locator('[data-result="won"]').is_visible()
    assert not overflowing(page, "result")


def test_the_tables_art_is_not_read_again_after_the_browser_has_tidied_its_memory(open_game):
    page = open_game(phone=True)
    button(page, "Play").click()
    scenes = page.evaluate(SCENES_LOADED)
    page.locator('[data-table="1"]').click()
    button(page, "Start").click()
    page.clock.run_for(COUNT_MS)
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        page.screenshot()  # The last frame holds on to what it drew.
        devtools.send("HeapProfiler.collectGarbage")
    assert page.evaluate(AT_HAND, scenes) == [True] * 6
