"""Bots as students write them, and a folder of them."""

import textwrap
import time
from contextlib import suppress

import psutil

# It passes at once, so its games are short.
PASSER = "def bot(game):\n    return game.legal_moves()[-1]\n"
LUCKY = "import random\ndef bot(game):\n    return random.choice(game.legal_moves())\n"
# No healthy bot runs out of this, however busy the machine is.
AMPLE = 120


def write(folder, files):
    """`files` maps paths to texts or bytes."""
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(textwrap.dedent(content).encode() if isinstance(content, str) else content)
    return folder


def assert_ended(ids):
    """A killed process needs a moment, and a container may never reap an orphan."""
    deadline = time.monotonic() + AMPLE
    for id in ids:
        with suppress(psutil.NoSuchProcess):
            while psutil.Process(id).status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline, id
                time.sleep(0.02)
