"""Works out every figure that a plan or a key states. A solver returns its values as text."""

import math
import statistics
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from arnak_nb.bots import bot
from arnak_nb.engine.boards import BOARDS, START
from arnak_nb.engine.goods import SINGULAR
from arnak_nb.game.game import Game, state_of
from arnak_nb.graphs.routes import Route, all_routes, greedy_route, least_worths
from arnak_nb.maths.worth import read_values
from arnak_nb.teaching.answers import roundings
from arnak_nb.teaching.demos import draws, paths
from arnak_nb.teaching.lesson_plans import drawings
from arnak_nb.teaching.lesson_plans.starters import read_starter
from arnak_nb.teaching.lessons.facts import View, read_fact
from arnak_nb.text.catalogue import say
from arnak_nb.text.words import name, number, percent, rounded

Values = dict[str, str]


def draw(preset: str = "", **typed: Any) -> Values:
    """A preset of the demonstration, or a `bag`, a `draw`, an `event` and `replace`."""
    question = (draws.preset(preset) if preset else draws.ProblemText(**typed)).read()
    chance = question.chance
    hits = (
        path
        for path in question.tree()
        if question.event.holds(tuple(sorted(branch.group for branch in path)))
    )
    return {
        "setting": question.setting(),
        "event": question.event_text(),
        "chance": _chance(chance),
        "accepted": say("worksheets.also_right", numbers="; ".join(roundings(chance))),
        "fraction": str(chance),
        "opposite": str(1 - chance),
        "tree": " + ".join(" · ".join(f"{one.ways}/{one.among}" for one in path) for path in hits),
        "ways": number(chance * question.outcomes),
        "outcomes": number(question.outcomes),
    }


def routes(
    board: str = paths.OPENING_BOARD, values: dict[str, int] | None = None, closed: str = ""
) -> Values:
    """The ways up the track that avoid the `closed` space. By default, the demonstration's."""
    side, given = BOARDS[board], values or paths.OPENING_VALUES
    worths, letters = read_values(given), drawings.letters(side)
    found = [route for route in all_routes(side, worths) if closed not in route.spaces]
    greedy = greedy_route(side, worths)

    def spelt(route: Route) -> str:
        return "–".join(letters[space] for space in (START, *route.spaces))

    return {
        "values": ", ".join(f"{name(SINGULAR[kind])} {worth}" for kind, worth in given.items()),
        "best": number(found[0].worth),
        "route": ", ".join(spelt(route) for route in found if route.worth == found[0].worth),
        "greedy": number(greedy.worth),
        "greedy_route": spelt(greedy),
        "count": number(len(found)),
        "closed": letters.get(closed, ""),
        "order": ", ".join(letters[step.space] for step in paths.settlings(side, worths)),
        "figure": drawings.route_map(side, worths, {}, ()),
        "solved_figure": drawings.route_map(
            side, worths, least_worths(side, worths), found[0].spaces
        ),
    }


def table(
    you: dict[str, Any],
    position: dict[str, Any] | None = None,
    play: Sequence[str] = (),
    ask: dict[str, str] | None = None,
    tries: dict[str, str] | None = None,
) -> Values:
    """After `play`: the numbers in `ask`, and the engine's verdict on each move in `tries`."""
    game = Game.from_position({"bonus": {}, **(position or {}), "players": [you, {"passed": True}]})
    start = state_of(game).copy()
    for move in play:
        game.play(move)
    view = View(state_of(game), 0, start)
    values = {key: str(read_fact(fact, key, view)(view)) for key, fact in (ask or {}).items()}
    for key, move in (tries or {}).items():
        refusal = game.why_not(move)
        values[key] = say("plans.no", reason=refusal.message) if refusal else say("plans.yes")
    return values | {"figure": drawings.hand(start.players[0])}


def share(wins: int, games: int) -> Values:
    """A share of wins, with the school's margin of error: two standard errors."""
    rate = wins / games
    margin = 2 * math.sqrt(rate * (1 - rate) / games)
    by_luck = Fraction(sum(math.comb(games, won) for won in range(wins, games + 1)), 2**games)
    return {
        "wins": number(wins),
        "games": number(games),
        "share": percent(rate),
        "margin": percent(margin, 1),
        "low": percent(rate - margin, 1),
        "high": percent(rate + margin, 1),
        "verdict": say("plans.half.inside" if abs(rate - 0.5) <= margin else "plans.half.outside"),
        "by_luck": percent(by_luck, 1),
    }


def enough_games(percent_points: int) -> Values:
    """How many games bring the margin of a share near a half down to so many points."""
    margin = Fraction(percent_points, 100)
    return {"margin": percent(margin), "games": number(math.ceil(1 / margin**2))}


def duels(seeds: Sequence[int]) -> Values:
    """Real games of the greedy bot against itself, and the first seat's lead in them."""
    scores, player = [], bot("greedy")
    for seed in seeds:
        game = Game(seed=seed)
        while not game.over:
            game.play(player(game))
        scores.append([score.total for score in game.scores()])
    leads = [first - second for first, second in scores]
    mean, spread = statistics.mean(leads), statistics.stdev(leads)
    margin = 2 * rounded(spread, 1) / math.sqrt(len(leads))
    return {
        "count": number(len(leads)),
        "mean": number(mean, 1),
        "spread": number(spread, 1),
        "margin": number(margin, 1),
        "low": number(rounded(mean, 1) - rounded(margin, 1), 1),
        "high": number(rounded(mean, 1) + rounded(margin, 1), 1),
        "verdict": say("plans.zero.inside" if abs(mean) <= margin else "plans.zero.outside"),
        "figure": drawings.score_table(scores, ()),
        "solved_figure": drawings.score_table(scores, leads),
    }


def first_move(plan: str, seed: int) -> Values:
    """The actions that a new game offers, and the one that the plan's starter takes."""
    starter, game = read_starter(plan), Game(seed=seed)
    assert starter
    names: dict[str, Any] = {"__name__": "starter"}
    exec(starter.code, names)
    actions = sorted({move.action for move in game.legal_moves()})
    return {"actions": ", ".join(actions), "chosen": names["bot"](game).action}


def passed_check() -> Values:
    """The last line of a tournament in which nothing went wrong."""
    return {"passed": say("tournaments.no_faults")}


def league(bots: int, each: int) -> Values:
    """The games of a tournament in which every pair plays `each`."""
    pairs = math.comb(bots, 2)
    counts = {"bots": bots, "each": each, "pairs": pairs}
    counts |= {"games": pairs * each, "own": (bots - 1) * each}
    return {key: number(count) for key, count in counts.items()}


def odds(better: int, worse: int) -> Values:
    """What two ratings say of a game between their bots."""
    chance = percent(1 / (1 + 10 ** ((worse - better) / 400)))
    return {
        "better": str(better),
        "worse": str(worse),
        "lead": str(better - worse),
        "chance": chance,
    }


def _chance(chance: Fraction) -> str:
    return f"{chance} {'=' if (chance * 1000).denominator == 1 else '≈'} {percent(chance, 1)}"


SOLVERS: dict[str, Callable[..., Values]] = {
    solver.__name__: solver
    for solver in (
        draw, routes, table, share, enough_games, duels, first_move, passed_check, league, odds,
    )
}  # fmt: skip
