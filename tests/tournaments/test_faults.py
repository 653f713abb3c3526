"""A student's mistake costs its author the game, and nobody else anything."""

import ast
from functools import partial
from unittest.mock import patch

import pytest

import arnak_nb as ak
from arnak_nb.simulation.child_process import Child
from arnak_nb.tournaments import bot_process, dispatch
from arnak_nb.tournaments.entrants import Entrant
from arnak_nb.tournaments.programs import Program
from arnak_nb.tournaments.refereeing import play_series, try_loading
from arnak_nb.tournaments.schedule import Schedule
from tests.tournaments.class_bots import AMPLE, LUCKY, PASSER, assert_ended, write

# Each goes on line 5, and happens in round 2.
FAULTY = "import os, sys\ndef bot(game):\n    if game.round == 1:\n        return {}\n    {}\n"
MISTAKES = {
    "return {}['x']": ("error", "KeyError: 'x'"),
    "(again := lambda: again())()": ("error", "RecursionError"),
    "raise KeyboardInterrupt": ("error", "KeyboardInterrupt"),
    "return input()": ("error", "EOFError"),
    "return 'discover II-1'": ("illegal", "It played “discover II-1”, which is not legal."),
    "return 'dance'": ("illegal", "“dance”"),
    "game.legal_moves()": ("illegal", "It returned None"),
    "sys.exit()": ("exit", "exit()"),
    "os._exit(0)": ("exit", "exit()"),
    "while True: print('thinking' * 99)": ("output", "1,000 kB"),
    "sys.stderr.buffer.write(bytes(2_000_000))": ("output", "1,000 kB"),
}


@pytest.fixture(scope="module")
def referee():
    """One for all, as starting it takes longer than these games."""
    child = Child(dispatch._VARIABLES)
    yield child
    child.stop()


def entrant(label, source, **more):
    files = {"bot.py": source, **{f"{name}.py": text for name, text in more.items()}}
    return Entrant(label, Program("bot.py", {name: text.encode() for name, text in files.items()}))


def play(referee, first, second, seconds=AMPLE, games=2, run=play_series):
    (series,) = Schedule([first.label, second.label], games, 0).series()
    return list(referee.results(partial(run, [first, second], series, seconds, "en")))


def faulty(line):
    return entrant("faulty", FAULTY.format("game.legal_moves()[-1]", line))


@pytest.mark.parametrize("line", MISTAKES)
def test_a_fault_loses_the_game_in_either_seat_and_gives_its_line(referee, line):
    outcomes = play(referee, faulty(line), entrant("other", PASSER))
    assert [one.winner for one in outcomes] == ["other", "other"]
    for outcome in outcomes:
        kind, error, (location, code) = outcome.fault
        assert (kind, location, code) == (MISTAKES[line][0], "bot.py:5", line)
        assert MISTAKES[line][1] in error
        assert (outcome.replay().round, outcome.replay().to_move) == (2, outcome.loser)


def test_a_bot_that_is_far_ahead_loses_by_a_fault_all_the_same(referee):
    source = "import arnak_nb\ndef bot(game):\n    assert game.round < 5\n"
    leader = entrant("leader", source + "    return arnak_nb.bot('greedy')(game)")
    (outcome,) = play(referee, leader, entrant("other", PASSER), games=1)
    assert outcome.scores[outcome.loser] == max(outcome.scores) > 20
    assert outcome.winner == "other"


def test_a_crash_of_the_interpreter_loses_the_game(referee):
    (outcome,) = play(referee, faulty("os.kill(os.getpid(), 9)"), Entrant("a", "random"), games=1)
    assert (outcome.winner, outcome.fault.error) == ("a", "Its process ended, with status -9.")


def test_a_bot_that_hangs_loses_and_is_ended_with_what_it_started(referee, tmp_path):
    # It starts the process while it loads, for which it has ample time.
    source = f"""
import os, subprocess, time
started = subprocess.Popen(["sleep", "600"])
open({str(tmp_path / "ids")!r}, "w").write(f"{{os.getpid()}} {{started.pid}}")
def bot(game):
    time.sleep(600)
"""
    (outcome,) = play(referee, entrant("sleeper", source), Entrant("a", "random"), 0.3, games=1)
    assert (outcome.winner, outcome.fault.kind) == ("a", "time")
    assert outcome.fault.error == "It took more than 0.3 s for one move."
    assert outcome.fault.line.location == "bot.py:6"
    assert_ended(map(int, (tmp_path / "ids").read_text().split()))


def load_hastily(*arguments):
    with patch.object(bot_process, "SECONDS_TO_LOAD", 0):
        yield from try_loading(*arguments)


def test_a_file_that_hangs_while_it_is_loaded_is_given_up(referee):
    stuck = entrant("stuck", "import time\ntime.sleep(600)")
    (loading,) = referee.results(partial(load_hastily, stuck, 0.1, "en"))
    assert loading.fault.error == "It took more than 0.1 s to load."


def test_a_bot_that_wrecks_what_it_can_reach_changes_nothing_for_its_opponent(referee):
    wrecker = """
import random, numpy, arnak_nb, helper
random.choice = numpy.random.randint = None
helper.OFFSET = 5
def bot(game):
    move = game.legal_moves()[-1]
    random.seed(1), numpy.random.seed(1), game.play(move)
    return move
"""
    victim = """
import random, numpy, helper
def bot(game):
    moves = game.legal_moves()
    return random.choice(moves[(numpy.random.randint(9) + helper.OFFSET) % len(moves) :])
"""
    own = entrant("victim", victim, helper="OFFSET = 0")
    calm = play(referee, entrant("other", PASSER), own)
    assert play(referee, entrant("other", wrecker, helper=""), own) == calm
    assert not any(one.fault for one in calm)


def test_what_a_bot_or_its_helper_stores_lasts_for_one_game(referee):
    source = """
import helper
own = [0]
def bot(game):
    for rounds in (own, helper.rounds):
        assert rounds[-1] <= game.round
        rounds.append(game.round)
    return game.legal_moves()[-1]
"""
    outcomes = play(referee, entrant("a", source, helper="rounds = [0]"), entrant("b", PASSER))
    assert [one.fault for one in outcomes] == [None, None]


def test_the_game_that_a_bot_is_handed_tells_neither_the_seed_nor_a_hidden_card(referee):
    source = """
def bot(game):
    raise ValueError(game.seed, game.history, game.position()["item_deck"][:9])
"""
    (outcome,) = play(referee, entrant("peeker", source), Entrant("a", "random"), games=1)
    seed, history, items = ast.literal_eval(outcome.fault.error.removeprefix("ValueError: "))
    real = outcome.replay()
    assert (seed == real.seed, history) == (False, ())
    assert items != real.position()["item_deck"][:9]
    assert set(items) < set(real.position()["item_deck"])


def play_spawned(*arguments):
    with patch.object(bot_process, "START_METHOD", "spawn"):
        yield from play_series(*arguments)


def test_the_games_are_the_same_where_a_process_cannot_be_forked(referee):
    pair = entrant("lucky", LUCKY), Entrant("a", "random")
    assert play(referee, *pair, run=play_spawned) == play(referee, *pair)


def test_a_file_that_cannot_be_loaded_is_listed_with_its_error_and_the_rest_play(tmp_path):
    files = {
        "colon.py": "x = 1\ndef bot(game)\n",
        "library.py": f"import no_such_library\n{PASSER}",
        "capital.py": "from arnak_nb import bot\ndef Bot(game): ...",
        "quits.py": f"{PASSER}quit()",
        "recursive.py": f"{PASSER}import arnak_nb as ak\nak.tournament([__file__, 'random'], 2)",
        "no_game.py": "\ndef bot(): ...",
        "fine.py": f"{PASSER}if __name__ == '__main__':\n    1 / 0",
    }
    with pytest.warns(UserWarning, match="5 bots could not|2 games were lost") as caught:
        results = ak.tournament(write(tmp_path, files), 2, seconds=AMPLE)
    assert [one.filename for one in caught] == [__file__] * 2
    skipped = results.skipped.set_index("bot")
    assert skipped.location.to_dict() == {
        "capital": "",
        "colon": "colon.py:2",
        "library": "library.py:1",
        "quits": "quits.py:3",
        "recursive": "recursive.py:4",
    }
    assert skipped.error["colon"] == "SyntaxError: expected ':'"
    assert "__main__" in skipped.error["recursive"]
    assert "colon.py, line 2: SyntaxError" in repr(results)
    assert results.ratings()[["wins", "faults"]].to_dict("index") == {
        "fine": {"wins": 2, "faults": 0},
        "no_game": {"wins": 0, "faults": 2},
    }
    fault = results.faults.iloc[-1]
    assert (fault.location, fault.kind) == ("no_game.py:2", "error")
    position = results.game(fault.game)
    assert (position.to_move, len(position.history)) == (fault.seat, fault.step)
    assert sorted(file.name for file in tmp_path.iterdir()) == sorted(files)
