import re

import pytest

from arnak_nb import ArnakError
from arnak_nb.engine.shipped import shipped
from arnak_nb.teaching.lessons.library import lesson_named, puzzle_named, task_file, task_named
from arnak_nb.teaching.lessons.reader import read_lesson
from arnak_nb.text.catalogue import speaking
from tests.teaching.lessons.making import SAMPLE, THREE_COINS, judge_moves, task_of

PREDICT = {"kind": "predict", "you": {"coins": 2}, "ask": "coins", "option": [1, 2]}
TRY = {
    "kind": "try",
    "you": {"hand": ["fear"]},
    "solution": "play fear",
    "refused_by": "travel.fear",
}


def test_a_file_of_version_1_opens():
    assert [task.kind for task in task_file(SAMPLE).tasks] == ["do", "try", "predict"]


def test_the_example_in_the_manual_opens(tmp_path):
    manual = (shipped("data").parent / "docs" / "tasks.md").read_text(encoding="utf-8")
    file = tmp_path / "my-tasks.toml"
    file.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-16")
    assert lesson_named(str(file)).heading() == "Three coins"


@pytest.mark.parametrize(
    ("base", "keys", "message"),
    [
        (THREE_COINS, {"gaol": "x"}, r"task\[0\]: the key “gaol”.*Did you mean goal"),
        (THREE_COINS, {"you": {"hand": ["faer"]}}, r"task\[0\].you.hand\[0\].*Did you mean fear"),
        (THREE_COINS, {"position": {"round": 9}}, r"task\[0\].position.round"),
        (THREE_COINS, {"position": 3}, r"task\[0\].you: this can't stand beside"),
        (THREE_COINS, {"new_game": {}}, r"task\[0\].you: this can't stand beside new_game"),
        (THREE_COINS, {"you": None, "continues": True}, r"continues: the first task"),
        (THREE_COINS, {"goal": None}, r"task\[0\].goal: this is missing"),
        (THREE_COINS, {"goal": "coins = 0"}, "met before any move"),
        (THREE_COINS, {"goal": ["coins > 1", "cions > 1"]}, r"goal\[1\].*Did you mean coins"),
        (THREE_COINS, {"goal": "hand > 1"}, "needs a number on both sides"),
        (THREE_COINS, {"goal": "coins has fear"}, "needs a number on both sides"),
        (THREE_COINS, {"goal": "coins >= three"}, "needs a number on both sides"),
        (THREE_COINS, {"goal": "coins > 2 and acted"}, "is not one condition"),
        (THREE_COINS, {"goal": "coins > 2, tablets = 0"}, "is not one condition"),
        (THREE_COINS, {"goal": "coins => 3"}, "is not one condition"),
        (THREE_COINS, {"goal": "not coins < 3"}, "is not one condition"),
        (THREE_COINS, {"par": 3}, r"task\[0\].par: .*Make it 2"),
        (THREE_COINS, {"goal": "coins.size = 1"}, "has no parts"),
        (THREE_COINS, {"goal": "sites.I-1.tile.size = 1"}, "has no parts"),
        (THREE_COINS, {"goal": "sites.I-1 = jewel"}, "Use one of: tile"),
        (THREE_COINS, {"goal": "player3.coins = 1"}, "“player3” is not known"),
        (THREE_COINS, {"goal": "coins >= 4"}, r"solution: these moves don't reach"),
        (THREE_COINS, {"goal": "coins >= 2"}, r"solution\[1\]: the task is done before"),
        (THREE_COINS, {"solution": ["dgi"]}, r"solution\[0\]: .*Did you mean dig"),
        (THREE_COINS, {"solution": ["dig camp-coins"]}, r"solution\[0\]: .*with fear"),
        (THREE_COINS, {"solution": ["buy hat"]}, r"solution\[0\]: the rule .* refuses"),
        (THREE_COINS, {"show": ["sites"]}, r"solution\[1\]: .* can't be clicked"),
        (THREE_COINS, {"solution": ["pass", "skip", "pass"]}, r"solution\[2\]: .*used up"),
        (THREE_COINS, {"before": ["end"]}, r"before\[0\]: Your turn has had no main"),
        (THREE_COINS, {"mistake": [{"moves": ["pass"]}]}, r"mistake\[0\].why: this is missing"),
        (THREE_COINS, {"text": {"de": "Los."}}, r"task\[0\].text: the key “de”"),
        (TRY, {"refused_by": None}, "refused_by: this is missing"),
        (TRY, {"refused_by": "travel.pay"}, "the rule travel.fear refuses"),
        (TRY, {"solution": "dig camp-coins"}, "this one is allowed"),
        (PREDICT, {"option": [1, 3]}, "exactly one is the engine's answer: 2"),
        (PREDICT, {"option": [2, 2]}, "exactly one is the engine's answer: 2"),
        (PREDICT, {"ask": "blocked"}, "answer: camp-coins, camp-compasses, "),
        (PREDICT, {"ask": "hand"}, r"answer: nothing\.$"),
        (PREDICT, {"play": ["pass", "end"]}, r"play\[1\]"),
    ],
)
def test_a_fault_is_named_by_its_place(base, keys, message):
    with pytest.raises(ArnakError, match=message):
        task_of(base, **keys)


@pytest.mark.parametrize("junk", [0, 7, True, 1.5, "", "x", [], [[]], [7], {}, {"x": 1}, [{}]])
def test_no_value_under_any_key_causes_more_than_an_error_message(junk):
    keys = "id rule kind text why hint show reveal mark you others position new_game seat seed"
    keys += (
        " continues before solution script turns mistake goal par also refused_by play ask option"
    )
    refused = 0
    for base in (THREE_COINS, TRY, PREDICT):
        for key in keys.split():
            try:
                task_of(base, **{key: junk})
            except ArnakError:
                refused += 1
    assert refused


def test_a_key_counts_in_any_letter_case():
    table = {"Board": "snake", "Bonus": {"2a": ["coin"]}}
    task = task_of(TRY, kind=None, Kind="try", ID="mine", Rule="travel.fear", position=table)
    assert (task.kind, task.key, task.rule) == ("try", "test/mine", "travel.fear")
    assert (task.board.id, task.start.bonus["2a"]) == ("snake", ("coin",))
    assert task_of(you=None, position={"Players": [THREE_COINS["you"], {}, {}]}).start.seats == 3


def test_a_number_may_be_gained_where_there_was_nothing():
    you = {"glass": "temple", "temple_place": 1, "jewels": 1}
    task = task_of(you=you, goal="gained temple_tiles.last = 2", solution="temple 2-middle")
    assert judge_moves(task, task.solution).solved


def test_a_newer_file_asks_for_an_update_and_names_itself(tmp_path):
    file = tmp_path / "new.toml"
    file.write_text("Version = 2\nnovelty = 1", encoding="utf-8")
    with pytest.raises(ArnakError, match=r"new\.toml: Version: .*Update"):
        lesson_named(file)


def test_two_tasks_may_not_share_an_id():
    task = {"id": "a", "text": "Go."} | THREE_COINS
    with pytest.raises(ArnakError, match=r"task\[1\].id"):
        read_lesson({"title": "Test", "task": [task, task]}, "test")


def test_a_position_file_is_found_beside_the_task_file(tmp_path):
    (tmp_path / "table.toml").write_text(
        "to_move = 1\nplayers = [{}, { hand = ['funding-car'] }]", encoding="utf-8"
    )
    (tmp_path / "task.toml").write_text(
        "title = 'T'\n[[task]]\ntext = 'Go.'\nposition = 'table.toml'\n"
        "goal = 'coins = 1'\nsolution = 'play funding-car'",
        encoding="utf-8",
    )
    (task,) = lesson_named(tmp_path / "task.toml").tasks
    assert task.seat == 1
    assert judge_moves(task, ["play funding-car"]).solved


def test_a_task_may_continue_the_one_before():
    second = {"continues": True, "goal": "not acted", "solution": "end"}
    tasks = [{"text": "Go."} | table for table in (THREE_COINS, second)]
    assert read_lesson({"title": "T", "task": tasks}, "test").tasks[1].start.players[0].coins == 3


def test_words_name_ids_in_the_language_spoken_and_leave_other_braces_alone():
    task = task_of(text="{hat}, {2a}, {x} {0.a} {")
    with speaking("tr"):
        assert task.text.text(task.board).startswith("Şapka, 2. sıra")
    assert task.text.text(task.board) == "Hat, row 2, left, {x} {0.a} {"


@pytest.mark.parametrize(
    ("find", "name", "message"),
    [
        (lesson_named, "travel.heirarchy", "Did you mean travel.hierarchy"),
        (lesson_named, None, "None"),
        (lesson_named, "missing.toml", "missing.toml"),
        (puzzle_named, "frist-dig", "Did you mean first-dig"),
        (task_named, "travel.fear/no-efect", "Did you mean travel.fear/no-effect"),
    ],
)
def test_an_unknown_name_is_answered_with_help(find, name, message):
    with pytest.raises(ArnakError, match=message):
        find(name)
