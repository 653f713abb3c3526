"""The rules in ten minutes: the example round of `data/demos/rules.toml`, played on the engine."""

from dataclasses import dataclass
from functools import cache

from arnak_nb.engine.shipped import read_data
from arnak_nb.game.game import Game
from arnak_nb.text.catalogue import current_language


@dataclass(frozen=True, slots=True)
class Stop:
    """One step of the tour. `game` has its moves made; `refused` is a move that it forbids."""

    id: str
    titles: dict[str, str]
    texts: dict[str, str]
    game: Game
    seat: int
    show: tuple[str, ...]
    mark: frozenset[str]
    refused: str | None

    def title(self) -> str:
        return self.titles[current_language()]

    def text(self) -> str:
        return self.texts[current_language()]

    def objection(self) -> str:
        """The engine's own words against the refused move."""
        refusal = self.game.why_not(self.refused) if self.refused else None
        return refusal.message if refusal else ""


@cache
def tour() -> tuple[Stop, ...]:
    script = read_data("demos/rules")
    game = Game.from_position(script["position"], script["seed"])
    stops = []
    for id, step in script["step"].items():
        for move in step.get("moves", ()):
            game.play(move)
        look = step.get("seat", 0), tuple(step["show"]), frozenset(step.get("mark", ()))
        stops.append(Stop(id, step["title"], step["text"], game.copy(), *look, step.get("refused")))
    return tuple(stops)
