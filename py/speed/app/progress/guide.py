"""Leads on from a result card, so that its main button never ends in a wall."""

from collections import Counter
from dataclasses import replace
from functools import partial

from speed.analysis.coach import diagnose
from speed.app.frame.stack import Stack
from speed.app.frame.storage_warning import StorageWarning
from speed.app.ladder.what_next import LONG_SHOT, PATIENCE, Aim, what_next
from speed.app.play.choices import with_extra
from speed.app.play.game import Button, Ending, Extra, Game, Verdict
from speed.app.play.pace import is_outpaced, playing_pace
from speed.app.play.quick_touch import with_offer
from speed.app.play.starter import DealStarter
from speed.app.progress.advice import topic
from speed.app.progress.tracking import recent_evidence
from speed.app.save.coaching import Coaching
from speed.app.save.daily import Daily
from speed.app.save.replays import Replays
from speed.app.save.seen import Seen
from speed.app.save.settings import SLOWDOWNS, Settings
from speed.app.save.store import Store
from speed.app.sprint.game import has_sprinted
from speed.race.record import PERSON
from speed.rivals.head_start import OFFERED_AFTER
from speed.rivals.ladder import TABLES, win_rate
from speed.words import _, sentences

_DAILY_AFTER, _SPRINT_AFTER = 4, 10
"""Deals played. The daily deal is a reason to come back, so even a short sitting hears of it."""
_TABLE_OF = {table.rival.id: table.number for table in TABLES}


class Guide:
    """A game that the player chose keeps its own main button, until they are stuck in it."""

    def __init__(
        self, store: Store, stack: Stack, starter: DealStarter, storage_warning: StorageWarning
    ) -> None:
        self._store, self._stack, self._starter = store, stack, starter
        self._storage_warning = storage_warning
        self._game: tuple[object, ...] = ()
        self._losses = 0
        """In a row, at that game."""
        self._wins: Counter[int] = Counter()
        """At that game, by shuffle. To win with the same cards again is to go nowhere."""

    def advise(self, ending: Ending, verdict: Verdict) -> Verdict:
        """Settle the buttons of a card, once its deal has been counted."""
        self._count(ending, verdict)
        may_leave = ending.alone and not verdict.following
        if may_leave and (verdict.is_guided or self._is_stuck(ending)):
            verdict = self.lead_on(ending, verdict)
        if verdict.wants_advice and len(verdict.buttons) == 1:
            return self._with_finding(verdict)
        if self._storage_warning.is_due:
            verdict = with_extra(verdict, Extra.KEEP_SAFE)
        verdict = with_offer(verdict, self._store)
        return self._with_invitation(verdict) if verdict.is_guided and ending.won else verdict

    def lead_on(self, ending: Ending, verdict: Verdict) -> Verdict:
        """Put what to play next first, unless the card's own first button deals it."""
        goal = what_next(self._store)
        game, played = goal.game(self._store, ending.next_seed), ending.game
        stays = (game.kind, game.table) == (played.kind, played.table)
        if not (ending.won or (stays and goal.table)) and (slower := self._slowdown_needed()):
            button = Button(_("Slow it down"), partial(self._slow_down, slower, ending.next_seed))
            terms = _("Slow the whole game, for more time. Settings can change it back.")
            others = _behind_another(ending, verdict)
            return verdict._replace(buttons=[button, *others], terms=terms)
        if stays:
            terms = goal.words if verdict.stars and goal.aim is Aim.STAR else verdict.terms
            return verdict._replace(terms=terms)
        button, terms = Button(goal.label, game, introduced=True), goal.words
        if goal.aim is Aim.CLIMB and verdict.stars and game.table == played.table + 1:
            button, terms = button._replace(label=_("Next table")), ""
        elif self._losses > 1 or (self._losses and played.table):
            terms = sentences(_("Time for a change?"), terms)
        return verdict._replace(buttons=[button, *_behind_another(ending, verdict)], terms=terms)

    def _slowdown_needed(self) -> float | None:
        """Give a clearly slower setting, to someone for whom no rival can be slow enough."""
        slower = (each for each in SLOWDOWNS if each >= self._store[Settings].slowdown + 1)
        return next(slower, None) if is_outpaced(self._store) else None

    def _slow_down(self, slowdown: float, seed: int) -> None:
        self._store.put(replace(self._store[Settings], slowdown=slowdown))
        self._stack.clear_passing()
        self._starter.offer(what_next(self._store).game(self._store, seed))

    def _count(self, ending: Ending, verdict: Verdict) -> None:
        setup = ending.game.setup
        if (game := (ending.game.kind, setup.players, setup.rules)) != self._game:
            self._game, self._losses, self._wins = game, 0, Counter()
        won = verdict.is_win(ending)
        self._losses = 0 if won else self._losses + 1
        self._wins[setup.seed] += won

    def _is_stuck(self, ending: Ending) -> bool:
        patience = OFFERED_AFTER if self._is_outclassed(ending) else PATIENCE
        return self._losses >= patience or self._wins[ending.game.setup.seed] > 1

    def _is_outclassed(self, ending: Ending) -> bool:
        """Say whether any rival is as strong as one whose table would be a long shot."""
        if not (pace := playing_pace(self._store)):
            return False
        rivals = [ending.cast[each] for each in ending.game.setup.players if each != PERSON]
        level = max((_TABLE_OF.get(rival.id) or rival.level or 0 for rival in rivals), default=0)
        return level > 0 and win_rate(min(level, len(TABLES)), pace) < LONG_SHOT

    def _with_invitation(self, verdict: Verdict) -> Verdict:
        """Suggest a game that they have never played, once, on a card with no other surprise."""
        store = self._store
        seen, deals = store[Seen], len(store[Replays].recent)
        has_prize = any(isinstance(button.leads_to, str) for button in verdict.buttons)
        if has_prize or Extra.QUICK_TOUCH in verdict.extras:
            return verdict
        if deals >= _DAILY_AFTER and not (seen.daily_invitation or store[Daily].tries):
            extra, shown = Extra.TRY_DAILY, Seen(daily_invitation=True)
        elif deals >= _SPRINT_AFTER and not (seen.sprint_invitation or has_sprinted(store)):
            extra, shown = Extra.TRY_SPRINT, Seen(sprint_invitation=True)
        else:
            return verdict
        verdict = with_extra(verdict, extra)
        if extra in verdict.extras:
            store.add(shown)
        return verdict

    def _with_finding(self, verdict: Verdict) -> Verdict:
        if not (finding := diagnose(recent_evidence(self._store[Coaching]))):
            return verdict
        words = _("Something to work on: {topic}.").format(topic=topic(finding.weakness).title)
        buttons = [*verdict.buttons, Button(_("Show me"), "progress")]
        return verdict._replace(buttons=buttons, terms=sentences(verdict.terms, words))


def _behind_another(ending: Ending, verdict: Verdict) -> list[Button]:
    """On a full card, playing again gives way after a win, or if the daily screen offers it too."""
    if not (verdict.is_win(ending) or any(each.leads_to == "daily" for each in verdict.buttons)):
        return list(verdict.buttons)
    return [each._replace(is_optional=isinstance(each.leads_to, Game)) for each in verdict.buttons]
