"""The motion, sound and vibration of each event. All cosmetic: the scene has already changed."""

from collections.abc import Collection

from speed.app.page import Page
from speed.engine.events import Bounced, Drew, Event, Played, Redealt, TurnedOver

RUN_MS = 1200
_RUN_SCALE = (0, 2, 4, 7, 9, 12)


def _seat(seat: int) -> str:
    return f'#board .seat[data-seat="{seat}"]'


def _slot(seat: int, slot: int) -> str:
    return f'{_seat(seat)} [data-slot="{slot}"]'


def _pile(pile: int) -> str:
    return f'#board [data-pile="{pile}"]'


def _stack(pile: int) -> str:
    return f'#board [data-stack="{pile}"]'


class Cues:
    """Plays events to whoever sits in the `people` seats."""

    def __init__(self, page: Page, people: Collection[int]) -> None:
        self._page = page
        self._people = people
        self._twisted_left: set[int] = set()
        self._run = 0
        self._run_ends = 0

    def deal_out(self) -> None:
        """Throw each seat its hand."""
        self._page.do("cue", on="#board .table", name="deal")
        self._page.sound("shuffle")

    def turn_up(self, piles: int) -> None:
        """Turn a card from each side stack."""
        for pile in range(piles):
            self._page.do("fly", side="back", start=_stack(pile), end=_pile(pile))
            self._page.do("cue", on=_pile(pile), name="turn")
        self._page.sound("turn")

    def play(self, event: Event, *, dragged: bool = False) -> None:
        """Show one event. A dragged card has already made its own flight."""
        match event:
            case Played():
                self._land(event, dragged=dragged)
            case Drew():
                slot = _slot(event.seat, event.slot)
                self._page.do("fly", side="back", start=f"{_seat(event.seat)} .draw", end=slot)
                if event.seat in self._people:
                    self._page.do("cue", on=slot, name="refill")
            case Bounced():
                self._bounce(event)
            case TurnedOver():
                if event.reshuffled:
                    self._gather(len(event.tops))
                self.turn_up(len(event.tops))
            case Redealt():
                self.deal_out()

    def _land(self, event: Played, *, dragged: bool) -> None:
        page, pile = self._page, _pile(event.pile)
        if not dragged:
            page.do("fly", side="face", start=_slot(event.seat, event.slot), end=pile)
        # Cards twist each way in turn: a browser has to stop and restyle to repeat an animation.
        self._twisted_left ^= {event.pile}
        twist = "left" if event.pile in self._twisted_left else "right"
        page.do("cue", on=pile, name=f"far-{twist}" if event.seat else f"near-{twist}")
        if event.seat not in self._people:
            page.sound("rival")
            return
        # Each card of a quick run sounds a note higher.
        self._run = self._run + 1 if event.at < self._run_ends else 0
        self._run_ends = event.at + RUN_MS
        page.sound("play", _RUN_SCALE[min(self._run, len(_RUN_SCALE) - 1)])
        page.vibrate(8)

    def _bounce(self, event: Bounced) -> None:
        misplay = event.why == "misplay"
        self._page.do(
            "cue", on=_slot(event.seat, event.slot), name="shake" if misplay else "bounce"
        )
        if event.seat in self._people:
            self._run_ends = 0
            self._page.sound("misplay" if misplay else "bounce")
            self._page.vibrate(*((60, 40, 60) if misplay else (20,)))

    def _gather(self, piles: int) -> None:
        for pile in range(piles):
            for delay in (0, 80):
                self._page.do("fly", side="back", start=_pile(pile), end=_stack(pile), delay=delay)
            self._page.do("cue", on=_stack(pile), name="riffle")
        self._page.sound("shuffle")
