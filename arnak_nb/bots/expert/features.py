"""What the expert's network sees of a position: named whole amounts, all known to the seat.

They come in groups. A group is a function and its arguments, so a group that a move leaves alone
is recognised, and its share of the network's sums is not worked out again.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from arnak_nb.bots.prices import Prices
from arnak_nb.bots.weights import by_round
from arnak_nb.engine import effects as fx
from arnak_nb.engine import scoring
from arnak_nb.engine.boards import TEMPLE, TOKENS, Board
from arnak_nb.engine.card_set import SHIPPED, CardSet
from arnak_nb.engine.components import (
    CAMPS,
    FEAR,
    GUARDIANS,
    SITE_TILES,
    SITES,
    TEMPLE_STACKS,
    WILDS,
    site_effect,
)
from arnak_nb.engine.goods import RESOURCES, SINGULAR, Goods, Icons
from arnak_nb.engine.numbers import ARCHAEOLOGISTS, GUARDIAN_POINTS, HAND_SIZE, ROUNDS, SLOT_POINTS
from arnak_nb.engine.state import Assistant, Boon, Pile, State

# A function that gives amounts, followed by its arguments.
Group = tuple[Any, ...]
# So many of a feature, or so many times the amounts of another group.
Amounts = Iterator[tuple[str | Group, int]]
Held = tuple[int, ...]

# The score so far. It is added to the network's answer, and is no input to it.
POINTS = "points"
FEAR_TO_COME = "fear-to-come"
# What the later plays of new effects should bring. Its weight is set, since no fitting meets it.
NEW_WORTH = "new-worth"

# Each resource is counted step by step up to here, since the first is worth more than the fifth.
_STEPS = (8, 10, 6, 5, 4, 4)
# No guardian, and no three steps of research, take more of each than this.
_MOST_NEEDED = (4, 3, 5, 4, 3, 1)
# No amount that a user's card can make large counts for more than this.
_MOST = 8
# Chances are counted in quarters.
_QUARTERS = 4
# The `_worth` of an ordinary card, which a new one is drawn in place of.
_USUAL_WORTH = 2
# About so many cards join a deck in a round.
_GROWTH = 2
_BEST_STACK = max(TEMPLE_STACKS, key=TEMPLE_STACKS.__getitem__)
# With fewer tiles than this to come, the solo rival has probably sent an archaeologist out.
_RIVAL_HALFWAY = 5


def groups(state: State, seat: int, passed: bool) -> list[Group]:
    """The position as this seat sees it, or would see it if it had `passed`."""
    me, board, content, round = state.players[seat], state.board, state.content, state.round
    held = (me.coins, me.compasses, me.tablets, me.arrowheads, me.jewels, me.idols)
    pieces = _pieces(held)
    hand, guardians, rival = me.hand, state.guardians, state.rival
    order = (seat - state.start_player) % len(state.players)
    found: list[Group] = [
        (_table, board, round, len(state.players), order),
        (_resources, 0, me.coins, me.compasses),
        (_resources, 2, me.tablets, me.arrowheads, me.jewels, me.idols),
        (_research, board, me.glass, me.notebook, pieces),
        (_trophies, me.slotted, me.temple_place, me.temple_tiles, me.fear_tiles),
        (_cards, content, round, me.deck, *sorted(hand + me.play_area)),
        (_helpers, me.assistants, me.guardians, passed),
        (_bonus_tiles, board, me.glass, me.notebook, *filter(state.bonus.get, state.bonus)),
    ]
    if passed:
        found.append((_left_in_hand, content, hand))
        found.append((_island, board, False, *state.tiles.items()))
    else:
        found.append((_hand, content, hand, len(me.sites), me.tablets > 0, state.acted))
        found.append((_row, content, state.artifacts, me.compasses))
        found.append((_row, content, state.items, me.coins))
        found.append((_island, board, len(me.sites) < ARCHAEOLOGISTS, *state.tiles.items()))
        for site in state.standing if len(me.sites) < ARCHAEOLOGISTS else ():
            found.append((_taken, state.tiles.get(site, site)))
        if state.spare or me.lasting:
            found.append((_in_force, content, state.spare, me.lasting))
    for site in me.sites:
        if site in guardians and content.fearless.isdisjoint(me.lasting):
            found.append((_fear_to_come,))
        if site in guardians and not passed:
            found.append((_guardian, guardians[site], pieces))
    if len(me.assistants) < 2:
        found.append((_supply, *[stack[0] for stack in state.assistant_stacks if stack]))
    if round >= ROUNDS - 1:
        found.append((_temple, state.temple_stacks[_BEST_STACK]))
    for other in state.players:
        if other is not me:
            busy = ARCHAEOLOGISTS if other.passed else len(other.sites)
            found.append((_opponent, board, other.glass, me.glass, busy, other.compasses >= 3))
    if rival:
        busy = int(len(rival.stack) < _RIVAL_HALFWAY)
        found.append((_opponent, board, rival.glass, me.glass, busy, False))
    return found


def _steps(name: str, count: int, most: int) -> Amounts:
    for step in range(1, min(count, most) + 1):
        yield f"{name}-{step}", 1


def _table(board: Board, round: int, players: int, order: int) -> Amounts:
    yield from _steps("round", round, ROUNDS)
    yield f"in-round-{round}", 1
    yield f"{board.id}-side", 1
    yield f"{players}-players", 1
    yield "starts-next", order == 1 % players and round < ROUNDS
    yield "started", order == 0


# What the seat has


def _resources(first: int, *counts: int) -> Amounts:
    for kind, count in enumerate(counts, first):
        yield (_resource, kind, count), 1


def _resource(kind: int, count: int) -> Amounts:
    name = list(SINGULAR)[kind]
    yield from _steps(name, count, _STEPS[kind])
    yield name, min(count, _STEPS[kind] + _MOST)
    if name == "idols":
        yield POINTS, scoring.idol_points(count, 0) - scoring.idol_points(0, 0)


def _track(board: Board, glass: str, notebook: str) -> Amounts:
    yield POINTS, scoring.research_points(board, glass, notebook, 0)
    for token, here in zip(TOKENS, (glass, notebook), strict=True):
        row = board.spaces[here].row
        yield token, row
        yield f"{board.id}-{token}-at-{here}", 1
        yield from _steps(f"{board.id}-{token}", row, row)
    yield from _steps("lead", board.spaces[glass].row - board.spaces[notebook].row, 2)


@lru_cache(maxsize=8192)
def _pieces(amounts: Held) -> int:
    """A set of bits, one for each piece, so that what a cost lacks is a difference of sets."""
    bits = 0
    for count, most in zip(amounts, _MOST_NEEDED, strict=True):
        bits = (bits << most) + (1 << min(count, most)) - 1
    return bits


def _cost(cost: Goods) -> int:
    return _pieces((*[getattr(cost, kind) for kind in SINGULAR],))


def _research(board: Board, glass: str, notebook: str, pieces: int) -> Amounts:
    yield (_track, board, glass, notebook), 1
    yield (_next_steps, "tile" if glass == TEMPLE else "glass", *_lacking(board, glass, pieces)), 1
    if board.spaces[notebook].row < board.spaces[glass].row:
        yield (_next_steps, "notebook", *_lacking(board, notebook, pieces)), 1


def _lacking(board: Board, space: str, pieces: int) -> list[int]:
    found = []
    for costs in _routes(board, space):
        least = _MOST
        for cost in costs:
            if (lacks := (cost & ~pieces).bit_count()) < least:
                least = lacks
        found.append(least)
    return found


def _next_steps(token: str, *lacking: int) -> Amounts:
    for far, lacks in enumerate(lacking, 1):
        yield from _steps(f"{token}-{far}-near", 2 + far - lacks, 2 + far)


@lru_cache(maxsize=64)
def _routes(board: Board, start: str) -> list[set[int]]:
    """What one step from this space can cost, and two, and three. In the temple: a tile."""
    if start == TEMPLE:
        by_points: dict[int, set[int]] = {}
        for stack, points in TEMPLE_STACKS.items():
            by_points.setdefault(points, set()).add(_cost(board.temple_costs[stack]))
        return [by_points[points] for points in sorted(by_points)]
    found, ends = [], [(start, Goods())]
    for _ in range(3):
        ends = [
            (above, cost + board.spaces[above].cost)
            for space, cost in ends
            for above in board.spaces[space].above
        ]
        found += [{_cost(cost) for _, cost in ends}] if ends else []
    return found


def _trophies(slotted: int, place: int, tiles: tuple[int, ...], fear_tiles: int) -> Amounts:
    yield from _steps("slotted", slotted, len(SLOT_POINTS))
    yield POINTS, scoring.idol_points(0, slotted) + sum(tiles) + scoring.fear_points(0, fear_tiles)
    yield POINTS, scoring.temple_place_points(place)


def _helpers(assistants: tuple[Assistant, ...], boons: tuple[Boon, ...], passed: bool) -> Amounts:
    yield from _steps("assistants", len(assistants), 2)
    for assistant, gold, ready in assistants:
        for name in (assistant, "assistant"):
            yield name, 1
            yield f"{name}-gold", gold
            yield f"{name}-ready", ready and not passed
            yield f"{name}-gold-ready", gold and ready and not passed
    yield POINTS, GUARDIAN_POINTS * len(boons)
    yield from _steps("guardians", len(boons), 3)
    for boon, ready in boons:
        if ready:
            yield (_icons, "boon", GUARDIANS[boon].travel), 1
            yield (_effects, "boon", GUARDIANS[boon].effect), 1


def _fear_to_come() -> Amounts:
    yield FEAR_TO_COME, 1


def _guardian(guardian: str, pieces: int) -> Amounts:
    cost = GUARDIANS[guardian].cost
    yield f"facing-{guardian}", 1
    yield from _steps("guardian-near", 3 - (_cost(cost.goods) & ~pieces).bit_count(), 3)
    yield "guardian-takes-cards", len(cost.travel) + cost.discard


def _in_force(content: CardSet, spare: Icons, lasting: Pile) -> Amounts:
    yield "spare-icon", bool(spare)
    yield "fearless", not content.fearless.isdisjoint(lasting)
    yield "all-planes", not content.all_planes.isdisjoint(lasting)


# Cards


def _icons(zone: str, icons: Icons) -> Amounts:
    for icon in icons:
        yield f"{zone}-{icon}", 1


def _effects(zone: str, effects: fx.Effects) -> Amounts:
    for resource in RESOURCES:
        if count := getattr(fx.outright(effects), resource):
            yield f"{zone}-gives-{resource}", min(count, _MOST)
    for part in fx.parts(effects):
        if isinstance(part, _TELLING_VERBS):
            count = part.count if isinstance(part, fx.Draw) else 1
            yield f"{zone}-{type(part).__name__.lower()}", min(count, _MOST)


_TELLING_VERBS = (
    *(fx.Draw, fx.Exile, fx.ExileThis, fx.GainFear, fx.GainPer, fx.Upgrade, fx.Pay),
    *(fx.Travel, fx.Buy, fx.Research, fx.Overcome, fx.Activate, fx.Relocate),
)


@lru_cache(maxsize=1024)
def _worth(content: CardSet, card: str) -> int:
    """What `greedy` would pay to play the card in the middle of a game, in half points."""
    prices = Prices(content, by_round(())[ROUNDS // 2], frozenset())
    return min(int(2 * prices.played[card] + 0.5), 2 * _MOST)


def _is_new(content: CardSet, card: str) -> bool:
    """Whether a user wrote the card's effect.

    The weights of a card's name and effect only tell the shipped cards apart, and would mislead:
    by them, a card is the worse the more jewels it gives. So a new one is judged by its `_worth`.
    """
    return card in content.own and (
        card not in SHIPPED.cards or content.cards[card].effect != SHIPPED.cards[card].effect
    )


def _card(content: CardSet, zone: str, card: str) -> Amounts:
    its = content.cards[card]
    yield f"{zone}-{'any-fear' if card == FEAR else its.kind}", 1
    yield f"{zone}-worth", _worth(content, card)
    yield (_icons, zone, its.travel), 1
    if not _is_new(content, card):
        yield (_effects, zone, its.effect), 1
        if zone != "next":
            yield f"{zone}-card-{card}", 1
    elif zone == "later":
        yield NEW_WORTH, _worth(content, card) - _USUAL_WORTH


def _hand(content: CardSet, hand: Pile, busy: int, has_tablet: bool, acted: bool) -> Amounts:
    yield (_turn, busy, acted, len(hand), len(hand) - hand.count(FEAR)), 1
    for card in hand:
        yield (_card, content, "hand", card), 1
        if not has_tablet and card in content.artifacts:
            yield "artifact-without-tablet", 1


def _turn(busy: int, acted: bool, cards: int, good_cards: int) -> Amounts:
    yield "acted", acted
    yield from _steps("at-home", ARCHAEOLOGISTS - busy, ARCHAEOLOGISTS)
    yield from _steps("hand", cards, HAND_SIZE)
    yield from _steps("hand-short", ARCHAEOLOGISTS - busy - cards, ARCHAEOLOGISTS)
    yield from _steps("rides-short", ARCHAEOLOGISTS - busy - good_cards, ARCHAEOLOGISTS)


def _left_in_hand(content: CardSet, hand: Pile) -> Amounts:
    yield "passed", 1
    for card in hand:
        yield "left-worth", _worth(content, card)


def _cards(content: CardSet, round: int, deck: tuple[Pile, ...], *out: str) -> Amounts:
    """All the seat's cards, by how often each is likely to be drawn in later rounds."""
    in_deck = sum(map(len, deck))
    yield (_deck_size, in_deck), 1
    size, room = in_deck + len(out) + _GROWTH, HAND_SIZE
    for layer in (*deck, out):
        if layer:
            soon = _share(room, len(layer)) if round < ROUNDS else 0
            later = _share(HAND_SIZE, size, ROUNDS - round - 1) if round < ROUNDS else 0
            room = max(0, room - len(layer))
            for card in layer:
                yield (_owned, content, card, soon, later, layer is not out), 1


def _deck_size(cards: int) -> Amounts:
    yield from _steps("deck", cards, HAND_SIZE + 2)


def _share(part: int, whole: int, times: int = 1) -> int:
    return (2 * _QUARTERS * times * min(part, whole) + whole) // (2 * whole)


def _owned(content: CardSet, card: str, soon: int, later: int, in_deck: bool) -> Amounts:
    its = content.cards[card]
    yield POINTS, its.points
    yield "own-fear" if card == FEAR else f"own-{its.kind}", 1
    yield (_card, content, "next", card), soon
    plays = min(soon + later, _QUARTERS) if its.exiles_itself else soon + later
    yield (_card, content, "later", card), plays
    if in_deck:
        yield "deck-worth", _worth(content, card)


# What is on the table


def _row(content: CardSet, cards: Pile, funds: int) -> Amounts:
    for card in cards:
        yield (_on_sale, content, card, content.prices[card] <= funds), 1


def _on_sale(content: CardSet, card: str, affordable: bool) -> Amounts:
    its = content.cards[card]
    known = not _is_new(content, card)
    yield f"row-card-{card}", known
    if affordable:
        yield f"affords-{its.kind}", 1
        yield f"affords-{its.kind}-points", min(max(its.points, 0), _MOST)
        if known and its.kind == "artifact":
            yield (_effects, "affords", its.effect), 1


def _island(board: Board, may_travel: bool, *tiles: tuple[str, str]) -> Amounts:
    for _, tile in tiles:
        yield f"found-{tile}", 1
        yield f"found-level-{SITE_TILES[tile].level}", 1
        if may_travel:
            yield (_effects, "open", site_effect(tile)), 1
    wild = [site for site in WILDS if site not in dict(tiles)]
    for level in ("I", "II"):
        fares = [board.travel[site][0] for site in wild if SITES[site].level == level]
        yield from _steps(f"wild-{level}", len(fares), 3)
        for icon in ("car", "boat"):
            yield f"wild-{level}-by-{icon}", any(icon in fare for fare in fares)


def _taken(camp_or_tile: str) -> Amounts:
    if camp_or_tile in CAMPS:
        yield f"taken-{camp_or_tile}", 1
    else:
        yield f"taken-level-{SITE_TILES[camp_or_tile].level}", 1
        yield (_effects, "taken", site_effect(camp_or_tile)), 1


def _bonus_tiles(board: Board, glass: str, notebook: str, *spaces: str) -> Amounts:
    for space in spaces:
        yield "bonus-ahead", board.spaces[space].row > board.spaces[glass].row
        yield "bonus-next", space in board.spaces[glass].above + board.spaces[notebook].above


def _supply(*assistants: str) -> Amounts:
    for assistant in assistants:
        yield f"supply-{assistant}", 1


def _temple(best_tiles: int) -> Amounts:
    yield from _steps("best-tiles", best_tiles, 2)


def _opponent(board: Board, theirs: str, mine: str, busy: int, may_discover: bool) -> Amounts:
    lead = board.spaces[theirs].row - board.spaces[mine].row
    yield "opponents-glass", board.spaces[theirs].row
    yield "opponent-in-temple", theirs == TEMPLE and mine != TEMPLE
    yield from _steps("opponent-ahead", lead + 1, 3)
    yield from _steps("opponent-at-home", ARCHAEOLOGISTS - busy, ARCHAEOLOGISTS)
    yield "opponent-may-discover", may_discover and busy < ARCHAEOLOGISTS
