"""The carrier alone, with no game: what it passes on from a broker, and what it drops."""

import pytest

from speed_tools.site.downloads import node_modules
from speed_tools.site.frontend import Frontend
from speed_tools.site.output import Output
from speed_tools.site.sources import Sources
from tests.browser.live.friends import NO_DIRECT_PATH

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
    await until(() => received.join().split(topic.join()).length > count);
  };
  window.publish = async (...frames) => {
    received = [];
    for (const each of [...frames, [1, 2, 3, 4]]) send(0x30, [...topic, ...each]);
    await until(() => received.join().includes([...topic, 1, 2, 3, 4].join()));
  };
}"""


@pytest.fixture
def page(browser, site_url, broker):
    web = Sources.find().web
    carrier = Frontend(web, node_modules(web), Output()).script("js/live/carrier.js", {})
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NO_DIRECT_PATH)
        page.goto(f"{site_url}licences.txt")
        page.add_script_tag(content=carrier)
        page.evaluate(SET_UP, broker.url)
        yield page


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
