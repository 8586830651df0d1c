"""The rest of the tour, by three friends, one of whom has a language of their own."""

from tests.browser.audit import MANGLED, each_layout, wcag_faults
from tests.browser.lengthened import lengthened_faults
from tests.browser.live.friends import invite, join
from tests.browser.player import button, expect_screen
from tests.browser.tour import SMALL_PHONE, Tour, tour_a_room
from tests.languages import pseudo

# The real banner comes and goes, so a copy that stays is measured.
KEEP_THE_BANNER = """banner => {
  banner.after(banner.cloneNode(true));
  banner.style.display = "none";
}"""
PILES_IN_SIGHT = """piles => piles.map((pile) => {
  const { x, y, width, height } = pile.getBoundingClientRect();
  return pile.contains(document.elementFromPoint(x + width / 2, y + height / 4));
})"""


def test_the_live_screens_meet_wcag_and_have_room_for_longer_words(open_live, axe):
    def inspect(page):
        held = page.locator("#held")
        borrowed = held.is_visible() and pseudo.TAIL in held.inner_text()
        return wcag_faults(axe, page) + ["it has words in a friend's language"] * borrowed

    def arrive(link):
        return Tour(open_live(link, phone=False, **SMALL_PHONE), inspect)

    page = open_live("#", locale=pseudo.TAG, phone=False, **SMALL_PHONE)
    ann, ben = Tour(page, lengthened_faults, pseudo.pattern), arrive("#live")
    cat = tour_a_room(ann, ben, arrive)
    faults = ann.faults + ben.faults + cat.faults
    assert not faults, "\n".join(faults)


def test_a_watcher_sees_the_piles_and_both_counts_at_any_size(open_live):
    ann, link = invite(open_live)
    join(open_live, link, "Ben")
    cat = join(open_live, link, "Cat", phone=False)
    button(ann, "Start").click()
    expect_screen(cat, "playing")
    cat.locator('.banner[data-sign="ready"]').evaluate(KEEP_THE_BANNER)
    for layout in each_layout(cat):
        seat, bar = (cat.locator(each).bounding_box() for each in (".near .seat", "#watching"))
        assert seat["y"] + seat["height"] <= bar["y"], layout
        assert cat.locator("#board .pile").evaluate_all(PILES_IN_SIGHT) == [True] * 2, layout
        assert not cat.evaluate(MANGLED), layout
