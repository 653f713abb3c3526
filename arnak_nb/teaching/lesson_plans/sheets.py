"""The three sheets of a lesson: the plan, the worksheet and the key."""

from collections.abc import Iterable
from itertools import accumulate

from arnak_nb.art.markup import joined, spaced, tag
from arnak_nb.engine.shipped import shipped
from arnak_nb.teaching.lesson_plans.plans import Pair, Plan, Step
from arnak_nb.text.catalogue import current_language, say

_SHARED_CSS = """
.ak-plan table.outline { width: 100%; table-layout: auto; font-size: inherit; }
.ak-plan table.outline :is(td, th) {
  padding: 0.2em 0.6em 0.2em 0; border-top: 1px solid #8a8a8a;
  text-align: left; vertical-align: top;
}
.ak-plan table.outline tr { break-inside: avoid; }
.ak-plan table.outline th { width: 3.6em; white-space: nowrap; }
.ak-plan .halves { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1.4em; }
.ak-plan code { white-space: nowrap; }
.ak-plan ul { padding-left: 1.1em; }
.ak-plan li { margin-bottom: 0.25em; break-inside: avoid; }
"""
SCREEN_CSS = f"""{_SHARED_CSS}
.ak-plan {{ max-width: 62em; }}
.ak-plan h2 {{ font-size: 1.1em !important; }}
.ak-plan code {{ display: inline-block; }}
.ak-plan a.download {{ font-weight: 700; text-decoration: underline; }}
"""
PAPER_CSS = f"""{_SHARED_CSS}
.ak-plan {{ font-size: 10.3pt; line-height: 1.28; }}
.ak-plan h2 {{ margin-top: 0.6em; }}
h1 {{ margin-bottom: 0.15em; font-size: 16pt; }}
code {{ padding: 0 0.3em; border: 1px solid #bbb; border-radius: 3px; font-size: 0.95em; }}
@media screen {{ .new-page {{ margin-top: 12mm; padding-top: 8mm; border-top: 1px dashed #888; }} }}
.pupil {{ display: flex; gap: 8mm; margin: 4mm 0 3mm; }}
.pupil span {{ flex: 1; border-bottom: 1px solid #888; }}
.pupil span:first-child {{ flex: 3; }}
.reminder {{ padding: 2mm 3mm; border: 1px solid #888; border-radius: 2mm; }}
.exercises {{ padding-left: 1.5em; }}
.exercises > li {{ margin-top: 2.5mm; break-inside: avoid; }}
.exercises > li::marker {{ font-weight: 700; }}
.rule {{ height: 7mm; border-bottom: 1px dotted #888; }}
.answer {{ font-weight: 600; white-space: pre-line; }}
.hand {{ display: flex; gap: 2mm; margin: 1.5mm 0; }}
.map {{ display: block; width: 100%; margin: 2mm 0; fill: none; stroke: #000; }}
.map .taken {{ stroke-width: 4; }}
.map text {{ fill: #000; stroke: none; font-size: 13px; text-anchor: middle; }}
.map .total {{ font-size: 15px; font-weight: 700; }}
.scores {{ width: 100%; margin: 2mm 0; }}
.scores :is(td, th) {{ height: 6.5mm; padding: 0 2mm; border: 1px solid #888; text-align: center; }}
.scores th {{ width: 22%; text-align: left; }}
"""


def all_sheets(plan: Plan) -> str:
    """Each sheet begins a page, so that the worksheet can be copied by itself."""
    first = tag("section", [_heading("plan", plan), plan_body(plan)], "ak-plan")
    return first + joined(tag("section", sheet(plan), "new-page") for sheet in (_worksheet, _key))


def plan_body(plan: Plan) -> str:
    ends = list(accumulate(step.minutes for step in plan.steps))
    facts = (
        tag("p", [tag("b", say(f"plans.{key}")), " ", getattr(plan, key)])
        for key in ("aims", "prerequisites", "prepare")
    )
    further = joined(map(_notebook, plan.further), ", ")
    assign = ("assign", say("plans.class_list"), "--out", say("plans.folder"), "--topic")
    is_all_shown = not any(step.command for step in plan.steps)
    parts = [
        tag("p", say("plans.about", minutes=ends[-1], audience=plan.audience), "soft"),
        *facts,
        tag("h2", say("plans.outline")),
        tag("table", map(_step, plan.steps, ends), "outline"),
        tag("p", say("plans.one_command"), "soft") if is_all_shown else "",
        tag("div", [_pairs("questions", plan.questions), _pairs("slips", plan.slips)], "halves"),
        tag("p", [tag("b", say("plans.further")), " ", further]),
        tag("p", [tag("b", say("plans.homework")), " ", _command(*assign, plan.homework)]),
    ]
    return joined(parts)


def notebook_file(number: int) -> str:
    """The name of the shipped notebook with this number, in the language spoken."""
    return next((shipped("notebooks") / current_language()).glob(f"{number:02}-*.ipynb")).name


def _notebook(number: int) -> str:
    return tag("code", notebook_file(number))


def _command(*words: str) -> str:
    language = ["--language", current_language()] * (current_language() != "en")
    return tag("code", " ".join(["arnak", *words, *language]))


def _step(step: Step, end: int) -> str:
    uses = [_command("show", *step.show)] if step.show else []
    uses += [_command(step.command)] if step.command else []
    uses += [_notebook(step.notebook)] if step.notebook else []
    title = step.title if step.title.endswith("?") else f"{step.title}."
    what = [tag("b", title), " ", step.text, " ", spaced(*uses)]
    return tag("tr", [tag("th", f"{end - step.minutes}–{end}", scope="row"), tag("td", what)])


def _pairs(key: str, pairs: Iterable[Pair]) -> str:
    items = (tag("li", [tag("b", one.said), " ", one.reply]) for one in pairs)
    return tag("div", [tag("h2", say(f"plans.{key}")), tag("ul", items)])


def _heading(sheet: str, plan: Plan) -> str:
    return tag("h1", say(f"plans.sheet.{sheet}", title=plan.title))


def _worksheet(plan: Plan) -> str:
    blanks = (tag("span", say(f"plans.pupil.{key}")) for key in ("name", "class", "date"))
    exercises = (
        tag("li", [one.text, one.figure, tag("div", css="rule") * one.lines])
        for one in plan.exercises
    )
    top = _heading("worksheet", plan) + tag("div", blanks, "pupil")
    reminder = f"{plan.reminder} {say('worksheets.how_to_write')}"
    return top + tag("p", reminder, "reminder") + tag("ol", exercises, "exercises")


def _key(plan: Plan) -> str:
    answers = (
        tag("li", [one.text, one.solved_figure, tag("p", one.answer, "answer")])
        for one in plan.exercises
    )
    accepted = tag("p", say("worksheets.accepted_numbers"), "soft")
    return _heading("key", plan) + accepted + tag("ol", answers, "exercises")
