"""Turns clicks into moves. All the parts of one table share a controller."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from arnak_nb.engine.moves import PASS, Move, choose
from arnak_nb.engine.steps import KeepCards
from arnak_nb.game import Game, notation
from arnak_nb.game.records import Refusal
from arnak_nb.game.view import SeatView
from arnak_nb.session.session import Session
from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.table import elements
from arnak_nb.widgets.table.flights import flights
from arnak_nb.widgets.table.modes import Mode, Playing, Scene, Watching
from arnak_nb.widgets.table.news import Turn, since_last_turn

Names = Sequence[str]
# A click makes a move and may end the turn. A longer leap, as from a cell, is not acted out.
_MOST_MOVES_IN_MOTION = 2


class Which(NamedTuple):
    """An element was clicked: which of these moves is meant? With one move: is it meant?"""

    element: str
    intents: tuple[Move, ...]


class Paying(NamedTuple):
    """A move waits for its travel icons. `paid` is the sources picked so far."""

    intent: Move
    paid: tuple[str, ...] = ()


class Reading(NamedTuple):
    """The note beside a card of the row was clicked, and is spelt out."""

    card: str


class Controller:
    """Gives the parts one seat's `view`, and holds what it has asked and what it last refused.

    An owner sets nothing on it. At each redraw the controller asks the owner for its `mode` and
    for the parts on show, and only then draws them, so no painter depends on another.

    `links` says where a button leads that is no move: `rule` and `lesson` get a rule's id, and
    `after` the name of a button at the game's end. Without its link, a button is left out. A mode
    with a scene needs `scene`, which gets `back`, `next` or `close`.
    `on_move` and `on_refusal` follow a click, and `on_change` any change to the game.
    """

    def __init__(
        self,
        panel: Panel,
        game: Game | Session,
        mode: Callable[[], Mode] = Playing,
        *,
        links: Mapping[str, Callable[[str], object]] | None = None,
        on_move: Callable[[Move], object] = lambda move: None,
        on_refusal: Callable[[Move, Refusal], object] = lambda move, refusal: None,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.panel, self.links = panel, links or {}
        self._mode_wanted = mode
        self._on_move, self._on_refusal, self._on_change = on_move, on_refusal, on_change
        self._groups: list[tuple[Callable[[], Names], Callable[[Names], object]]] = []
        # The mode and the parts as last drawn, which is what a click was aimed at.
        self.mode: Mode = Watching()
        self.in_view: set[str] = set()
        self.news: list[Turn] = []
        self.version = 0
        self._start(game)
        panel.on_redraw(self._redraw)
        panel.on_close(lambda: self.session.close())

    # What an owner calls

    @property
    def game(self) -> Game:
        """The game that the owner gave. A part draws `view` instead."""
        return self.session.game

    def open(self, game: Game | Session) -> None:
        """Leaves the game in hand for another."""
        self.session.close()
        self._start(game)
        self.panel.refresh()

    def show_parts(
        self, names: Callable[[], Names], draw: Callable[[Names], object] = lambda names: None
    ) -> None:
        """Counts these parts as on show. The prompt offers what can't be clicked in any of them."""
        self._groups.append((names, draw))

    def cancel(self) -> None:
        """Drops the open question and the last refusal."""
        self.asking: Which | Paying | Reading | None = None
        self.refused: Move | None = None
        # The element that they are about.
        self.clicked: str | None = None

    def _start(self, game: Game | Session) -> None:
        self.session = game if isinstance(game, Session) else Session(game)
        self._drawn: SeatView | None = None
        self.version += 1
        self.cancel()
        self.session.start(self._game_changed, self.panel.changing)

    def _game_changed(self) -> None:
        self.version += 1
        self.cancel()
        self._on_change()

    def _redraw(self) -> None:
        self.mode = self._mode_wanted()
        groups = [(names(), draw) for names, draw in self._groups]
        self.in_view = {name for names, _ in groups for name in names}
        if self.view is not self._drawn:
            self._take_up(self.view)
        for names, draw in groups:
            draw(names)

    def _take_up(self, view: SeatView) -> None:
        before, self._drawn = self._drawn, view
        self.news = since_last_turn(view)
        if before and 0 < len(view.log) - len(before.log) <= _MOST_MOVES_IN_MOTION:
            events = (event for _, move in view.log[len(before.log) :] for event in move)
            self.panel.page_script.fly(flights(events, before.state, before.seat))

    # What the parts ask

    @property
    def scene(self) -> Scene | None:
        return self.mode.scene if isinstance(self.mode, Watching) else None

    @property
    def view(self) -> SeatView:
        if self.scene:
            return self.scene.view
        mode = self.mode
        return self.session.view(self.session.viewer if isinstance(mode, Playing) else mode.seat)

    @property
    def takes_clicks(self) -> bool:
        """Whether a click on an element counts now."""
        return not isinstance(self.mode, Watching) and self.view.seat == self.view.state.to_move

    @property
    def only_shows(self) -> bool:
        """Whether a click on an element has nothing to do but to open it large."""
        is_heard = isinstance(self.mode, Watching) and self.mode.on_click is not None
        return not is_heard and (self.view.state.over or not self.takes_clicks)

    @property
    def kept(self) -> tuple[str, ...]:
        """The cards that the viewer has chosen to keep so far, between rounds."""
        state = self.view.state
        step = state.steps[0] if state.steps and self.view.seat == state.to_move else None
        return step.kept if isinstance(step, KeepCards) else ()

    def lit(self) -> set[str]:
        """What to click next: a payment's sources, a choice's answers, or all with a move."""
        if not self.takes_clicks:
            return set()
        if isinstance(self.asking, Paying):
            return set(map(elements.own_piece, self.sources(self.asking)))
        return self.elements_of(self.answers() or self.view.legal)

    def elements_of(self, moves: list[Move]) -> set[str]:
        return {
            element for move in moves if (element := elements.element_of(self.view.state, move))
        }

    def answers(self) -> list[Move]:
        """The intents that answer the open choice, if there is one."""
        return list(dict.fromkeys(map(elements.intent_of, self.view.state.options)))

    def allows(self, intent: Move) -> bool:
        return bool(self._ways(intent))

    def sources(self, paying: Paying) -> list[str]:
        """The sources with which this payment can go on."""
        paid = Counter(paying.paid)
        payments = [Counter(move.payment) for move in self._ways(paying.intent)]
        return list(dict.fromkeys(one for way in payments if paid <= way for one in way - paid))

    def refusal(self) -> Refusal | None:
        """Why the last click was refused, in the language spoken now."""
        return self.view.game.why_not(self.refused) if self.refused else None

    def _ways(self, intent: Move) -> list[Move]:
        return [move for move in self.view.legal if elements.intent_of(move) is intent]

    # What clicks do

    def act(self, action: str) -> None:
        """Does a button's action: an element, `do:MOVE`, `pay:SOURCE`, `rule:ID` or a verb."""
        verb, _, rest = action.partition(":")
        session = self.session
        seating = {
            "reveal": session.reveal,
            "retry": session.wake_bot,
            "take-over": session.take_over,
        }
        if verb in self.links:
            self.links[verb](rest)
        elif isinstance(self.mode, Watching):
            if self.mode.on_click:
                self.mode.on_click(action)
        elif verb in seating:
            seating[verb]()
        elif not self.takes_clicks:
            return
        elif verb == "do":
            self._choose(rest)
        elif verb == "pay":
            self._pay(rest)
        elif verb == "odds":
            self.asking, self.refused = Reading(rest), None
        elif verb == "cancel":
            self.cancel()
        else:
            self._click(action)

    def _click(self, element: str) -> None:
        """Does what a click on this element means now."""
        asking = self.asking
        if isinstance(asking, Paying) and element == elements.own_piece(elements.id_of(element)):
            return self._pay(elements.id_of(element))
        self.cancel()
        keeping = choose(elements.id_of(element))
        if keeping.target in self.kept and not self.allows(keeping):
            return self.session.take_back(keeping)
        self.clicked, intents = element, self._intents(element)
        if not any(map(self.allows, intents)):
            # The others are worth offering only if another rule stands in their way.
            rules = {refusal.rule for refusal in map(self.view.game.why_not, intents) if refusal}
            self.asking = Which(element, intents) if len(rules) > 1 else None
            return self._refuse(intents[0])
        question = Which(element, intents)
        if len(intents) == 1 and (question == asking or not self._worth_a_look(intents[0])):
            return self._attempt(intents[0])
        self.asking = question
        return None

    def _choose(self, written: str) -> None:
        readings = notation.readings(written, self.view.state)
        move = next((one for one in readings if str(one) == written), readings[0])
        # Wherever a pass is chosen, it meets the question that the Pass button asks.
        if move is PASS:
            self._click(elements.PASSING)
        else:
            self._attempt(move)

    def _attempt(self, move: Move) -> None:
        """Makes a move, asks for its payment, or refuses it."""
        self.refused = None
        if move in self.view.legal:
            self._play(move)
        elif self.allows(move):
            self.asking = Paying(move)
        else:
            self._refuse(move)

    def _pay(self, source: str) -> None:
        """Adds a source of travel icons to the payment, or takes it out again."""
        if not isinstance(paying := self.asking, Paying):
            return
        self.refused = None
        intent, paid = paying.intent, (*paying.paid, source)
        move = Move(intent.action, intent.target, paid)
        if source in self.sources(paying) and move not in self.view.legal:
            self.asking = Paying(intent, paid)
        elif source in paying.paid and move not in self.view.legal:
            self.asking = Paying(intent, tuple(one for one in paying.paid if one != source))
        else:
            self._attempt(move)

    def _play(self, move: Move) -> None:
        """Makes a legal move as the person at the table."""
        (self.session if isinstance(self.mode, Playing) else self.game).play(move)
        self._on_move(move)

    def _intents(self, element: str) -> tuple[Move, ...]:
        state = self.view.state
        answers = [one for one in self.answers() if elements.element_of(state, one) == element]
        usual = elements.usual_intents(state, element)
        allowed = [intent for intent in usual if self.allows(intent)]
        if any(answer not in usual for answer in answers):
            return tuple(dict.fromkeys(answers + allowed))
        chosen = self.elements_of([one for one in self.answers() if one.action == "choose"])
        if not allowed and elements.kind_of(element) in map(elements.kind_of, chosen):
            return (choose(elements.id_of(element)),)
        return tuple(usual)

    def _worth_a_look(self, intent: Move) -> bool:
        """Whether a first click only asks. On a touch screen, that is how a card is read."""
        if intent is PASS:
            return isinstance(self.mode, Playing) and len(self.view.legal) > 1
        cards = self.view.state.content.cards
        return intent.action in ("buy", "play") and cards[intent.target].kind != "starting"

    def _refuse(self, move: Move) -> None:
        self.refused = move
        if refusal := self.refusal():
            self._on_refusal(move, refusal)
