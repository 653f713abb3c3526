"""What a teacher downloads from a course site, graded as it is."""

import io
import tarfile
import unicodedata
import zipfile

import pytest

from arnak_nb.cli import main
from arnak_nb.teaching import downloads
from arnak_nb.teaching.homework.assigning import write_assignment
from arnak_nb.teaching.homework.class_lists import Student
from arnak_nb.teaching.homework.grading import grade
from arnak_nb.teaching.homework.papers import notebook
from tests.teaching.homework.classes import hand_in, papers_on


@pytest.fixture
def papers(tmp_path):
    write_assignment(papers_on("rules"), tmp_path)
    return papers_on("rules")


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def graded(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return grade(folder)


def statuses(rows):
    return [row.status for row in rows]


def test_a_canvas_download_says_who_sent_a_friend_s_work_and_who_a_notebook(papers, tmp_path):
    name = f"{papers[0].stem}.hand-in.json"
    files = {
        f"yilmazayse_71_9001_{name}": hand_in(papers[0]),
        f"cagisil_LATE_72_9002_{name}": hand_in(papers[0]),
        "ozcan_73_9003_homework.ipynb": notebook(papers[3]),
    }
    rows = graded(tmp_path, {"submissions.zip": zipped(files)})
    assert statuses(rows) == ["marked", "someone-else", "missing", "missing"]
    assert rows[2].notes == []
    assert "ozcan_73_9003_homework.ipynb is a notebook" in rows[3].notes[0]


def test_blackboard_s_receipt_says_who_a_user_name_is(papers, tmp_path):
    attempt = "Week 3_icag_attempt_2026-10-12-08-00-00"
    files = {f"{attempt}.txt": "Name: Işıl Çağ (icag)\r\n", f"{attempt}_a.json": hand_in(papers[0])}
    rows = graded(tmp_path, files)
    assert statuses(rows)[:2] == ["marked", "someone-else"]
    assert len(rows[1].notes) == 1


@pytest.mark.parametrize(("form", "encoding"), [("NFC", "cp857"), ("NFD", "utf-8")])
def test_zips_from_windows_and_macos_keep_their_turkish_names(papers, tmp_path, form, encoding):
    raw = unicodedata.normalize(form, "Işıl Çağ/ödev.json").encode(encoding)
    # zipfile would flag the real name as UTF-8.
    data = zipped({"x" * len(raw): hand_in(papers[0])}).replace(b"x" * len(raw), raw)
    row = graded(tmp_path, {"all.zip": data})[1]
    assert (row.status, row.file) == ("someone-else", "all.zip/Işıl Çağ/ödev.json")


@pytest.mark.parametrize("name", ["a.ipynb", "a.ipynb.json", "a.ipynb (1).txt", "download"])
@pytest.mark.parametrize("outputs", [0, 2_000_000])
def test_a_notebook_under_any_name_gets_its_student_a_note(papers, tmp_path, name, outputs):
    rows = graded(tmp_path, {name: notebook(papers[1]) + " " * outputs})
    assert statuses(rows) == ["missing"] * 4
    assert [len(row.notes) for row in rows] == [0, 1, 0, 0]
    assert f"{name} is a notebook" in rows[1].notes[0]


def test_nobody_is_accused_on_a_part_of_a_name(tmp_path):
    papers = papers_on("rules", (Student("Ali Can Öz", "1"), Student("Can Öz", "2")))
    write_assignment(papers, tmp_path)
    files = {"a - Can Öz.json": hand_in(papers[0]), "thanks to Can Öz.json": hand_in(papers[0])}
    assert statuses(graded(tmp_path, files)) == ["duplicated", "missing"]


def test_a_file_that_either_namesake_may_have_sent_accuses_neither(papers, tmp_path):
    rows = graded(tmp_path, {"a - Can Öz.json": hand_in(papers[0])})
    assert statuses(rows) == ["marked", "missing", "missing", "missing", "someone-else"]


def tarred():
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.json"))
    return stream.getvalue()


def with_password(data):
    flags = data.index(b"PK\1\2") + 8
    return data[:flags] + b"\1" + data[flags + 1 :]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("all.RAR", b"", "only .zip"),
        ("all.zip", b"7z\xbc\xaf\x27\x1c", "only .zip"),
        ("all.tar.gz", tarred(), "only .zip"),
        ("all.zip", with_password(zipped({"a.json": "{}"})), "password"),
        ("all.zip", zipped({"b.zip": zipped({"c.zip": zipped({})})}), "inside two others"),
    ],
    ids=["rar", "7z named zip", "tar.gz", "password", "depth"],
)
def test_an_archive_that_is_not_opened_is_named_with_what_to_do(
    papers, tmp_path, capsys, name, content, reason
):
    rows = graded(tmp_path, {name: content})
    assert statuses(rows) == [*["missing"] * 4, "not-opened"]
    assert name in rows[0].notes[0]
    assert main(["grade", str(tmp_path), "--out", str(tmp_path / "marks.csv")]) == 0
    printed = capsys.readouterr().err
    assert all(words in printed for words in (name, reason, "Unpack"))


def test_zips_share_a_limit_on_what_they_unpack_to(papers, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MOST_UNPACKED", 3_000_000)
    heavy = [zipped({"a.json": hand_in(one), "b": bytes(2_000_000)}) for one in papers[:2]]
    files = {"1.zip": heavy[0], "2.zip": zipped({"Işıl Çağ.zip": heavy[1]})}
    rows = graded(tmp_path, files | {"3.zip": zipped({"a.json": hand_in(papers[2])})})
    assert statuses(rows) == ["marked", "not-opened", "marked", "missing"]
    assert "together may unpack to 3 MB" in rows[1].notes[0]
