"""The Language screen, and what a language leaves alone."""

import pytest

from speed_tools.languages import catalogue
from tests.app.driver import Tab
from tests.languages import tiny

OTHERS = {"es": "Español"}
CHOICES = "#language .choices button"


@pytest.fixture
def spanish(tmp_path):
    return catalogue.compiled(tiny.write(tmp_path))


def at_the_choice(**language):
    tab = Tab(language={"others": OTHERS, **language})
    tab.go("settings")
    tab.click("#settings [data-go=language]")
    return tab


def pressed(tab):
    return tab.page.text(f"{CHOICES}[aria-pressed=true]")


def test_the_browsers_language_is_chosen_until_another_is():
    tab = at_the_choice()
    names = [each.text_content() for each in tab.page.all(CHOICES)]
    assert names == ["Same as the browser", "English", "Español"]
    assert pressed(tab) == "Same as the browser"
    tab.click(f"{CHOICES}[data-value=es]")
    assert tab.done("switch-language") == [
        {"do": "switch-language", "tag": "es", "route": "settings"}
    ]


def test_choosing_the_same_again_reloads_nothing(spanish):
    tab = at_the_choice(chosen="es", words=spanish)
    assert pressed(tab) == "Español"
    tab.click(f"{CHOICES}[data-value=es]")
    assert (tab.name, tab.done("switch-language")) == ("settings", [])


def test_a_choice_that_could_not_be_fetched_says_so_and_can_be_tried_again():
    tab = at_the_choice(chosen="es")
    tab.send("language-failed")
    assert "could not be downloaded" in tab.notice
    tab.click(f"{CHOICES}[data-value=es]")
    assert tab.done("switch-language")


def test_a_choice_that_the_site_no_longer_has_is_forgotten():
    tab = at_the_choice(chosen="fr")
    assert pressed(tab) == "Same as the browser"


def test_a_save_is_the_same_in_any_language(spanish):
    def after_a_win(language):
        tab = Tab(language={"words": language})
        tab.sit_at(1)
        tab.play_out()
        return tab.page.text("#result .heading"), tab.storage

    (heading, save), (titulo, guardado) = after_a_win(None), after_a_win(spanish)
    assert heading.replace("The Kitchen Table", "La cocina") == titulo != heading
    assert save == guardado
