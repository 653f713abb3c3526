"""The opponents that ship with the package: `random`, `gentle`, `greedy`, `planner`, `expert`."""

from arnak_nb.bots.roster import NAMES, Bot, bot

__all__ = ["NAMES", "Bot", "bot"]
