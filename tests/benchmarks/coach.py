"""How many planted blunders the review finds, how often it accuses the expert, and its speed.

    python -m tests.benchmarks.coach [--games 12] [--jobs 2]

The games are the expert's against itself. Each is reviewed as it is. Then each kind of blunder is
put in place of one of its moves, the expert plays that round out, and the round is reviewed.
A blunder is found if the review lists it. Time is the process's own.
"""

import argparse
import random
import time
from statistics import fmean

from joblib import Parallel, delayed

import arnak_nb as ak
from arnak_nb.engine.moves import PASS, Move
from arnak_nb.game.game import game_at, played, rewound, state_of
from arnak_nb.teaching.coach import hints, reviewed
from tests.benchmarks.bots import Table, play


def passes_before(*actions, rounds=range(1, 6)):
    return lambda game, move: PASS if move.action in actions and game.round in rounds else None


def wastes_an_idol(game, move):
    """In the last round, for a card that will never be played."""
    is_last = game.round == 5 and move is PASS and state_of(game).players[game.to_move].slotted
    return Move("slot", "draw") if is_last else None


def declines_an_artifact(game, move):
    return Move("skip") if str(move) == "choose resolve" else None


def hires_a_pilot(game, move):
    return Move("dig", move.target, ("pilot",)) if move.payment == ("fear",) else None


def spends_an_item(game, move):
    """One that gives something, on a walk for which there is a Fear card."""
    player, cards = state_of(game).players[game.to_move], state_of(game).content.cards
    items = [card for card in player.hand if cards[card].kind == "item" and cards[card].price > 2]
    return Move("dig", move.target, items[:1]) if items and move.payment == ("fear",) else None


BLUNDERS = {
    "passes with an archaeologist still to send": passes_before("dig", "discover"),
    "passes with a guardian there to overcome": passes_before("overcome"),
    "passes with research left in round 5": passes_before("research", "temple", rounds=[5]),
    "declines the effect of an artifact just bought": declines_an_artifact,
    "spends a dear item where a Fear card would do": spends_an_item,
    "hires a pilot where a Fear card would do": hires_a_pilot,
    "slots an idol for nothing at the end": wastes_an_idol,
}


def is_found(game, blunder):
    """Whether the review lists one such blunder; `None` if the game has no place for one."""
    past, places = played(game), []
    for at, one in enumerate(past):
        before = rewound(game, at)
        if (wrong := blunder(before, one.move)) in before.legal_moves():
            places.append((before, wrong))
    if not places:
        return None
    before, wrong = random.Random(game.seed).choice(places)
    first = next(at for at in range(len(past)) if rewound(game, at).round == before.round)
    trial = game_at(state_of(rewound(game, first)).copy(), [*before.history[first:], wrong])
    while trial.round == before.round and not trial.over:
        trial.play(ak.bot("expert")(trial))
    slips = reviewed(trial, [before.to_move]).slips
    return len(before.history) - first in [slip.moves for slip in slips]


def examined(game):
    seat, started = game.seed % 2, time.process_time()
    review = reviewed(game, [seat])
    review_time, hint_times = time.process_time() - started, []
    for one in review.judged[::8]:
        started = time.process_time()
        hints(rewound(game, one.moves))
        hint_times.append(time.process_time() - started)
    found = {name: is_found(game, blunder) for name, blunder in BLUNDERS.items()}
    return len(review.judged), len(review.slips), review_time, hint_times, found


def report(games, jobs):
    results = Parallel(jobs)(map(delayed(examined), games))
    judged, accused, review_times, hint_times, found = zip(*results, strict=True)
    for name in BLUNDERS:
        verdicts = [its[name] for its in found if its[name] is not None]
        print(f"| {name} | {sum(verdicts)} of {len(verdicts)} |")
    print(f"The review lists {sum(accused)} of the expert's own {sum(judged)} decisions.")
    print(f"It takes {fmean(review_times):.1f} s a seat.")
    times = [took for its in hint_times for took in its]
    print(f"{len(times)} hints take {fmean(times):.2f} s each, and {max(times):.2f} s at most.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    plays = (delayed(play)(Table(("expert",) * 2), seed) for seed in range(given.games))
    report([one.game for one in Parallel(given.jobs)(plays)], given.jobs)
