"""The exercises of the deck maths notebooks. Their words are in `data/text/*/exercises.toml`."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import prod

from arnak_nb.engine.boards import BOARDS, TEMPLE
from arnak_nb.engine.components import SLOT_EFFECTS, TEMPLE_STACKS
from arnak_nb.engine.effects import outright
from arnak_nb.engine.numbers import HAND_SIZE, IDOL_POINTS, ROUNDS, SLOT_POINTS
from arnak_nb.graphs.routes import Route, all_routes, greedy_route
from arnak_nb.maths.deck import Deck
from arnak_nb.maths.distribution import Distribution
from arnak_nb.maths.forecasting import forecast
from arnak_nb.maths.idols import break_evens
from arnak_nb.maths.worth import read_values, worth
from arnak_nb.teaching.evidence_exercises import EVIDENCE
from arnak_nb.teaching.exercises import Exercise, Solution
from arnak_nb.teaching.game_ai_exercises import GAME_AI
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.matching import did_you_mean, fold
from arnak_nb.text.quoting import quoted
from arnak_nb.text.words import capitalised, goods_text, listed, name, space_name

Solver = Callable[[], Solution]

EXERCISES: dict[str, Exercise] = {exercise.id: exercise for exercise in EVIDENCE + GAME_AI}

_MODEST = {1: "buy hat, buy gold-pan", 2: "buy watch", 3: "buy dog"}
_TWO_ITEMS = "buy hat, buy gold-pan"
_DOMINION = {"Copper": 7, "Estate": 3}


def exercise_named(id: object) -> Exercise:
    """The exercise with this id."""
    typed = id if isinstance(id, str) else ""
    found = EXERCISES.get(fold(typed).replace(" ", "-"))
    if not found:
        values = {"suggestion": did_you_mean(typed, list(EXERCISES)), "ids": listed(EXERCISES)}
        raise error("exercises.unknown", id=quoted(id), **values)
    return found


def _exercise(id: str, chance: bool = False) -> Callable[[Solver], Solver]:
    def add(solve: Solver) -> Solver:
        EXERCISES[id] = Exercise(id, solve, is_chance=chance, is_guess=id.startswith("guess-"))
        return solve

    return add


def _at_least(drawn: Distribution[int], least: int, **slips: Fraction) -> Solution:
    return Solution(drawn.at_least(least), drawn.explain(), slips)


def _mean(drawn: Distribution[int], **slips: Fraction) -> Solution:
    terms = " + ".join(f"{outcome}·{chance}" for outcome, chance in drawn.items())
    line = say("exercises.working.mean", terms=terms, mean=drawn.mean())
    return Solution(drawn.mean(), f"{drawn.explain()}\n{line}", slips)


def _more_draws(card: str, before: dict[int, str], after: dict[int, str]) -> Solution:
    """How much more often a card is drawn under one plan than under another."""
    lines, totals = [], []
    for key, plan in (("before", before), ("after", after)):
        means = [forecast(plan).count(card, round).mean() for round in range(1, ROUNDS + 1)]
        totals.append(sum(means, Fraction(0)))
        terms = " + ".join(map(str, means))
        lines.append(
            say(f"exercises.working.{key}", card=name(card), terms=terms, total=totals[-1])
        )
    gap = totals[1] - totals[0]
    lines.append(f"{totals[1]} − {totals[0]} = {gap}")
    return Solution(gap, "\n".join(lines), {"total_not_change": totals[1]})


def _reshuffled(gained: int) -> Fraction:
    """A card's chance if the whole deck were shuffled anew, with so many more cards."""
    return Fraction(HAND_SIZE, len(Deck.starting()) + gained)


def _route_line(key: str, route: Route) -> str:
    values = {
        "route": " → ".join(name(space) if space == TEMPLE else space for space in route.spaces),
        "cost": goods_text(route.cost),
    }
    return say(f"exercises.working.{key}", worth=route.worth, **values)


# The first hand


@_exercise("guess-both-fear", chance=True)
def _both_fear() -> Solution:
    return _at_least(Deck.starting().count("fear"), 2)


@_exercise("four-good-cards", chance=True)
def _four_good_cards() -> Solution:
    drawn = Deck.starting().count("funding, exploration")
    return _at_least(drawn, 4, opposite=1 - drawn.at_least(4), independent=_reshuffled(0) ** 4)


@_exercise("first-hand-coins")
def _first_hand_coins() -> Solution:
    coins = Deck.starting().total("coins")
    return _mean(coins, likeliest=Fraction(max(coins, key=coins.__getitem__)))


@_exercise("no-fear-in-eight", chance=True)
def _no_fear_in_eight() -> Solution:
    deck = Deck("2 funding, 2 exploration, hat, 3 fear")
    fear, single = deck.count("fear"), deck.count("fear", draw=1)[0]
    slips = {"put_back": single**HAND_SIZE, "one_card": single, "opposite": fear.at_least(1)}
    return Solution(fear[0], fear.explain(), slips)


# The card just bought


@_exercise("guess-artifact", chance=True)
def _guess_artifact() -> Solution:
    return _at_least(forecast({1: "buy mortar, buy hat, buy rope"}).count("mortar", 2), 1)


@_exercise("artifact-and-item", chance=True)
def _artifact_and_item() -> Solution:
    drawn = forecast({1: "buy mortar, buy hat"}).count("mortar", 2)
    alone = forecast({1: "buy mortar"}).count("mortar", 2).at_least(1)
    return _at_least(drawn, 1, reshuffled=_reshuffled(2), item_first=alone)


@_exercise("artifact-and-fear", chance=True)
def _artifact_and_fear() -> Solution:
    drawn = forecast({1: "buy mortar, fear"}).count("mortar", 2)
    alone = forecast({1: "buy mortar"}).count("mortar", 2).at_least(1)
    return _at_least(drawn, 1, reshuffled=_reshuffled(2), fear_is_shuffled=alone)


@_exercise("fifth-item", chance=True)
def _fifth_item() -> Solution:
    future = forecast({1: "buy hat, buy watch, buy trowel, buy pickaxe, buy gold-pan"})
    fourth = future.count("pickaxe", 2).at_least(1)
    return _at_least(future.count("gold-pan", 2), 1, reshuffled=_reshuffled(5), left_over=fourth)


# Fear


@_exercise("guess-fear-cost")
def _guess_fear_cost() -> Solution:
    return _more_draws("fear", _MODEST, _MODEST | {1: _MODEST[1] + ", fear"})


@_exercise("late-fear")
def _late_fear() -> Solution:
    return _more_draws("fear", _MODEST, _MODEST | {4: "fear"})


@_exercise("third-fear")
def _third_fear() -> Solution:
    reshuffled = Deck([*Deck.starting().layers[0], "fear"]).count("fear").mean()
    return _mean(forecast({1: "fear"}).count("fear", 2), reshuffled=reshuffled)


@_exercise("exile-a-fear")
def _exile_a_fear() -> Solution:
    return _mean(forecast({1: "exile fear"}).count("fear", 2), deck_shrinks=_reshuffled(0))


# A thin deck, or a drawing card


@_exercise("guess-donkey")
def _guess_donkey() -> Solution:
    return _mean(
        forecast({1: _TWO_ITEMS + ", buy pack-donkey, play pack-donkey"}).times_drawn("hat")
    )


@_exercise("donkey-round")
def _donkey_round() -> Solution:
    drawn = forecast({1: "buy pack-donkey, play pack-donkey"}).total(lambda _card: 1, 2)
    return _mean(drawn, hand_limit=Fraction(HAND_SIZE))


@_exercise("draw-one")
def _draw_one() -> Solution:
    return _more_draws("hat", {1: _TWO_ITEMS}, {1: _TWO_ITEMS + ", buy ostrich, play ostrich"})


@_exercise("thin-artifact", chance=True)
def _thin_artifact() -> Solution:
    drawn = forecast({1: "buy mortar, exile fear"}).count("mortar", 2)
    alone = forecast({1: "buy mortar"}).count("mortar", 2).at_least(1)
    return _at_least(drawn, 1, reshuffled=_reshuffled(0), deck_shrinks=alone)


# Routes


@_exercise("guess-route-gap")
def _guess_route_gap() -> Solution:
    cheapest, *_, dearest = all_routes(BOARDS["bird"], read_values(None))
    lines = _route_line("route", cheapest), _route_line("route", dearest)
    return Solution(dearest.worth - cheapest.worth, "\n".join(lines))


@_exercise("count-routes")
def _count_routes() -> Solution:
    board, values = BOARDS["bird"], read_values(None)
    goal = board.spaces["7a"]
    below = [space for space in board.spaces.values() if 0 < space.row < goal.row]
    ways = {space: len(all_routes(board, values, goal=space)) for space in board.spaces}
    lines = [say("exercises.working.ways")]
    for space in (*below, goal):
        terms = " + ".join(str(ways[lower]) for lower in space.below)
        total = f" = {ways[space.id]}" if len(space.below) > 1 else ""
        lines.append(f"  {capitalised(space_name(board, space.id))}: {terms}{total}")
    unbridged = Fraction(prod(Counter(space.row for space in below).values()))
    return Solution(Fraction(ways[goal.id]), "\n".join(lines), {"bridges": unbridged})


@_exercise("cheap-jewels")
def _cheap_jewels() -> Solution:
    cheapest, *_, dearest = all_routes(BOARDS["bird"], read_values({"jewels": 2}))
    usual = worth(cheapest.cost, read_values(None))
    slips = {"old_values": usual, "dearest": dearest.worth}
    return Solution(cheapest.worth, _route_line("cheapest", cheapest), slips)


@_exercise("greedy-loss")
def _greedy_loss() -> Solution:
    values = read_values({"coins": 2, "compasses": 3, "tablets": 1, "arrowheads": 2, "jewels": 4})
    greedy, best = greedy_route(BOARDS["snake"], values), all_routes(BOARDS["snake"], values)[0]
    lines = _route_line("greedy", greedy), _route_line("cheapest", best)
    slips = {"greedy_is_best": Fraction(0), "total_not_change": greedy.worth}
    return Solution(greedy.worth - best.worth, "\n".join(lines), slips)


# Idols


def _break_even(slot: int, effect: str, **slips: Fraction) -> Solution:
    slots = break_evens(read_values(None), card=Fraction(1))
    found = next(one for one in slots if (one.slot, one.effect) == (slot, effect))
    rate = found.points / found.gain
    line = say("exercises.working.slot", points=found.points, gain=found.gain, rate=rate)
    return Solution(rate, line, slips)


@_exercise("guess-third-slot")
def _guess_third_slot() -> Solution:
    return _break_even(3, "arrowhead")


@_exercise("three-slots")
def _three_slots() -> Solution:
    covered = SLOT_POINTS[:3]
    slips = {
        "idols_still_score": Fraction(sum(covered) + len(covered) * IDOL_POINTS),
        "from_the_left": Fraction(sum(SLOT_POINTS[-len(covered) :])),
    }
    working = f"{' + '.join(map(str, covered))} = {sum(covered)}"
    return Solution(Fraction(sum(covered)), working, slips)


@_exercise("last-slot")
def _last_slot() -> Solution:
    jewel = worth(outright(SLOT_EFFECTS["jewel"].effect), read_values(None))
    return _break_even(len(SLOT_POINTS), "jewel", jewel_costs=SLOT_POINTS[-1] / jewel)


@_exercise("slot-for-a-tile")
def _slot_for_a_tile() -> Solution:
    large, small, covered = TEMPLE_STACKS["11"], TEMPLE_STACKS["6-left"], SLOT_POINTS[2]
    gain = large - small - covered
    slips = {"slot_costs": Fraction(large - small), "had_a_tile": Fraction(large - covered)}
    return Solution(Fraction(gain), f"{large} − {small} − {covered} = {gain}", slips)


# A deck that is reshuffled


@_exercise("guess-reshuffled-item", chance=True)
def _guess_reshuffled_item() -> Solution:
    return _at_least(forecast({1: _TWO_ITEMS}, reshuffle=True).count("hat", 2), 1)


@_exercise("five-and-two", chance=True)
def _five_and_two() -> Solution:
    coppers = Deck.of(_DOMINION).count("Copper")
    return Solution(coppers[5] + coppers[2], coppers.explain(), {"either_hand": coppers[5]})


@_exercise("two-together", chance=True)
def _two_together() -> Solution:
    turns = forecast({1: "buy Silver", 2: "buy Smithy"}, Deck.of(_DOMINION), reshuffle=True)
    both = [turns.count("Silver, Smithy", round) for round in (3, 4)]
    alone = turns.count("Silver", 3)[1]
    slips = {"either_hand": both[0][2], "independent": 2 * alone**2}
    working = "\n".join([*(one.explain() for one in both), f"{both[0][2]} + {both[1][2]}"])
    return Solution(both[0][2] + both[1][2], working, slips)


@_exercise("late-item", chance=True)
def _late_item() -> Solution:
    plan = {1: _TWO_ITEMS, 4: "buy watch"}
    never, usual = (forecast(plan, reshuffle=one).count("watch", ROUNDS) for one in (False, True))
    return _at_least(usual, 1, not_reshuffled=never.at_least(1))
