"""What a gift is worth: the same game, played with it and without."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product
from secrets import token_hex
from typing import TYPE_CHECKING, NamedTuple

from arnak_nb.content import ContentSource
from arnak_nb.engine import numbers
from arnak_nb.engine.card_set import CardSet
from arnak_nb.engine.goods import Goods
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game, game_at, state_of
from arnak_nb.game.saves import read_seed
from arnak_nb.maths import intervals
from arnak_nb.simulation.dispatch import read_games, warn
from arnak_nb.simulation.giving import Gift, give, read_gifts
from arnak_nb.simulation.matches import move_on, seated
from arnak_nb.simulation.participants import BotOrName, Participant, read_participant
from arnak_nb.simulation.plans import Start, read_start
from arnak_nb.simulation.seeding import seeded
from arnak_nb.simulation.trials import Deal, play_trials
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import say
from arnak_nb.text.words import listed

if TYPE_CHECKING:
    import pandas as pd


def appraise(
    gifts: str | Iterable[str],
    rounds: int | Iterable[int] = 1,
    games: int = 200,
    bot: BotOrName = "greedy",
    seed: int = 0,
    *,
    players: int = 2,
    board: str = "bird",
    jobs: int = 1,
    pay: bool = False,
    start: Game | None = None,
    content: ContentSource | None = None,
) -> "pd.DataFrame":
    """What each of these gifts is worth, in each of these rounds.

    A gift is an item, an artifact, an assistant, resources (`"2 coins"`), `"fear"` or
    `"exile fear"`. On each of `games` seeds, `bot` plays every seat. At one player's first turn
    of the round the game forks: that player gets the gift, for no price and no action, or gets
    nothing. A seed is left out where the player can't have the gift, as when it has an owner.

    With `pay=True` a card costs its price and the turn's main action, and the game forks at the
    round's first moment at which the player could pay both.

    `start` is a game to play on from, which brings its own players, board and cards. The gift goes
    to its player to move, by default at once. `content` holds cards of your own.

    The table has a row for each gift and round. `gain` is what the gift adds to the player's
    score, and `margin_gain` to their margin, each with the `_low` and `_high` ends of its 95%
    interval.
    """
    if not isinstance(start, Game | None):
        raise Field(start, "start").fault("experiments.not_a_game")
    count = Field(players, "players").whole(None, least=1, most=numbers.MOST_PLAYERS)
    begin = read_start(start, board, len(state_of(start).players) if start else count, content)
    table = state_of(begin(0))
    things = read_gifts(_one_or_more(gifts, "gifts"), table.content, Field(pay, "pay").flag())
    player = read_participant(Field(bot, "bot"))
    appraisal = Appraisal(things, _read_rounds(rounds, table.round), begin, player)
    games, seed = read_games(games), read_seed(Field(seed, "seed"))
    deals = play_trials(appraisal.openings, appraisal.seating, games, seed, jobs)
    found = appraisal.frame(deals)
    given = found["games"].groupby("gift", sort=False).sum()
    if deals and (never := list(given.index[given == 0])):
        warn([say("experiments.never_given", gifts=listed(never))])
    return found


class _Fork(NamedTuple):
    """Where games part: at a round's first turn, or once the receiver could pay that price."""

    round: int
    price: Goods | None


class Gain(NamedTuple):
    """What a gift changed on one seed."""

    points: int
    margin: int


class Appraisal:
    """The games that each seed plays, one for each of `openings`, and what they show."""

    def __init__(
        self, gifts: Sequence[Gift], rounds: Sequence[int], start: Start, bot: Participant
    ) -> None:
        self.seating = (bot,) * start.players
        self._content: CardSet = state_of(start(0)).content
        self._course = _Course(start, self.seating)
        self._rows = list(product(gifts, rounds))
        forks = dict.fromkeys(_Fork(round, gift.price) for gift, round in self._rows)
        arms = [
            (fork, gift)
            for fork in forks
            for gift in (None, *(gift for gift in gifts if gift.price == fork.price))
        ]
        self._places = {arm: at for at, arm in enumerate(arms)}
        self.openings = [partial(self._course.opening, fork, gift) for fork, gift in arms]

    def gain(self, deal: Deal, gift: Gift, round: int) -> Gain | None:
        """`None` if this seed was left out."""
        fork = _Fork(round, gift.price)
        given, plain = (deal.get(self._places[fork, one]) for one in (gift, None))
        if not (given and plain):
            return None
        seat = self._course.receiver(given.seed)
        points = given.totals()[seat] - plain.totals()[seat]
        return Gain(points, given.margin(seat) - plain.margin(seat))

    def frame(self, deals: Sequence[Deal]) -> "pd.DataFrame":
        import pandas as pd

        from arnak_nb.text.frames import verbatim

        rows = []
        for gift, round in self._rows:
            gains = [gain for deal in deals if (gain := self.gain(deal, gift, round))]
            rows.append(
                {"gift": gift.id, "round": round, "name": gift.name(self._content)}
                | {"kind": gift.kind, "games": len(gains)}
                | intervals.mean(enumerate(one.points for one in gains)).columns("gain")
                | intervals.mean(enumerate(one.margin for one in gains)).columns("margin_gain")
            )
        table = pd.DataFrame(rows).set_index(["gift", "round"])
        return verbatim(table, table["name"])


@dataclass(frozen=True)
class _Course:
    """The games of one appraisal, up to where they part. `run` keeps each one's cache apart."""

    start: Start = field(compare=False)
    seating: tuple[Participant, ...] = field(compare=False)
    run: str = field(default_factory=token_hex)

    def receiver(self, seed: int) -> int:
        given = self.start.given
        return given.to_move if isinstance(given, Game) else seed % len(self.seating)

    def opening(self, fork: _Fork, gift: Gift | None, seed: int) -> Game | None:
        reached = _reached(self, fork, seed)
        if reached is None:
            return None
        state = reached.copy()
        return game_at(state) if gift is None or give(state, gift) else None


@lru_cache(maxsize=numbers.ROUNDS)
def _reached(course: _Course, fork: _Fork, seed: int) -> State | None:
    """The table at the fork, which all gifts of a seed share. `None` if the round has none."""
    game, seat = course.start(seed), course.receiver(seed)
    # The luck that is used here must not depend on whether the cache answers.
    with seeded(seed):
        bots = seated(course.seating, seed)
        while game.round <= fork.round and not game.over:
            if _is_at(fork, seat, state_of(game)):
                return state_of(game)
            move_on(game, bots)
    return None


def _is_at(fork: _Fork, seat: int, state: State) -> bool:
    if (state.round, state.to_move) != (fork.round, seat) or state.steps:
        return False
    return fork.price is None or (not state.acted and state.players[seat].can_pay(fork.price))


def _read_rounds(rounds: object, first: int) -> list[int]:
    """The default, 1, stands for the round in which the games start."""
    if type(rounds) is int and rounds == 1:
        return [first]
    fields = _one_or_more(rounds, "rounds")
    return sorted({one.whole(None, least=first, most=numbers.ROUNDS) for one in fields})


def _one_or_more(given: object, place: str) -> list[Field]:
    is_many = isinstance(given, Iterable) and not isinstance(given, str)
    entries = list(given) if isinstance(given, Iterable) and is_many else []
    return Field(entries, place).entries() or [Field(given, place)]
