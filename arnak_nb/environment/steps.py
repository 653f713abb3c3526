"""Describes the open choice, and each step that waits behind it, in a fixed set of words."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from arnak_nb.engine import effects as fx
from arnak_nb.engine import steps
from arnak_nb.engine.boards import BOARDS, TOKENS
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.components import (
    ASSISTANTS,
    BONUS_TILES,
    GUARDIANS,
    IDOLS,
    SITE_TILES,
    SITES,
    SLOT_EFFECTS,
    WILDS,
)
from arnak_nb.engine.verbs import AUTOMATIC, CHOICE_VERBS
from arnak_nb.environment.actions import SPACES
from arnak_nb.game.notation import OPTION_WORDS


class Description(NamedTuple):
    kind: str
    # The component that it comes from, such as `card:hat`.
    source: str
    # Which of that component's effects of this kind it is, from 1; or 0 if it is not printed.
    variant: int
    # What a step that is not printed is about: a site, say, or the options that are left.
    subjects: tuple[str, ...]


def _printed_effects() -> Iterator[fx.Effects]:
    for table in (SHIPPED.cards, SITES, SITE_TILES, GUARDIANS, IDOLS, SLOT_EFFECTS, BONUS_TILES):
        yield from (component.effect for component in table.values())
    yield from (side.effect for sides in ASSISTANTS.values() for side in sides)
    for board in BOARDS.values():
        yield from (space.effect[token] for space in board.spaces.values() for token in TOKENS)


def _kind_and_source(step: fx.Effect) -> tuple[str, str]:
    return type(step).__name__, f"{step.origin.kind}:{step.origin.id}"


def _variants() -> dict[tuple[str, str], list[str]]:
    # A repr leaves out the rule under which an effect is resolved, which changes nothing in play.
    found = defaultdict(list)
    for effects in _printed_effects():
        for effect in fx.parts(effects):
            found[_kind_and_source(effect)].append(repr(effect))
    return {key: list(dict.fromkeys(reprs)) for key, reprs in found.items()}


_VARIANTS = _variants()

CHOICE_KINDS = tuple(sorted(kind.__name__ for kind in CHOICE_VERBS))
KINDS = (*CHOICE_KINDS, *sorted(kind.__name__ for kind in AUTOMATIC))
SOURCES = tuple(
    sorted(
        {source for _, source in _VARIANTS}
        | {f"row:{space.row}" for board in BOARDS.values() for space in board.spaces.values()}
        | {f"site:{site}" for site in WILDS}
        | {"round:keep"}
    )
)
SUBJECTS = (*SITES, *SPACES, *TOKENS, *ASSISTANTS, *OPTION_WORDS)
MOST_VARIANTS = max(map(len, _VARIANTS.values()))
MOST_SUBJECTS = 3


@lru_cache(maxsize=4096)
def described(step: fx.Effect) -> Description:
    """It names no hidden card, so any seat may read it."""
    kind, source = _kind_and_source(step)
    printed = _VARIANTS.get((kind, source), [])
    if repr(step) in printed:
        return Description(kind, source, printed.index(repr(step)) + 1, ())
    return Description(kind, source, 0, _subjects(step))


def _subjects(step: fx.Effect) -> tuple[str, ...]:
    match step:
        case fx.OneOf():
            return tuple(word for word, _ in step.options)
        case fx.Activate():
            return step.done
        case steps.TakeBonus():
            return step.space, step.token
        case steps.BonusOrRow():
            return step.space, step.token, step.tile
        case steps.SwapFor():
            return (step.assistant,)
    site = getattr(step, "site", None)
    return (site,) if site else ()
