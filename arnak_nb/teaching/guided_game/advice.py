"""The last page at each moment of play: comments, and as much advice as this round gets."""

from collections.abc import Collection

from arnak_nb.bots.planning import play_out
from arnak_nb.engine import effects as fx
from arnak_nb.engine.components import FEAR
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.moves import END, Move
from arnak_nb.engine.referee import apply, is_main
from arnak_nb.engine.steps import DiscardToOvercome, KeepCards
from arnak_nb.teaching.coach.follow_ups import FollowUp, follow_up
from arnak_nb.teaching.coach.reasons import gives, leads_to
from arnak_nb.teaching.guided_game.comments import on_position
from arnak_nb.teaching.guided_game.pages import Line, Page, line
from arnak_nb.teaching.guided_game.situation import LEARNER, Situation
from arnak_nb.text.catalogue import say

ADVICE = "advice"
# The last round in which the guide says where to click, which move, what to aim at, what is open.
_CLICKS, LAST_LED_ROUND, _AIMS, _OPTIONS = 1, 2, 3, 4
_DEALS = 3
# The main actions as a learner counts them, and the part of the table where each is taken.
_PLACES = {
    "dig": "sites",
    "discover": "sites",
    "overcome": "sites",
    "buy": "row",
    "play": "hand",
    "research": "track",
    "temple": "track",
    "use": "board",
}


def waiting_page(now: Situation, comments: list[Line]) -> Page:
    """While the opponent moves."""
    waiting = line(now.state, "wait.passed" if now.player.passed else "wait.turn")
    return Page(ADVICE, say("guide.title.waiting"), [*comments, waiting])


def suggestion_page(now: Situation, comments: list[Line], move: Move, is_new: bool) -> Page:
    """The move and its reasons. Its clicks are spelt out in round 1, and if its action is new."""
    state = now.state
    lines = [*comments, line(state, "suggest", move=Move(move.action, move.target))]
    if move.payment:
        lines.append(line(state, "pay_with", payment=move.payment))
    lines += _reasons(now, move)
    if is_new or state.round <= _CLICKS:
        lines.append(line(state, f"click.{_click(now, move)}"))
    return Page(ADVICE, say("guide.title.yours"), lines, [move], move=move)


def own_choice_page(now: Situation, comments: list[Line], heard: Collection[Line]) -> Page:
    """What the later rounds get in place of a suggestion."""
    state, looks = now.state, on_position(now, heard)
    lines, marks = [*comments, *(one for one, _ in looks)], [mark for _, mark in looks]
    actions = list(dict.fromkeys(move.action for move in now.main_moves()))
    if state.round <= _AIMS and (aim := _aim(now)):
        lines.append(line(state, "aim", actions=[aim]))
        marks.append(_PLACES[aim])
    elif state.round <= _OPTIONS and actions:
        lines.append(line(state, "options", actions=actions))
    elif END in now.legal:
        lines.append(line(state, "turn_done"))
    return Page(ADVICE, say("guide.title.yours"), lines or [line(state, "your_choice")], marks)


def _aim(now: Situation) -> str | None:
    """The main action that the suggestions would come to this turn, if no draw comes first."""
    state = now.state.copy()
    while now.may_act and not any(event[1] == "draw" for event in state.log):
        move = now.policy.choose(state)
        if not state.steps and is_main(state, move):
            return move.action if move.action in _PLACES else None
        apply(state, move)
        if state.acted:
            break
    return None


def _follow_up(now: Situation, move: Move) -> FollowUp | None:
    deals = (imagined(now.state, LEARNER, deal) for deal in range(_DEALS))
    return follow_up(now.state, move, [play_out(deal, move, now.policy).line for deal in deals])


def _reasons(now: Situation, move: Move) -> list[Line]:
    """What the move gives, and what that is good for."""
    state = now.state
    lines = [Line("gives", {"move": move}, text) for text in gives(state, move)]
    if move.action in ("pass", "end", "skip") or not lines:
        return [line(state, f"why.{_plain_reason(now, move)}"), *lines]
    gathers = move.action in ("dig", "play", "use", "slot")
    then = _follow_up(now, move) if gathers else None
    if then and then.made_possible:
        lines += [Line("leads_to", {"move": move, "then": then}, *leads_to(state, then))]
    elif gathers and (goods := fx.offered(now.effects_of(move)).counts()):
        lines.append(line(state, f"use_of.{max(goods, key=goods.__getitem__)}"))
    if FEAR in move.payment and state.round <= _CLICKS:
        lines.append(line(state, "why.fear_pays"))
    return lines


def _plain_reason(now: Situation, move: Move) -> str:
    step = now.state.steps[0] if now.state.steps else None
    if move.action == "skip":
        return "keep_none" if isinstance(step, KeepCards) else "skip"
    if move.action in ("pass", "end"):
        return move.action
    is_discard = isinstance(step, fx.Discard | DiscardToOvercome) or (
        isinstance(step, fx.Pay) and step.cost.discard
    )
    return "discard" if is_discard and move.action == "choose" else "best"


def _click(now: Situation, move: Move) -> str:
    if move.action in ("choose", "skip") or (move in now.state.options and move.action == "use"):
        return "answer"
    if move.action in ("dig", "discover", "overcome"):
        return "site_and_pay" if move.payment else "site"
    if move.action == "play" and now.state.content.cards[move.target].kind != "starting":
        return "buy"
    return move.action
