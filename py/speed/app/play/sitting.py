"""People at a table where a deal is running: their controls, and what they see and hear."""

from collections.abc import Sequence

from speed.app.gestures import Touch
from speed.app.page import Page
from speed.app.play import commentary
from speed.app.play.board import Hints, Look
from speed.app.play.controls import Controls
from speed.app.play.cues import Cues
from speed.app.play.signs import Sign, Signs
from speed.app.screen import soonest
from speed.engine.moves import Move
from speed.match.race import Race

# Between two people, these would move the focus or press whichever card has it.
_FOCUS_KEYS = {"Tab", "Enter", "NumpadEnter", "Space"}


class Sitting:
    """It has no clock: input acts at the time that `advance` was last given."""

    def __init__(self, page: Page, race: Race, people: Sequence[int]) -> None:
        self.race = race
        self.deal = race.deal
        self.cues = Cues(page, people)
        self.controls = {seat: Controls(self.deal, seat, self._submit) for seat in people}
        self._page = page
        self._people = people
        self._signs = Signs(self.deal)
        self._shown = len(self.deal.events)
        self._spoken: Sign | None = None
        self._hints: dict[int, Hints] = {}
        self.refresh_hints()

    def advance(self, now: int) -> None:
        """Let rivals and timers act, up to a time of the deal's."""
        self.race.advance(now)
        self._show_news()

    def next_change(self) -> int | None:
        """Give the next time of the deal's at which `advance` would show something new."""
        due = self.race.next_due
        choosing = [seat for seat, controls in self.controls.items() if controls.chosen is not None]
        return soonest(None if due is None else due + 1, *self._signs.changes(choosing))

    def tap(self, touch: Touch) -> None:
        """Pass a tap to its owner. Between two people, a tap that names neither is nobody's."""
        seat = self._people[0] if len(self._people) == 1 else touch.seat
        if seat in self.controls and (touch.seat in {seat, None} or not self.deal.seats[seat].left):
            self.controls[seat].tap(touch)
            self._show_news()

    def drop(self, touch: Touch, pile: int | None) -> None:
        """Pass a dragged card to its owner."""
        if touch.seat in self.controls:
            self.controls[touch.seat].drop(touch, pile)
            self._show_news(dragged=True)

    def key(self, code: str) -> bool:
        """Pass a key to its owner. Return whether it had one."""
        if code == "Escape" and len(self._people) == 1:
            self.controls[self._people[0]].close_choice()
            return True
        # The number pad doubles for the top row, unless someone has chosen its keys.
        for meaning in (code, code.replace("Numpad", "Digit")):
            for seat, keys in zip(self._people, self._page.settings.keys, strict=False):
                if self.controls[seat].key(meaning, keys):
                    self._show_news()
                    return True
        return self.keeps_from_browser(code)

    def keeps_from_browser(self, code: str) -> bool:
        """Say whether a key with no use in the game could still disturb someone."""
        return len(self._people) > 1 and code in _FOCUS_KEYS

    def refresh_hints(self) -> None:
        """Label the keys again, after the settings or the known layout have changed."""
        label = self._page.keyboard.label
        for seat, keys in zip(self._people, self._page.settings.keys, strict=False):
            self._hints[seat] = Hints(
                tuple(map(label, keys.slots)),
                tuple(map(label, keys.for_piles(self.deal.rules.seats))),
                label(keys.draw),
                label(keys.call),
            )

    def look(self) -> Look:
        """Say how the table looks while the deal runs."""
        lit = {seat: controls.lit for seat, controls in self.controls.items()}
        return Look(
            open_hands=self._people,
            chosen={seat: controls.chosen for seat, controls in self.controls.items()},
            lit=lit,
            hints=self._hints,
            signs={seat: self._sign(seat) for seat in range(len(self.deal.seats))},
            # The banner would cover the arrows over the piles on offer.
            banner=None if any(lit.values()) else self._signs.for_table(),
        )

    def waiting_look(self, *, hands: bool) -> Look:
        """Say how it looks while the clock is stopped: piles covered, and perhaps hands too."""
        return Look(open_hands=self._people if hands else (), open_piles=False, hints=self._hints)

    def _sign(self, seat: int) -> Sign | None:
        controls = self.controls.get(seat)
        choosing = controls is not None and controls.chosen is not None
        return self._signs.for_seat(seat, is_person=controls is not None, choosing=choosing)

    def _submit(self, seat: int, move: Move) -> None:
        self.race.submit(self.deal.now, seat, move)

    def _show_news(self, *, dragged: bool = False) -> None:
        events = self.deal.events[self._shown :]
        self._shown += len(events)
        for event in events:
            self._signs.note(event)
            self.cues.play(event, dragged=dragged)
        for controls in self.controls.values():
            controls.review_choice()

        listener = self._people[0]
        sign = self._sign(listener)
        said = [commentary.prompt(self._spoken, sign), commentary.news(self.deal, listener, events)]
        self._spoken = sign
        if any(said):
            self._page.announce(" ".join(said).strip())
