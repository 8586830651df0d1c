"""The carrier alone, with no game: what it passes on from a broker, and what it drops."""

import pytest

from speed_tools.site.downloads import node_modules
from speed_tools.site.frontend import Frontend
from speed_tools.site.output import Output
from speed_tools.site.sources import Sources
from tests.browser.live.broker import Broker
from tests.browser.live.friends import NO_DIRECT_PATH, NOTE_ATTEMPTS

# Two lines with one secret, and a bare MQTT client that repeats or invents what is on their topic.
SET_UP = """async (url) => {
  window.heard = [];
  const open = (heard) => new Promise((ready) => {
    const relayed = () => ready(line);
    const line = speedCarrier.openLine("secret", { relays: [url], stun: [] }, { heard, relayed });
  });
  window.line = await open(() => {});
  await open((text) => heard.push(text));

  const socket = new WebSocket(url, "mqtt");
  socket.binaryType = "arraybuffer";
  await new Promise((opened) => { socket.onopen = opened; });
  const string = (text) => [0, text.length, ...new TextEncoder().encode(text)];
  const length = (n) => (n < 128 ? [n] : [128 + (n % 128), ...length(n >> 7)]);
  const send = (kind, body) =>
    socket.send(Uint8Array.from([kind, ...length(body.length), ...body]));
  let received = [];
  socket.onmessage = ({ data }) => received.push(...new Uint8Array(data));
  const until = async (holds) => {
    while (!holds()) await new Promise((later) => setTimeout(later, 10));
  };
  send(0x10, [...string("MQTT"), 4, 2, 0, 0, ...string("bystander")]);
  await until(() => received.length >= 4);
  send(0x82, [0, 1, ...string("speed-card-game/+"), 0]);
  await until(() => received.length >= 9);

  received = [];
  line.send("plain words");
  const end = () => 3 + (received[1] & 127) + 128 * received[2];
  await until(() => received.length > 3 && received.length >= end());
  const topic = received.slice(3, 53);
  window.frame = received.slice(53, end());
  window.flood = async (count) => {
    received = [];
    for (let n = 0; n < count; n++) line.send("more");
    await until(() => new TextDecoder().decode(Uint8Array.from(received))
      .split("speed-card-game/").length > count);
  };
  window.publish = async (...frames) => {
    received = [];
    for (const each of [...frames, [1, 2, 3, 4]]) send(0x30, [...topic, ...each]);
    await until(() => received.join().includes([...topic, 1, 2, 3, 4].join()));
  };
}"""


# A room in one page, on a clock that the test moves. `sockets` notes how many were open as each
# was made, and `published` counts what went to a broker.
# A tab allows a direct path to everyone whom it hears, unless they say "lurking".
ROOM = """(relays) => {
  Object.assign(window, { now: 1, sockets: [], published: 0, tabs: [] });
  performance.now = () => now;
  const all = [];
  window.WebSocket = class extends WebSocket {
    constructor(...details) {
      sockets.push(all.filter((socket) => socket.readyState !== WebSocket.CLOSED).length);
      all.push(super(...details));
    }
    send(bytes) {
      published += bytes.length > 100;
      super.send(bytes);
    }
  };
  window.until = async (holds) => {
    while (!holds()) await new Promise((later) => setTimeout(later, 20));
  };
  window.enter = async () => {
    const tab = { heard: [], up: false };
    const welcome = () => tab.heard.filter((each) => each.text !== "lurking");
    tab.line = await speedCarrier.openLine("secret", { relays, stun: [] }, {
      heard(text, how) {
        tab.heard.push({ text, ...how });
        tab.line.allowDirect([...new Set(welcome().map((each) => each.sender))]);
      },
      relayed: (up) => { tab.up = up; },
    });
    await until(() => tab.up);
    tabs.push(tab);
  };
  window.say = (tab, text) => {
    tab.line.send(text);
    const hears = (other) => other === tab || other.heard.some((each) => each.text === text);
    return until(() => tabs.every(hears));
  };
  window.goDirect = async () => {
    await Promise.all(tabs.map((tab, nth) => say(tab, `hello from ${nth}`)));
    await until(() => connected() === tabs.length * (tabs.length - 1));
    for (let before; published !== before; ) {
      [before, now] = [published, now + 50];
      await Promise.all(tabs.map((tab, nth) => say(tab, `hello ${now} from ${nth}`)));
    }
  };
}"""


@pytest.fixture
def bare_page(browser, site_url):
    web = Sources.find().web
    carrier = Frontend(web, node_modules(web), Output()).script("js/live/carrier.js", {})
    # Without one of these, Chromium hides the loopback address from WebRTC.
    with browser.new_context(permissions=["camera", "microphone"]) as context:
        page = context.new_page()
        page.goto(f"{site_url}licences.txt")
        page.add_script_tag(content=NOTE_ATTEMPTS)
        page.add_script_tag(content=carrier)
        yield page


@pytest.fixture
def page(bare_page, broker):
    bare_page.add_script_tag(content=NO_DIRECT_PATH)
    bare_page.evaluate(SET_UP, broker.url)
    return bare_page


@pytest.fixture
def room(bare_page, broker):
    bare_page.evaluate(ROOM, [broker.url])
    return bare_page


def test_a_broker_sees_no_text_and_can_neither_replay_nor_change_a_frame(page):
    assert b"plain words" not in bytes(page.evaluate("frame"))
    page.evaluate("publish(frame, frame.map((byte, at) => byte ^ (at === 20)), [], [7])")
    page.evaluate("line.send('x'.repeat(40_000)); line.send('last')")
    page.wait_for_function("heard.includes('last')")
    assert page.evaluate("heard") == ["plain words", "last"]


def test_a_flood_is_cut_off_for_the_rest_of_its_second(page):
    page.evaluate("() => { const now = performance.now() + 1000; performance.now = () => now }")
    page.evaluate("flood(700).then(() => publish())")
    page.wait_for_function("heard.length > 500")
    assert page.evaluate("heard").count("more") <= 600


def test_tabs_go_direct_and_then_leave_the_relay_all_but_alone(room):
    room.evaluate("""async () => {
      await Promise.all([enter(), enter(), enter()]);
      await goDirect();
      published = 0;
      await say(tabs[0], "a move");
    }""")
    assert room.evaluate("published") == 0
    assert room.evaluate("tabs.slice(1).map((tab) => tab.heard.at(-1).direct)") == [True, True]


def test_eight_go_direct_at_the_first_try_through_a_broker_that_drops_bursts(bare_page):
    with Broker(most_a_second=8) as capped, Broker(delay_ms=150) as slower:
        bare_page.evaluate(ROOM, [capped.url, slower.url])
        bare_page.evaluate("""async () => {
          await Promise.all(Array.from({ length: 8 }, enter));
          for (const tab of tabs) for (let nth = 0; nth < 19; nth++) tab.line.send(`hello ${nth}`);
        }""")
        bare_page.wait_for_function("connected() === 8 * 7")
        assert bare_page.evaluate("attempts.length") == 8 * 7
    assert capped.dropped


def test_an_attempt_survives_the_loss_of_most_of_its_offers_answers_and_candidates(room):
    room.evaluate("""async () => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (bytes) {
        this.notes = (this.notes ?? 0) + (bytes.length > 500);
        if (bytes.length <= 500 || this.notes % 3 === 0) send.call(this, bytes);
      };
      await Promise.all([enter(), enter()]);
      await goDirect();
    }""")
    assert room.evaluate("attempts.length") == 2


def test_someone_with_the_link_who_is_not_allowed_learns_no_address(room):
    room.evaluate("""async () => {
      const { encrypt } = crypto.subtle;
      window.sealed = [];
      crypto.subtle.encrypt = (...details) => {
        sealed.push(new TextDecoder().decode(details[2]));
        return encrypt.apply(crypto.subtle, details);
      };
      await Promise.all([enter(), enter(), enter()]);
      window.lurker = tabs.pop();
      lurker.line.send("lurking");
      await until(() => tabs.every((tab) => tab.heard.length));
      await goDirect();
      await until(() => lurker.heard.length >= 2);
      await say(tabs[0], "done");
    }""")
    described = "attempts.filter((each) => each.remoteDescription).length"
    assert room.evaluate(described) == room.evaluate("connected()") == 2
    sealed = room.evaluate("sealed")
    assert any("candidate" in text for text in sealed)
    assert not any("candidate" in text for text in sealed if '"from"' in text)


def test_a_direct_path_closes_once_it_is_no_longer_allowed(room):
    room.evaluate("Promise.all([enter(), enter()]).then(goDirect)")
    room.evaluate("tabs[0].line.allowDirect([])")
    assert room.evaluate("attempts.some((each) => each.signalingState === 'closed')")


def test_a_path_is_dialled_again_once_it_has_broken_and_not_for_being_quiet(room):
    room.evaluate("Promise.all([enter(), enter()]).then(goDirect)")
    by_relay = """async (text) => {
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = () => {};
      now += 6000;
      await Promise.all(tabs.map((tab, nth) => say(tab, `${text} ${nth}`)));
      RTCDataChannel.prototype.send = send;
    }"""
    room.evaluate(by_relay, "quiet")
    assert room.evaluate("attempts.length") == 2
    room.evaluate("attempts.forEach((each) => each.close())")
    room.evaluate(by_relay, "broken")
    room.wait_for_function("connected() === 2 && attempts.length === 4")


def test_an_attempt_that_is_slow_to_be_answered_is_not_started_again(room):
    room.evaluate("""async () => {
      RTCPeerConnection.prototype.setRemoteDescription = () => new Promise(() => {});
      await Promise.all([enter(), enter()]);
      await Promise.all(tabs.map((tab, nth) => say(tab, `hello ${nth}`)));
      await until(() => attempts.length === 2);
      now += 20_000;
      await Promise.all(tabs.map((tab, nth) => say(tab, `still here ${nth}`)));
    }""")
    assert room.evaluate("attempts.filter((each) => each.signalingState === 'closed')") == []


def test_a_silent_watcher_costs_the_relay_only_the_frame_by_which_a_split_room_meets(room):
    room.evaluate("Promise.all([enter(), enter()]).then(goDirect)")
    room.evaluate("""async () => {
      published = 0;
      for (let beat = 0; beat < 9; beat++) {
        now += 600;
        await say(tabs[0], `beat ${beat}`);
      }
    }""")
    assert room.evaluate("published") == 1


def test_a_full_room_hears_every_tab_that_takes_over_and_a_ninth_person(room):
    room.add_script_tag(content=NO_DIRECT_PATH)
    room.evaluate("""async () => {
      await enter();
      for (let nth = 1; nth <= 15; nth++) {
        await enter();
        await say(tabs[1], `tab ${nth}`);
        await tabs.pop().line.close("bye");
      }
    }""")
    room.wait_for_function("tabs[0].heard.length === 30")
    assert len({each["sender"] for each in room.evaluate("tabs[0].heard")}) == 15


def test_text_for_one_tab_reaches_that_tab_alone(room):
    room.add_script_tag(content=NO_DIRECT_PATH)
    room.evaluate("""async () => {
      await Promise.all([enter(), enter(), enter()]);
      await say(tabs[1], "I am Ben");
      const { encrypt } = crypto.subtle;
      window.sealed = [];
      crypto.subtle.encrypt = (...details) => {
        sealed.push(new TextDecoder().decode(details[2]));
        return encrypt.apply(crypto.subtle, details);
      };
      tabs[0].line.send("the new secret", tabs[0].heard[0].sender);
      await say(tabs[0], "done");
    }""")
    heard = room.evaluate("tabs.map((tab) => tab.heard.map((each) => [each.text, each.private]))")
    assert heard[1] == [["the new secret", True], ["done", False]]
    assert heard[2] == [["I am Ben", False], ["done", False]]
    frames = [text for text in room.evaluate("sealed") if '"from"' in text]
    assert frames
    assert "new secret" not in "".join(frames)


def test_on_coming_back_the_old_socket_closes_before_the_new_one_opens(room):
    room.evaluate("""async () => {
      await enter();
      document.dispatchEvent(new Event("visibilitychange"));
      dispatchEvent(new Event("online"));
      await until(() => sockets.length === 3 && tabs[0].up);
      await tabs[0].line.close(null);
      await enter();
    }""")
    assert room.evaluate("sockets") == [0, 0, 0, 0]
