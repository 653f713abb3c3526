import os
import signal
import subprocess
import sys
import time

import pandas as pd
import psutil
import pytest

from arnak_nb.cli import main
from tests.tournaments.class_bots import AMPLE, PASSER, assert_ended, write

MAIN = "import sys; from arnak_nb.cli import main; sys.exit(main())"
# In its third game it says so, and hangs where no Python thread or signal handler can run.
HANGS_LATER = """
import pathlib
games = pathlib.Path("games")
games.write_text(games.read_text() + "x" if games.exists() else "x")
def bot(game):
    if games.read_text() == "xxx":
        pathlib.Path({sign!r}).touch()
        sum(range(10**15))
    return game.legal_moves()[-1]
"""


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_prints_and_saves_the_ratings_whatever_a_bot_does(tmp_path, capfd):
    noisy = "import os\nprint('noise')\ndef bot(game):\n    os.write(1, b'noise')\n    1 / 0"
    write(tmp_path, {"class/ali.py": PASSER, "class/ece.py": noisy, "class/notes.pdf": "%PDF"})
    words = ["class", "--games=1", f"--seconds={AMPLE}", "--out=a.csv", "--report=report"]
    assert main(["tournament", *words, "--language=tr"]) == 0
    printed, told = capfd.readouterr()
    assert "noise" not in printed + told
    assert "ece.py, satır 5: ZeroDivisionError" in printed
    assert "notes.pdf: Bir .py dosyası değil" in printed
    assert "Oyun sayısı tek" in printed
    assert "arnak show replay report/games/0.json --language tr" in told
    assert pd.read_csv("a.csv")[["bot", "wins"]].values.tolist() == [["ali", 1], ["ece", 0]]


@pytest.mark.parametrize("flag", ["--out=there.csv", "--report=there.csv", "--seconds=0"])
def test_a_wrong_argument_is_refused_before_any_bot_is_run(flag, tmp_path):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')\n{PASSER}"
    write(tmp_path, {"there.csv": "mine", "bot.py": source})
    assert main(["tournament", "bot.py", "random", flag]) == 2
    assert not (tmp_path / "ran").exists()


def test_the_help_says_that_it_is_no_sandbox(capsys):
    with pytest.raises(SystemExit):
        main(["tournament", "--help"])
    assert "is no sandbox" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_stopped_while_a_bot_hangs_it_keeps_its_games_and_leaves_nothing(stop, tmp_path):
    sign, scratch = tmp_path / "hanging", tmp_path / "scratch"
    scratch.mkdir()
    write(tmp_path, {"bot.py": HANGS_LATER.format(sign=str(sign))})
    words = ["tournament", "bot.py", "random", "--seconds=600", "--out=a.csv"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen([sys.executable, "-c", MAIN, *words], env=environment) as run:
        try:
            deadline = time.monotonic() + AMPLE
            while not sign.exists():
                assert time.monotonic() < deadline
                time.sleep(0.02)
            started = psutil.Process(run.pid).children(recursive=True)
            run.send_signal(stop)
            status = run.wait(AMPLE)
        finally:
            run.terminate()
    assert len(started) == 2
    assert_ended(one.pid for one in started)
    assert list(scratch.iterdir()) == []
    if stop == signal.SIGTERM:
        assert (status, pd.read_csv("a.csv").games.tolist()) == (130, [2, 2])
