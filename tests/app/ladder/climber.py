"""Ways through the result card, by the words on its buttons."""

from speed.app.save.climb import Climb
from speed.app.save.ladder import Ladder
from tests.app.driver import Tab


def buttons(tab):
    return [button.text_content() for button in tab.page.all("#result .onward button")]


def take(tab, label):
    tab.press("onward", str(buttons(tab).index(label)))
    tab.count_down()


def card(tab, part):
    return tab.page.text(f"#{tab.name} .{part}")


def climb(tab):
    return Climb.of(tab.store)


def starred(*stars):
    """Open a tab whose save has these stars at the first tables."""
    tab, ladder = Tab(), Ladder()
    for number, earned in enumerate(stars, 1):
        ladder = ladder.with_win(number, earned, 30_000)
    tab.put(ladder)
    return tab


def lose_twice(tab, table=1):
    tab.sit_at(table)
    tab.lose()
    take(tab, "Retry")
    tab.lose()
    return tab


def imported(tab, file):
    tab.import_file(file)
    return tab
