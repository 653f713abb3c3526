"""A student's files, and how they become a bot."""

import importlib.util
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import NamedTuple, cast

from arnak_nb.bots import bot as shipped_bot
from arnak_nb.simulation.participants import Decide
from arnak_nb.text.catalogue import error

# Not `__main__`, and not the file's own name, which may be that of a library.
_MODULE = "student_bot"


class Program(NamedTuple):
    """The files by their paths, so that a worker needs no shared disk. `main` defines the bot."""

    main: str
    files: dict[str, bytes]

    def install(self, folder: Path) -> None:
        for name, content in self.files.items():
            file = _place(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        sys.path.insert(0, str(folder))

    def load(self, folder: Path) -> Decide:
        """Runs the installed files afresh, and gives the bot that they define."""
        for name in self.files if len(self.files) > 1 else ():
            _forget(name, folder)
        loader = SourceFileLoader(_MODULE, str(_place(folder, self.main)))
        spec = importlib.util.spec_from_loader(_MODULE, loader)
        assert spec
        module = sys.modules[_MODULE] = importlib.util.module_from_spec(spec)
        loader.exec_module(module)
        found = vars(module).get("bot")
        if not callable(found) or found is shipped_bot:
            raise error("tournaments.no_bot")
        return cast(Decide, found)


def _place(folder: Path, name: str) -> Path:
    # A name from a zip may hold a colon, which Windows takes for a drive.
    return folder / name.replace(":", "_")


def _forget(file: str, folder: Path) -> None:
    name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    while name:
        module = sys.modules.get(name)
        places = [getattr(module, "__file__", None) or "", *getattr(module, "__path__", ())]
        if any(Path(place).is_relative_to(folder) for place in places):
            del sys.modules[name]
        name = name.rpartition(".")[0]
