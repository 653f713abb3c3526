"""Who sent which bot, in the folders that course sites give. No bot is run here."""

import io
import zipfile

import pytest

import arnak_nb as ak
from arnak_nb.tournaments import submissions
from arnak_nb.tournaments.entrants import read_entries
from arnak_nb.tournaments.report import skipped_lines
from tests.tournaments.class_bots import PASSER, write

ATTEMPT = "attempt_2026-10-12-08-00-00"
SITES = {
    "Moodle": "{name}_447{at}_assignsubmission_file/{file}",
    "Moodle, with no folders": "{name}_447{at}_assignsubmission_file_{file}",
    "Brightspace": "447{at}-902 - {name} - Oct 12, 2026 800 AM - {file}",
    "Brightspace, with folders": "447{at}-902 - {name} - Oct 12, 2026 800 AM/{file}",
    "Teams": "Submitted files/{name}/Week 3/Version 1/{file}",
    "own folders": "{name}/{file}",
}
NAMES = ["Felix Okoro", "Işıl Çağ"]


def labels(folder):
    return sorted(entrant.label for entrant in read_entries(folder).entrants)


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize("site", SITES)
def test_each_student_gets_their_own_name_and_their_own_helper(site, tmp_path):
    for at, name in enumerate(NAMES):
        sent = {"my_bot.py": f"import helper\n{PASSER}", "helper.py": f"AUTHOR = {at}"}
        write(tmp_path, {SITES[site].format(name=name, at=at, file=f): sent[f] for f in sent})
    entrants, skipped, notes = read_entries(tmp_path)
    assert [(one.label, one.source.main) for one in entrants] == [(n, "my_bot.py") for n in NAMES]
    assert [one.source.files["helper.py"] for one in entrants] == [b"AUTHOR = 0", b"AUTHOR = 1"]
    assert skipped == notes == []


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (["Felix Okoro - bot.py", "Işıl Çağ - my bot (1).py"], NAMES),
        (["My Bot - Felix Okoro.py", "hunter - Işıl Çağ(1).py"], NAMES),
        (["Felix Okoro.PY", "Is\u0327ıl C\u0327ag\u0306.py"], NAMES),
        (["okorofelix_LATE_502_9002_bot-1.py", "cag_501_9001_bot.py"], ["cag", "okorofelix"]),
        (["bot.py", "bot (1).py", "random.py"], ["bot", "bot (1)", "random"]),
        (["7A/ali.py", "7A/can.py", "7B/ece.py"], ["7A (ali)", "7A (can)", "7B"]),
        ([f"Can Öz_{n}_assignsubmission_file/bot.py" for n in (1, 2)], ["Can Öz", "Can Öz 2"]),
        (["a\x1b[2Jb.py", ".hidden.py", "__MACOSX/a.py", "x/venv/lib.py"], ["a [2Jb"]),
    ],
)
def test_a_label_is_the_sender_as_the_path_gives_them(files, expected, tmp_path):
    assert labels(write(tmp_path, dict.fromkeys(files, PASSER))) == expected


def test_a_loose_bot_gets_a_shared_helper_but_no_classmates_file(tmp_path):
    files = {"ali.py": f"import ece, queue, tools\n{PASSER}", "ece.py": PASSER}
    entrants, _, _ = read_entries(write(tmp_path, files | {"queue.py": "oops(", "tools.py": ""}))
    found = {one.label: sorted(one.source.files) for one in entrants}
    assert found == {"ali": ["ali.py", "tools.py"], "ece": ["ece.py"], "queue": ["queue.py"]}


def test_canvas_files_belong_together_though_each_has_its_own_number(tmp_path):
    files = {"cag_501_9001_bot.py": f"import helper\n{PASSER}", "cag_501_9007_helper-2.py": "x = 1"}
    (entrant,), skipped, _ = read_entries(write(tmp_path, files))
    assert (sorted(entrant.source.files), skipped) == (["bot.py", "helper.py"], [])


def test_blackboard_gives_the_full_name_and_each_attempt_is_told_of(tmp_path):
    files = {}
    for attempt in (ATTEMPT, ATTEMPT.replace("08-00", "09-30")):
        files[f"Week 3_fokoro_{attempt}.txt"] = "Name: Felix Okoro (fokoro)\r\nAssignment: Week 3"
        files[f"Week 3_fokoro_{attempt}_bot.py"] = PASSER
    entrants, skipped, (note,) = read_entries(write(tmp_path, files))
    assert ([one.label for one in entrants], skipped) == (["Felix Okoro", "Felix Okoro 2"], [])
    assert "09-30-00_bot.py" in note


def test_a_download_may_stay_zipped_and_so_may_a_students_files(tmp_path):
    own = {"src/bot.py": f"WEIGHTS = 'data/w.txt'\n{PASSER}", "src/data/w.txt": "1"}
    own |= {"src/test_bot.py": "from bot import bot", "src/essay.pdf": "%PDF"}
    download = {"Felix Okoro_1_assignsubmission_file/work.zip": zipped(own)}
    download |= {"Nora_2_assignsubmission_file/bot.rar": "Rar!"}
    write(tmp_path, {"download.zip": zipped(download)})
    for given in (tmp_path, tmp_path / "download.zip"):
        (entrant,), skipped, _ = read_entries(given)
        assert entrant.label == "Felix Okoro"
        assert sorted(entrant.source.files) == ["bot.py", "data/w.txt"]
        left = [one.file.rpartition("/")[2] for one in skipped]
        assert left == ["bot.rar", "test_bot.py", "essay.pdf"]


def test_a_student_who_sent_code_in_the_wrong_kind_of_file_is_always_listed(tmp_path):
    files = {f"Ali/notes-{at}.ipynb": "{}" for at in range(12)} | {"Ali/bot.py": PASSER}
    files |= {"Ece/bot.py": PASSER, "Tom/bot.ipynb": "{}", "Zoe/bot.py.txt": PASSER}
    _, skipped, _ = read_entries(write(tmp_path, files))
    assert [one.bot for one in skipped if one.bot] == ["Tom", "Zoe"]
    assert all("ends in .py" in line for line in skipped_lines(skipped)[:2])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1254"])
def test_a_file_may_be_saved_as_notepad_saves_it(encoding, tmp_path):
    source = f"AUTHOR = 'Işıl Çağ'\n{PASSER}".replace("\n", "\r\n").encode(encoding)
    (entrant,), _, _ = read_entries(write(tmp_path, {"a.py": source}))
    names = {}
    exec(entrant.source.files["a.py"], names)
    assert names["AUTHOR"] == "Işıl Çağ"


def test_a_file_that_is_too_large_or_no_text_costs_only_its_author(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "LARGEST_PROGRAM", 1000)
    files = {"heavy.py": f"'w.bin'\n{PASSER}", "w.bin": bytes(1001), "long.py": "#" * 1001}
    entrants, skipped, _ = read_entries(
        write(tmp_path, files | {"binary.py": b"\x81\0\0\x8d\xff", "fine.py": PASSER})
    )
    assert [one.label for one in entrants] == ["fine"]
    assert sorted(one.bot for one in skipped) == ["binary", "heavy", "long"]


def test_a_list_may_mix_folders_files_names_and_functions(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"class/ali.py": PASSER, "mine.py": PASSER}))
    listed = ["class", "mine.py", "greedy", "greedy", labels]
    assert labels(listed) == ["ali", "greedy", "greedy 2", "labels", "mine"]
    assert labels({"teacher": "mine.py", "yardstick": "greedy"}) == ["teacher", "yardstick"]
    assert labels(".") == ["class", "mine"]


@pytest.mark.parametrize(
    ("bots", "says"),
    [
        ("clas", "no folder or file clas"),
        ("", "not known here"),
        ("x" * 300, "no folder or file"),
        (["greedy", "gredy"], r"bots\[1\].*greedy"),
        (["random"] * 201, "200 bots"),
        (["greedy"], "two bots or more"),
    ],
)
def test_a_wrong_list_is_refused_with_the_fix(bots, says):
    with pytest.raises(ak.ArnakError, match=says):
        ak.tournament(bots, 2)
