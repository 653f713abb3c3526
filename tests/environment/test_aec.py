import copy
import hashlib
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import arnak_nb as ak
from arnak_nb.environment.layout import SEAT_BLOCKS, TABLE_BLOCKS

DOCS = Path(__file__).parents[2] / "docs" / "environment.md"


def started(players=2, seed=7, **options):
    env = ak.env(players, **options)
    env.reset(seed=seed)
    return env


def play_out(env, bot):
    """Each agent's last reward and info."""
    ends = {}
    for agent in env.agent_iter():
        _, reward, terminated, _, info = env.last(observe=False)
        assert terminated or reward == 0
        ends[agent] = reward, info
        for action in [None] if terminated else env.actions_for(bot(env.game)):
            env.step(action)
    return ends


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("players", "board"), [(2, "bird"), (3, "snake"), (4, "bird")])
def test_pettingzoos_own_tests_pass(players, board):
    env = ak.env(players, board)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    api_test(env)
    seed_test(partial(ak.env, players, board))


def test_pettingzoos_render_test_passes_and_the_words_show_no_other_hand():
    render_test(ak.env)
    text = started(render_mode="ansi").render()
    assert text.startswith("Round 1 of 5")
    assert text.count("Fear") == ak.Game(seed=7).player(0).hand.count("fear")


def test_a_seed_gives_the_game_of_that_seed_and_fixes_the_games_after_it():
    one, other = started(), started(seed=np.int64(7))
    assert one.game.key() == ak.Game(seed=7).key()
    one.reset()
    other.reset()
    assert one.game.key() == other.game.key() != ak.Game(seed=7).key()
    assert ak.env().game.seed != ak.env().game.seed


def test_a_bot_plays_the_same_game_through_the_environment_and_the_winner_gets_one():
    env, game, greedy = started(3), ak.Game(3, seed=7), ak.bot("greedy")
    ends = play_out(env, greedy)
    while not game.over:
        game.play(greedy(game))
    assert env.game.history == game.history
    assert [ends[agent] for agent in env.possible_agents] == [
        (1 if seat in game.winners() else -1, {"score": score.total})
        for seat, score in enumerate(game.scores())
    ]


def test_a_game_in_which_all_tie_rewards_nobody():
    ends = play_out(started(), lambda game: "skip" if game.pending else "pass")
    assert [reward for reward, _ in ends.values()] == [0, 0]


@pytest.mark.parametrize("action", [1, -1, 10**6, None, "pass", 0.5, True, np.array([0, 1])])
def test_an_action_that_is_not_in_the_mask_raises_and_changes_nothing(action):
    env = started()
    env.step(env.actions.index("dig camp-coins"))
    before = env.last()
    with pytest.raises(ak.ArnakError, match=r"^action: "):
        env.step(action)
    assert data_equivalence(env.last(), before)


def test_the_error_lists_the_legal_actions_in_the_users_language():
    ak.set_language("tr")
    with pytest.raises(ak.ArnakError, match=r"1 \(end\) şu anda .*: 0 \(pass\), 3 \(dig camp-"):
        started().step(1)


def test_pettingzoos_wrapper_turns_an_illegal_action_into_a_loss():
    env = TerminateIllegalWrapper(ak.env(), illegal_reward=-1)
    env.reset(seed=7)
    env.last()
    env.step(env.actions.index("end"))
    assert env.rewards == {"player_0": -1, "player_1": 0}
    for _ in env.agent_iter():
        env.step(None)
    assert env.agents == []


def test_a_finished_agent_takes_only_none_and_a_finished_game_nothing():
    env = started()
    while not env.game.over:
        env.step(env.actions.index("skip" if env.game.pending else "pass"))
    with pytest.raises(ak.ArnakError, match="Give None"):
        env.step(0)
    env.step(None)
    env.step(None)
    with pytest.raises(ak.ArnakError, match=r"reset\(\)"):
        env.step(None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda env: ak.env(1), "players: 1 won't do. Give a whole number from 2 to 4"),
        (lambda env: env.observe("player_2"), "agent: "),
        (lambda env: env.reset(seed="x"), "seed: "),
        (lambda env: env.render(), "no render mode"),
        (lambda env: env.actions_for("discover I-1"), "short of 3 compasses"),
        (lambda env: env.actions_for("pass"), "already taken: dig camp-coins"),
        (lambda env: env.bot("greedy"), "policy: "),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(call, message):
    env = started()
    env.step(env.actions.index("dig camp-coins"))
    before = env.last()
    with pytest.raises(ak.ArnakError, match=message):
        call(env)
    assert data_equivalence(env.last(), before)


def test_nothing_that_it_hands_out_can_change_it_and_a_copy_goes_its_own_way():
    env = started()
    before = copy.deepcopy(env.last())
    env.game.play("pass")
    for array in env.last()[0].values():
        array.fill(0)
    copy.deepcopy(env).step(0)
    assert data_equivalence(env.last(), before)


def test_the_layout_is_that_of_its_version():
    """If this fails, saved policies are broken: raise the versions, and then the digest."""
    env, digest = started(4, board="snake"), hashlib.sha256()
    digest.update(repr((env.actions, env.features)).encode())
    while not env.game.over:
        seen = env.observe(env.agent_selection)
        digest.update(seen["observation"].astype(np.uint8).tobytes())
        legal = seen["action_mask"].nonzero()[0]
        env.step(legal[-1 - digest.digest()[0] % max(1, len(legal) - 1)])
    found = env.metadata["name"], env.metadata["layout_version"], digest.hexdigest()[:16]
    assert found == ("arnak_v1", 1, "a719e94f54f800e7")


def test_the_docs_describe_every_block():
    code = set(re.findall(r"`(?:env\.)?(\w+)[`(.]", DOCS.read_text("utf-8")))
    assert {*TABLE_BLOCKS, *SEAT_BLOCKS} - code == set()


def test_without_the_extra_the_package_loads_and_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = sys.modules['gymnasium'] = None\n"
    code += "import arnak_nb as ak; ak.env()"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert re.search(r'ArnakError: .* pip install "\.\[rl\]"$', run.stderr)
