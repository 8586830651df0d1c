"""The motion, sound and vibration of each event. All cosmetic: the scene has already changed."""

from collections.abc import Collection

from speed.app.frame.feedback import Feedback
from speed.app.table.board import LONG_RUN
from speed.app.table.picture import Picture
from speed.engine.events import Bounced, Drew, Event, Played, Redealt, TurnedOver

_RUN_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)


def _seat(seat: int) -> str:
    return f'#board .seat[data-seat="{seat}"]'


def _slot(seat: int, slot: int) -> str:
    return f'{_seat(seat)} [data-slot="{slot}"]'


def _draw_pile(seat: int) -> str:
    return f"{_seat(seat)} .draw"


def _pile(pile: int) -> str:
    return f'#board [data-pile="{pile}"]'


def _stack(pile: int) -> str:
    return f'#board [data-stack="{pile}"]'


def _source(picture: Picture, pile: int) -> str | None:
    """Say where a pile's turn-overs fly from, if that is on the table."""
    if (owner := picture.piles[pile].owner) is not None:
        return _draw_pile(owner)
    return _stack(pile) if picture.rules.layout.turns_from == "side-stacks" else None


class Cues:
    """Plays events to the people at this device. Seats are numbered as in the picture."""

    def __init__(self, feedback: Feedback, picture: Picture) -> None:
        self._feedback = feedback
        self._local = picture.local
        self._sources = [_source(picture, pile) for pile in range(len(picture.piles))]
        self._twisted_left: set[int] = set()

    def deal_out(self) -> None:
        """Throw each seat its hand."""
        self._feedback.cue("#board .table", "deal")
        self._feedback.sound("shuffle")

    def turn_up(self, opened: Collection[int] = ()) -> None:
        """Turn a card onto each pile, but for those that are left open."""
        for pile, source in enumerate(self._sources):
            if source and pile not in opened:
                self._feedback.fly("back", source, _pile(pile))
            self._feedback.cue(_pile(pile), "turn")
        self._feedback.sound("turn")

    def get_ready(self) -> None:
        """Sound the beat before a turn-over."""
        self._feedback.sound("ready")

    def last_card(self, pile: int) -> None:
        """Give weight to a card that has just emptied a seat."""
        self._feedback.cue(_pile(pile), "last")
        self._feedback.cue("#board .centre", "thud")
        self._feedback.sound("thud")

    def play(self, event: Event, *, dragged: bool = False, run: int = 1) -> None:
        """Show one event. A dragged card has already made its own flight."""
        match event:
            case Played():
                self._land(event, run, dragged=dragged)
            case Drew():
                slot = _slot(event.seat, event.slot)
                self._feedback.fly("back", _draw_pile(event.seat), slot)
                if event.seat in self._local:
                    self._feedback.cue(slot, "refill")
            case Bounced():
                self._bounce(event)
            case TurnedOver():
                if event.reshuffled:
                    self._gather(len(event.tops))
                self.turn_up(event.opened)
            case Redealt():
                self.deal_out()

    def take_back(self, play: Played) -> None:
        """Send a card back to the hand that it came from."""
        slot = _slot(play.seat, play.slot)
        self._feedback.fly("face", _pile(play.pile), slot)
        self._bounce(Bounced(play.at, play.seat, play.slot, play.card, "lost-race"))

    def _land(self, event: Played, run: int, *, dragged: bool) -> None:
        feedback, pile = self._feedback, _pile(event.pile)
        if not dragged:
            feedback.fly("face", _slot(event.seat, event.slot), pile)
        # Cards twist each way in turn: a browser has to stop and restyle to repeat an animation.
        self._twisted_left ^= {event.pile}
        twist = "left" if event.pile in self._twisted_left else "right"
        feedback.cue(pile, f"far-{twist}" if event.seat else f"near-{twist}")
        if event.seat not in self._local:
            feedback.sound("rival")
            return
        # Each card of a run sounds a note higher, and a long one rings as well.
        step = _RUN_SCALE[min(run, len(_RUN_SCALE)) - 1]
        feedback.sound("run" if run >= LONG_RUN else "play", step)
        feedback.vibrate(8)

    def _bounce(self, event: Bounced) -> None:
        misplay = event.why == "misplay"
        self._feedback.cue(_slot(event.seat, event.slot), "shake" if misplay else "bounce")
        if event.seat in self._local:
            self._feedback.sound("misplay" if misplay else "bounce")
            self._feedback.vibrate(*((60, 40, 60) if misplay else (20,)))

    def _gather(self, piles: int) -> None:
        for pile in range(piles):
            for delay in (0, 80):
                self._feedback.fly("back", _pile(pile), _stack(pile), delay=delay)
            self._feedback.cue(_stack(pile), "riffle")
        self._feedback.sound("shuffle")
