import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import arnak_nb as ak
from arnak_nb.engine.shipped import read_data, shipped
from arnak_nb.text.catalogue import LANGUAGES, entry, speaking
from arnak_nb.text.rulebook import CHAPTERS, RULE_IDS, chapter_title, note_on


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_a_title_and_a_text_of_its_own(language):
    with speaking(language):
        rules = ak.rules()
    assert tuple(rule.id for rule in rules) == RULE_IDS
    assert len({rule.title for rule in rules}) == len({rule.text for rule in rules}) == len(rules)
    assert all(len(rule.title) <= 45 for rule in rules)


def test_every_note_in_the_catalogue_is_shown_with_its_rule():
    for rule in ak.rules():
        assert set(entry(f"rules.{rule.id}")) == {"title", "text", *rule.rests_on}
        assert bool(rule.note) == bool(rule.rests_on)


def test_every_rule_that_the_engine_cites_exists():
    families = "|".join({rule.partition(".")[0] for rule in RULE_IDS})
    engine = shipped("data").parent / "arnak_nb" / "engine"
    source = "".join(path.read_text(encoding="utf-8") for path in engine.rglob("*.py"))
    cited = set(re.findall(rf'"((?:{families})\.[a-z-]+)"', source))
    assert cited
    assert cited <= set(RULE_IDS)


def test_a_note_says_what_kind_it_is():
    assert ak.rule("idol.four-slots").note.startswith("Ruling: ")
    assert "Simplification: " in ak.rule("card.effects").note
    assert ak.rule("temple.tiles").note.startswith("† ")
    assert note_on("journal").startswith("Ruling: ")
    assert note_on("hat") == ""


def test_a_rule_keeps_the_language_in_which_it_was_looked_up():
    with speaking("tr"):
        rules = ak.rules()
    assert rules[0].title == "Oyunun amacı"
    assert "Amaç ve kurulum" in rules._repr_html_()


@pytest.mark.parametrize("typed", ["Travel.Pilot", " travel pilot ", "TRAVEL.PİLOT"])
def test_an_id_is_forgiven_its_case_and_spacing(typed):
    assert ak.rule(typed).id == "travel.pilot"


def test_a_near_miss_is_offered_the_right_id():
    with pytest.raises(ak.ArnakError, match=r"Did you mean travel\.hierarchy"):
        ak.rule("travel.heirarchy")


@pytest.mark.parametrize("id", [None, 3, ["game.aim"], "", "x" * 100_000], ids=type)
def test_anything_else_gets_a_short_error_that_says_where_to_look(id):
    with pytest.raises(ak.ArnakError, match=r"ak\.rules\(\)") as raised:
        ak.rule(id)
    assert len(str(raised.value)) < 250


def test_a_rule_prints_the_same_every_time_and_survives_pickling():
    pilot = ak.rule("travel.pilot")
    assert repr(pilot) == "<Rule travel.pilot: Hiring a pilot>"
    assert str(pilot) == pilot.text
    assert pickle.loads(pickle.dumps(ak.rules())) == ak.rules()


def test_a_rule_draws_its_words_as_text():
    html = replace(ak.rule("game.aim"), title="<i>", text="<img src=x>", note="<b>")._repr_html_()
    assert not re.search("<(i|img src=x|b)>", html)
    assert "&lt;img src=x&gt;" in html


def test_the_rulebook_draws_every_chapter():
    html = ak.rules()._repr_html_()
    assert all(f"<summary>{chapter_title(chapter)}</summary>" in html for chapter in CHAPTERS)


def test_no_rule_stands_in_two_chapters():
    assert sum(map(len, read_data("rules")["chapters"].values())) == len(RULE_IDS)


def test_the_manual_lists_every_ruling_simplification_and_uncertain_fact():
    page = (Path(__file__).parents[2] / "docs" / "rulings.md").read_text(encoding="utf-8")
    rests_on = {rule.id: rule.rests_on for rule in ak.rules()}
    rests_on |= {id: facts["rests_on"] for id, facts in read_data("rules")["components"].items()}
    for id, kinds in rests_on.items():
        for kind in kinds:
            assert f"(`{id}`) | {entry(f'rules.{id}.{kind}')} |" in page
