"""Points, and who wins."""

from dataclasses import dataclass, field

from arnak_nb.engine import numbers
from arnak_nb.engine.boards import START, Board
from arnak_nb.engine.card_set import SHIPPED, CardSet
from arnak_nb.engine.components import FEAR
from arnak_nb.engine.state import Player, Rival, State


@dataclass(frozen=True, slots=True)
class Score:
    """One seat's points, by category. `fear` is never above 0."""

    research: int
    temple: int
    idols: int
    guardians: int
    cards: int
    fear: int
    total: int = field(init=False)

    def __post_init__(self) -> None:
        total = self.research + self.temple + self.idols + self.guardians + self.cards + self.fear
        object.__setattr__(self, "total", total)


CATEGORIES = ("research", "temple", "idols", "guardians", "cards", "fear")


def research_points(board: Board, glass: str, notebook: str, temple_place: int) -> int:
    points = board.spaces[glass].points["glass"] + board.spaces[notebook].points["notebook"]
    return points + temple_place_points(temple_place)


def temple_place_points(place: int) -> int:
    return numbers.TEMPLE_PLACE_POINTS[place - 1] if place else 0


def idol_points(in_crates: int, slotted: int) -> int:
    return numbers.IDOL_POINTS * (in_crates + slotted) + sum(numbers.SLOT_POINTS[slotted:])


def fear_points(cards: int, tiles: int) -> int:
    return SHIPPED.cards[FEAR].points * cards + numbers.FEAR_TILE_POINTS * tiles


def player_score(board: Board, content: CardSet, player: Player) -> Score:
    cards = player.cards()
    return Score(
        research=research_points(board, player.glass, player.notebook, player.temple_place),
        temple=sum(player.temple_tiles),
        idols=idol_points(player.idols, player.slotted),
        guardians=numbers.GUARDIAN_POINTS * len(player.guardians),
        cards=sum(content.cards[card].points for card in cards if card != FEAR),
        fear=fear_points(cards.count(FEAR), player.fear_tiles),
    )


def rival_score(board: Board, content: CardSet, rival: Rival) -> Score:
    different = len(set(rival.idols))
    others = len(rival.idols) - different + rival.face_down_idols
    return Score(
        research=research_points(board, rival.glass, START, rival.temple_place),
        temple=sum(rival.temple_tiles),
        idols=numbers.IDOL_POINTS * different + numbers.RIVAL_PLAIN_IDOL_POINTS * others,
        guardians=numbers.GUARDIAN_POINTS * len(rival.guardians),
        cards=sum(content.cards[card].points for card in rival.cards),
        fear=0,
    )


def scores(state: State) -> list[Score]:
    board, content = state.board, state.content
    found = [player_score(board, content, player) for player in state.players]
    return [*found, rival_score(board, content, state.rival)] if state.rival else found


def standing(score: Score, temple_place: int) -> tuple[int, int, int]:
    """What seats are ranked by: points, then the earliest into the Lost Temple, then research."""
    earliness = len(numbers.TEMPLE_PLACE_POINTS) + 1 - temple_place if temple_place else 0
    return score.total, earliness, score.research


def standings(state: State) -> list[tuple[int, int, int]]:
    places = [seat.temple_place for seat in (*state.players, state.rival) if seat]
    return [standing(score, place) for score, place in zip(scores(state), places, strict=True)]


def winners(state: State) -> list[int]:
    """The seats that would win if the game ended now."""
    return foremost(standings(state))


def foremost(ranked: list[tuple[int, int, int]]) -> list[int]:
    """The seats with the best standing. Those still tied share the win."""
    return [seat for seat, its in enumerate(ranked) if its == max(ranked)]
