"""What How to play says is what the game does."""

import re

from speed.app.daily.medals import medal_for
from speed_tools.figures import figures
from tests.app.driver import Tab


def topic(title):
    (fold,) = Tab().page.body.xpath(f'.//*[@id="help"]//details[summary="{title}"]')
    return re.sub(r"{{ (.*?) }}", lambda hole: figures()[hole[1]], fold.text_content())


def test_it_gives_the_fewest_cards_that_earn_each_medal():
    said = re.findall(r"(bronze|silver) for (?:playing )?(\d+)", topic("The daily deal"))
    assert [metal for metal, _cards in said] == ["bronze", "silver"]
    for metal, cards in said:
        assert medal_for(int(cards)).metal == metal
        assert medal_for(int(cards) - 1) != medal_for(int(cards))


def test_whoever_loses_the_number_keys_to_an_extension_is_sent_to_a_button_that_exists():
    assert re.search("Change keys, in Settings.*Vimium", topic("Keys"))
    tab = Tab()
    tab.go("settings")
    assert tab.page.text('#settings [data-go="keys"]') == "Change keys"
