import random
from contextlib import contextmanager

import psutil
import pytest
from openpyxl import load_workbook

import arnak_nb as ak
from arnak_nb.tournaments import runs
from tests.simulation.cluster import on_a_dask_cluster
from tests.simulation.toy_bots import in_a_cell
from tests.test_users_text import ODD, check_figure, check_output
from tests.tournaments.class_bots import AMPLE

# It depends on its memory, on `random`, and on the order of a set of strings.
CELL = """
memory = []
def mine(game):
    memory.append(game.round)
    moves = list({str(move) for move in game.legal_moves()})
    return random.choice(moves[len(memory) % 2 :] or moves)
"""


def played(**options):
    bots = {ODD: in_a_cell(CELL)["mine"], "greedy": "greedy", "random": "random"}
    return ak.tournament(bots, 2, seconds=AMPLE, seed=3, **options)


def histories(results):
    return [results.game(number).history for number in results.games.game]


def referees(process):
    return [
        one
        for one in process.children(recursive=True)
        if "ARNAK_IN_A_TOURNAMENT" in one.as_dict(["environ"], {})["environ"]
    ]


@pytest.fixture(scope="module")
def results():
    return played()


def test_the_ratings_and_the_table_of_wins_agree_with_the_replayed_games(results):
    wins = {(one, other): 0 for one in results.ratings().index for other in results.ratings().index}
    for row in results.games.itertuples():
        game, labels = results.game(row.game), (row.first, row.second)
        assert game.over
        assert [score.total for score in game.scores()] == [row.first_score, row.second_score]
        assert (game.seed, game.player(0).name) == (row.seed, row.first)
        for seat in game.winners():
            wins[labels[seat], labels[1 - seat]] += 1 / len(game.winners())
    assert results.head_to_head().fillna(0).stack().to_dict() == wins
    ratings = results.ratings()
    assert (ratings.index[0], ratings.wins["greedy"]) == ("greedy", 4)
    assert ratings.rating.is_monotonic_decreasing
    assert ratings.wins.tolist() == results.head_to_head().sum(axis=1).tolist()
    assert ((ratings.rating_low < ratings.rating) & (ratings.rating < ratings.rating_high)).all()
    assert len(results.game(0, step=7).history) == 7
    assert "No bot made a fault." in repr(results)


def test_two_jobs_give_what_one_gives_and_leave_no_process_and_the_callers_luck_alone(results):
    before = random.getstate()
    assert histories(played(jobs=2)) == histories(results)
    assert referees(psutil.Process()) == []
    assert random.getstate() == before


def test_a_dask_cluster_gives_the_same_and_keeps_no_referee(results):
    with on_a_dask_cluster() as cluster:
        assert histories(played()) == histories(results)
        assert cluster.scheduler.task_prefixes
        assert referees(psutil.Process()) == []


def test_a_label_stays_text_in_a_notebook_in_the_chart_and_in_files(results, tmp_path):
    for output in (results, results.ratings(), results.head_to_head(), results.games):
        check_output(output)
    assert "&lt;img" in check_figure(results.plot().to_dict())
    results.save(tmp_path / "ratings.xlsx")
    cells = [cell for row in load_workbook(tmp_path / "ratings.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells if cell.value == ODD} == {"s"}
    page = results.save_report(tmp_path / "report")
    assert "<img src=x" not in page.read_text("utf-8")


def test_a_report_holds_every_game_and_replaces_nothing(results, tmp_path):
    folder = results.save_report(tmp_path / "report").parent
    saves = [ak.load(folder / "games" / f"{number}.json") for number in range(6)]
    assert [game.history for game in saves] == histories(results)
    best, games = results.ratings().index[:2], results.games
    met = games.game[games["first"].isin(best) & games["second"].isin(best)]
    assert ": {}, {}.</p>".format(*met) in (folder / "index.html").read_text("utf-8")
    with pytest.raises(ak.ArnakError, match="there already"):
        results.save_report(folder)
    assert list(tmp_path.iterdir()) == [folder]


def test_a_referee_that_dies_does_not_take_the_finished_games_with_it(monkeypatch):
    @contextmanager
    def killing_the_referee(_total):
        yield lambda _count: [one.kill() for one in referees(psutil.Process())]

    monkeypatch.setattr(runs, "progress_bar", killing_the_referee)
    with pytest.warns(UserWarning, match="broke down .* kept: 4 of 12"):
        results = ak.tournament(["random"] * 3, 4)
    assert results.interrupted
    assert "stopped early" in repr(results).splitlines()[0]
    assert sorted(results.ratings().games) == [0, 4, 4]
    with pytest.raises(ak.ArnakError, match="Game 0 was not played"):
        results.game(0)
