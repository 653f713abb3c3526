"""Work in progress: the later steps of actions and effects that take more than one.

They wait in `State.steps` beside the effects themselves. Being plain data, they let a game be
copied, undone, saved and searched in the middle of a choice.
"""

from dataclasses import dataclass

from arnak_nb.engine.boards import ResearchToken
from arnak_nb.engine.effects import Effect, Sites


@dataclass(frozen=True, slots=True)
class LayTile(Effect):
    """A discovery lays its tile, resolves it, and wakes a guardian."""

    site: str


@dataclass(frozen=True, slots=True)
class WakeGuardian(Effect):
    """The last part of a discovery."""

    site: str


@dataclass(frozen=True, slots=True)
class DiscardToOvercome(Effect):
    """The discard that a guardian's cost still lacks."""

    site: str


@dataclass(frozen=True, slots=True)
class ResolveArtifact(Effect):
    """You may resolve the artifact that you have just bought."""

    card: str


@dataclass(frozen=True, slots=True)
class ResolveAgain(Effect):
    """You may resolve the site a second time."""

    site: str


@dataclass(frozen=True, slots=True)
class TakeBonus(Effect):
    """Take one of the space's bonus tiles, and resolve it and the row's effect."""

    space: str
    token: ResearchToken


@dataclass(frozen=True, slots=True)
class BonusOrRow(Effect):
    """Which comes first: the bonus tile or the row's effect?"""

    tile: str
    space: str
    token: ResearchToken


@dataclass(frozen=True, slots=True)
class KeepDrawn(Effect):
    """Keep one of the cards in `Player.drawn`."""

    put_back: bool


@dataclass(frozen=True, slots=True)
class PutBack(Effect):
    """You may put one of the cards in `Player.drawn` back on your deck."""


@dataclass(frozen=True, slots=True)
class RelocateTo(Effect):
    """Where does the archaeologist at `site` go?"""

    site: str
    where: Sites


@dataclass(frozen=True, slots=True)
class MoveGuardianTo(Effect):
    """Where does the guardian at `site` go?"""

    site: str


@dataclass(frozen=True, slots=True)
class SwapFor(Effect):
    """Which assistant of the supply takes the place of this one?"""

    assistant: str


@dataclass(frozen=True, slots=True)
class HandOver(Effect):
    """Between rounds, the next seat decides."""

    seat: int


@dataclass(frozen=True, slots=True)
class KeepCards(Effect):
    """Between rounds, keep cards one at a time. Those in `kept` are still in the hand."""

    kept: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class NextRound(Effect):
    """Shuffle, refresh, move the moon staff and draw."""
