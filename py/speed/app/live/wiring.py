"""Puts live play together, when a player first opens it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from speed.app.frame.links import Link
from speed.app.frame.notices import Notices
from speed.app.frame.pasted import PasteBox
from speed.app.frame.screen import Screen
from speed.app.frame.sharing import Sharing
from speed.app.frame.stack import Stack
from speed.app.frame.updates import Updates
from speed.app.live.friends import FriendsScreen, offer_two_here
from speed.app.live.joining import open_invitation
from speed.app.live.live_play import LivePlay
from speed.app.live.lobby import LobbyScreen
from speed.app.live.meanwhile import Offer
from speed.app.live.result import LiveResultScreen
from speed.app.live.room_screens import RoomScreens
from speed.app.play.game import Ending
from speed.app.play.results import ResultButtons
from speed.app.play.starter import DealStarter
from speed.app.shim.effects import Browser, PrepareLine
from speed.app.table.device import Device


class LiveParts(NamedTuple):
    """What the rest of the game needs of live play."""

    play: LivePlay
    friends_screen: Callable[[PasteBox], Screen]
    open_invitation: Callable[[Link], None]


def prepare_line(browser: Browser) -> Iterator[None]:
    """An idle task, which spares Invite and Join from starting the script that carries a room."""
    browser.do(PrepareLine())
    yield


def assemble_live(
    device: Device,
    browser: Browser,
    stack: Stack,
    notices: Notices,
    sharing: Sharing,
    updates: Updates,
    starter: DealStarter,
    buttons: ResultButtons,
    after_deal: Sequence[Callable[[Ending], None]],
    new_seed: Callable[[], int],
    *,
    has_relay: bool,
) -> LiveParts:
    """Make each part, and hand it what it uses."""
    time, store = device.time, device.store
    play_here = partial(offer_two_here, store, starter, new_seed)
    offer = Offer(store, time, starter.waiting, starter.carry_on)
    lobby = partial(LobbyScreen, offer, store, stack, sharing, play_here)
    result = partial(LiveResultScreen, device, buttons.follow, after_deal)
    screens = partial(RoomScreens, device, stack, updates, lobby, result)
    play = LivePlay(time, browser, store, stack, notices, new_seed, screens, starter.carry_on)
    return LiveParts(
        play,
        partial(FriendsScreen, time, store, stack, play_here, play.open, has_relay),
        partial(open_invitation, store, stack, play, has_relay),
    )
