"""`arnak show`: serves the demonstrations through Voilà, with no code in sight."""

import argparse
import json
import os
import tempfile
from pathlib import Path
from typing import Any

from arnak_nb.cli._serving import own_kernel, with_defaults
from arnak_nb.engine.shipped import shipped
from arnak_nb.text.catalogue import say

_DEFAULTS = {
    # Voilà's own template asks another host for its icons. Ours is in data/demos/voila/templates.
    "--template": "arnak",
    # It would add 5 MB of script that no figure here uses.
    "--VoilaConfiguration.extension_denylist": "jupyterlab-plotly",
}


def summary() -> str:
    return say("demos.command.summary")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("demo", nargs="?", metavar="DEMO", help=say("demos.command.demo"))
    parser.add_argument("subject", nargs="?", metavar="SUBJECT", help=say("demos.command.subject"))
    parser.epilog = say("demos.command.other_flags")


def server() -> Any:
    from voila.app import Voila

    return Voila


def run(arguments: argparse.Namespace) -> None:
    from arnak_nb.widgets.demos import demo

    # A wrong id or a damaged file is better told here than on the wall.
    rehearsal = demo(arguments.demo, arguments.subject)
    rehearsal.close()
    print(say("demos.command.ready", folder=Path.cwd()), flush=True)
    # Voilà serves the files beside its notebook, so that is kept apart from the teacher's.
    with tempfile.TemporaryDirectory(prefix="arnak-", ignore_cleanup_errors=True) as folder:
        notebook = Path(folder, "arnak.ipynb")
        _write_notebook(notebook, rehearsal.id, arguments.subject, arguments.language)
        flags = with_defaults(arguments.forwarded, _DEFAULTS)
        with own_kernel():
            os.environ["JUPYTER_PATH"] += os.pathsep + str(shipped("data") / "demos")
            server().launch_instance([str(notebook), *flags])


def _write_notebook(path: Path, id: str | None, subject: str | None, language: str) -> None:
    code = (
        "from arnak_nb.widgets.demos.served import page\n"
        f"page({str(Path.cwd())!a}, {id!a}, {subject!a}, {language!a})"
    )
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "title": say("demos.menu")}
    unrun: dict[str, object] = {"metadata": {}, "outputs": [], "execution_count": None}
    cells = [{"cell_type": "code", "source": code, **unrun}]
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": cells}
    path.write_text(json.dumps(notebook), encoding="utf-8")
