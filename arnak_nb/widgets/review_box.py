"""The review of a game on screen. It is worked out in the background, so the kernel stays free."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

import ipywidgets

from arnak_nb.figures.base import Spec
from arnak_nb.figures.expectation import Flag, expectation_spec
from arnak_nb.game import Game, played
from arnak_nb.game.view import seat_view
from arnak_nb.session.scheduler import Job, Steps
from arnak_nb.teaching.coach import Hint, Judged, Review, reviewing
from arnak_nb.text.catalogue import say
from arnak_nb.text.rulebook import rule
from arnak_nb.text.words import number, percent
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.confirmation import Confirmation
from arnak_nb.widgets.controls import set_shown
from arnak_nb.widgets.markup import button, flag, spaced, tag
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.plot import Plot

_PROGRESS_STEPS = 10


class ReviewBox(ipywidgets.Box):  # type: ignore[misc]
    """The plot and the list. `on_retry` gets a costly move's position, and its seat.

    `on_line` gets the better move, and its place in the list; `on_lesson` gets a rule's id.
    The panel needs `coach.css` among its styles, and must call `redraw`.
    """

    def __init__(
        self,
        panel: Panel,
        on_retry: Callable[[Game, int], object],
        on_line: Callable[[Hint, int], object],
        on_lesson: Callable[[str], object],
    ) -> None:
        self._panel, self._on_retry = panel, on_retry
        self._on_line, self._on_lesson = on_line, on_lesson
        self.review: Review | None = None
        # The place in the list, from 1, of the move that is being tried again.
        self.trying = 0
        self._attempt: Game | None = None
        self.job: Job | None = None
        self._confirmation = Confirmation(panel)
        self._plot = Plot()
        self._plot.on_click(panel.guard(self.retry))
        self._words = Clickable(panel.guard(self._clicked), "ak-review-list")
        super().__init__((self._confirmation, self._plot, self._words), _dom_classes=("ak-review",))
        panel.on_close(self.forget)

    def begin(self, game: Game, seats: Collection[int] | None) -> None:
        """Starts on this game, as it stands now, in place of any earlier one."""
        self.forget()
        work = reviewing(game, seats)
        self.review = next(work)
        self.job = Job(self._work(work), self._panel.changing)

    def forget(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self.review, self.trying, self._attempt = None, None, 0, None
        self._confirmation.dismiss()

    def wait(self) -> None:
        """Returns when the review is complete."""
        if self.job:
            self.job.finish()

    def _work(self, work: Iterator[Review]) -> Steps:
        shown = 0
        for review in work:
            if (step := int(review.done * _PROGRESS_STEPS)) > shown:
                shown = step
                self._panel.refresh()
            yield 0

    def redraw(self) -> None:
        review = self.review
        set_shown(self._plot, bool(review and review.moments))
        if review and review.moments:
            self._plot.label = say("coach.curve.label")
            self._plot.figure = _figure(review)
        self._words.show(_words(review, self.trying) if review else "")

    def _clicked(self, action: str) -> None:
        verb, _, which = action.partition(":")
        if verb == "lesson":
            self._on_lesson(which)
        elif verb == "retry":
            self.retry(int(which))
        elif self.review and (better := self.review.slips[int(which) - 1].better):
            self._on_line(better, int(which))

    def retry(self, place: object) -> None:
        review = self.review
        if not (review and isinstance(place, int) and 0 < place <= len(review.slips)):
            return
        begin = partial(self._begin_attempt, review, place)
        if self._attempt and len(played(self._attempt)) > review.slips[self.trying - 1].moves:
            self._confirmation.ask("coach.discard", yes=begin, no=None)
        else:
            begin()

    def _begin_attempt(self, review: Review, place: int) -> None:
        slip, self.trying = review.slips[place - 1], place
        self._confirmation.dismiss()
        self._attempt = review.position(slip)
        self._on_retry(self._attempt, slip.seat)


def _figure(review: Review) -> Spec:
    def flag_of(place: int, slip: Judged) -> Flag:
        turn = [moment for moment in review.moments if moment.moves <= slip.moves][-1]
        cost = number(slip.cost.mean, 1)
        text = say("coach.curve.slip", number=place, move=slip.text, cost=cost)
        return Flag(place, slip.seat, turn.time, text)

    return expectation_spec(
        seat_view(review.game).state,
        [moment.time for moment in review.moments],
        [moment.expected for moment in review.moments],
        [flag_of(place, slip) for place, slip in enumerate(review.slips, 1)],
    )


def _words(review: Review, trying: int) -> str:
    if review.done < 1:
        label = say("coach.review.progress")
        bar = tag("progress", value=round(review.done, 2), max=1, aria_label=label)
        news = tag("p", say("coach.review.working", percent=percent(review.done))) + bar
    elif review.slips:
        slips = (_slip(review, place, place == trying) for place in range(1, len(review.slips) + 1))
        news = tag("h3", say("coach.review.costliest"), data_live=True) + tag("ol", slips)
    else:
        news = tag("p", say("coach.review.no_slips"), data_live=True)
    note = tag("p", say("coach.review.estimates"), "ak-soft")
    return tag("div", [note, news], "ak-coach", data_scroll="review", data_entry=True)


def _slip(review: Review, place: int, is_tried: bool) -> str:
    slip = review.slips[place - 1]
    assert slip.better is not None
    when = say("coach.review.when", round=slip.round, player=review.names()[slip.seat])
    cost = say("coach.review.cost", cost=number(slip.cost.mean, 1))
    lines = [
        tag("p", [tag("b", when), " · ", tag("b", cost, "ak-loss")]),
        tag("p", spaced(tag("span", say("coach.review.played"), "ak-soft"), slip.text)),
        tag("p", spaced(tag("span", say("coach.review.better"), "ak-soft"), slip.better.text)),
        tag("p", spaced(slip.better.reason, slip.better.contrast), "ak-soft"),
    ]
    line = button(
        f"line:{place}",
        say("coach.line.show"),
        aria_label=say("coach.line.show_label", move=slip.better.text),
    )
    lesson = button(
        f"lesson:{slip.lesson}", say("coach.review.lesson", title=rule(slip.lesson).title)
    )
    retry = button(
        f"retry:{place}",
        say("coach.review.retry"),
        aria_label=say("coach.review.retry_label", number=place),
        aria_pressed=flag(is_tried),
    )
    lines.append(tag("div", [line, retry, lesson], "ak-ways"))
    return tag("li", [tag("span", str(place), "ak-place-mark"), tag("div", lines)])
