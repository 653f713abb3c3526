"""The sites: who stands where, what a site gives, and where the guardians are."""

from arnak_nb.engine.components import CAMP_SPACES, CAMPS, site_effect
from arnak_nb.engine.effects import Effects, Level
from arnak_nb.engine.piles import without
from arnak_nb.engine.state import NOBODY, Boon, Player, State


def open_sites(state: State) -> tuple[str, ...]:
    """The camps and the discovered sites."""
    return (*CAMPS, *state.tiles)


def effect_at(state: State, site: str, rule: str = "dig.action") -> Effects:
    """What a camp or discovered site gives, resolved under that rule."""
    return site_effect(state.tiles.get(site, site), rule)


def free_space(state: State, site: str) -> int | None:
    """The first space of the site that is neither taken nor blocked."""
    seats = state.standing.get(site)
    if not seats:
        return 0
    if NOBODY in seats:
        return seats.index(NOBODY)
    if site in state.blocked or site not in CAMPS or len(seats) == len(CAMP_SPACES):
        return None
    return len(seats)


def occupy(state: State, seat: int, site: str) -> None:
    """Put a figure of that seat on the site's first free space."""
    seats = state.standing.get(site, ())
    space = seats.index(NOBODY) if NOBODY in seats else len(seats)
    state.standing = state.standing | {site: (*seats[:space], seat, *seats[space + 1 :])}


def send_archaeologist(state: State, player: Player, site: str) -> None:
    occupy(state, state.to_move, site)
    player.sites += (site,)


def lift_archaeologist(state: State, player: Player, site: str) -> None:
    """Take the mover's archaeologist off a site. Of two there, the one on the later space."""
    seats = list(state.standing[site])
    seats[max(space for space, seat in enumerate(seats) if seat == state.to_move)] = NOBODY
    while seats and seats[-1] == NOBODY:
        seats.pop()
    others = {other: there for other, there in state.standing.items() if other != site}
    state.standing = others | {site: tuple(seats)} if seats else others
    player.sites = without(player.sites, site)


def guarded_sites(state: State, player: Player) -> list[str]:
    """The sites where the player has an archaeologist and a guardian stands."""
    return sorted(state.guardians.keys() & player.sites)


def take_idol(state: State, site: str) -> str:
    """Take the face-up idol off an undiscovered site."""
    state.idols = dict(state.idols)
    return state.idols.pop(site)


def lay_tile(state: State, site: str, level: Level) -> str:
    """Lay the top tile of the level on the site."""
    stack = state.site_tiles[level]
    state.site_tiles = state.site_tiles | {level: stack[1:]}
    # Kept in one order, so that the order of moves doesn't depend on the order of discovery.
    state.tiles = dict(sorted([*state.tiles.items(), (site, stack[0])]))
    return stack[0]


def wake_guardian(state: State, site: str, rule: str) -> None:
    if state.guardian_stack:
        guardian, state.guardian_stack = state.guardian_stack[0], state.guardian_stack[1:]
        state.guardians = state.guardians | {site: guardian}
        state.log.append((rule, "wake", NOBODY, guardian, site))


def lift_guardian(state: State, site: str) -> str:
    state.guardians = dict(state.guardians)
    return state.guardians.pop(site)


def win_guardian(state: State, player: Player, site: str) -> None:
    guardian = lift_guardian(state, site)
    player.guardians += (Boon(guardian),)
    state.log.append(("guardian.overcome", "overcome", state.to_move, guardian, site))
