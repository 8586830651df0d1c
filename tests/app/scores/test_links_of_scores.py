"""Links with scores in them: their size, their damage, their lies, and those of each release."""

import json
from dataclasses import replace
from random import Random
from textwrap import wrap

import pytest

from speed.app.challenge import link as challenge_link
from speed.app.frame import links
from speed.app.replays.past_deal import PastDeal
from speed.app.save.scores import IDS, MOST_NOTED, MOST_TRIES, SEALS, Score
from speed.app.scores.ranking import MOST_LISTED
from speed.names import clean_name
from speed.race.codec import encode
from speed.race.record import PERSON, Record
from tests.analysis.simulated import simulated_deal
from tests.app.driver import Tab
from tests.app.scores.chat import (
    DEAL,
    exported,
    headline,
    link_from,
    message,
    own_row,
    player,
    plays,
    reviews_latest,
    rows,
    sent,
)
from tests.samples.files import released

WON = simulated_deal(7, 400, 900, rival="joe")
TEXT = encode(WON)
RELEASES = released("challenges")


def seated(*players):
    return encode(Record(replace(WON.setup, players=players), WON.moves))


def scored(names):
    return [
        Score(
            True,
            90_000 + 1000 * nth,
            0,
            False,
            name,
            tries=MOST_TRIES,
            who=IDS[-nth],
            seal=SEALS[-1],
        )
        for nth, name in enumerate(names, 1)
    ]


def written(scores, ghost=None):
    return "#" + challenge_link.write(ghost or PastDeal(WON), scores, room=999)


def read(link):
    return challenge_link.read(links.read(link, challenge_link.OPTIONS))


def drawn_from(*blocks, size=12, joint=""):
    dice = Random(1)
    letters = ["".join(chr(dice.randrange(*each)) for each in blocks) for _ in range(8 * size)]
    return [str(clean_name(joint.join(letters[nth::8]))) for nth in range(8)]


SCRIPTS = {
    "Latin": drawn_from((0x61, 0x17F)),
    "Arabic": drawn_from((0x627, 0x64A)),
    "Chinese": drawn_from((0x4E00, 0x9FFF)),
    "Korean": drawn_from((0xAC00, 0xD7A3)),
    "Hindi": drawn_from((0x915, 0x939), (0x94D, 0x94E), (0x915, 0x939), (0x93E, 0x94C)),
    "Thai": drawn_from((0xE01, 0xE2E), (0xE34, 0xE39), (0xE48, 0xE4B)),
    "emoji": drawn_from((0x1F400, 0x1F64F)),
    "flags": drawn_from((0x1F1E6, 0x1F1FF), (0x1F1E6, 0x1F1FF)),
    "families": drawn_from((0x1F466, 0x1F469), (0x200D, 0x200E), (0x1F466, 0x1F469)),
}


@pytest.mark.parametrize("script", SCRIPTS)
def test_eight_of_the_longest_names_make_a_link_of_under_1000_characters(script):
    *others, own = names = SCRIPTS[script]
    scores = [replace(each, aliases=(each.who - 8,)) for each in scored(others)]
    tab = plays(player(own, written(scores)), 400)
    *lines, link = message(tab).splitlines()
    assert (len(link) < 1000, len(lines)) == (True, 4)
    arrived = rows(Tab(link[link.index("#") :]))
    assert len(arrived) == 8
    if script == "families":  # Each of these takes nine bytes.
        assert all(any(name.startswith(each.rstrip("…")) for name in names) for each in arrived)
    else:
        assert sorted(arrived) == sorted(names)


def test_a_ninth_person_leaves_out_the_last_of_the_others():
    tab = plays(player("Ida", written(scored("ABCDEFGH"))), 9000)
    words, link = sent(tab)
    assert (rows(tab), rows(Tab(link))) == ([*"ABCDEFGH", "Ida"], [*"ABCDEFG", "Ida"])
    assert words.splitlines()[-1].startswith("8. Ida: ")
    assert words.endswith("5 more players")


def test_a_link_that_is_cut_or_changed_anywhere_gives_only_true_scores_or_says_why():
    scores = scored(["Gran", "Kid", "Dad"])
    whole, ghost = written(scores), PastDeal(WON).score
    for at in range(len("#_of=3&challenge="), len(whole)):
        for link in (whole[:at], whole[:at] + "AB"[whole[at] == "A"] + whole[at + 1 :]):
            try:
                challenge = read(link)
            except links.LinkError:
                assert at <= whole.index("&_scores")
            else:
                assert set(challenge.scores) <= {*scores, ghost}
                assert challenge.is_whole == (challenge.scores == scores)


def test_a_cut_link_says_so_and_the_whole_one_then_lists_nobody_twice():
    al = plays(player("Al", link_from("Sam", 400)), 100)
    link = sent(al)[1]
    tab = Tab(link[: link.index("_scores") + 12])
    assert rows(tab) == ["A friend"]
    tab.enter(link[:-10])
    assert rows(tab) == ["Al"]
    assert "cut short or damaged" in tab.page.text("#ready .intro")
    tab.enter(link)
    assert rows(tab) == ["Al", "Sam"]
    assert "damaged" not in tab.page.text("#ready .intro")


@pytest.mark.parametrize(
    "lie",
    [
        {"ms": 0},
        {"left": 3},
        {"won": False, "left": 21},
        {"ms": 10**9},
        {"tries": 0},
        {"who": 2**40},
        {"aliases": (0,)},
        {"aliases": (1, 2, 3, 4)},
        {"who": 0, "aliases": (1,)},
    ],
    ids=str,
)
def test_a_score_that_nobody_could_have_made_is_left_out(lie):
    sender, other = scored(["Sam", "Al"])
    assert rows(Tab(written([sender, replace(other, **lie)]))) == ["Sam"]


def test_a_name_in_a_link_is_cleaned_and_stays_text():
    tab = Tab(written(scored(["\u202e<b>{name}</b>\n" + "x" * 40, "{0}"])))
    assert rows(tab) == ["<b>{name}</b", "{0}"]
    assert headline(tab) == "<b>{name}</b leads"


def test_a_link_cannot_give_the_player_a_score_a_medal_or_a_pace():
    tab = plays(player("Sam", "#daily"), 9000)
    ghost, [own], _whole = read(sent(tab)[1])
    before = json.loads(exported(tab))["sections"]
    forged = replace(own, won=True, ms=1000, left=0)
    tab.enter(written([*scored(["Al"]), forged], ghost))
    assert (headline(tab), rows(tab), own_row(tab)) == ("Al wins", ["Al", "Sam"], 1)
    assert read(sent(tab)[1]).scores[0] == own
    after = json.loads(exported(tab))["sections"]
    assert {key for key in after if after[key] != before[key]} == {"scores"}


def test_no_number_of_links_grows_the_save_or_a_list_past_its_limit():
    tab, sizes = Tab(), []
    for batch in range(MOST_NOTED // 8 + 2):
        scores = [replace(each, who=each.who - 8 * batch) for each in scored("ABCDEFGH")]
        tab.enter(written(scores))
        sizes.append((len(tab.storage["save"]), len(rows(tab))))
        tab.back()
    assert sizes[-1] == sizes[-2] < (60_000,)
    assert sizes[-1][1] == MOST_LISTED


@pytest.mark.parametrize(
    "dress",
    [
        "{words}\n{link}",
        "#daily #fun look: <{link}>. Thanks",
        "「{link}」。どうぞ",
        "[10:02] Gran: {words}\r\n{link}\r\nLove\r\n",
        "> {wrapped}\n> Gran",
        "https://mail.example/?url={escaped}&data=05",
        "{bare}",
        "{link}<https://mail.example/?url={escaped}&data=05>",
        '<a href="{link}">{link}</a>',
        "{link}\n\nOn Monday, Gran wrote:\n> {wrapped}\n> Gran",
    ],
)
@pytest.mark.parametrize("old", [False, True], ids=["new", "old"])
def test_a_whole_message_can_be_pasted_into_play_a_friend(dress, old):
    fragment = RELEASES["47ed6d4"]["links"]["answer"]["link"] if old else written(scored("AB"))
    link = f"https://example.org/speed/{fragment}"
    escaped = link.replace("#", "%23").replace("&", "%26").replace("=", "%3D")
    wrapped = "\n> ".join(wrap(link, 60, break_on_hyphens=False))
    tab = Tab("#live")
    words = "Speed · Challenge\n1. A: 91.0 s"
    tab.press(
        "link",
        dress.format(words=words, link=link, wrapped=wrapped, escaped=escaped, bare=fragment[1:]),
    )
    assert tab.page.text("#ready") == Tab(fragment).page.text("#ready")
    tab.back()
    assert tab.page.text("#live .trouble") == ""


@pytest.mark.parametrize(
    ("pasted", "screen"),
    [("#daily", "daily"), (f"See x.org/#replay={TEXT}", "replay"), (f"x.org/{DEAL}\nBen", "ready")],
    ids=["daily", "replay", "table"],
)
def test_any_other_link_can_be_pasted_too(pasted, screen):
    tab = Tab("#live", has_relay=False)
    tab.press("link", pasted)
    assert tab.name == screen


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("See you at six", "no link to this game"),
        ("https://example.org/#about", "no link to this game"),
        (f"https://example.org/#challenge={TEXT[:50]}…", "cut short"),
        ("#" * 100_001, "limit of 100,000"),
        (f"Al: x.org/{written(scored('A'))}\nBo: x.org/{written(scored('BA'))}", "more than one"),
        ("x.org/#table=2&deal=7 or x.org/#table=2&deal=71", "more than one"),
    ],
    ids=range(6),
)
def test_a_paste_that_opens_nothing_says_why_under_the_field(pasted, cause):
    tab = Tab("#live")
    tab.press("link", pasted)
    assert cause in tab.page.text("#live .trouble")


def test_a_link_that_is_typed_waits_for_enter():
    tab, typed = Tab("#live"), "#table=2&deal=71\n"
    for count in range(1, len(typed) + 1):
        tab.press("link", typed[:count])
    assert "Deal 71" in tab.page.text("#ready .heading")


def figure(score, is_sprint):
    if score.get("relaxed"):
        return "Won"
    if not score["won"]:
        return f"{score['left']} cards left"
    return f"{score['ms'] / 1000:.{2 if is_sprint else 1}f} s"


@pytest.mark.parametrize(
    ("release", "kind"), [(name, kind) for name, each in RELEASES.items() for kind in each["links"]]
)
def test_each_releases_links_open_with_the_scores_that_they_were_sent_with(release, kind):
    sample = RELEASES[release]["links"][kind]
    scores = [
        (each["name"] or "A friend", figure(each, kind == "sprint")) for each in sample["scores"]
    ]
    tab = player("Cy", sample["link"])
    assert rows(tab, ".name", ".figure") == scores
    assert "You" not in headline(tab)
    assert set(scores) < set(rows(Tab(sent(plays(tab, 30))[1]), ".name", ".figure"))


@pytest.mark.parametrize("release", ["ab2aead", "47ed6d4"])
def test_an_old_answer_knows_its_challenger_by_their_try_and_not_by_their_name(release):
    sample = RELEASES[release]
    answer = sample["links"]["answer"]["link"]
    sam = Tab(answer, storage=dict(sample["sams_storage"]))
    assert (headline(sam), rows(sam), own_row(sam)) == ("Zoë 李 wins", ["Zoë 李", "Sam"], 1)
    assert own_row(player("Sam", answer)) is None


@pytest.mark.parametrize("release", ["ab2aead", "47ed6d4"])
def test_an_old_save_keeps_the_scores_that_its_replays_were_played_against(release):
    tab = Tab(storage=dict(RELEASES[release]["answerers_storage"]))
    tab.go("replays")
    ghost_race, answer = tab.page.within_reach("#replays .recent .deal")
    assert "You beat Sam!" in answer.text_content()
    assert "You beat" not in tab.page.find(".title", ghost_race).text
    tab.click(answer)
    listed = [("Zoë 李", "16.9 s"), ("Sam", "20.0 s")]
    assert rows(tab, ".name", ".figure") == rows(Tab(sent(tab)[1]), ".name", ".figure") == listed


@pytest.mark.parametrize("release", RELEASES)
def test_an_old_waiting_challenge_ends_against_its_score(release):
    tab = Tab(storage=dict(RELEASES[release]["waiting"]))
    tab.resume()
    tab.play_out(20)
    [theirs] = RELEASES[release]["links"]["won"]["scores"]
    assert (theirs["name"] or "A friend", "20.0 s") in rows(tab, ".name", ".figure")
    assert len(rows(reviews_latest(tab))) == 2


@pytest.mark.parametrize("name", ["5361", "nonsense", "ff0a"], ids=["cut", "not hex", "not text"])
def test_a_damaged_name_spoils_no_old_link(name):
    assert headline(Tab(f"#challenge={TEXT}&from={name}")) == "A friend challenges you"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"#replay={TEXT[:-20]}", "has been cut short"),
        (f"#challenge={TEXT[:-20]}", "has been cut short"),
        ("#challenge", "cut short"),
        (f"#challenge={TEXT[:40]}AAAA{TEXT[44:]}", "damaged"),
        (f"#replay=99{TEXT[1:]}", "newer version"),
        (f"#replay={TEXT * 1000}", "limit"),
        (f"#stars=3&challenge={TEXT}", "no option called “stars”"),
        (f"#challenge={encode(Record(WON.setup, WON.moves[:-1]))}", "never finished"),
        (f"#challenge={seated('joe', PERSON)}", "no seat for you"),
        (f"#seat=1&challenge={TEXT}", "no seat for you"),
        (f"#_of=9&challenge={TEXT}", "from 1 to 8"),
        (f"#_answers=wan-3&challenge={TEXT}", "The score in it, “wan-3”"),
        (f"#seat=2&challenge={TEXT}", "from 0 to 1"),
        (f"#challenge={seated(PERSON, 'guest:os')}", "no guest called “os”"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_names_its_cause_and_changes_nothing(link, cause):
    tab = Tab(link)
    assert cause in tab.page.text("#error")
    assert tab.storage == {}
    assert not tab.done("fetch-pack")


def test_an_unknown_guest_can_be_watched_without_running_anything():
    tab = Tab(f"#replay={seated(PERSON, 'guest:os')}.")
    tab.press("toggle")
    tab.wait(60_000)
    assert "beat A guest" in tab.part("#replay", ".caption")["text"]
    assert not tab.done("fetch-pack")
    assert tab.storage == {}


@pytest.mark.parametrize("link", ["#daily", f"#replay={TEXT}", f"#challenge={TEXT}"], ids=len)
def test_a_link_leaves_a_waiting_deal_alone(link):
    tab = Tab()
    tab.sit_at(1)
    tab.press("pause")
    before = tab.storage["deal"]
    tab.enter(link)
    assert tab.name in {"daily", "replay", "ready"}
    assert tab.storage["deal"] == before
