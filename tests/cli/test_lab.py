import sys

import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyterlab.labapp import LabApp

from arnak_nb.cli import main
from arnak_nb.engine.shipped import shipped


@pytest.fixture
def launched(monkeypatch):
    """What JupyterLab would have been started with."""
    seen = {}

    def launch(flags):
        seen.update(flags=flags, python=KernelSpecManager().get_kernel_spec("python3").argv[0])

    monkeypatch.setattr(LabApp, "launch_instance", launch)
    return seen


def notebooks_in(folder):
    return {path.relative_to(folder) for path in folder.glob("*/*.ipynb")}


def test_it_copies_every_notebook_and_opens_the_first_of_the_language(tmp_path, launched):
    folder = tmp_path / "ders notları"
    assert main(["lab", str(folder), "--language", "tr"]) == 0
    assert notebooks_in(folder) == notebooks_in(shipped("notebooks"))
    assert f"--ServerApp.root_dir={folder}" in launched["flags"]
    assert "--LabApp.default_url=/lab/tree/tr/00-basla.ipynb" in launched["flags"]


def test_it_restores_a_missing_notebook_and_never_replaces_an_edited_one(tmp_path, launched):
    main(["lab", str(tmp_path)])
    edited, removed = tmp_path / "en/00-start.ipynb", tmp_path / "en/01-play.ipynb"
    edited.write_text("mine")
    removed.unlink()
    main(["lab", str(tmp_path)])
    assert edited.read_text() == "mine"
    assert removed.exists()


def test_other_flags_go_to_jupyterlab_with_their_values(tmp_path, launched):
    mine = "--LabApp.default_url=/lab"
    main(["lab", "--port", "8890", "--no-browser", str(tmp_path), mine])
    assert launched["flags"][-4:] == ["--port", "8890", "--no-browser", mine]
    assert sum("default_url" in flag for flag in launched["flags"]) == 1
    assert notebooks_in(tmp_path)


def test_the_kernel_is_this_python_even_if_another_has_its_name(tmp_path, launched, monkeypatch):
    other = tmp_path / "kernels/python3/kernel.json"
    other.parent.mkdir(parents=True)
    other.write_text('{"argv": ["/other/python"], "display_name": "x", "language": "python"}')
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    main(["lab", str(tmp_path / "work")])
    assert launched["python"] == sys.executable


@pytest.mark.parametrize("inside", ["", "deeper"])
def test_a_folder_that_cannot_be_made_is_a_clear_mistake(inside, tmp_path, launched, capsys):
    (tmp_path / "file").write_text("")
    assert main(["lab", str(tmp_path / "file" / inside)]) != 0
    assert str(tmp_path / "file") in capsys.readouterr().err
    assert not launched
