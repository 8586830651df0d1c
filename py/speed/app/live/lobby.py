"""The lobby. It lies under all of a room's screens, and to close it is to leave."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from speed.app.frame.question import ask, step_away
from speed.app.frame.screen import Question, Screen
from speed.app.frame.sharing import Sharing
from speed.app.frame.stack import Stack
from speed.app.live import wording
from speed.app.live.connection import Connection, draw_connection
from speed.app.live.identity import claim, draw_claims, draw_name, rename
from speed.app.live.meanwhile import Offer
from speed.app.live.options import RoomOptionsScreen
from speed.app.live.people import company, draw_reactions, has_asked, is_sitting_out, names_of
from speed.app.live.playing import leaving_question
from speed.app.live.standings import draw_standings
from speed.app.live.terms import describe_terms
from speed.app.save.store import Store
from speed.app.shim.scene import Part, optional, text
from speed.race.live.invitation import code_for
from speed.race.live.live_deal import LiveDeal
from speed.race.room.line_up import LineUp
from speed.race.room.visit import Visit
from speed.words import _, pgettext, sentences

_ENGAGED_MS = 4000
"""Someone who has typed, or has begun to send the link, is not ready again for this long."""
_WISHES: dict[str, Callable[[Visit], None]] = {
    "start": Visit.ask,
    "sit-out": partial(Visit.sit_out, wanted=True),
    "deal-me-in": partial(Visit.sit_out, wanted=False),
    "stop-waiting": Visit.give_up,
}


@dataclass(eq=False)
class LobbyScreen(Screen):
    """Shows who is there and what they will play, with one next thing to do."""

    name = "lobby"
    asked_once = True
    occupies = True

    offer: Offer
    store: Store
    stack: Stack
    sharing: Sharing
    play_here: Callable[[], None]
    connection: Connection
    visit: Visit
    wants_reopening: bool = False
    watch_choice: tuple[LiveDeal | None, bool] = (None, True)
    """The last deal that the player has chosen to watch or not to, and which."""

    def __post_init__(self) -> None:
        self._is_inviter = self.connection.secret is None
        self._asks_name = not self.visit.greeting.name
        self._engaged_until = 0

    @property
    def is_engaged(self) -> bool:
        """Whether the player is in the middle of something that a deal would cut short."""
        return self.visit.now < self._engaged_until

    def link(self) -> str:
        secret = self.connection.secret
        return f"join={code_for(secret)}" if secret and not self.visit.is_out else ""

    def would_watch(self, line_up: LineUp, deal: LiveDeal) -> bool:
        """Someone who may be one of its players, in a new browser, stays here to say so."""
        chosen_for, watches = self.watch_choice
        if chosen_for is deal:
            return watches
        people = self.visit.room.seated(line_up)
        return not (self.is_engaged or any(each.id in people for each in self.visit.likely_selves))

    def contents(self) -> Part:
        visit, trouble = self.visit, wording.trouble(self.connection, self.visit)
        is_out = visit.is_out or visit.state == "shut-out" or self._is_cut_off
        address = "" if is_out or not self.link() else self._address
        (action, label), (other_action, other_label) = self._next_step(), self._other_step()
        return {
            "data-company": bool(company(visit)),
            ".status": text(trouble or sentences(self._status(), wording.at_the_door(visit))),
            ".claim": self._draw_claims(),
            ".standings": {"hidden": True} if is_out else self._draw_people(),
            ".terms": {"hidden": True} if is_out else self._draw_terms(),
            ".invitation": {
                "hidden": not address,
                "data-drawn": self.connection.drawn_link == address,
                ".link": {"text": address, "data-invite": address or None},
            },
            ".meanwhile": {"hidden": True} if trouble else self.offer.draw(visit),
            ".aside": optional(other_label) | {"data-press": other_action},
            ".go-on": optional(label)
            | {
                "data-press": action,
                "aria-pressed": "true" if action == "start" and has_asked(visit) else None,
            },
        }

    def refresh(self) -> None:
        if self.link():
            self.connection.draw_code("#lobby canvas", self._address)

    def stays_awake(self) -> bool:
        return not (self.visit.is_out or self._is_cut_off)

    def before_leaving(self) -> Question | None:
        return leaving_question(self.visit)

    def press(self, action: str, value: Any) -> None:
        visit = self.visit
        self._engaged_until = visit.now + _ENGAGED_MS if action in ("name", "share", "copy") else 0
        match action:
            case _ if action in _WISHES:
                _WISHES[action](visit)
            case "watch":
                self.watch_choice = (visit.deal, True)
            case "carry-on":
                self.offer.carry_on()
            case "reopen":
                self.wants_reopening = True
            case "claim":
                claim(self.stack, visit, value)
            case "end-match":
                self._end_match(int(value))
            case "react":
                visit.react(value)
            case "name":
                rename(self.store, value)
            case "options":
                self.stack.push(RoomOptionsScreen(self.store, self.stack, self.connection, visit))
            case "share" | "copy":
                self._send_link(action)
            case "together":
                step_away(self.stack, self.play_here)
            case _:
                super().press(action, value)

    @property
    def _address(self) -> str:
        return self.sharing.link(self.link())

    @property
    def _is_cut_off(self) -> bool:
        visit = self.visit
        return bool(self.connection.failure) and not (visit.is_out or company(visit))

    def _next_step(self) -> tuple[str, str]:
        """Give the main button's action and label."""
        visit, deal = self.visit, self.visit.deal
        if visit.is_out:
            return "reopen", _("Join again") if visit.state == "cleared" else _("Carry on here")
        if self._is_cut_off and self.connection.failure != "insecure":
            return "reopen", _("Try again")
        if visit.can_give_up:
            return "stop-waiting", _("Stop waiting")
        if deal and deal.seat is None and deal.starts is not None and not deal.is_ended:
            return "watch", pgettext("a live deal", "Watch")
        return "start", _("Start") if visit.roster.can_start and not is_sitting_out(visit) else ""

    def _other_step(self) -> tuple[str, str]:
        """Give those of the lesser button beside it."""
        visit = self.visit
        if self._is_cut_off:
            return "together", _("Play here")
        if is_sitting_out(visit) and not visit.is_out:
            return "deal-me-in", _("Deal me in")
        return "sit-out", _("Sit out") if len(company(visit)) > 1 else ""

    def _status(self) -> str:
        visit = self.visit
        if visit.deal and not visit.deal.is_ended:
            held = wording.hold_ups(self.connection, visit) if visit.deal.leg.number else ""
            return sentences(_("A deal is under way."), held or wording.passed_over(visit))
        if company(visit) or visit.roster.can_start or wording.match_waits(visit):
            news = wording.next_step(visit)
        elif friends := [each.id for each in visit.roster.others]:
            news = _("Waiting for {names}. Send the link to call them.")
            news = news.format(names=names_of(visit, friends))
        elif self._is_inviter:
            news = _("Send this link to a friend.")
        else:
            news = _("Nobody else is here yet. Wait for your friend, or send them this link.")
        return sentences(wording.last_deal(visit), news)

    def _send_link(self, how: str) -> None:
        if how == "share":
            invitation = _("Play Speed with me!")
            self.sharing.share(f"{invitation}\n{self._address}")
        else:
            self.sharing.copy(self._address)

    def _end_match(self, people: int) -> None:
        """Find a row's match by the sum of its people's ids, unless it has just ended."""
        visit = self.visit
        for match in [each for each in visit.roster.tonight.matches if sum(each.people) == people]:
            words = _("{match}. Nobody will win it, and its deals still count.")
            words = words.format(match=wording.match_score(visit, match))
            question = Question(_("End this match?"), words, _("Keep it"), _("End the match"))
            ask(self.stack, question, partial(visit.end_match, match))

    def _draw_claims(self) -> Part:
        """Someone with no seat has no Options either, and so can say and unsay it all here."""
        visit = self.visit
        people = (
            [] if visit.is_out else [each.id for each in visit.claimants or visit.likely_selves]
        )
        or_new = bool(people) or (visit.state in ("stood-down", "shut-out") and visit.has_claimed)
        if visit.state == "shut-out" and not people:
            people = [each.id for each in visit.roster.others if not each.is_present]
        return draw_claims(visit, people, or_new=or_new) | {".asking": {"hidden": not people}}

    def _draw_people(self) -> Part:
        return draw_standings(self.visit) | {
            "hidden": False,
            ".unnamed": {
                "hidden": not self._asks_name or self.visit.has_claimed,
                **draw_name(self.store),
            },
            ".reactions": draw_reactions(self.visit),
            ".connection": draw_connection(self.connection, self.visit),
        }

    def _draw_terms(self) -> Part:
        summary, briefing = describe_terms(self.visit)
        return {"hidden": False, ".summary": text(summary), ".briefing": optional(briefing)}
