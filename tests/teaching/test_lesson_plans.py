import argparse
import re
import runpy
from base64 import b64decode
from fractions import Fraction
from functools import partial
from math import prod
from string import Formatter

import pytest

import arnak_nb as ak
from arnak_nb.cli import tournament as command
from arnak_nb.engine.shipped import read_data, shipped
from arnak_nb.teaching.lesson_plans.plans import PLAN_IDS, read_plan, solved_facts
from arnak_nb.teaching.lesson_plans.sheets import notebook_file
from arnak_nb.text.catalogue import LANGUAGES, speaking
from tests.text.test_catalogue import TURKISH_TRAPS


def twins(value):
    """Every text of a plan's file, as its table of languages."""
    if isinstance(value, dict) and not value.keys().isdisjoint(LANGUAGES):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from twins(inner)


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("id", PLAN_IDS)
def test_every_text_stands_in_both_languages_with_the_same_figures(id):
    for text in twins(read_data(f"plans/{id}")):
        assert fields(text["en"]) == fields(text["tr"]), text
        assert not [
            trap for trap, (sign, _) in TURKISH_TRAPS.items() if re.search(sign, text["tr"])
        ], text


@pytest.mark.parametrize("id", PLAN_IDS)
def test_a_lesson_takes_40_minutes_and_all_that_it_names_opens(id):
    plan = read_plan(id)
    assert sum(step.minutes for step in plan.steps) == 40
    for step in (step for step in plan.steps if step.show):
        demo = ak.demo(*step.show)
        assert demo.error is None
        demo.close()
    for language in LANGUAGES:
        with speaking(language):
            for number in filter(None, (*plan.further, *(step.notebook for step in plan.steps))):
                assert notebook_file(number).startswith(f"{number:02}-")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_headings_that_a_plan_quotes_are_in_its_notebook(language):
    (step,) = [one for one in read_data("plans/experiments")["step"] if "notebook" in one]
    with speaking(language):
        notebook = shipped("notebooks") / language / notebook_file(step["notebook"])
    headings = re.findall('"(.+?)"', step["text"][language])
    assert headings
    assert [one for one in headings if f"## {one}" not in notebook.read_text("utf-8")] == []


def test_a_step_whose_title_is_a_question_gets_no_full_stop():
    assert "<b>Is it luck?</b>" in ak.lesson_plan("experiments")._repr_html_()


def test_the_key_to_the_game_has_the_rules_answers():
    facts = solved_facts("game")
    assert (facts["dig"].coins, facts["dig"].compasses, facts["buy"].coins) == ("4", "1", "1")
    verdicts = [facts["dig"].again, facts["trip"].fear, facts["trip"].boat, facts["trip"].pilot]
    verdicts += [facts["buy"].play, facts["study"].notebook, facts["study"].glass]
    assert [one.split(".")[0] for one in verdicts] == ["No", "No", "No", "Yes", "No", "No", "Yes"]
    assert facts["dig"].figure.count("Funding") > facts["trip"].figure.count("Funding") > 0
    end = facts["end"]
    assert (end.idols, end.guardians, end.fear) == ("16", "10", "-3")
    assert int(end.total) == int(end.research) + int(end.cards) + 23


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_key_to_drawing_has_the_right_fractions_and_trees_that_add_up_to_them(language):
    with speaking(language):
        facts = solved_facts("drawing")
    found = [facts[name].fraction for name in ("a", "b", "c", "d", "e", "hand", "kept", "back")]
    assert found == ["2/15", "8/15", "4/25", "7/12", "14/45", "2/3", "9/14", "39/64"]
    for fact in (facts[name] for name in ("a", "b", "c", "none", "e", "kept", "socks")):
        paths = [prod(map(Fraction, path.split(" · "))) for path in fact.tree.split(" + ")]
        assert sum(paths) == Fraction(fact.fraction)


def test_the_greedy_route_loses_on_the_screen_and_on_the_worksheet():
    demo, sheet, shut = solved_facts("paths").values()
    assert (demo.greedy, demo.best) == ("37", "36")
    assert (sheet.greedy, sheet.best, sheet.count, shut.best) == ("53", "51", "27", "53")
    assert sheet.route == "S–A–C–E–H–I–K–M–T"
    assert ">51<" in sheet.solved_figure
    assert ">51<" not in sheet.figure


def test_four_times_the_games_halve_the_margin_and_change_the_verdict():
    facts = solved_facts("experiments")
    assert (facts["a"].margin, facts["b"].margin) == ("9.9%", "5.0%")
    assert "includes" in facts["a"].verdict
    assert "leaves out" in facts["b"].verdict
    assert (facts["few"].by_luck, facts["enough"].games) == ("17.2%", "2,500")


def test_the_download_is_the_file_that_is_saved_and_both_keep_their_language(tmp_path):
    ak.set_language("tr")
    plan = ak.lesson_plan("paths")
    ak.set_language("en")
    download = re.search(r'base64,([^"]+)"', plan._repr_html_())[1]
    saved = plan.save(tmp_path / "ders")
    assert (saved.name, saved.read_bytes()) == ("ders.html", b64decode(download))
    assert "Cevap anahtarı: En kısa yollar" in saved.read_text(encoding="utf-8")


def test_saving_replaces_no_file_and_writes_no_false_pdf(tmp_path):
    (tmp_path / "plan.html").write_text("mine", encoding="utf-8")
    plan = ak.lesson_plan("drawing")
    assert plan.save(tmp_path / "plan.html").name == "plan-2.html"
    with pytest.raises(ak.ArnakError, match="print it"):
        plan.save(tmp_path / "plan.pdf")


def test_an_unknown_plan_is_answered_with_those_that_exist():
    with pytest.raises(ak.ArnakError, match="game, drawing, paths, experiments"):
        ak.lesson_plan("algebra")


@pytest.mark.parametrize("id", PLAN_IDS)
def test_a_worksheet_states_the_rounding_rule_and_its_key_what_it_accepts(id, tmp_path):
    html = ak.lesson_plan(id).save(tmp_path / id).read_text(encoding="utf-8")
    _, worksheet, key = html.split('<section class="new-page">')
    assert "two significant digits" in worksheet
    assert "Accept any equal fraction" in key
    assert ("Also accept: 0.13; 0.133; 0.1333; 13%" in key) == (id == "drawing")


def test_the_key_to_the_tournament_has_the_right_counts_and_chances():
    facts = solved_facts("tournament")
    assert (facts["league"].games, facts["league"].own, facts["odds"].chance) == (
        "420",
        "56",
        "76%",
    )
    assert (facts["opening"].chosen, facts["trial"].by_luck) == ("buy", "4.0%")


def test_the_tournaments_command_is_one_that_arnak_takes():
    parser = argparse.ArgumentParser(exit_on_error=False)
    command.add_arguments(parser)
    name, *words = read_plan("tournament").steps[-1].command.split()
    assert (name, parser.parse_args(words).report) == ("tournament", "results")


def test_the_starter_comes_with_its_plan_and_passes_its_own_check(tmp_path, capsys, monkeypatch):
    (tmp_path / "bot.py").write_text("mine", encoding="utf-8")
    with speaking("tr"):
        plan = ak.lesson_plan("tournament")
    plan.save(tmp_path / "plan")
    assert (tmp_path / "bot.py").read_text(encoding="utf-8") == "mine"
    download = re.search(r'x-python[^"]*base64,([^"]+)" download="bot.py"', plan._repr_html_())[1]
    assert (tmp_path / "bot-2.py").read_bytes() == b64decode(download)
    # A busy machine may stall any move for a second.
    monkeypatch.setattr(ak, "tournament", partial(ak.tournament, seconds=120))
    runpy.run_path(str(tmp_path / "bot-2.py"), run_name="__main__")
    printed = capsys.readouterr().out
    assert re.findall(r"\d\. (\S+)", printed)[:3] == ["greedy", "bot-2", "random"]
    assert printed.endswith(solved_facts("tournament")["check"].passed + "\n")
