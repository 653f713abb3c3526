import random
import tomllib

from arnak_nb import ArnakError
from arnak_nb.teaching.lessons.reader import read_lesson
from tests.game.mangling import mangled
from tests.teaching.lessons import making

SAMPLE = tomllib.loads(making.SAMPLE.read_text("utf-8"))
_WORDS = (
    *("coins", "hand", "deck", "sites", "I-1", "fear", "rival", "size", "first", "#2", "#0", "#99"),
    *("gained", "allows", "not", "or", "has", "lacks", ">=", "=", "3", "-1", "²", "nothing", "yes"),
    *(
        "dig",
        "with",
        "pass",
        "players",
        "bonus",
        "2a",
        "sum",
        "tile",
        "winners",
        "assistant_stacks",
    ),
)


def is_read(content):
    try:
        read_lesson(content, "mangled")
    except ArnakError:
        return False
    return True


def jumble(luck):
    return "".join(
        word + luck.choice("  ..,") for word in luck.choices(_WORDS, k=luck.randint(1, 5))
    )


def test_a_mangled_task_file_is_read_or_refused_with_an_arnak_error():
    luck = random.Random(1)
    assert {is_read(mangled(SAMPLE, luck)) for _ in range(150)} == {True, False}


def test_a_jumbled_goal_or_question_is_read_or_refused_with_an_arnak_error():
    luck, (do, _, predict), read = random.Random(1), SAMPLE["task"], set()
    for _ in range(100):
        words = jumble(luck)[:-1]
        mistake = {"when": words, "why": "No."}
        for task in (do | {"mistake": [mistake]}, predict | {"ask": words}):
            read.add(is_read(SAMPLE | {"task": [task]}))
    assert read == {True, False}
