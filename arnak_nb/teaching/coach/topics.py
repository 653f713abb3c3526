"""The rule whose lesson would most help someone who made one move in place of a better one."""

from arnak_nb.engine import referee
from arnak_nb.engine.moves import END, PASS, SKIP, Move
from arnak_nb.engine.state import State

# These events only pay for a move, and come before the one that says what it is.
_PAYMENTS = ("pay", "travel")


def lesson_for(state: State, made: Move, better: Move) -> str:
    if made is PASS:
        return "turn.pass"
    if (made.action, made.target) == (better.action, better.target):
        return "travel.either-or"
    # A free card is only the first step to the better move, or a way to wait.
    is_free_card = better.action == "play" and not referee.is_main(state, better)
    only_waits = is_free_card or better in (END, PASS, SKIP)
    return _rule_of(state, made if only_waits and made is not END else better)


def _rule_of(state: State, move: Move) -> str:
    # A dig's event names the rule that let it go there, which is seldom the point.
    if move.action == "dig":
        return "dig.action"
    after = state.copy()
    referee.apply(after, move)
    rules = [rule for rule, kind, *_ in after.log if kind not in _PAYMENTS]
    # A move may only open a choice, and then nothing has happened yet.
    return str(rules[0] if rules else (after.steps or state.steps)[0].origin.rule)
