"""Where features meet: other tabs, full storage, late answers and the browser's Back."""

from speed.app.save.ladder import Ladder
from speed.app.save.progress import Progress
from tests.app.driver import Tab


def test_home_keeps_a_paused_deal_and_leads_back_to_it():
    tab = Tab()
    tab.sit_at(1)
    tab.wait(2500)
    tab.press("pause")
    events = tab.deal.events
    tab.go("home")
    assert tab.part("#home")["data-deal-waiting"]
    tab.go("start")
    assert tab.deal.events == events
    tab.press("leave")
    tab.go("home")
    assert not tab.part("#home")["data-deal-waiting"]


def test_a_deal_given_up_in_another_tab_is_kept_again_when_its_own_closes():
    tab = Tab()
    tab.sit_at(1)
    tab.press("pause")
    Tab(storage=tab.storage).press("leave")
    tab.send("stored", key="deal", value=tab.storage["deal"])
    tab.send("hide")
    assert Tab(storage=tab.storage).screen.name == "paused"


def test_a_finished_deal_is_cleared_even_if_its_last_writes_failed():
    tab = Tab()
    tab.sit_at(1)
    tab.full = True
    tab.lose()
    assert Tab(storage=tab.storage).screen.name == "home"


def test_no_update_reloads_away_progress_that_could_not_be_saved():
    tab = Tab()
    tab.send("store-failed", key="save")
    tab.send("update-ready")
    assert not tab.done("take-update")
    tab.full = True
    tab.page.store.put(Ladder().with_win(1, 1, None))
    tab.send("tick")
    assert not tab.done("take-update")
    tab.full = False
    tab.page.store.put(Ladder().with_win(1, 2, None))
    tab.send("tick")
    assert tab.done("take-update")


def test_a_win_at_a_table_that_a_reset_has_locked_opens_nothing():
    tab = Tab()
    tab.page.store.put(Ladder().with_win(1, 1, None))
    tab.sit_at(2)
    tab.page.store.reset()
    tab.play_out(pace=10)
    assert tab.screen.ending.won
    assert tab.page.store[Ladder] == Ladder()


def test_a_late_pack_disturbs_no_other_screen():
    tab = Tab()
    tab.go("free")
    tab.send("pack", wheel="late.whl", error="Error: no room")
    assert tab.screen.name == "free"


def test_a_classic_deal_left_open_for_hours_still_comes_back():
    tab = Tab("#table=1&deal=7&rules=classic")
    tab.start()
    tab.wait(3 * 3_600_000)
    tab.send("hide")
    assert Tab(storage=tab.storage).screen.name == "paused"


def test_a_known_shuffle_does_not_count_towards_pace():
    tab = Tab("#table=1&deal=5.")
    tab.start()
    tab.play_out()
    assert tab.page.store[Progress] == Progress()


def test_a_link_is_dropped_before_the_back_button_is_caught():
    tab = Tab("#table=1&deal=5")
    assert not tab.done("forget-link")
    tab.start()
    history = [each["do"] for each in tab.effects if each["do"] in {"forget-link", "catch-back"}]
    assert history == ["forget-link", "catch-back"]
    tab.send("browser-back")
    assert (tab.screen.name, len(tab.done("catch-back"))) == ("paused", 1)
    tab.key("KeyP")
    assert len(tab.done("catch-back")) == 2
