from importlib import import_module
from pathlib import Path

from arnak_nb.text.rulebook import RULE_IDS


def test_every_rule_has_a_test_and_every_mark_names_a_rule():
    files = (Path(__file__).parent / "rules").glob("test_*.py")
    modules = [import_module(f"tests.engine.rules.{file.stem}") for file in files]
    tests = [test for module in modules for name, test in vars(module).items() if "test_" in name]
    marks = [mark for test in tests for mark in getattr(test, "pytestmark", ())]
    assert {rule for mark in marks if mark.name == "rule" for rule in mark.args} == set(RULE_IDS)
