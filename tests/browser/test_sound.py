"""What reaches the speaker."""

from tests.browser.player import Player, button

# Notes the loudest sample of each sound that is played aloud.
LISTEN = """
window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...when) {
  if (this.context instanceof AudioContext) {
    heard.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
    document.body.dataset.heard = heard.length;
  }
  start.apply(this, when);
};
"""
SOUNDS_OF_THE_COUNT = 6  # The shuffle, three beats, the turn and "go".


def test_each_sound_is_audible_and_unclipped_until_it_is_muted(open_game):
    page = open_game("#table=1&deal=7", script=LISTEN)
    player = Player(page)
    player.start()
    page.locator(f'body[data-heard="{SOUNDS_OF_THE_COUNT}"]').wait_for()
    button(page, "Mute").click()
    player.by_keys(*next(play for play in player.choices().items() if play[1]))
    assert player.left == 19

    heard = page.evaluate("heard")
    assert len(heard) == SOUNDS_OF_THE_COUNT
    assert all(0.02 < peak < 1 for peak in heard), heard
