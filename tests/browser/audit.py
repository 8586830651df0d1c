"""The checks of WCAG 2.2 AA that axe cannot make: focus, keyboard reach and reflow."""

MOST_TAB_STOPS = 80
# Width, height and the browser's font size: two phones, 400% zoom, and large text.
LAYOUTS = [
    (390, 844, 16),
    (320, 568, 16),
    (320, 256, 16),
    (320, 568, 24),
    (320, 568, 32),
    (390, 844, 32),
    (1280, 800, 32),
]

HELPERS = """
  const top = document.querySelector("dialog[open]") ?? document.body;
  const usable = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const name = (element) =>
    `“${(element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText ?? "")
      .trim().slice(0, 30)}”`;
"""

CONTROLS = "button, a[href], input, select, summary, [tabindex='0']"

# Marks the focused control as reached. Returns null once Tab has come round to it again.
TAB_STOP = """reached => {
  HELPERS
  const element = document.activeElement;
  if (element === document.body) return [];
  if (reached.has(element)) return null;
  reached.add(element);
  const faults = [];
  const ringed = [element, element.closest("label"), element.nextElementSibling]
    .some((each) => each && getComputedStyle(each).outlineStyle !== "none");
  if (!ringed) faults.push(`${name(element)} has no focus ring`);
  const target = element.closest("label") ?? element;
  const { x, y, width, height } = target.getBoundingClientRect();
  const seen = [0.15, 0.5, 0.85].some((share) => {
    const front = document.elementFromPoint(x + width * share, y + height * share);
    return target.contains(front) || front?.contains(target);
  });
  if (!seen) faults.push(`${name(element)} is hidden when it has the focus`);
  return faults;
}""".replace("HELPERS", HELPERS)

UNREACHED = """([reached, controls]) => {
  HELPERS
  // Arrow keys move within a group of radio buttons, so Tab visits only one of them.
  const groups = new Set([...reached].map((element) => element.name).filter(Boolean));
  return [...top.querySelectorAll(controls)]
    .filter((element) => usable(element) && !element.matches(":disabled, [tabindex='-1']"))
    .filter((element) => !reached.has(element) && !groups.has(element.name))
    .map((element) => `Tab never reaches ${name(element)}`);
}""".replace("HELPERS", HELPERS)

CUT_OFF = """controls => {
  HELPERS
  const faults = [];
  const check = (element, { left, right, top, bottom, width }) => {
    if (!width || !usable(element) || element.closest(".visually-hidden")) return;
    let scroller = element;
    while (scroller && getComputedStyle(scroller).overflowY !== "auto") {
      scroller = scroller.parentElement;
    }
    const start = scroller ? scroller.getBoundingClientRect().top - scroller.scrollTop : 0;
    const end = scroller ? start + scroller.scrollHeight : innerHeight;
    const shortened = getComputedStyle(element).textOverflow === "ellipsis";
    const sideways = !shortened && (left < -1 || right > innerWidth + 1);
    // A line's box is taller than its letters.
    const slack = (bottom - top) / 4;
    if (sideways || top < start - slack || bottom > end + slack) faults.push(name(element));
  };
  for (const control of top.querySelectorAll(controls)) {
    check(control, control.getBoundingClientRect());
  }
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    check(texts.currentNode.parentElement, range.getBoundingClientRect());
  }
  return [...new Set(faults)];
}""".replace("HELPERS", HELPERS)

MANGLED = r"""() => {
  HELPERS
  const faults = [];
  const shown = (element) => usable(element) && !element.closest(".visually-hidden, textarea");
  // Text may scroll under a bar.
  const layer = (element) => element.closest(".bar, footer, section, dialog");
  const pictures = [...top.querySelectorAll(".icon, .portrait, .stars")].filter(shown);
  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    // While a pile is being picked, the sign that says so lies over the hand's keys.
    if (!text.data.trim() || !shown(element) || element.matches(".slot .key")) continue;
    if (getComputedStyle(element).textOverflow === "ellipsis") continue;
    const frame = element.closest("button, .panel, body").getBoundingClientRect();
    const near = pictures
      .filter((picture) => layer(picture) === layer(element))
      .map((picture) => picture.getBoundingClientRect());
    // File names and addresses have to break somewhere, as does anything longer than 24 letters.
    if (element.closest("pre, .cause")) continue;
    for (const word of text.data.matchAll(/(?<![^ \n-])[^ \n-]{1,24}(?![^ \n-])/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const [box, ...rest] = [...range.getClientRects()].filter(({ width }) => width);
      if (!box) continue;
      const covers = (picture) =>
        overlap(box, picture, "left", "right") > 3 &&
        overlap(box, picture, "top", "bottom") > box.height / 3;
      if (rest.some((more) => more.top > box.top + 1)) faults.push(`“${word}” is split`);
      else if (box.left < frame.left - 2 || box.right > frame.right + 2) {
        faults.push(`“${word}” spills`);
      } else if (near.some(covers)) faults.push(`“${word}” is covered`);
    }
  }
  return [...new Set(faults)];
}""".replace("HELPERS", HELPERS)


def focus_faults(page):
    """Tabs once round the page as it stands."""
    lost = page.evaluate(
        "document.activeElement === document.body || !document.activeElement.checkVisibility()"
    )
    faults = ["the focus was lost on the way here"] if lost else []
    reached = page.evaluate_handle("new Set()")
    for _ in range(MOST_TAB_STOPS):
        page.keyboard.press("Tab")
        found = page.evaluate(TAB_STOP, reached)
        if found is None:
            break
        faults += found
    return faults + page.evaluate(UNREACHED, [reached, CONTROLS])


def each_layout(page):
    """Lays the page out in each way in turn, and then as it was."""
    usual = page.viewport_size
    devtools = page.context.new_cdp_session(page)

    def lay_out(width, height, font_size=16):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font_size}})
        page.set_viewport_size({"width": width, "height": height})

    for layout in LAYOUTS:
        lay_out(*layout)
        yield layout
    lay_out(**usual)
    devtools.detach()


def reflow_faults(page):
    """Lists what no scrolling down would bring into view, and words that are split or covered."""
    faults = []
    for layout in each_layout(page):
        if cut := page.evaluate(CUT_OFF, CONTROLS):
            faults.append(f"cut off in {layout}: {', '.join(cut)}")
        if mangled := page.evaluate(MANGLED):
            faults.append(f"in {layout}: {', '.join(mangled)}")
    return faults


def wcag_faults(axe, page):
    faults = focus_faults(page) + reflow_faults(page)
    try:
        axe(page)
    except AssertionError as violations:
        faults.append(str(violations).partition("\nassert")[0])
    return faults
