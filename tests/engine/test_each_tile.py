"""Every site, idol, bonus tile, assistant, guardian and research space, with its right result."""

import pytest

from arnak_nb.engine import components
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.goods import PLURAL
from tests.engine.changes import assert_changes
from tests.engine.tables import exhausted, gold, legal, play, purse, site, table

DRAW = "hat deck>hand"
# Each value is the answers to the choices, and what changes.
EXILE = ("choose fear from hand", "fear hand>")
UPGRADE = ("choose tablet", "-1 tablets, +1 arrowheads")
CAMPS = {
    "camp-coins": ("", "+2 coins"),
    "camp-compasses": ("", "+2 compasses"),
    "camp-tablets": ("", "+2 tablets"),
    "camp-arrowhead": ("", "+1 arrowheads"),
    "camp-jewel": ("choose fear", "fear hand>play, +1 jewels"),
}
SITE_TILES = {
    "free-item": ("choose item; buy tent", "tent row>deck"),
    "coin-arrowhead": ("", "+1 coins, +1 arrowheads"),
    "draw-coin-tablet": ("", f"{DRAW}, +1 coins, +1 tablets"),
    "compass-arrowhead": ("", "+1 compasses, +1 arrowheads"),
    "coin-tablets": ("", "+1 coins, +2 tablets"),
    "tablet-arrowhead": ("", "+1 tablets, +1 arrowheads"),
    "draw-arrowhead": ("", f"{DRAW}, +1 arrowheads"),
    "fear-tablet-jewel": ("", "fear >play, +1 tablets, +1 jewels"),
    "fear-compass-jewel": ("", "fear >play, +1 compasses, +1 jewels"),
    "jewel": ("", "+1 jewels"),
    "compasses-jewel": ("", "+2 compasses, +1 jewels"),
    "coin-compass-tablet-arrowhead": ("", "+1 coins, +1 compasses, +1 tablets, +1 arrowheads"),
    "arrowhead-jewel": ("", "+1 arrowheads, +1 jewels"),
    "draw-tablet-jewel": ("", f"{DRAW}, +1 tablets, +1 jewels"),
    "tablets-jewel": ("", "+2 tablets, +1 jewels"),
    "fear-tablets-arrowheads": ("", "fear >play, +2 tablets, +2 arrowheads"),
}
SMALL = {
    "coin": ("", "+1 coins"),
    "compass": ("", "+1 compasses"),
    "tablet": ("", "+1 tablets"),
    "exile": EXILE,
    "upgrade": UPGRADE,
}
IDOLS = SMALL | {"refresh": ("choose assistant-coins", "assistant-coins used>ready")}
BONUS_TILES = SMALL | {"draw": ("", DRAW)}
SLOT_EFFECTS = {
    "jewel": "-1 coins, +1 jewels",
    "arrowhead": "+1 arrowheads",
    "tablets": "+2 tablets",
    "coin-compass": "+1 coins, +1 compasses",
    "draw": DRAW,
}
# Silver, then gold.
ASSISTANTS = {
    "assistant-coins": [("", "+2 coins"), ("", "+3 coins")],
    "assistant-tablet": [("", "+1 tablets"), ("", "+1 coins, +1 tablets")],
    "assistant-boot": [("", "fear hand>play, +1 arrowheads"), ("", "+1 arrowheads")],
    "assistant-trade": [("", "-1 coins, +1 arrowheads"), ("choose jewel", "-1 coins, +1 jewels")],
    "assistant-exile": [EXILE, (EXILE[0], f"{EXILE[1]}, +1 compasses")],
    "assistant-draw": [("choose fear", f"{DRAW}, fear hand>play"), ("", DRAW)],
    "assistant-plane": [("", "+1 coins"), ("", "+2 coins")],
    "assistant-car": [("", "+1 compasses"), ("", "+1 coins, +1 compasses")],
    "assistant-boat": [("", "+1 compasses"), ("", "+1 coins, +1 compasses")],
    "assistant-discount": [
        ("buy rope", "-1 coins, rope row>deck"),
        ("buy sundial; skip", "sundial row>play"),
    ],
    "assistant-upgrade": [UPGRADE, (UPGRADE[0], f"{UPGRADE[1]}, +1 compasses")],
    "assistant-compass": [("", "+1 compasses"), ("", "+2 compasses")],
}
# The cost in resources, the cards that pay the rest, and the boon.
GUARDIANS = {
    "guardian-1": ("coin compass arrowhead", "", "boat"),
    "guardian-2": ("coin arrowhead", "fear", EXILE),
    "guardian-3": ("coin arrowhead", "fear", "car"),
    "guardian-4": ("coin coin arrowhead", "", "car"),
    "guardian-5": ("tablet arrowhead", "fear", EXILE),
    "guardian-6": ("arrowhead", "mortar", EXILE),
    "guardian-7": ("compass arrowhead", "fear", ("", DRAW)),
    "guardian-8": ("coin coin coin coin", "", UPGRADE),
    "guardian-9": ("arrowhead", "rope", "car"),
    "guardian-10": ("arrowhead", "dog", "boat"),
    "guardian-11": ("compass", "fear fear", EXILE),
    "guardian-12": ("jewel", "fear", "plane"),
    "guardian-13": ("tablet tablet tablet", "", "plane"),
    "guardian-14": ("arrowhead", "mortar", EXILE),
    "guardian-15": ("compass compass arrowhead", "", "boat"),
}
# For each space: where its bridges come from, and its cost.
TRACKS = {
    "bird": {
        "1a": ("start", "compass arrowhead"),
        "1b": ("start", "jewel"),
        "2a": ("1a", "jewel"),
        "2b": ("1a 1b", "tablet arrowhead"),
        "3a": ("2a 2b", "tablet tablet arrowhead"),
        "4a": ("3a", "coin tablet arrowhead"),
        "4b": ("3a", "tablet jewel"),
        "4c": ("3a", "arrowhead arrowhead"),
        "5a": ("4a 4b 4c", "coin jewel"),
        "6a": ("5a", "compass jewel"),
        "6b": ("5a", "tablet tablet arrowhead"),
        "7a": ("6a 6b", "coin tablet arrowhead"),
        "7b": ("6b", "tablet jewel"),
        "temple": ("7a 7b", "coin compass jewel"),
    },
    "snake": {
        "1a": ("start", "compass tablet tablet"),
        "1b": ("start", "jewel"),
        "2a": ("1a", "coin compass arrowhead"),
        "2b": ("1a 1b", "tablet jewel"),
        "2c": ("1b", "arrowhead arrowhead"),
        "3a": ("2a 2b", "tablet tablet arrowhead"),
        "3b": ("2b 2c", "coin jewel"),
        "4a": ("3a 3b", "idol"),
        "5a": ("4a", "arrowhead arrowhead"),
        "5b": ("4a", "tablet jewel"),
        "6a": ("5a", "tablet jewel"),
        "6b": ("5a 5b", "compass tablet tablet tablet"),
        "7a": ("6a 6b", "coin tablet arrowhead"),
        "temple": ("7a", "compass arrowhead jewel"),
    },
}
RECRUIT = ("choose assistant-car", "assistant-car >ready")
PROMOTE = ("", "assistant-coins used>gold-ready")
ARTIFACT = ("buy sundial; skip", "sundial row>play")
COIN, COMPASS, FEAR = ("", "+1 coins"), ("", "+1 compasses"), ("", "fear >play")
# From row 1 up.
ROW_REWARDS = {
    ("bird", "glass"): [COIN, *[COMPASS] * 4, ("", DRAW), COMPASS],
    ("bird", "notebook"): [
        *(RECRUIT, RECRUIT, PROMOTE, PROMOTE, ("", "+3 compasses"), ARTIFACT),
        ("overcome I-2", "guardian-1 I-2>ready"),
    ],
    ("snake", "glass"): [
        *(COIN, ("", "+2 coins"), ("", DRAW), ("", "assistant-plane >used"), PROMOTE, FEAR, FEAR),
    ],
    ("snake", "notebook"): [
        *(RECRUIT, EXILE, PROMOTE, ARTIFACT, IDOLS["refresh"], ("", DRAW), ("", "+1 jewels")),
    ],
}


def stocked(**keys):
    usual = {"hand": "fear", "deck": "hat", "coins": 1, "tablets": 1}
    return table(**{**usual, "items": "rope tent", "artifacts": "sundial", **keys})


def goods(words):
    return {PLURAL[word]: words.split().count(word) for word in words.split()}


def test_every_component_has_a_case():
    for kind in ("CAMPS", "SITE_TILES", "IDOLS", "BONUS_TILES", "SLOT_EFFECTS", "ASSISTANTS"):
        assert set(globals()[kind]) == set(getattr(components, kind))
    assert set(GUARDIANS) == set(components.GUARDIANS)
    assert all({"start", *TRACKS[board]} == set(BOARDS[board].spaces) for board in BOARDS)


@pytest.mark.parametrize("name", [*CAMPS, *SITE_TILES])
def test_a_site_gives_what_it_shows(name):
    answers, changes = (CAMPS | SITE_TILES)[name]
    place = name if name in CAMPS else f"{components.SITE_TILES[name].level}-1"
    game = stocked(hand="fear horse", sites={} if name in CAMPS else {place: site(name)})
    moves = f"dig {place} with horse; {answers}"
    assert_changes(game, moves, f"horse hand>play, me >{place}, {changes}")


@pytest.mark.parametrize("idol", IDOLS)
def test_an_idol_gives_what_it_shows(idol):
    answers, changes = IDOLS[idol]
    game = stocked(
        hand="fear dog",
        compasses=3,
        assistants=[exhausted("assistant-coins")],
        sites={"I-1": {"idol": idol}},
        site_tiles={"I": ["jewel"]},
        guardian_stack="",
    )
    found = "dog hand>play, -3 compasses, me >I-1, +1 idols, +1 jewels"
    assert_changes(game, f"discover I-1; {answers}", f"{found}, {changes}")


@pytest.mark.parametrize("tile", BONUS_TILES)
def test_a_bonus_tile_gives_what_it_shows(tile):
    answers, changes = BONUS_TILES[tile]
    game = stocked(glass="1a", jewels=1, bonus={"2a": [tile]})
    step = "-1 jewels, glass 1a>2a, +1 compasses"
    assert_changes(game, f"research glass 2a; {answers}", f"{step}, {changes}")


@pytest.mark.parametrize("effect", SLOT_EFFECTS)
def test_a_slot_effect_gives_what_it_shows(effect):
    changes = f"-1 idols, +1 slotted, {SLOT_EFFECTS[effect]}"
    assert_changes(stocked(idols=1), f"slot {effect}", changes)


@pytest.mark.parametrize("is_gold", [False, True])
@pytest.mark.parametrize("assistant", ASSISTANTS)
def test_each_side_of_an_assistant_gives_what_it_shows(assistant, is_gold):
    answers, changes = ASSISTANTS[assistant][is_gold]
    game = stocked(assistants=[gold(assistant) if is_gold else assistant])
    side = "gold-" * is_gold
    used = f"{assistant} {side}ready>{side}used"
    assert_changes(game, f"use {assistant}; {answers}", f"{used}, {changes}")


def reach(**keys):
    """The Snake side's sites that one source, and nothing else, can travel to."""
    moves = legal(table(board="snake", compasses=6, **keys), "discover")
    return {move.split()[1] for move in moves}


REACH = {"car": {"I-1", "I-2", "I-5"}, "boat": {"I-3", "I-4", "I-8"}}
REACH["plane"] = REACH["car"] | REACH["boat"] | {"I-7"}


@pytest.mark.parametrize(
    ("icon", "with_two"),
    [("car", "I-6 II-1"), ("boat", "I-6 II-4"), ("plane", "I-6 II-1 II-2 II-3 II-4")],
)
def test_a_travel_assistant_gives_one_icon_or_as_gold_two(icon, with_two):
    assert reach(assistants=f"assistant-{icon}") == REACH[icon]
    assert reach(assistants=[gold(f"assistant-{icon}")]) == REACH[icon] | set(with_two.split())


@pytest.mark.parametrize("guardian", GUARDIANS)
def test_a_guardian_takes_its_whole_cost_and_gives_its_boon(guardian):
    cost, cards, boon = GUARDIANS[guardian]
    game = table(hand=cards, sites={"I-1": site("jewel", guardian, [0])}, **goods(cost))
    player = play(game, "overcome I-1").player(0)
    assert (purse(game), player.hand, player.guardians) == ({}, (), ((guardian, True),))
    if isinstance(boon, str):
        assert reach(guardians=guardian) == REACH[boon]
    else:
        moves, changes = f"use {guardian}; {boon[0]}", f"{guardian} ready>used, {boon[1]}"
        assert_changes(stocked(guardians=guardian), moves, changes)


@pytest.mark.parametrize(("board", "token"), ROW_REWARDS)
def test_each_research_space_has_its_bridges_its_cost_and_its_rows_reward(board, token):
    for space, (below, cost) in TRACKS[board].items():
        assert BOARDS[board].spaces[space].below == tuple(below.split())
        if space == "temple" and token == "notebook":
            continue
        start = below.split()[0]
        answers, reward = (
            ("", "") if space == "temple" else ROW_REWARDS[board, token][int(space[0]) - 1]
        )
        game = stocked(
            board=board,
            assistants=[exhausted("assistant-coins")],
            assistant_stacks=[["assistant-car"], ["assistant-boat"]],
            rescue_stack="assistant-plane",
            sites={"I-2": site("jewel", "guardian-1", [0])},
            **{"glass": "7a", token: start, **goods(cost)},
        )
        paid = ", ".join(f"-{count} {kind}" for kind, count in goods(cost).items())
        moves = f"research {token} {space}; {answers}"
        assert_changes(game, moves, f"{paid}, {token} {start}>{space}, {reward}")
