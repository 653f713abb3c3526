"""The parts that are lists in words: the news, the log, and all legal moves."""

from arnak_nb.art.strips import goods_strip
from arnak_nb.figures.seats import mark
from arnak_nb.game.records import Event, details_of, kind_of
from arnak_nb.text.catalogue import say
from arnak_nb.text.moves import move_text
from arnak_nb.widgets.markup import button, spaced, tag
from arnak_nb.widgets.table.controller import Controller
from arnak_nb.widgets.table.modes import Scene
from arnak_nb.widgets.table.news import Turn
from arnak_nb.widgets.table.parts.pieces import rule_link, unseen

# Events that an account of a turn can do without. The log has them all.
_DETAILS = (
    *("end", "refill", "travel", "shuffle", "start_player", "discard_rest", "deck_empty"),
    *("arrow_left", "arrow_right"),
)
_SIGNS = {"gain": "+", "pay": "−"}
_LONGEST_SUMMARY = 190


def news(controller: Controller) -> str:
    """The viewer's last turn and all since. A turn's number is also on the places it touched."""
    if controller.scene:
        return _steps_so_far(controller.scene)
    state, turns = controller.view.state, controller.news
    entries = [
        tag(
            "li",
            [tag("b", str(number), "ak-turn-mark"), tag("span", spaced(*map(_brief, events)))],
            data_seat=None if turn.seat is None else mark(state, turn.seat),
        )
        for number, turn in enumerate(turns, 1)
        if (events := _told(turn))
    ]
    css = "ak-long" if len(entries) > 1 else ""
    return tag("div", tag("ol", entries, aria_label=say("table.news.label")), css, tabindex=0)


def _steps_so_far(scene: Scene) -> str:
    entries = [
        tag("li", [tag("b", str(number), "ak-turn-mark"), tag("span", step)])
        for number, step in enumerate(scene.steps[: scene.place + 1], 1)
    ]
    return tag("div", tag("ol", entries, aria_label=say("coach.line.label")), tabindex=0)


def summary(controller: Controller) -> str:
    """The news as a sentence or two of plain text.

    If not all fits, what was done goes before what followed from it, and the latest first.
    """
    told: list[tuple[bool, str]] = []
    for events in map(_told, controller.news):
        deed = next((event for event in events if kind_of(event) != "pay"), None)
        told += [(event is deed or kind_of(event) == "round", event.text) for event in events]
    kept: list[int] = []
    for at in sorted(range(len(told)), key=lambda at: (told[at][0], at), reverse=True):
        if kept and sum(len(told[one][1]) for one in (*kept, at)) > _LONGEST_SUMMARY:
            break
        kept.append(at)
    return " ".join(told[at][1] for at in sorted(kept))


def log(controller: Controller) -> str:
    """What has happened, from the start. Each line leads to its rule."""
    view = controller.view
    entries = [tag("li", move, "ak-soft") for move in view.earlier]
    entries += [
        tag("li", [rule_link(controller, e.rule, e.text, "ak-line-of-log") for e in events])
        for events in (view.opening, *(events for _, events in view.log))
        if events
    ]
    about = tag("p", say("table.log.about"), "ak-soft") if "rule" in controller.links else ""
    lines = tag("ol", entries, aria_label=say("table.log.label"), data_arrows=True)
    return tag("div", tag("div", lines + about))


def moves(controller: Controller) -> str:
    """Every legal move as a plain button."""
    state = controller.view.state
    legal = controller.view.legal if controller.takes_clicks else []
    buttons = [button(f"do:{move}", move_text(state, move)) for move in legal]
    none = tag("p", say("table.moves.none"), "ak-soft")
    return tag("div", buttons or none, role="group", aria_label=say("table.moves.label"))


def _told(turn: Turn) -> list[Event]:
    # Everyone draws as a round begins.
    left_out = _DETAILS if turn.seat is not None else (*_DETAILS, "draw")
    return [event for event in turn.events if kind_of(event) not in left_out]


def _brief(event: Event) -> str:
    """Resources are drawn, which keeps a turn to a line or two."""
    if kind_of(event) not in _SIGNS or not (goods := details_of(event)[0]):
        return event.text
    drawn = tag("span", [_SIGNS[kind_of(event)], goods_strip(goods)], aria_hidden="true")
    return tag("span", [drawn, unseen(event.text)], "ak-goods", title=event.text)
