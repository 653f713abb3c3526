"""Seeded games played at random, some from positions so rich that the rare things happen."""

import random
from itertools import product

import arnak_nb as ak
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.goods import RESOURCES

TABLES = list(product((1, 2, 3, 4), BOARDS))
MOST_MOVES = 3_000


def new_game(players, board, seed):
    return ak.Game(players, board, seed, difficulty=seed % 6 if players == 1 else 0)


def rich_game(players, board, seed):
    """A new game in which everyone also has cards, resources, helpers and a start on the track."""
    luck, position = random.Random(seed), new_game(players, board, seed).position()
    spaces = [space for space in BOARDS[board].spaces if space != "temple"]
    for player in position["players"]:
        for deck in ("item_deck", "artifact_deck"):
            player["hand"] += [position[deck].pop() for _ in range(3)]
        player |= {kind: luck.randrange(10) for kind in RESOURCES}
        player |= {"idols": luck.randrange(4), "glass": luck.choice(spaces)}
        player["notebook"] = luck.choice(spaces[: spaces.index(player["glass"]) + 1])
        player["guardians"] = [position["guardian_stack"].pop()]
        for stack in luck.sample(position["assistant_stacks"], luck.randrange(3)):
            player["assistants"] += (
                [{"id": stack.pop(), "gold": luck.random() < 0.5}] if stack else []
            )
    position["fear_supply"] = luck.choice([1, position["fear_supply"]])
    return ak.Game.from_position(position, seed)


def random_move(game, luck):
    """Any legal move, but seldom a pass while there is something else to do."""
    moves = game.legal_moves()
    move = luck.choice(moves)
    return luck.choice(moves) if move.action == "pass" else move


def walk(game, seed, every=1):
    """Play the game to its end, yielding it before about one move in `every`, and when over."""
    luck, picks = random.Random(seed), random.Random(seed + 1)
    for _ in range(MOST_MOVES):
        if game.over:
            yield game
            return
        if picks.randrange(every) == 0:
            yield game
        game.play(random_move(game, luck))
    raise AssertionError(f"the game on seed {game.seed} does not end")


def moments(games=1, every=1):
    """`walk` through that many plain and rich games at each table size and on each side."""
    for seed, ((players, board), start) in enumerate(
        games * list(product(TABLES, (new_game, rich_game)))
    ):
        yield from walk(start(players, board, seed), seed, every)
